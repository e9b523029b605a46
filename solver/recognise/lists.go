package recognise

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

var takesDisc = regexp.MustCompile(`(?i)pop|remove|poll`)

// listMoves reads the moves from pegs that are lists. The trace shows the lists as each call begins and ends. A move lies
// between two such views if one list has lost a disc and another has gained one. After any other change, the log is empty.
func (cd *candidate) listMoves() *moveLog {
	log := cd.movesBetweenLists(allItems)
	if len(log.moves) == 0 {
		return cd.movesBetweenLists(countedItems)
	}
	return log
}

func (cd *candidate) movesBetweenLists(by measure) *moveLog {
	log := newMoveLog(cd.listNames())
	pegsIn := cd.findLists(by)
	if pegsIn == nil {
		return log
	}
	log.disordered = !cd.keepsDiscsInOrder(pegsIn, by)
	start := by.heightsOf(pegsIn(cd.calls[0], atStart))
	discs, _ := intArgument(cd.calls[0], cd.discsParam)
	empty := slices.Min(start[:]) // a peg with no disc may still hold its name
	log.leavesDiscs = slices.Max(start[:])-empty > discs
	if !cd.hasPegObjects() {
		log.names = cd.namings()[0]
	}
	log.fromLists = true
	source := strings.Split(cd.program.Source, "\n")
	for _, c := range cd.calls {
		pegs := cd.pegsOf(c)
		for _, s := range cd.stretches(c, pegsIn, by) {
			if s.before == s.after {
				continue
			}
			from, to, ok := moveBetween(s.before, s.after)
			if !ok {
				return newMoveLog(nil)
			}
			line := lineThatTakes(source, s.firstLine, s.lastLine)
			site := moveSite{line: line, fromSlot: slices.Index(pegs[:], from), toSlot: slices.Index(pegs[:], to)}
			log.moves[s.end] = loggedMove{from: from, to: to, line: line}
			log.sites[site] = true
		}
	}
	return log
}

// heights are the numbers of discs, by peg.
type heights [3]int

// A stretch is a part of a call in which it calls nothing.
type stretch struct {
	before, after       heights
	firstLine, lastLine int
	end                 moment
}

func (cd *candidate) stretches(c *trace.Call, pegsIn listFinder, by measure) (all []stretch) {
	current := stretch{before: by.heightsOf(pegsIn(c, atStart)), firstLine: cd.function.First}
	for i, e := range c.Events {
		if e.Call == nil {
			continue
		}
		current.after = by.heightsOf(pegsIn(e.Call, atStart))
		current.lastLine = e.At
		current.end = moment{c, i}
		all = append(all, current)
		current = stretch{before: by.heightsOf(pegsIn(e.Call, atEnd)), firstLine: e.At}
	}
	if c.Returned {
		current.after = by.heightsOf(pegsIn(c, atEnd))
		current.lastLine = cmp.Or(c.Detail.EndAt, cd.function.Last)
		current.end = moment{c, len(c.Events)}
		all = append(all, current)
	}
	return all
}

// moveBetween returns the pegs of the one move that changes the heights so, if there is one.
func moveBetween(before, after heights) (from, to int, ok bool) {
	change := []int{after[0] - before[0], after[1] - before[1], after[2] - before[2]}
	from = slices.Index(change, -1)
	to = slices.Index(change, 1)
	return from, to, from >= 0 && to >= 0 && slices.Contains(change, 0)
}

// lineThatTakes returns the one line in a range that takes something from a list, or 0.
func lineThatTakes(source []string, first, last int) (found int) {
	for line := max(first, 1); line <= min(last, len(source)); line++ {
		if !takesDisc.MatchString(source[line-1]) {
			continue
		}
		if found > 0 {
			return 0
		}
		found = line
	}
	return found
}

// listNames returns the names that the pegs carry with them, as in ("A", [3, 2, 1]), or nil.
func (cd *candidate) listNames() (names []string) {
	for _, param := range cd.pegParams {
		names = append(names, nameIn(cd.calls[0].Argument(param)))
	}
	if puzzle.ValidateNames(names) != nil {
		return nil
	}
	return names
}

// nameIn returns the first text that a peg holds as a value.
func nameIn(peg data.Item) string {
	isMap := peg.Target().Shape == data.Map
	for i, cell := range peg.Cells() {
		isKey := isMap && i%2 == 0
		if !isKey && (cell.Kind == data.Text || cell.Kind == data.Character) {
			return cell.Text
		}
	}
	return ""
}
