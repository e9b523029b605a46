package check

import (
	"cmp"
	"strings"
)

// Summary gives the verdict and its reason, in the language of the feedback.
func (r *Report) Summary() string {
	if r == nil {
		return ""
	}
	return r.words.say(verdictNames[r.Verdict]) + ": " + r.Reason
}

// Reading says what was taken for moves, and what was not.
func (r *Report) Reading() string {
	if r == nil || r.Patterns == nil {
		return ""
	}
	patterns := r.words.say(onePattern, "pattern", r.Patterns[0])
	for _, next := range r.Patterns[1:] {
		patterns = r.words.say(andPattern, "first", patterns, "next", r.words.say(onePattern, "pattern", next))
	}
	return r.words.count(movesRead, r.Moves, "patterns", patterns, "passed", r.words.count(linesPassed, r.PassedOver))
}

// Details returns the lines that follow the summary: what was read, each finding with its board, and the hint.
func (r *Report) Details() (lines []string) {
	if r == nil {
		return nil
	}
	lines = r.findings()
	if r.SourceLine > 0 {
		lines = append(lines, r.words.say(onSourceLine, "line", itoa(r.SourceLine)))
	}
	if r.Recursive != nil {
		phrase := loops
		if *r.Recursive {
			phrase = recurses
		}
		lines = append(lines, r.words.say(phrase))
	}
	return lines
}

// Feedback is all that a student can be sent. Why a file is unreadable is for the teacher.
func (r *Report) Feedback() string {
	if r == nil {
		return ""
	}
	if r.Verdict == Unreadable {
		return r.words.say(notRead) + "\n"
	}
	return strings.Join(append([]string{r.Summary()}, r.Details()...), "\n  ") + "\n"
}

func (r *Report) findings() (lines []string) {
	if r.Patterns == nil {
		return nil
	}
	w := r.words
	quoted := func(l Line) string { return w.say(quotedLine, "line", itoa(l.Number), "text", l.Text) }
	lines = []string{r.Reading()}
	for _, line := range r.Passed {
		lines = append(lines, "  "+quoted(line))
	}
	if more := r.PassedOver - len(r.Passed); more > 0 {
		lines = append(lines, "  "+w.say(moreLines, "number", itoa(more)))
	}
	addFinding := func(heading Phrase, f *Finding, withBoard bool) {
		if f == nil {
			return
		}
		lines = append(lines, w.say(heading, "move", itoa(f.Move), "line", quoted(f.Line)), "  "+f.Why)
		if withBoard {
			lines = append(lines, "  "+w.say(pegsBefore))
			for row := range strings.Lines(r.Puzzle.Sketch(f.Before)) {
				lines = append(lines, "    "+strings.TrimSuffix(row, "\n"))
			}
		}
	}
	addFinding(firstIllegal, r.FirstIllegal, true)
	addFinding(firstDetour, r.FirstDetour, r.FirstIllegal == nil)
	addFinding(firstMislabel, r.FirstMislabel, true)
	if r.Hint != "" {
		lines = append(lines, w.say(hintLine, "hint", r.Hint))
	}
	return lines
}

// Mistake returns the move on which a replay should end, or 0 for the last, and a sentence on what is wrong there.
func (r *Report) Mistake() (move int, remark string) {
	if r == nil || r.Verdict == Shortest {
		return 0, ""
	}
	if f := cmp.Or(r.FirstMislabel, r.FirstDetour); f != nil && r.FirstIllegal == nil {
		return f.Move, r.words.say(but, "why", f.Why)
	}
	return 0, r.words.say(inAll, "reason", r.Reason)
}
