package story

import (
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

// Text writes the call.
func (c *Call) Text() string { return c.shortener.call(c.Source.Name, c.shown()) + c.context() }

// BoxText writes the call without the arguments that are among the story's Constants.
func (c *Call) BoxText() string { return c.shortener.call(c.Source.Name, c.varying()) + c.context() }

// Args writes what BoxText does, without the function's name and without the arguments that go by their names.
func (c *Call) Args() string {
	args := c.shownBut(func(arg argument) bool { return arg.isConstant || arg.isNamed })
	return strings.TrimSpace(c.shortener.args(args) + c.context())
}

// context writes what tells the call from others with the same arguments.
func (c *Call) context() string {
	if c.description == nil || c.description.context == nil {
		return ""
	}
	return " [" + strings.Join(c.description.context, ", ") + "]"
}

// IsTwin reports whether the call's label has a number, since only its data tells it from an earlier one.
func (c *Call) IsTwin() bool { return strings.Contains(c.context(), "#") }

// Result writes the result; it is empty if there is none.
func (c *Call) Result() string { return c.shortener.value(c.result()) }

func (c *Call) result() trace.Value {
	if c.description != nil {
		return c.description.result
	}
	return c.Source.Result
}

// Changed writes the arguments that the call has changed, as it left them.
func (c *Call) Changed() string {
	if c.description == nil {
		return c.shortener.args(c.changed())
	}
	var texts []string
	for _, change := range c.description.changed {
		texts = append(texts, string(change))
	}
	return c.shortener.shorten(text{strings.Join(texts, ", "), longestArgs})
}

// Raised writes the exception that ended the call; it is empty if none did.
func (c *Call) Raised() string { return printable(c.Detail().Raised, longestArgs) }

func (c *Call) shows(arg int) bool { return c.hidden == nil || !c.hidden[arg] }

func (c *Call) argumentText(i int) trace.Value {
	if c.description != nil {
		return c.description.args[i].text
	}
	return c.Source.Args[i]
}

// shown returns the arguments that are not hidden.
func (c *Call) shown() (args []trace.Value) {
	if c.hidden == nil {
		return c.Source.Args
	}
	for i := range c.Source.Args {
		if c.shows(i) {
			args = append(args, c.argumentText(i))
		}
	}
	return args
}

// varying returns the shown arguments that are not the same in every call.
func (c *Call) varying() []trace.Value {
	return c.shownBut(func(arg argument) bool { return arg.isConstant })
}

func (c *Call) shownBut(isLeftOut func(argument) bool) (args []trace.Value) {
	if c.description == nil {
		return c.shown()
	}
	for i, arg := range c.description.args {
		if c.shows(i) && !isLeftOut(arg) {
			args = append(args, arg.text)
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

// Printable spells out the control characters of a line of the user's.
func Printable(line string) string { return printable(line, longestLine) }

// PrintableWhole is Printable for a text that must not be cut.
func PrintableWhole(text string) string { return printable(text, len(text)) }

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
