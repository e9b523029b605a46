package recognise

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// This file finds the lists that hold the discs: the arguments themselves, or those that the arguments choose from a table.

// A view is the start or the end of a call.
type view int

const (
	atStart view = iota
	atEnd
)

// A listFinder returns the list of each peg, as a call sees it.
type listFinder func(c *trace.Call, at view) [3]data.Item

func (cd *candidate) hasPegObjects() bool { return strings.HasPrefix(cd.pegKeys[0], objectPrefix) }

// findLists returns nil if the program keeps no lists that can be found.
func (cd *candidate) findLists(by measure) listFinder {
	if cd.hasPegObjects() {
		if len(cd.pegParams) < 3 {
			return nil
		}
		return cd.listsInArguments
	}
	start := cd.calls[0].Detail.Start
	if start == nil || puzzle.ValidateNames(cd.namings()[0]) != nil {
		return nil
	}
	for _, variable := range slices.Concat(start.Shared, start.Variables) {
		holder := start.Item(variable.Value)
		for _, table := range append([]data.Item{holder}, holder.Cells()...) {
			if lists, ok := cd.listsIn(table, by); ok {
				return sameLists(lists)
			}
		}
	}
	return nil
}

func (cd *candidate) listsInArguments(c *trace.Call, at view) (lists [3]data.Item) {
	argument := c.Argument
	if at == atEnd {
		argument = c.ArgumentAtEnd
	}
	pegs := cd.pegsOf(c)
	for slot, param := range cd.pegParams {
		lists[pegs[slot]] = argument(param)
	}
	return lists
}

// sameLists follows three objects through a run. A call that has not ended is seen as it began.
func sameLists(lists [3]data.Item) listFinder {
	return func(c *trace.Call, at view) [3]data.Item {
		state := c.Detail.Start
		if at == atEnd && c.Detail.Final != nil {
			state = c.Detail.Final
		}
		if state == nil {
			return lists
		}
		return [3]data.Item{state.Item(lists[0].Value), state.Item(lists[1].Value), state.Item(lists[2].Value)}
	}
}

// listsIn returns what a map has under the pegs' names, or a list at their numbers, if one of those holds more than the others.
func (cd *candidate) listsIn(table data.Item, by measure) (lists [3]data.Item, ok bool) {
	names := cd.namings()[0]
	cells := table.Cells()
	byName := map[string]data.Item{}
	switch table.Target().Shape {
	case data.Map:
		for entry := range slices.Chunk(cells, 2) {
			byName[entry[0].Text] = entry[len(entry)-1]
		}
	case data.Sequence:
		first := 0
		if len(cells) == 3 && !slices.Contains(names, "0") {
			first = 1
		}
		for i, cell := range cells {
			byName[strconv.Itoa(first+i)] = cell
		}
	}
	for peg, name := range names {
		lists[peg] = byName[name]
		if lists[peg].Kind != data.Reference {
			return lists, false
		}
	}
	h := by.heightsOf(lists)
	return lists, slices.Max(h[:]) > slices.Min(h[:])
}
