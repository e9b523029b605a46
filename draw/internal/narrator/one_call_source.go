package narrator

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/story"
)

// This file finds the source text of a call's steps.

// lineEnd matches what follows a statement on its line: a semicolon, and a comment that has no quotes.
var lineEnd = regexp.MustCompile(`;\s*((//|/\*)[^"']*)?$|\s#[^"']*$`)

// statementAt returns a line of the program, with an ellipsis if its statement plainly goes on. It may be empty.
func (n OneCall) statementAt(line int) string { return n.statementIn(n.SourceLine(line)) }

func (n OneCall) statementIn(whole string) string {
	text := strings.TrimSpace(lineEnd.ReplaceAllString(whole, ""))
	if text == "" || text == "}" {
		return ""
	}
	isUnclosed := strings.Count(text, "(") > strings.Count(text, ")")
	lacksSemicolon := n.Program.Language != "python" && !strings.Contains(whole, ";")
	if isUnclosed || lacksSemicolon {
		return text + " …"
	}
	return text
}

// assignedTo matches the beginning of a plain assignment, with the type if it has one.
var assignedTo = regexp.MustCompile(`^[\pL\pN_.,*&<>\[\] -]+ = $`)

// callingCode returns a call as the source has it, with the variable that takes its result.
func (n OneCall) callingCode(part story.Part) string {
	site := n.SiteText(part)
	if site == "" {
		return n.Label(part.Call)
	}
	statement := n.statementAt(part.Line)
	if start, endsInCall := strings.CutSuffix(statement, site); endsInCall && assignedTo.MatchString(start) {
		return statement
	}
	return site
}

// writingCode returns the statements that write to the call's data, from a line up to another, and their lines.
// The trace does not say which lines ran, so if such statements stand apart, it returns at most the loop around the first.
func (n OneCall) writingCode(from, to int) (code string, first, last int) {
	if n.Program == nil {
		return "", 0, 0
	}
	name := regexp.QuoteMeta(n.dataOf(n.Call).Name())
	if _, isDrawing := n.dataOf(n.Call).(*owned.Drawing); isDrawing { // a turtle may have any name
		name = `[\pL\pN_]+`
	}
	member := `\b` + name + `(\[.*\]|(\.| ?-> ?)[\pL\pN_]+)+`
	assigns := regexp.MustCompile(member + `\s*([-+*/|&]?=[^=]|\+\+|--)`)
	callsMethod := regexp.MustCompile(`^` + member + `\(`)
	var statements []string
	for i, text := range listing.CodeLines(n.Program, from, to) {
		line := from + i
		statement := n.statementIn(text)
		// Of the first line, which has made a call, only the storing of its result can be left.
		writes := assigns.MatchString(statement) || line > from && callsMethod.MatchString(statement)
		if !writes {
			continue
		}
		if statements != nil && line != last+1 {
			return n.loopAround(first, from)
		}
		first = cmp.Or(first, line)
		statements = append(statements, statement)
		last = line
	}
	return strings.Join(statements, "; "), first, last
}

var beginsLoop = regexp.MustCompile(`^(for|while)\b`)

// loopAround returns the head of the loop that has a line in it, if that follows an earlier line in one block, and so has run too.
func (n OneCall) loopAround(inner, earlier int) (code string, first, last int) {
	for line := inner; line > earlier && earlier > 0; line-- {
		statement := n.statementAt(line)
		if statement == "" || strings.HasPrefix(statement, "{") || n.indentAt(line) > n.indentAt(earlier) {
			continue
		}
		if n.indentAt(line) == n.indentAt(earlier) && beginsLoop.MatchString(statement) {
			return statement, line, line
		}
		break
	}
	return "", 0, 0
}

// lastLineRun returns the line on which the call has ended. Python ends it on the head of a loop, and then this is that loop's last.
func (n OneCall) lastLineRun() int {
	end := n.Call.Detail().EndAt
	hasPartInside := slices.ContainsFunc(n.Call.Parts, func(p story.Part) bool { return p.Line >= end })
	if !beginsLoop.MatchString(n.statementAt(end)) || hasPartInside {
		return end
	}
	last := end
	for last < n.Program.FunctionOf(n.Call.Source).Last && (n.SourceLine(last+1) == "" || n.indentAt(last+1) > n.indentAt(end)) {
		last++
	}
	return last
}

func (n OneCall) indentAt(line int) int {
	text := strings.Split(n.Program.Source, "\n")[line-1]
	return len(text) - len(strings.TrimLeft(text, " \t"))
}

// lastLineOf returns the line on which the statement that begins on another ends.
func (n OneCall) lastLineOf(first int) int {
	const mostLines = 3
	last := first
	for last < first+mostLines-1 && strings.HasSuffix(n.statementAt(last), "…") {
		last++
	}
	return last
}
