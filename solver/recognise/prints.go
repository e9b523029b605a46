package recognise

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// printedMoves reads the prints that name two pegs.
func (cd *candidate) printedMoves() *moveLog { return cd.bestPrints(asWords, (*wording).moveSite) }

// movesPrintedWithSpare reads the prints that name all three. Those may be a log of the calls, so they are doubtful.
func (cd *candidate) movesPrintedWithSpare() *moveLog {
	log := cd.bestPrints(asWords, (*wording).moveSiteAmongThree)
	log.doubtful = true
	return log
}

// movesPrintedWithoutSpaces reads prints such as "fromatoc". A peg's name may be there by chance, so they are doubtful.
func (cd *candidate) movesPrintedWithoutSpaces() *moveLog {
	log := cd.bestPrints(anywhere, (*wording).moveSite)
	log.doubtful = true
	return log
}

// A siteReader returns the move that a wording reports, if it reports one.
type siteReader func(w *wording, pegs []pegToken) (moveSite, bool)

// bestPrints reads the prints under each naming of the pegs, and keeps the one that finds the most moves.
func (cd *candidate) bestPrints(splitterFor func(names []string) splitter, siteOf siteReader) *moveLog {
	best := newMoveLog(nil)
	for _, names := range cd.namings() {
		if puzzle.ValidateNames(names) != nil {
			continue
		}
		log := cd.readPrints(names, splitterFor(names), siteOf)
		if len(log.moves) > len(best.moves) {
			best = log
		}
	}
	return best
}

// namings returns the names by which the pegs may be printed: their own values and, if those are
// three numbers in a row, also 1, 2, 3 and A, B, C. Letters may be printed as their codes.
func (cd *candidate) namings() [][]string {
	var own, codes []string
	var numbers []int
	for _, key := range cd.pegKeys {
		name := unquoted(key)
		own = append(own, name)
		if len(name) == 1 && unicode.IsLetter(rune(name[0])) {
			codes = append(codes, fmt.Sprint(name[0]))
		}
		if n, err := strconv.Atoi(key); err == nil {
			numbers = append(numbers, n)
		}
	}
	namings := [][]string{own}
	if len(codes) == 3 {
		namings = append(namings, codes)
	}
	if len(numbers) < 3 || slices.Max(numbers) != slices.Min(numbers)+2 {
		return namings
	}
	least := slices.Min(numbers)
	for _, first := range []rune{'1', 'A'} {
		var names []string
		for _, n := range numbers {
			names = append(names, string(first+rune(n-least)))
		}
		namings = append(namings, names)
	}
	return namings
}

// A wording is all that one line of the source prints with the same text around its tokens.
// A token is a peg's name or a number.
type wording struct {
	line   int
	gaps   []string // the text before each token
	prints []printed
}

// A printed is one use of a wording.
type printed struct {
	at     moment
	tokens []string
}

func (cd *candidate) wordings(split splitter) (all []*wording) {
	known := map[string]*wording{}
	for _, c := range cd.calls {
		for i, e := range c.Events {
			if e.Call != nil || e.Action != nil {
				continue
			}
			gaps, tokens := split.tokens(e.Text)
			id := fmt.Sprintf("%d%q", e.At, gaps)
			w := known[id]
			if w == nil {
				w = &wording{line: e.At, gaps: gaps}
				known[id] = w
				all = append(all, w)
			}
			w.prints = append(w.prints, printed{moment{c, i + 1}, tokens})
		}
	}
	return all
}

// A pegToken is a token of a wording that always names the peg in one slot of its call.
type pegToken struct{ index, slot int }

// always reports whether a token is, in every print, the text that its call gives.
func (w *wording) always(token int, text func(*trace.Call) string) bool {
	for _, p := range w.prints {
		if !strings.EqualFold(p.tokens[token], text(p.at.call)) {
			return false
		}
	}
	return true
}

func (cd *candidate) pegTokens(w *wording, names []string) (found []pegToken) {
	for token := range w.gaps {
		for slot := range 3 {
			if w.always(token, func(c *trace.Call) string { return names[cd.pegsOf(c)[slot]] }) {
				found = append(found, pegToken{token, slot})
				break
			}
		}
	}
	// Where pegs are numbers, the disc's number may happen to be a peg's name too.
	disc := slices.IndexFunc(found, func(t pegToken) bool {
		return w.always(t.index, func(c *trace.Call) string { return string(c.Args[cd.discsParam]) })
	})
	if len(found) > 2 && disc >= 0 {
		return slices.Delete(found, disc, disc+1)
	}
	return found
}

var (
	forwards  = regexp.MustCompile(`(?i)[>→⇒]|\b(on|in)?to\b`)
	backwards = regexp.MustCompile(`(?i)[<←⇐]|\b(from|desde|depuis|von)\b`)
	usingPeg  = regexp.MustCompile(`(?i)\b(using|via|with|through)\b`)
)

// between returns the text between two tokens, without any other tokens there.
func (w *wording) between(a, b pegToken) string {
	return strings.Join(w.gaps[a.index+1:b.index+1], " ")
}

// moveSite returns the move that a wording reports, if it reports one.
func (w *wording) moveSite(pegs []pegToken) (moveSite, bool) {
	const fewPrints = 3 // among fewer, a count may look like a peg
	for len(pegs) > 2 && len(w.prints) < fewPrints && !forwards.MatchString(w.between(pegs[0], pegs[1])) {
		pegs = pegs[1:]
	}
	if len(pegs) == 3 && forwards.MatchString(w.between(pegs[0], pegs[1])) && usingPeg.MatchString(w.between(pegs[1], pegs[2])) {
		pegs = pegs[:2] // from A to C using B
	}
	if len(pegs) != 2 {
		return moveSite{}, false
	}
	site := moveSite{line: w.line, fromSlot: pegs[0].slot, toSlot: pegs[1].slot}
	link := w.between(pegs[0], pegs[1])
	switch {
	case forwards.MatchString(link):
	case backwards.MatchString(link):
		site.fromSlot, site.toSlot = site.toSlot, site.fromSlot
	default:
		site.byOrderAlone = true
	}
	return site, true
}

