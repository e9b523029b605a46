package trace

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/hanoi/hanoi/trace/textfile"
)

// An Error says what is wrong with the content of a trace.
type Error struct {
	Line   int // 0 when no one line is at fault
	Reason string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Reason
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Reason)
}

const expected = `each line must be like {"call": "f", "args": [1]}, {"print": "text"} or {"return": 2}`

// Read reads a trace from JSON Lines. The header is optional. A trace that a
// crash cut short is read as far as it goes; see [Trace.CutShort]. Faults of
// content are of type [*Error]; any other error is r's own.
func Read(r io.Reader) (*Trace, error) {
	text, err := textfile.Read(r, MaxBytes)
	if errors.Is(err, textfile.ErrTooLong) {
		return nil, &Error{Reason: "the trace is over the limit of 64 MiB; trace a smaller input"}
	}
	if err != nil {
		return nil, err
	}
	if n := countEvents(text); n > MaxEvents {
		return nil, &Error{Reason: fmt.Sprintf(
			"%d events are over the limit of 1,000,000; trace a smaller input, or fold its deeper calls", n)}
	}
	return parse(text)
}

func countEvents(text []byte) int {
	n := 0
	for line := range bytes.Lines(text) {
		line = bytes.TrimSpace(line)
		if len(line) > 0 && (n > 0 || !bytes.Contains(line, []byte(`"version"`))) {
			n++
		}
	}
	return n
}

func parse(text []byte) (*Trace, error) {
	r := reader{decoded: map[string]*line{}}
	var stray *Error // the first line that is not JSON; an error unless it is the crash
	endsInHalfLine := false
	for source := range bytes.Lines(text) {
		r.line++
		source = bytes.TrimSpace(source)
		if len(source) == 0 {
			continue
		}
		l, err := r.decode(source)
		if err != nil && stray == nil {
			stray = &Error{r.line, fmt.Sprintf("%.60q %v; %s", source, err, expected)}
			endsInHalfLine = errors.Is(err, errHalfLine)
		}
		if errors.Is(err, errNotJSON) || errors.Is(err, errHalfLine) {
			continue
		}
		if stray != nil {
			return nil, stray
		}
		if err := r.record(l); err != nil {
			return nil, &Error{r.line, err.Error()}
		}
	}
	t := r.Trace()
	crashed := len(t.Events) > 0 && (len(r.open) > 0 || endsInHalfLine)
	if stray != nil && !crashed {
		return nil, stray
	}
	t.Torn = stray != nil
	for range t.Calls() {
		return t, nil
	}
	return nil, &Error{Reason: "the trace holds no call; " + expected}
}
