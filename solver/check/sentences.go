package check

import (
	"iter"
	"strings"
)

// A sentence is a line or, where a line holds many moves, one of them.
type sentence struct {
	line   int
	text   string  // the whole line
	lead   string  // before the first token
	tokens []token // valid until the next sentence
	piece  bool    // the line has others
}

// gap returns the text before token i.
func (s *sentence) gap(i int) string {
	if i == 0 {
		return s.lead
	}
	return s.text[s.tokens[i-1].end:s.tokens[i].start]
}

// shown returns the sentence as a student would recognise it.
func (s *sentence) shown() string {
	if s.piece {
		return strings.TrimSpace(s.lead + s.text[s.tokens[0].start:s.tokens[len(s.tokens)-1].end])
	}
	return strings.TrimSpace(s.text)
}

// lines yields the lines that are not blank, with their numbers.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(text, "\n") {
			number++
			if strings.TrimSpace(line) != "" && !yield(number, line) {
				return
			}
		}
	}
}

func (n *naming) sentences(text string) iter.Seq[*sentence] {
	return func(yield func(*sentence) bool) {
		var s sentence
		var tokens []token
		for number, line := range lines(text) {
			for line != "" {
				tokens = n.tokens(tokens[:0], line)
				s = sentence{line: number, text: line, tokens: tokens}
				if len(tokens) > 0 {
					s.lead = line[:tokens[0].start]
				}
				start, end, period := n.repetition(&s)
				line = ""
				if period == 0 {
					start = 0
					end = 1
					period = 1
				} else if s.lead, s.piece = s.gap(start+period), true; len(tokens) >= mostTokens {
					end = start + mostTokens/2/period*period // enough is left to find the period again
					line = s.text[tokens[end-1].end:]
				}
				for i := start; i < end; i += period {
					if s.piece {
						s.tokens = tokens[i : i+period]
					}
					if !yield(&s) {
						return
					}
				}
			}
		}
	}
}

// isTwo reports whether a line is two like halves with two pegs each, and
// something clearly parts them.
func (s *sentence) isTwo() bool {
	half := len(s.tokens) / 2
	pegs := 0
	if half < 2 || len(s.tokens)%2 == 1 || wordGist(0, s.lead) != wordGist(0, s.gap(half)) {
		return false
	}
	for i := range half {
		if i > 0 && (gist(0, s.gap(i)) != gist(0, s.gap(half+i)) || gist(0, s.gap(i)) == gist(0, s.gap(half))) {
			return false
		}
		if s.tokens[i].peg >= 0 && s.tokens[half+i].peg >= 0 {
			pegs++
		}
	}
	return pegs >= 2 && (strings.ContainsAny(s.gap(half), ",;])") || len(wordsOf(s.lead)) > 0 || hasArrow(s.gap(half-1)))
}

// repetition finds whether a line says one thing several times, apart from a
// few tokens at its ends. It returns a period of 0 if not.
func (n *naming) repetition(s *sentence) (start, end, period int) {
	const longest, stray = 7, 6
	count := len(s.tokens)
	sameKind := func(i, j int) bool { return (s.tokens[i].number < 0) == (s.tokens[j].number < 0) }
	same := func(i, j int) bool { return sameKind(i, j) && gist(0, s.gap(i)) == gist(0, s.gap(j)) }
	for period = 1; period <= longest && count >= 3*max(period, 2); period++ {
		start, end = count/2, count/2
		for start > 1 && start-1+period < count && same(start-1, start-1+period) {
			start--
		}
		for end+period < count && same(end, end+period) {
			end++
		}
		end += period
		if sameKind(start-1, start-1+period) {
			start-- // only the text before it differs
		}
		if end-start < max(3*max(period, 2), count-stray) {
			continue
		}
		if period == 1 { // bare tokens: pairs, or a disc and a pair
			if odd := (end-start)%2 == 1; odd && n.numbered && (end-start)%3 == 0 && s.tokens[start].number == 1 &&
				s.tokens[start+6].number == 1 {
				return start, end, 3
			} else if odd && s.tokens[start].peg >= 0 {
				end--
			}
			period = 2
		}
		if extra := (end - start) % period; end == count && count > 3000 {
			end -= extra // a runaway that was cut off
		} else {
			start += extra // the echo of a prompt
		}
		return start, end, period
	}
	if s.isTwo() {
		return 0, count, count / 2
	}
	return 0, 0, 0
}
