package program

import (
	"bytes"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
	"github.com/hanoi/hanoi/trace/textfile"
)

// readMain reads the file that is run, whose encoding is also that of what the program prints.
func (j *job) readMain(path string) error {
	declared, err := encodingNamed(j.options.Encoding)
	if err != nil {
		return err
	}
	j.main, err = j.readSource(path)
	if err != nil {
		return err
	}
	if j.options.Source != "" {
		j.main.text = j.options.Source
		j.main.code = j.options.Source
	}
	j.sources = sources{j.main}
	j.printedIn = unicode.UTF8
	if j.language.countsBytes && !j.main.hadByteOrderMark {
		j.printedIn = declared
	}
	return nil
}

func (j *job) readSource(path string) (*source, error) {
	if extensionOf(path) == ".ipynb" {
		raw, err := readUpTo(path, mostNotebook)
		if err != nil {
			return nil, err
		}
		code, err := notebookCode(bytes.TrimPrefix(raw, []byte("\ufeff")))
		return &source{path: path, text: code, code: code}, err
	}
	declared, err := encodingNamed(j.options.Encoding)
	if err != nil {
		return nil, err
	}
	raw, err := readUpTo(path, mostSource)
	if err != nil {
		return nil, err
	}
	text, err := textfile.ReadIn(declared, bytes.NewReader(raw), mostSource)
	s := &source{path: path, text: string(text), code: string(raw), hadByteOrderMark: hasByteOrderMark(raw)}
	switch {
	case s.hadByteOrderMark: // which no compiler reads after our first line, and few read at all in UTF-16
		s.code = s.text
	case j.Language == dialect.Java.Name:
		s.code = s.text
	case j.language.countsBytes:
		s.code = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(s.code)
	}
	if j.options.Unattended {
		s.text = unattended(s.text)
		s.code = unattended(s.code)
	}
	return s, err
}

func readUpTo(path string, mostBytes int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, int64(mostBytes)+1))
	if len(raw) > mostBytes {
		return nil, overLimit(mostBytes)
	}
	return raw, err
}

func hasByteOrderMark(raw []byte) bool {
	return bytes.HasPrefix(raw, []byte("\ufeff")) || bytes.HasPrefix(raw, []byte{0xff, 0xfe}) || bytes.HasPrefix(raw, []byte{0xfe, 0xff})
}

// decode returns the text of some bytes that the running program holds.
func (j *job) decode(raw string) string {
	if j.printedIn == unicode.UTF8 && utf8.ValidString(raw) {
		return raw
	}
	text, _ := j.printedIn.NewDecoder().String(raw) // a decoder replaces what it cannot read
	return text
}

// noteUndecodableSource adds a note if some bytes of a source with a recorded function were no text.
func (j *job) noteUndecodableSource() {
	for _, f := range j.functions {
		s, _ := j.sources.at(f.First)
		if s == nil {
			continue
		}
		if before, _, found := strings.Cut(s.text, string(utf8.RuneError)); found {
			j.note(trace.Note{Lack: trace.Undecodable, Line: j.sources.before(s) + 1 + strings.Count(before, "\n")})
			return
		}
	}
}
