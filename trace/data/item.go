package data

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"unicode/utf8"
)

// An Item is a value together with the heap that its references lead into.
type Item struct {
	Value
	Heap Heap
}

// Target returns the object that the item refers to. Of a pointer into a sequence, it has the cells from there on.
// An item that is no reference has an [Opaque] one.
func (i Item) Target() Object {
	if i.Kind != Reference {
		return Object{}
	}
	o := i.Heap.Object(i.Object)
	if o.Shape == Sequence && i.Index > 0 {
		o.Cells = o.Cells[min(i.Index, len(o.Cells)):]
		o.Length = max(o.Length-i.Index, 0)
	}
	return o
}

// Cells returns those of the item's [Item.Target].
func (i Item) Cells() []Item {
	values := i.Target().Cells
	cells := make([]Item, len(values))
	for at, value := range values {
		cells[at] = Item{value, i.Heap}
	}
	return cells
}

// Len returns the number of characters in a text, or of items in a sequence, a set or a map.
func (i Item) Len() (n int, known bool) {
	if i.Kind == Text {
		return max(i.Length, utf8.RuneCountInString(i.Text)), i.Length != unknownLength
	}
	o := i.Target()
	if text, isText := o.text(); isText && o.Length == 0 {
		return utf8.RuneCountInString(text), true
	}
	hasItems := o.Shape == Sequence && o.Type != Pointee || o.Shape == Set || o.Shape == Map
	if !hasItems || o.Length == unknownLength {
		return 0, false
	}
	if o.Length == 0 && o.Shape == Sequence {
		return len(withoutUnsetEnd(o.Cells)), true
	}
	return o.Len(), true
}

// unknownLength is the Length of what was cut by a tracer that did not say how long it was.
const unknownLength = -1

// withoutUnsetEnd drops the cells at the end of an array that the program has never set.
func withoutUnsetEnd(cells []Value) []Value {
	for len(cells) > 0 && cells[len(cells)-1].Kind == Unknown {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// A Digest stands for the contents of some items.
type Digest [sha256.Size]byte

// Sum returns the digest of all that can be reached from some items. Two lists of items have the same digest
// if they hold equal values that are shared in the same way, whatever the numbers of their objects.
// It is not whole if some of that was not recorded, and then equal digests prove nothing.
func Sum(items ...Item) (digest Digest, whole bool) {
	type place struct {
		heap Heap
		id   int
	}
	hash := sha256.New()
	numbers := map[place]int{}
	whole = true
	for queue := slices.Clone(items); len(queue) > 0; queue = queue[1:] {
		item := queue[0]
		fmt.Fprintf(hash, "%d %q %d %d;", item.Kind, item.Text, item.Length, item.Index)
		whole = whole && item.Kind != Unknown && item.Length == 0
		if item.Kind != Reference {
			continue
		}
		at := place{item.Heap, item.Object}
		if number, seen := numbers[at]; seen {
			fmt.Fprintf(hash, "again %d;", number)
			continue
		}
		numbers[at] = len(numbers)
		o := item.Heap.Object(item.Object)
		fmt.Fprintf(hash, "%d %q %q %d %d;", o.Shape, o.Type, o.Fields, o.Length, len(o.Cells))
		whole = whole && o.Shape != Opaque && o.Length == 0
		for _, cell := range o.Cells {
			queue = append(queue, Item{cell, item.Heap})
		}
	}
	return Digest(hash.Sum(nil)), whole
}
