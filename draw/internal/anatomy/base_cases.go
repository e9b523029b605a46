package anatomy

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/trace/dialect"
)

// A BaseCase is a test in the source by which some calls make no other.
type BaseCase struct {
	Calls               []*story.Call // that end there
	Condition           Piece
	Result              Piece // none unless a value is returned on one line
	FirstLine, LastLine int
	IfFalse             bool // the calls are made if the condition holds
}

// BaseCases returns those that some call has taken, in the order of the source.
func (r *Recursion) BaseCases() (all []BaseCase) {
	byEnd := map[int][]*story.Call{}
	var ends []int
	for _, c := range r.calls {
		end := c.Detail().EndAt
		if !c.IsLeaf() || c.Detail().Cached || c.Raised() != "" || c.Detail().Yielded || r.line(end) == "" {
			continue
		}
		if byEnd[end] == nil {
			ends = append(ends, end)
		}
		byEnd[end] = append(byEnd[end], c)
	}
	slices.Sort(ends)
	for _, end := range ends {
		base := r.baseCaseOf(byEnd[end][0])
		base.Calls = byEnd[end]
		isKnown := slices.ContainsFunc(all, func(other BaseCase) bool { return other.Condition == base.Condition })
		if base.Condition.Line > 0 && !isKnown {
			all = append(all, base)
		}
	}
	return all
}

// baseCaseOf finds the test that has kept a call from making another. It has no condition if there is none to be found.
func (r *Recursion) baseCaseOf(leaf *story.Call) BaseCase {
	end := leaf.Detail().EndAt
	callsThere := slices.ContainsFunc(r.calls[1:], func(c *story.Call) bool { return c.Line == end })
	isShared := slices.ContainsFunc(r.calls, func(c *story.Call) bool { return !c.IsLeaf() && c.Detail().EndAt == end })
	if callsThere {
		return r.choiceAt(end)
	}
	first := end
	if r.conditionAt(end).Line == 0 {
		first = r.enclosing(end)
	}
	guard, isOverCalls := r.guardOfCalls(leaf.Detail().Function)
	if condition := r.conditionAt(first); condition.Line > 0 && !isShared {
		endsOnGuard := end == guard && isOverCalls
		return BaseCase{Condition: condition, Result: r.resultAt(end), FirstLine: first, LastLine: end, IfFalse: endsOnGuard}
	}
	return BaseCase{Condition: r.conditionAt(guard), FirstLine: guard, LastLine: guard, IfFalse: isOverCalls}
}

var (
	quoted       = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)
	beginsTest   = regexp.MustCompile(`^\s*(?:\}?\s*else\s+)?(?:if|elif)\b\s*`)
	beginsElse   = regexp.MustCompile(`^\s*\}?\s*else\b`)
	pythonTest   = regexp.MustCompile(`^((?:[^:\[{]|\[[^\]]*\]|\{[^}]*\})+):`)
	returned     = regexp.MustCompile(`\breturn\b([^;]+)`)
	returnWord   = regexp.MustCompile(`\breturn\b`)
	choice       = regexp.MustCompile(`^\s*return\b([^?]+)\?([^?:]+):[^?]+$`)
	pythonChoice = regexp.MustCompile(`^\s*return\b(.+) if (.+) else `)
)

// withoutQuoted returns a line of the same length, in which nothing between quotes looks like code.
func withoutQuoted(line string) string {
	return quoted.ReplaceAllStringFunc(line, func(text string) string { return strings.Repeat(`"`, len(text)) })
}

func (r *Recursion) isPython() bool { return r.story.Program.Language == dialect.Python.Name }

// code returns a line without its comment, and with nothing between its quotes that looks like code.
func (r *Recursion) code(number int) string {
	line := withoutQuoted(r.line(number))
	if r.isPython() {
		line, _, _ = strings.Cut(line, "#")
		return line
	}
	line, _, _ = strings.Cut(line, "//")
	line, _, _ = strings.Cut(line, "/*")
	return line
}

