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
func (c *Call) Text() string { return callText(c.Source.Name, c.Source.Args) }

// Args writes the arguments alone.
func (c *Call) Args() string { return argsText(c.Source.Args) }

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
