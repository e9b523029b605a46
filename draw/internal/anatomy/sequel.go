package anatomy

import (
	"regexp"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
)

var (
	assignment = regexp.MustCompile(`^[\pL\pN_.,*&<>\[\] -]+ = $`)
	control    = regexp.MustCompile(`^(?:[{}]|(?:if|elif|else|for|while|do|switch|case|try|except|with|return|break|continue|pass)\b)`)
)

// StatementAfter returns the statement that surely runs right after a call has returned, and its line. That is the next one,
// if the call is a statement by itself and the next is a plain one beside it. Otherwise it returns nothing.
func (r *Recursion) StatementAfter(c *story.Call) (line int, statement string) {
	site := r.story.SiteText(c.Parent.Parts[c.Step])
	if site == "" || r.line(c.Line) == "" {
		return 0, ""
	}
	start, endsInCall := strings.CutSuffix(strings.TrimSuffix(r.statement(c.Line), ";"), site)
	if !endsInCall || start != "" && !assignment.MatchString(start) {
		return 0, ""
	}
	line = c.Line + 1
	for line <= len(r.lines) && strings.TrimSpace(r.code(line)) == "" {
		line++
	}
	if line > len(r.lines) || r.indent(line) != r.indent(c.Line) {
		return 0, ""
	}
	code := strings.TrimSpace(r.code(line))
	isWhole := closing("("+code+")", 0) == len(code)+1 && (r.isPython() || strings.HasSuffix(code, ";"))
	if !isWhole || control.MatchString(code) {
		return 0, ""
	}
	return line, strings.TrimSuffix(r.statement(line), ";")
}
