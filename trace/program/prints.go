package program

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/transform"

	"github.com/hanoi/hanoi/trace"
)

// A printer turns what a program prints into events, and loses none of it. An event
// has the prints of one call on one line of the output, and is at the first that shows.
type printer struct {
	stream  *stream
	decoder *transform.Writer
	line    int    // of the source, at which the program prints now
	all     []byte // that it has printed, if it is being marked

	event   trace.Event // that is being filled
	text    []byte
	isBegun bool
	isBlank bool
}

func (p *printer) start(s *stream) {
	p.stream = s
	p.decoder = transform.NewWriter(p, s.printedIn.NewDecoder())
}

// print takes the program's own bytes.
func (p *printer) print(raw []byte) {
	if p.stream.marking {
		p.all = append(p.all, raw...)
	}
	if len(raw) > 0 {
		p.decoder.Write(raw) // a decoder replaces what it cannot read, and Write never fails
	}
}

func (p *printer) close() {
	p.decoder.Close()
	p.flush()
}

// Write takes decoded text.
func (p *printer) Write(text []byte) (int, error) {
	if bytes.ContainsRune(text, utf8.RuneError) {
		p.stream.note(trace.Note{Lack: trace.Undecodable})
	}
	for line := range bytes.Lines(text) {
		if p.stream.Ending.How != "" {
			break
		}
		p.add(line[:min(len(line), mostBytes-p.stream.byteCount)])
	}
	return len(text), nil
}

// add takes a line, or a part of one.
func (p *printer) add(part []byte) {
	isBlank := len(bytes.TrimSpace(part)) == 0
	if !p.isBegun || p.isBlank && !isBlank {
		p.event = trace.Event{At: p.line, State: p.stream.state()}
		p.isBegun = true
		p.isBlank = isBlank
	}
	text, endsLine := bytes.CutSuffix(part, []byte("\n"))
	p.text = append(p.text, text...)
	if endsLine {
		p.send(false)
	}
	p.stream.count(0, len(part))
}

// flush ends the event, since another follows before its line has ended.
func (p *printer) flush() {
	if p.isBegun {
		p.send(true)
	}
}

func (p *printer) send(unfinished bool) {
	p.event.Text = string(bytes.ToValidUTF8(p.text, nil)) // a limit may have cut a character
	p.event.Unfinished = unfinished
	p.text = p.text[:0]
	p.isBegun = false
	p.stream.add(p.event)
}