// moveSiteAmongThree returns the move between the only two neighbours of three pegs that a word or an arrow links.
func (w *wording) moveSiteAmongThree(pegs []pegToken) (moveSite, bool) {
	if len(pegs) != 3 {
		return moveSite{}, false
	}
	first, _ := w.moveSite(pegs[:2])
	second, _ := w.moveSite(pegs[1:])
	switch {
	case !first.byOrderAlone && second.byOrderAlone:
		return first, true
	case first.byOrderAlone && !second.byOrderAlone && usingPeg.MatchString(w.between(pegs[0], pegs[1])):
		return w.moveSite([]pegToken{pegs[0], pegs[2]}) // from A via B to C
	case first.byOrderAlone && !second.byOrderAlone:
		return second, true
	}
	return moveSite{}, false
}

// phrasing sums up a wording by its first words, and the text before its last peg.
func (w *wording) phrasing(lastPeg pegToken) string {
	words := strings.FieldsFunc(w.gaps[0], func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Join(words, " ") + "|" + w.gaps[lastPeg.index]
}

// mayLogCalls reports whether a wording looks like a log of the calls: it begins each of them, or it spells a call.
func (cd *candidate) mayLogCalls(w *wording) bool {
	comesLater := func(p printed) bool {
		return slices.ContainsFunc(p.at.call.Events[:p.at.events], func(e trace.Event) bool { return e.Call != nil })
	}
	beginsEachCall := len(w.prints) == len(cd.calls) && !slices.ContainsFunc(w.prints, comesLater)
	return beginsEachCall || strings.Contains(w.gaps[0], cd.function.Name+"(")
}

// hasNumber reports whether a wording has a token, other than its pegs, that is always its call's n plus an offset.
func (cd *candidate) hasNumber(w *wording, pegs []pegToken, offset int) bool {
	number := func(c *trace.Call) string {
		discs, _ := intArgument(c, cd.discsParam)
		return strconv.Itoa(discs + offset)
	}
	return slices.ContainsFunc(w.otherTokens(pegs), func(token int) bool { return w.always(token, number) })
}

// otherTokens returns the indexes of the tokens that are not among some pegs.
func (w *wording) otherTokens(pegs []pegToken) (others []int) {
	for token := range w.gaps {
		if !slices.ContainsFunc(pegs, func(peg pegToken) bool { return peg.index == token }) {
			others = append(others, token)
		}
	}
	return others
}

// hasOddNumber reports whether a wording lacks its call's n, and has another number that is no peg, nor a count of the moves.
func (cd *candidate) hasOddNumber(w *wording, pegs []pegToken) bool {
	isOdd := func(token int) bool {
		return unicode.IsDigit(rune(w.prints[0].tokens[token][0])) && !w.neverRepeats(token)
	}
	return !cd.hasNumber(w, pegs, 0) && slices.ContainsFunc(w.otherTokens(pegs), isOdd)
}

// announcesBlock reports whether a wording names n − 1, and a call follows each of its prints at once.
func (cd *candidate) announcesBlock(w *wording, pegs []pegToken) bool {
	for _, p := range w.prints {
		events := p.at.call.Events
		if p.at.events == len(events) || events[p.at.events].Call == nil {
			return false
		}
	}
	return cd.hasNumber(w, pegs, -1) && !cd.hasNumber(w, pegs, 0)
}

// neverRepeats reports whether a token is another in each print.
func (w *wording) neverRepeats(token int) bool {
	seen := map[string]bool{}
	for _, p := range w.prints {
		seen[p.tokens[token]] = true
	}
	return len(seen) == len(w.prints)
}

func (cd *candidate) readPrints(names []string, split splitter, siteOf siteReader) *moveLog {
	log := newMoveLog(names)
	phrasings := map[*trace.Call]string{} // of each call's moves
	wordings := cd.wordings(split)
	namesDisc := func(w *wording) bool { return len(w.prints) > 1 && cd.hasNumber(w, cd.pegTokens(w, names), 0) }
	numbersDiscsByN := slices.ContainsFunc(wordings, namesDisc) // else n − 1 may be the disc, counted from 0
	for _, w := range wordings {
		tokens := cd.pegTokens(w, names)
		site, isMove := siteOf(w, tokens)
		if isMove && site.byOrderAlone && cd.mayLogCalls(w) {
			log.doubtful = true
		}
		isOnBlock := numbersDiscsByN && cd.announcesBlock(w, tokens)
		if !isMove || isOnBlock {
			if len(tokens) > 0 {
				log.doubtful = true
			}
			continue
		}
		log.sites[site] = true
		log.mayMislabel = log.mayMislabel || cd.hasOddNumber(w, tokens)
		phrasing := w.phrasing(tokens[len(tokens)-1])
		for _, p := range w.prints {
			pegs := cd.pegsOf(p.at.call)
			log.moves[p.at] = loggedMove{from: pegs[site.fromSlot], to: pegs[site.toSlot], line: w.line}
			if earlier, ok := phrasings[p.at.call]; ok && earlier != phrasing {
				log.doubtful = true
			}
			phrasings[p.at.call] = phrasing
		}
	}
	return log
}
