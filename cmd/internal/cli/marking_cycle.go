package cli

import (
	"regexp"
	"strings"
)

// This file finds where the output of a program that was stopped begins to repeat.

const (
	mostLinesOfCycle   = 1000
	leastRepeatedLines = 3 * mostLinesOfCycle // that show a cycle
)

// counter matches a number that is too large for a peg or a disc.
var counter = regexp.MustCompile(`\d{3,}`)

// firstCycle returns what a program that was stopped prints before it repeats itself, and what it then repeats, if anything.
// The moves of the shortest solution never repeat back to back, so those of a large puzzle have no cycle.
func firstCycle(output string) (before, cycle string) {
	lines := strings.SplitAfter(output, "\n")
	lines = lines[:len(lines)-1] // the last may have been cut off
	same := func(a, b int) bool {
		return lines[a] == lines[b] || counter.ReplaceAllString(lines[a], "") == counter.ReplaceAllString(lines[b], "")
	}
	last := len(lines) - 1
	for period := 1; period <= mostLinesOfCycle && period < last; period++ {
		start := last - period + 1 // of the lines that repeat
		for start > 0 && same(start-1, start-1+period) {
			start--
		}
		if last-start >= leastRepeatedLines {
			return strings.Join(lines[:start], ""), strings.Join(lines[start:start+period], "")
		}
	}
	return strings.Join(lines, ""), ""
}
