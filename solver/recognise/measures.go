package recognise

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/trace/data"
)

// A measure is a way in which a peg shows its discs.
type measure struct {
	height func(peg data.Item) int
	discs  func(peg data.Item, height int) []int // their numbers, if they have any; the height is above that of an empty peg
}

var (
	// allItems is for a list that grows and shrinks.
	allItems = measure{
		height: func(peg data.Item) int { return thingsIn(peg, map[int]bool{}) },
		discs:  func(peg data.Item, _ int) []int { return discNumbers(peg) },
	}
	// countedItems is for an array of a fixed size, beside which a field counts the discs.
	countedItems = measure{height: sumOfFields, discs: countedDiscs}
)

func sumOfFields(peg data.Item) (sum int) {
	if peg.Target().Shape != data.Record {
		return 0
	}
	for _, field := range peg.Cells() {
		if number, ok := wholeNumber(field); ok {
			sum += number
		}
	}
	return sum
}

// countedDiscs returns the first numbers of a peg's array, which may leave its first place unused.
func countedDiscs(peg data.Item, height int) []int {
	discs := discNumbers(peg)
	if len(discs) > 0 && discs[0] == 0 {
		discs = discs[1:]
	}
	return discs[:max(min(height, len(discs)), 0)]
}

func wholeNumber(item data.Item) (int, bool) {
	number, err := strconv.Atoi(item.Text)
	return number, err == nil && item.Kind == data.Integer
}

func (by measure) heightsOf(pegs [3]data.Item) (h heights) {
	for peg, list := range pegs {
		h[peg] = by.height(list)
	}
	return h
}

// keepsDiscsInOrder reports whether the numbers in each peg's list always fall, or always rise. Heights
// alone would not show a disc that is taken from the wrong end.
func (cd *candidate) keepsDiscsInOrder(pegsIn listFinder, by measure) bool {
	start := pegsIn(cd.calls[0], atStart)
	startHeights := by.heightsOf(start)
	empty := slices.Min(startHeights[:])
	directions := map[int]bool{}
	note := func(pegs [3]data.Item) {
		for _, peg := range pegs {
			discs := by.discs(peg, by.height(peg)-empty)
			for i := 1; i < len(discs); i++ {
				directions[cmp.Compare(discs[i-1], discs[i])] = true
			}
		}
	}
	note(start)
	for _, c := range cd.calls {
		note(pegsIn(c, atEnd))
	}
	return len(directions) <= 1
}

// discNumbers returns the discs of a peg that is a list, or that holds one: whole numbers, or records with a size.
func discNumbers(peg data.Item) (discs []int) {
	lists := append(peg.Cells(), peg)
	for _, list := range lists {
		if list.Target().Shape != data.Sequence {
			continue
		}
		for _, cell := range list.Cells() {
			if disc, ok := wholeNumber(cell); ok {
				discs = append(discs, disc)
			} else if cell.Target().Shape == data.Record {
				discs = append(discs, sumOfFields(cell))
			}
		}
	}
	return discs
}

// thingsIn counts the records and the items of lists that a peg holds. Those that are
// not discs, such as its name, are always there, so the count rises and falls with the discs.
func thingsIn(peg data.Item, seen map[int]bool) (count int) {
	if peg.Kind != data.Reference || seen[peg.Object] {
		return 0
	}
	seen[peg.Object] = true
	isRecord := peg.Target().Shape == data.Record
	if isRecord {
		count++
	}
	for _, cell := range peg.Cells() {
		if cell.Kind == data.Reference {
			count += thingsIn(cell, seen)
		} else if !isRecord {
			count++
		}
	}
	return count
}
