// Package notation writes calls and moves: as text in a course's own style,
// and as the events of a trace. The solver and the pictures share it, so that
// neither needs the other.
package notation

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// The notation used when a course names none.
const (
	DefaultCall = "hanoi({n}, {from}, {to}, {via})"
	DefaultMove = "{from} > {to}"
)

// A Field is a placeholder in a template.
type Field string

// The placeholders.
const (
	N    Field = "n"
	From Field = "from"
	To   Field = "to"
	Via  Field = "via"
	Step Field = "step"
	Disc Field = "disc"
)

// A Template is text with placeholders: Texts[0], Fields[0], Texts[1] and so on.
type Template struct {
	Texts  []string // one more than Fields
	Fields []Field
}

var placeholder = regexp.MustCompile(`\{[\pL\pN_ ]*\}`)

func parse(text string, known ...Field) (Template, error) {
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\t' }) {
		return Template{}, fmt.Errorf("%q has a character that cannot be printed; leave it out", text)
	}
	var choices []string
	for _, f := range known {
		choices = append(choices, "{"+string(f)+"}")
	}
	var t Template
	end := 0
	for _, at := range placeholder.FindAllStringIndex(text, -1) {
		field := Field(text[at[0]+1 : at[1]-1])
		if !slices.Contains(known, field) {
			return Template{}, fmt.Errorf("{%s} is not a placeholder; use %s", field, strings.Join(choices, ", "))
		}
		t.Texts = append(t.Texts, text[end:at[0]])
		t.Fields = append(t.Fields, field)
		end = at[1]
	}
	if len(t.Fields) == 0 {
		return Template{}, fmt.Errorf("%q has no placeholder; use %s", text, strings.Join(choices, ", "))
	}
	t.Texts = append(t.Texts, text[end:])
	return t, nil
}

// Fill returns the text with each placeholder replaced by its value.
func (t Template) Fill(value func(Field) string) string {
	var text strings.Builder
	for i, literal := range t.Texts {
		text.WriteString(literal)
		if i < len(t.Fields) {
			text.WriteString(value(t.Fields[i]))
		}
	}
	return text.String()
}

// String returns the template as it was typed.
func (t Template) String() string {
	return t.Fill(func(f Field) string { return "{" + string(f) + "}" })
}

// A Call is how a course writes a call.
type Call struct{ Template }

// ParseCall reads a template with {n}, {from}, {to} and {via}.
func ParseCall(text string) (Call, error) {
	const longest = 80
	if n := utf8.RuneCountInString(text); n > longest {
		return Call{}, fmt.Errorf("a call of %d characters is over the limit of %d; shorten it", n, longest)
	}
	t, err := parse(strings.ReplaceAll(text, "\t", " "), N, From, To, Via)
	return Call{t}, err
}

// Text writes the call that does a task on pegs with these names.
func (c Call) Text(pegs []string, t puzzle.Task) string {
	if t.Gather {
		return fmt.Sprintf("%s(%d, %s)", gatherName, t.N, pegName(pegs, t.To))
	}
	return c.Fill(func(f Field) string { return Argument(pegs, t, f) })
}

// Argument writes one argument of a task. Several spare pegs are a list.
func Argument(pegs []string, t puzzle.Task, f Field) string {
	switch f {
	case N:
		return strconv.Itoa(t.N)
	case From:
		return pegName(pegs, t.From)
	case To:
		return pegName(pegs, t.To)
	}
	if len(t.Via) == 1 {
		return pegName(pegs, t.Via[0])
	}
	return "[" + strings.Join(names(pegs, t.Via), ", ") + "]"
}

// pegName writes a peg that has no name as a question mark.
func pegName(pegs []string, peg puzzle.Peg) string {
	if peg < 0 || int(peg) >= len(pegs) {
		return "?"
	}
	return pegs[peg]
}

func names(pegs []string, which []puzzle.Peg) []string {
	list := make([]string, len(which))
	for i, peg := range which {
		list[i] = pegName(pegs, peg)
	}
	return list
}

// A Move is how a course writes a move.
type Move struct{ Template }

// ParseMove reads a template with {step}, {disc}, {from} and {to}.
func ParseMove(text string) (Move, error) {
	t, err := parse(text, Step, Disc, From, To)
	return Move{t}, err
}

// Text writes m, which is move number step, on pegs with these names. A nil
// step, and a peg without a name, is a question mark.
func (f Move) Text(pegs []string, step *big.Int, m puzzle.Move) string {
	return f.Fill(func(field Field) string {
		switch field {
		case Step:
			if step == nil {
				return "?"
			}
			return step.String()
		case Disc:
			return strconv.Itoa(m.Disc)
		case From:
			return pegName(pegs, m.From)
		}
		return pegName(pegs, m.To)
	})
}
