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
	tokens []token // valid until the next sentence is read
	piece  bool    // it is one of several on its line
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

// sentences yields those of a text. It uses one sentence again and again, since there may be millions.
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
				var more bool
				line, more = n.yieldPieces(&s, yield)
				if !more {
					return
				}
			}
		}
	}
}

// yieldPieces yields a line whole, or each of its repeats. Of a very long line, it returns the rest to read.
func (n *naming) yieldPieces(s *sentence, yield func(*sentence) bool) (rest string, more bool) {
	start, end, period := n.repetition(s)
	if period == 0 {
		return "", yield(s)
	}
	tokens := s.tokens
	s.lead = s.gap(start + period)
	s.piece = true
	if len(tokens) >= mostTokens {
		repeats := mostTokens / 2 / period // enough is left to find the period again
		end = start + repeats*period
		rest = s.text[tokens[end-1].end:]
	}
	for i := start; i < end; i += period {
		s.tokens = tokens[i : i+period]
		if !yield(s) {
			return "", false
		}
	}
	return rest, true
}

// holdsTwoMoves reports whether a line is two like halves with two pegs each, and
// something clearly parts them.
func (s *sentence) holdsTwoMoves() bool {
	half := len(s.tokens) / 2
	pegs := 0
	if half < 2 || len(s.tokens)%2 == 1 || hashLetters(0, s.lead) != hashLetters(0, s.gap(half)) {
		return false
	}
	for i := range half {
		if i > 0 {
			gap := hashGap(0, s.gap(i))
			if gap != hashGap(0, s.gap(half+i)) || gap == hashGap(0, s.gap(half)) {
				return false
			}
		}
		if s.tokens[i].peg >= 0 && s.tokens[half+i].peg >= 0 {
			pegs++
		}
	}
	isParted := strings.ContainsAny(s.gap(half), ",;])") || len(wordsOf(s.lead)) > 0 || hasArrow(s.gap(half-1))
	return pegs >= 2 && isParted
}

// repetition finds whether a line says one thing several times, apart from a few tokens at its ends. It returns
// the range of tokens that repeat, and how many each repeat has. That period is 0 if nothing repeats.
func (n *naming) repetition(s *sentence) (start, end, period int) {
	const (
		longestPeriod = 7 // tokens
		mostStray     = 6 // tokens outside the repeats
		fewestRepeats = 3
		runawayTokens = 3000 // in a line of a program that was cut off
	)
	count := len(s.tokens)
	for period = 1; period <= longestPeriod; period++ {
		fewestTokens := fewestRepeats * max(period, 2)
		if count < fewestTokens {
			break
		}
		start, end = s.repeatsAroundMiddle(period)
		if end-start < max(fewestTokens, count-mostStray) {
			continue
		}
		if period == 1 { // tokens with nothing to group them are pairs, or a disc and a pair
			isOdd := (end-start)%2 == 1
			if isOdd && n.numbered && areTriples(s.tokens[start:end]) {
				return start, end, 3
			}
			if isOdd && s.tokens[start].peg >= 0 {
				end--
			}
			period = 2
		}
		extra := (end - start) % period
		if end == count && count > runawayTokens {
			end -= extra
		} else {
			start += extra // the echo of a prompt
		}
		return start, end, period
	}
	if s.holdsTwoMoves() {
		return 0, count, count / 2
	}
	return 0, 0, 0
}

// repeatsAroundMiddle returns the range, around the middle of a line, in which each token is like the one a period later.
func (s *sentence) repeatsAroundMiddle(period int) (start, end int) {
	count := len(s.tokens)
	sameType := func(i int) bool { return (s.tokens[i].number < 0) == (s.tokens[i+period].number < 0) }
	repeats := func(i int) bool {
		return i+period < count && sameType(i) && hashGap(0, s.gap(i)) == hashGap(0, s.gap(i+period))
	}
	start = count / 2
	for start > 1 && repeats(start-1) {
		start--
	}
	if sameType(start - 1) {
		start-- // only the text before it differs
	}
	end = count / 2
	for repeats(end) {
		end++
	}
	return start, end + period
}

// areTriples reports whether at least seven numbers may be a disc and two pegs each: the first and the third move are of disc 1.
func areTriples(tokens []token) bool {
	return len(tokens)%3 == 0 && tokens[0].number == 1 && tokens[6].number == 1
}
