package program

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/textfile"
)

// encodingNamed returns UTF-8 for no name.
func encodingNamed(name string) (encoding.Encoding, error) {
	named, err := htmlindex.Get(cmp.Or(name, "utf-8"))
	if err != nil {
		return nil, &Error{Fault: NoEncoding,
			Reason: fmt.Sprintf("%q is no known encoding; try utf-8, latin1, windows-1251, gbk, big5, shift_jis or euc-kr", name)}
	}
	return named, nil
}

// readSource sets the text of a program, and the bytes that its compiler is to get.
func (j *job) readSource(name string) error {
	declared, err := encodingNamed(j.options.Encoding)
	if err != nil {
		return err
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, mostSource+1))
	if err != nil {
		return err
	}
	if len(raw) > mostSource {
		return &Error{Fault: NotSource, Reason: "the source is over the limit of 1 MiB"}
	}
	decoded := transform.NewReader(bytes.NewReader(raw), unicode.BOMOverride(declared.NewDecoder()))
	text, err := textfile.Read(decoded, utf8.UTFMax*mostSource)
	j.Source = string(text)
	j.ownBytes = string(raw)
	j.printedIn = unicode.UTF8
	j.hadByteOrderMark = hasByteOrderMark(raw)
	if j.hadByteOrderMark { // which no compiler reads after our first line, and few read at all in UTF-16
		j.ownBytes = j.Source
	} else if j.language.countsBytes {
		j.ownBytes = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(j.ownBytes)
		j.printedIn = declared
	}
	return err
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

// noteUndecodableSource adds a note if some bytes of the source were no text.
func (j *job) noteUndecodableSource() {
	if at := strings.IndexRune(j.Source, utf8.RuneError); at >= 0 {
		j.note(trace.Note{Lack: trace.Undecodable, Line: 1 + strings.Count(j.Source[:at], "\n")})
	}
}
