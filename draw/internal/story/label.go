package story

import (
	"encoding/json"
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
func (c *Call) Text() string { return callText(c.Source.Name, c.shown()) }

// Args writes the arguments alone.
func (c *Call) Args() string { return argsText(c.shown()) }

// shown returns the arguments that are not hidden.
func (c *Call) shown() (args []trace.Value) {
	if c.hidden == nil {
		return c.Source.Args
	}
	for i, arg := range c.Source.Args {
		if !c.hidden[i] {
			args = append(args, arg)
		}
	}
	return args
}

// Values writes the parameters of a program's call with their values.
func (c *Call) Values(p *trace.Program) (values []string) {
	for i, name := range p.FunctionOf(c.Source).Parameters {
		if i < len(c.hidden) && !c.hidden[i] {
			values = append(values, printable(name, longestName)+" = "+valueText(c.Source.Args[i]))
		}
	}
	return values
}

// Raised writes the exception that ended the call; it is empty if none did.
func (c *Call) Raised() string { return printable(c.Detail().Raised, longestArgs) }

// Printable spells out the control characters of a line of the user's.
func Printable(line string) string { return printable(line, longestLine) }

// Result writes the result; it is empty if there is none.
func (c *Call) Result() string { return valueText(c.Source.Result) }

func callText(name string, args []trace.Value) string {
	return printable(name, longestName) + "(" + argsText(args) + ")"
}

func argsText(args []trace.Value) string {
	var texts []string
	for _, arg := range args[:min(len(args), longestArgs)] {
		texts = append(texts, valueText(arg))
	}
	return printable(strings.Join(texts, ", "), longestArgs)
}

// valueText shortens a value, and keeps its closing bracket or quote.
func valueText(v trace.Value) string {
	if strings.Contains(string(v), `\u`) { // many JSON writers escape all but ASCII
		var decoded any
		decoder := json.NewDecoder(strings.NewReader(string(v)))
		decoder.UseNumber()
		if decoder.Decode(&decoded) == nil {
			v = trace.ValueOf(decoded)
		}
	}
	text := printable(string(v), longestValue)
	if head, cut := strings.CutSuffix(text, "…"); cut && strings.ContainsRune(`]}"`, rune(v[len(v)-1])) {
		if comma := strings.LastIndexByte(head, ','); comma > 0 && v[0] != '"' {
			head = head[:comma+1]
		}
		return head + "…" + string(v[len(v)-1:])
	}
	return text
}

// printable spells out control characters, and cuts text to so many characters.
func printable(text string, most int) string {
	var out strings.Builder
	for _, r := range text {
		switch most--; {
		case most < 0:
			return out.String() + "…"
		case r == '\t':
			out.WriteString("  ")
		case unicode.IsGraphic(r):
			out.WriteRune(r)
		default:
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
