package story

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// longestSpelling is the most characters of a value that are ever written.
const longestSpelling = 2000

// A speller writes the typed values of one story.
type speller struct {
	language   string
	whole      bool           // nested values are not shortened
	longNumber LongNumber     // nil leaves it to the trace
	keys       map[string]int // for each type of node, the field that names it
	twins      map[int]int    // for an object whose name an earlier one has, its number among those, from 2
}

// A LongNumber writes a number of which only some digits are shown, given those and the count of all.
type LongNumber func(shown string, digits int) string

func isScalar(v data.Value) bool { return v.Kind != data.Reference && v.Kind != data.Unknown }

// spell writes a value. The result is exact if it leaves nothing out that a student would need to write it.
// Flat values may be long, since a shortener knows where they differ.
func (sp *speller) spell(item data.Item) (text string, isExact bool) {
	if item.Kind == data.Integer {
		return sp.integer(item)
	}
	text, isNode := sp.nodeName(item)
	isExact = isNode
	if !isNode {
		text = item.Spell(sp.language, longestSpelling)
		isExact = isRecorded(item, shallowDepth) && len(text) < longestSpelling/2
	}
	if !isNode && !sp.whole && isNested(item) {
		short := item.Spell(sp.language, longestValue)
		isExact = isExact && short == text
		text = short
	}
	if number := sp.twins[item.Object]; number > 0 && item.Kind == data.Reference {
		return text + " #" + strconv.Itoa(number), false
	}
	return text, isExact
}

// brief writes a value in the room that one value has.
func (sp *speller) brief(item data.Item) string {
	text, _ := sp.spell(item)
	if isLong(text) && sp.twins[item.Object] == 0 && item.Kind != data.Integer {
		text = item.Spell(sp.language, longestValue)
	}
	return printable(text, longestArgs)
}

func isLong(text string) bool { return len([]rune(text)) > longestValue }

// integer writes a long number as some of its digits and their count.
func (sp *speller) integer(item data.Item) (text string, isExact bool) {
	const head, tail = 5, 3
	isCut := item.Length > 0
	if !isCut && (sp.whole || !isLong(item.Text)) {
		return item.Text, true
	}
	if sp.longNumber == nil || len(item.Text) < head+tail {
		return item.Spell(sp.language, longestValue), false
	}
	if isCut {
		return sp.longNumber(item.Text[:head+tail]+"…", item.Length), false
	}
	digits := len(strings.TrimPrefix(item.Text, "-"))
	return sp.longNumber(item.Text[:head]+"…"+item.Text[len(item.Text)-tail:], digits), false
}

// shallowDepth is how many references are followed to learn what a value is like.
const shallowDepth = 3

// isRecorded reports whether the trace has all of a value, as far as some references lead.
func isRecorded(item data.Item, depth int) bool {
	if item.Kind != data.Reference {
		return item.Kind != data.Unknown && item.Length == 0
	}
	o := item.Target()
	if o.Shape == data.Opaque || o.Length != 0 || depth == 0 {
		return false
	}
	cells := item.Cells()
	if count, known := item.Len(); known && o.Shape == data.Sequence {
		cells = cells[:min(count, len(cells))] // without those that were never set
	}
	return !slices.ContainsFunc(cells, func(cell data.Item) bool { return !isRecorded(cell, depth-1) })
}

// isNested reports whether a piece from the middle of a value could be taken for another object.
func isNested(item data.Item) bool {
	shape := item.Target().Shape
	return shape == data.Record || slices.ContainsFunc(item.Cells(), func(cell data.Item) bool {
		inner := cell.Target().Shape
		return inner == data.Map || inner == data.Record || shape == data.Map && inner == data.Sequence
	})
}

// nodeName writes a node of a linked structure as its type and its key, as in Knot 8.
func (sp *speller) nodeName(item data.Item) (name string, isNode bool) {
	o := item.Target()
	key, hasKey := sp.keys[o.Type]
	if o.Shape != data.Record || !hasKey || key >= len(o.Cells) {
		return "", false
	}
	const longestKey = 14
	return o.Type + " " + item.Cells()[key].Spell(sp.language, longestKey), true
}

// newSpeller returns a speller that tells apart the objects which the calls of a story hold.
func (s *Story) newSpeller() *speller {
	sp := &speller{keys: map[string]int{}, twins: map[int]int{}}
	if s.Program == nil {
		return sp
	}
	sp.language = s.Program.Language
	objects := s.heldObjects()
	byType := map[string][]data.Item{}
	for _, item := range objects {
		if o := item.Target(); o.Shape == data.Record {
			byType[o.Type] = append(byType[o.Type], item)
		}
	}
	for name, records := range byType {
		if key, found := keyField(records); found && name != "" && slices.ContainsFunc(records, hasLink) {
			sp.keys[name] = key
		}
	}
	sp.numberTwins(objects)
	return sp
}

// heldObjects returns the records and nested values that calls get, hold or return, as each is first seen.
func (s *Story) heldObjects() (objects []data.Item) {
	seen := map[int]bool{}
	note := func(item data.Item) {
		if item.Kind != data.Reference || seen[item.Object] {
			return
		}
		seen[item.Object] = true
		if isNested(item) {
			objects = append(objects, item)
		}
	}
	noteAll := func(state *trace.State) {
		for _, v := range cmp.Or(state, &trace.State{}).Variables {
			note(state.Item(v.Value))
		}
	}
	s.Top.Walk(0, func(c *Call) { noteAll(c.Detail().Start) })
	s.Top.Walk(0, func(c *Call) {
		d := c.Detail()
		noteAll(d.Final)
		if d.Final != nil && d.Value != nil {
			note(d.Final.Item(*d.Value))
		}
	})
	return objects
}

// hasLink reports whether a record leads to another of its type, directly or through a collection, or has a link that is unset.
func hasLink(record data.Item) bool {
	isSameType := func(cell data.Item) bool { return cell.Target().Type == record.Target().Type }
	return slices.ContainsFunc(record.Cells(), func(cell data.Item) bool {
		return cell.Kind == data.Null || isSameType(cell) || slices.ContainsFunc(cell.Cells(), isSameType)
	})
}

// keyField returns the first of the fields with plain values that tells the most records apart.
func keyField(records []data.Item) (key int, found bool) {
	most := 0
	for field := range records[0].Target().Cells {
		values := map[string]bool{}
		for _, record := range records {
			cells := record.Cells()
			if field >= len(cells) || !isKey(cells[field]) {
				clear(values)
				break
			}
			values[cells[field].Spell("", longestValue)] = true
		}
		if len(values) > most {
			most = len(values)
			key = field
		}
	}
	return key, most > 0
}

func isKey(cell data.Item) bool {
	return isScalar(cell.Value) && cell.Kind != data.Null || cell.Target().Type == data.Characters
}

// numberTwins numbers the objects that would look like a different one.
func (sp *speller) numberTwins(objects []data.Item) {
	type content struct {
		node   int // a node is only itself
		digest data.Digest
	}
	alike := map[string][]data.Item{}
	for _, item := range objects {
		text, _ := sp.spell(item)
		alike[text] = append(alike[text], item)
	}
	for _, group := range alike {
		if len(group) == 1 {
			continue
		}
		numbers := map[content]int{}
		for _, item := range group {
			own := content{node: item.Object}
			if _, isNode := sp.nodeName(item); !isNode {
				own.node = 0
				own.digest, _ = data.Sum(item)
			}
			if numbers[own] == 0 {
				numbers[own] = len(numbers) + 1
			}
			if numbers[own] > 1 {
				sp.twins[item.Object] = numbers[own]
			}
		}
	}
}
