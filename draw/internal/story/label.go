package story

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/trace"
)

// The most characters that are shown of each kind of text in a trace.
const (
	longestValue = 26
	longestArgs  = 44
	longestName  = 28
	longestLine  = 160
)

// Text writes the call as the trace has it.
func (c *Call) Text() string { return c.shortener.call(c.Source.Name, c.shown()) }

// Args writes the arguments alone.
func (c *Call) Args() string { return c.shortener.args(c.shown()) }

// OwnArgs writes the arguments that are not simply handed down from the first call.
// If the row of arguments is too long to be shown whole, it writes what is shown of it.
func (c *Call) OwnArgs() string {
	args := c.shown()
	if c.shortener.row(args) != c.Args() {
		return c.Args()
	}
	top := c.Stack()[0].Parent
	handedDown := top.firstCall().shown()
	own := slices.DeleteFunc(slices.Clone(args), func(v trace.Value) bool { return slices.Contains(handedDown, v) })
	return c.shortener.args(own)
}

// Result writes the result; it is empty if there is none.
func (c *Call) Result() string { return c.shortener.value(c.Source.Result) }

// Changed writes the arguments that the call has changed, as it left them.
func (c *Call) Changed() string { return c.shortener.args(c.changed()) }

// Raised writes the exception that ended the call; it is empty if none did.
func (c *Call) Raised() string { return printable(c.Detail().Raised, longestArgs) }

func (c *Call) shows(arg int) bool { return c.hidden == nil || !c.hidden[arg] }

// shown returns the arguments that are not hidden.
func (c *Call) shown() (args []trace.Value) {
	if c.hidden == nil {
		return c.Source.Args
	}
	for i, arg := range c.Source.Args {
		if c.shows(i) {
			args = append(args, arg)
		}
	}
	return args
}

// changed returns the shown arguments that the call has changed, as it left them.
func (c *Call) changed() (args []trace.Value) {
	if c.Source.Detail == nil || !c.Source.Returned || c.Task.N > 0 { // in Hanoi the board shows them
		return nil
	}
	for i, after := range c.Source.Detail.After {
		if i < len(c.Source.Args) && c.shows(i) && after != string(c.Source.Args[i]) {
			args = append(args, trace.Value(after))
		}
	}
	return args
}

// Values writes the parameters of a program's call with their values.
func (c *Call) Values(p *trace.Program) (values []string) {
	for i, name := range p.FunctionOf(c.Source).Parameters {
		if i < len(c.Source.Args) && c.shows(i) {
			values = append(values, printable(name, longestName)+" = "+c.shortener.value(c.Source.Args[i]))
		}
	}
	return values
}

// Printable spells out the control characters of a line of the user's.
func Printable(line string) string { return printable(line, longestLine) }

// printable spells out control characters, and cuts text to so many characters.
func printable(text string, most int) string {
	var out strings.Builder
	count := 0
	for _, r := range text {
		count++
		switch {
		case count > most:
			return out.String() + "…"
		case r == '\t':
			out.WriteString("  ")
		case unicode.IsGraphic(r) || isNeededByScripts(r):
			out.WriteRune(r)
		default:
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// isNeededByScripts reports whether an invisible character joins letters, or keeps the direction of a name.
func isNeededByScripts(r rune) bool {
	const beginIsolate, endIsolate = '\u2068', '\u2069'
	return unicode.Is(unicode.Join_Control, r) || r == beginIsolate || r == endIsolate
}
