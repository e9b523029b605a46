package recognise

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// This file finds the parts of a program's data that may hold the discs of one peg.

// A place finds one part of the data in any state.
type place func(*trace.State) data.Item

// A holder returns the things that a possible peg has in a state. Each is spelled so as to tell it from other discs.
type holder func(*trace.State) []string

// holdersIn returns those that can be reached from the first of some states, the nearest first.
func holdersIn(states []*trace.State) (holders []holder) {
	const mostPlaces = 200
	if states == nil {
		return nil
	}
	start := states[0]
	places := variablesOf(start)
	seen := map[data.Value]bool{}
	for i := 0; i < len(places) && i < mostPlaces; i++ { // it grows meanwhile
		at := places[i]
		item := at(start)
		if item.Kind == data.Reference && seen[item.Value] {
			continue
		}
		seen[item.Value] = true
		holders = append(holders, holdersAt(at, item)...)
		for index, cell := range item.Cells() {
			if mayHoldDiscs(cell) {
				places = append(places, cellOf(at, index))
			}
		}
	}
	return holders
}

// mayHoldDiscs is also true of a null, which is an empty linked list.
func mayHoldDiscs(item data.Item) bool { return item.Kind == data.Reference || item.Kind == data.Null }

// variablesOf returns the places of the shared variables, and of what the first call's own refer to.
func variablesOf(start *trace.State) (places []place) {
	for _, shared := range start.Shared {
		if mayHoldDiscs(start.Item(shared.Value)) {
			places = append(places, func(s *trace.State) data.Item {
				value, _ := s.Shared.Find(shared.Name)
				return s.Item(value)
			})
		}
	}
	for _, own := range start.Variables {
		if own.Value.Kind == data.Reference {
			places = append(places, func(s *trace.State) data.Item { return s.Item(own.Value) })
		}
	}
	return places
}

func cellOf(at place, index int) place {
	return func(s *trace.State) data.Item { return cellAt(at(s), index) }
}

// cellAt returns an item of the kind Unknown if there is no such cell.
func cellAt(item data.Item, index int) data.Item {
	cells := item.Target().Cells
	if index >= len(cells) {
		return data.Item{}
	}
	return data.Item{Value: cells[index], Heap: item.Heap}
}

// holdersAt returns the ways in which a place may hold pegs, by what it has at the start.
func holdersAt(at place, start data.Item) (holders []holder) {
	const mostColumns = 7
	if start.Target().Shape != data.Sequence {
		return []holder{func(s *trace.State) []string { return spellAll(nodesFrom(at(s))) }}
	}
	holders = append(holders, func(s *trace.State) []string { return spellAll(at(s).Cells()) })
	firstRow := cellAt(start, 0).Target()
	isTable := firstRow.Shape == data.Sequence
	isRagged := slices.ContainsFunc(start.Cells(), func(row data.Item) bool { return len(row.Cells()) != len(firstRow.Cells) })
	if isTable && !isRagged && len(firstRow.Cells) <= mostColumns {
		for index := range firstRow.Cells {
			holders = append(holders, func(s *trace.State) []string { return spellAll(column(at(s), index)) })
		}
	}
	if length := len(start.Cells()); !isTable && length > 3 && length%3 == 0 { // a table may be kept in one row
		for index := range 3 {
			holders = append(holders, func(s *trace.State) []string { return spellAll(thirdOf(at(s).Cells(), index)) })
		}
	}
	return holders
}

func column(table data.Item, index int) (cells []data.Item) {
	for _, row := range table.Cells() {
		cells = append(cells, cellAt(row, index))
	}
	return cells
}

func thirdOf(cells []data.Item, index int) []data.Item {
	length := len(cells) / 3
	return cells[index*length : (index+1)*length]
}

// nodesFrom returns the nodes of a linked list. Each leads to the next by its first link to one that is new.
func nodesFrom(node data.Item) (nodes []data.Item) {
	const mostNodes = 20
	isNext := func(cell data.Item) bool {
		isKnown := slices.ContainsFunc(nodes, func(other data.Item) bool { return other.Object == cell.Object })
		return cell.Target().Shape == data.Record && cell.Target().Type == node.Target().Type && !isKnown
	}
	for node.Target().Shape == data.Record && len(nodes) < mostNodes {
		nodes = append(nodes, node)
		next := slices.IndexFunc(node.Cells(), isNext)
		if next < 0 {
			break
		}
		node = cellAt(node, next)
	}
	return nodes
}

func spellAll(things []data.Item) (spelled []string) {
	for _, thing := range things {
		spelled = append(spelled, spell(thing))
	}
	return spelled
}

// spell tells a disc from others. One that is a record goes by its first number, since it may also know where it lies.
func spell(thing data.Item) string {
	const enoughLetters = 60
	if thing.Target().Shape == data.Record {
		for _, field := range thing.Cells() {
			if field.Kind == data.Integer {
				return field.Text
			}
		}
	}
	if thing.Kind == data.Reference {
		return thing.Spell("python", enoughLetters)
	}
	return thing.Text
}
