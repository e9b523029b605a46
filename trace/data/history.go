package data

import (
	"slices"
	"sort"
	"sync/atomic"
)

// A History has every version of every object of a run. The zero value is
// empty. Once nothing is put in any more, it is safe for concurrent use.
type History struct {
	versions map[int][]version
	log      []int // the object of each version, in order
	size     int

	// recent has the cells of some long versions in one piece. A picture reads the same few many times.
	recent [recentVersions]atomic.Pointer[joined]
}

const recentVersions = 64

// A joined is the cells of one version.
type joined struct {
	time  int
	cells []Value
}

// A version keeps its cells in chunks, and shares the unchanged ones with the version before.
type version struct {
	time   int // the length of the log once it was put in
	head   Object
	chunks [][]Value
}

const chunkSize = 32

// Put notes what an object holds now. It copies the cells but keeps the Fields, which must not be changed afterwards.
func (h *History) Put(id int, o Object) {
	var before version
	earlier := h.versions[id]
	if len(earlier) > 0 {
		before = earlier[len(earlier)-1]
	}
	now := version{time: len(h.log) + 1, head: o}
	now.head.Cells = nil
	newCells := 0
	for chunk := range slices.Chunk(o.Cells, chunkSize) {
		i := len(now.chunks)
		if i < len(before.chunks) && slices.Equal(chunk, before.chunks[i]) {
			now.chunks = append(now.chunks, before.chunks[i])
			continue
		}
		now.chunks = append(now.chunks, slices.Clone(chunk))
		newCells += len(chunk)
	}
	if len(earlier) > 0 && newCells == 0 && len(now.chunks) == len(before.chunks) && sameHead(now.head, before.head) {
		return
	}
	if h.versions == nil {
		h.versions = map[int][]version{}
	}
	h.versions[id] = append(earlier, now)
	h.log = append(h.log, id)
	h.size += 1 + newCells + len(now.chunks)
}

// sameHead reports whether two objects differ in their cells at most.
func sameHead(a, b Object) bool {
	return a.Shape == b.Shape && a.Type == b.Type && a.Length == b.Length && slices.Equal(a.Fields, b.Fields)
}

// Size measures the memory that the history takes, in cells.
func (h *History) Size() int { return h.size }

// Now returns the objects as they are. What is put in later does not change the result.
func (h *History) Now() Heap { return Heap{h, len(h.log)} }

// A Heap is all objects at one moment of a history. The zero value has none.
type Heap struct {
	history *History
	time    int
}

// Object returns an object by its number. One that has not been recorded is [Opaque]. Its cells must not be changed.
func (h Heap) Object(id int) Object {
	o, _ := h.find(id)
	return o
}

func (h Heap) find(id int) (o Object, found bool) {
	if h.history == nil {
		return Object{}, false
	}
	versions := h.history.versions[id]
	count := sort.Search(len(versions), func(i int) bool { return versions[i].time > h.time })
	if count == 0 {
		return Object{}, false
	}
	v := versions[count-1]
	o = v.head
	o.Cells = h.history.cellsOf(v)
	return o, true
}

// cellsOf returns the cells of a version in one piece.
func (h *History) cellsOf(v version) []Value {
	if len(v.chunks) == 1 {
		return v.chunks[0]
	}
	slot := &h.recent[v.time%recentVersions]
	if known := slot.Load(); known != nil && known.time == v.time {
		return known.cells
	}
	cells := slices.Concat(v.chunks...)
	slot.Store(&joined{v.time, cells})
	return cells
}

// Changed returns the numbers of the objects that have appeared or changed since an earlier moment, in rising order.
func (h Heap) Changed(since Heap) []int {
	if h.history == nil || since.time >= h.time {
		return nil
	}
	return slices.Compact(slices.Sorted(slices.Values(h.history.log[since.time:h.time])))
}
