package story

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/trace/data"
)

// changes lists where an object differs from what it was, as in a[2..3] = [1, 7] or t.left = Knot 4.
// It looks into the collections inside it, but not into other records.
func changes(sp *speller, name string, before, after data.Item) []string {
	d := differ{speller: sp}
	d.compare(name, before, after, shallowDepth)
	return d.found
}

// A differ collects the places at which two versions of a value differ.
type differ struct {
	*speller
	found []string
}

// mostChanges is how many places are listed. An ellipsis stands for any others.
const mostChanges = 4

func (d *differ) note(path string, value func() string) {
	switch {
	case len(d.found) < mostChanges:
		d.found = append(d.found, path+" = "+value())
	case len(d.found) == mostChanges:
		d.found = append(d.found, "…")
	}
}

func (d *differ) noteItem(path string, item data.Item) {
	d.note(path, func() string { return d.brief(item) })
}

func (d *differ) compare(path string, before, after data.Item, depth int) {
	if after.Kind == data.Unknown { // as a pointer is once its object has been freed, though nothing has set it
		return
	}
	if before.Value != after.Value {
		d.noteItem(path, after)
		return
	}
	old := before.Target()
	now := after.Target()
	isOtherRecord := now.Shape == data.Record && depth < shallowDepth
	if old.Shape == data.Opaque || depth == 0 || isOtherRecord || len(d.found) > mostChanges {
		return
	}
	switch {
	case now.Shape == data.Map && len(now.Cells) >= len(old.Cells):
		d.compareEntries(path, before, after, depth)
	case len(old.Cells) != len(now.Cells):
		d.noteItem(path, after)
	case now.Shape == data.Record:
		oldCells := before.Cells()
		for i, cell := range after.Cells() {
			d.compare(path+"."+now.Fields[i], oldCells[i], cell, depth-1)
		}
	case now.Shape == data.Sequence && now.Type != data.Pointee:
		d.compareCells(path, before, after, depth)
	case !slices.Equal(old.Cells, now.Cells):
		d.noteItem(path, after)
	}
}

func (d *differ) compareEntries(path string, before, after data.Item, depth int) {
	old := map[data.Value]data.Item{}
	for entry := range slices.Chunk(before.Cells(), 2) {
		old[entry[0].Value] = entry[len(entry)-1]
	}
	for entry := range slices.Chunk(after.Cells(), 2) {
		key := entry[0]
		value := entry[len(entry)-1]
		if was := old[key.Value]; was.Value != value.Value || value.Kind == data.Reference {
			d.compare(path+"["+d.brief(key)+"]", was, value, depth-1)
		}
	}
}

// compareCells names the cells from the first that has changed to the last.
func (d *differ) compareCells(path string, before, after data.Item, depth int) {
	old := before.Target().Cells
	now := after.Target().Cells
	var changed []int
	for i, cell := range now {
		if cell != old[i] {
			changed = append(changed, i)
		} else if cell.Kind == data.Reference {
			was := data.Item{Value: cell, Heap: before.Heap}
			d.compare(fmt.Sprintf("%s[%d]", path, i), was, data.Item{Value: cell, Heap: after.Heap}, depth-1)
		}
	}
	if changed == nil {
		return
	}
	first := changed[0]
	last := changed[len(changed)-1]
	if first == last {
		d.noteItem(fmt.Sprintf("%s[%d]", path, first), data.Item{Value: now[first], Heap: after.Heap})
		return
	}
	d.note(fmt.Sprintf("%s[%d..%d]", path, first, last), func() string { return d.row(now[first:last+1], after.Heap) })
}

// row writes the first of some cells, with commas between them.
func (d *differ) row(cells []data.Value, heap data.Heap) (text string) {
	for i, cell := range cells {
		if i > 0 {
			text += ", "
		}
		if isLong(text) {
			return text + "…"
		}
		text += d.brief(data.Item{Value: cell, Heap: heap})
	}
	return text
}