// conditionAt returns the condition of the if that begins a line, if all of it is on that line.
func (r *Recursion) conditionAt(number int) Piece {
	line := r.code(number)
	start := len(beginsTest.FindString(line))
	if start == 0 {
		return Piece{}
	}
	if r.isPython() {
		return r.piece(number, start, start+max(len(pythonTest.FindString(line[start:]))-1, 0))
	}
	if end := closing(line, start); end > start {
		return r.piece(number, start+1, end)
	}
	return Piece{}
}

// resultAt returns what a line returns.
func (r *Recursion) resultAt(number int) Piece {
	line := r.code(number)
	match := returned.FindStringSubmatchIndex(line)
	if match == nil || closing("("+line[match[2]:match[3]]+")", 0) < 0 || !r.isPython() && !strings.Contains(line[match[3]:], ";") {
		return Piece{}
	}
	return r.piece(number, match[2], match[3])
}

// choiceAt reads a line that returns either a plain value or the result of a call.
func (r *Recursion) choiceAt(number int) BaseCase {
	base := BaseCase{FirstLine: number, LastLine: number}
	pattern := choice
	if r.isPython() {
		pattern = pythonChoice
	}
	match := pattern.FindStringSubmatchIndex(r.code(number))
	if match == nil {
		return base
	}
	base.Condition = r.piece(number, match[2], match[3])
	base.Result = r.piece(number, match[4], match[5])
	if r.isPython() {
		base.Condition, base.Result = base.Result, base.Condition
	}
	for _, site := range r.Sites() {
		if site.Arguments.Overlaps(base.Condition) {
			return BaseCase{}
		}
		if site.Arguments.Overlaps(base.Result) {
			base.Result = Piece{}
			base.IfFalse = true
		}
	}
	return base
}

func (r *Recursion) indent(number int) int {
	line := strings.ReplaceAll(r.code(number), "\t", "    ")
	return len(line) - len(strings.TrimLeft(line, " "))
}

// enclosing returns the nearest line above one that is indented less, or 0.
func (r *Recursion) enclosing(number int) int {
	for above := number - 1; above > 0; above-- {
		if strings.Trim(r.code(above), " \t\r{") != "" && r.indent(above) < r.indent(number) {
			return above
		}
	}
	return 0
}

// guardOfCalls returns the line of the one if, right inside a function, that has all of its calls under it or under its else.
// It returns 0 if there is none. It also reports whether they are all under the if itself.
func (r *Recursion) guardOfCalls(function int) (guard int, isOverCalls bool) {
	isOverCalls = true
	for _, c := range r.calls[1:] {
		if c.Parent.Detail().Function != function {
			continue
		}
		outer := c.Line
		for r.enclosing(r.enclosing(outer)) >= function {
			outer = r.enclosing(outer)
		}
		if beginsElse.MatchString(r.code(outer)) {
			outer = r.ifBefore(outer)
			isOverCalls = false
		}
		if guard != 0 && guard != outer || r.conditionAt(outer).Line == 0 || outer == c.Line {
			return 0, false
		}
		guard = outer
	}
	return guard, isOverCalls
}

// ifBefore returns the line of the if that an else belongs to, or 0.
func (r *Recursion) ifBefore(number int) int {
	for above := number - 1; above > r.enclosing(number); above-- {
		if r.indent(above) == r.indent(number) && beginsTest.MatchString(r.code(above)) {
			return above
		}
	}
	return 0
}

// Unreached returns the lines that return without a recursive call, and on which no call has ended.
func (r *Recursion) Unreached() (lines []int) {
	for _, f := range r.Functions() {
		for number := f.First + 1; number <= f.Last; number++ {
			isPlain := returnWord.MatchString(r.code(number)) && !strings.Contains(r.code(number), "(")
			if isPlain && !slices.ContainsFunc(r.calls, func(c *story.Call) bool { return c.Detail().EndAt == number }) {
				lines = append(lines, number)
			}
		}
	}
	return lines
}
