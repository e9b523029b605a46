package data

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// MaxCells is the most that one object may have.
const MaxCells = 10_000

// Changes lead from one heap to a later one. They apply in the order of their fields.
type Changes struct {
	Data map[int]Object `json:"data,omitempty"` // objects that are new, or are given anew
	Size map[int]int    `json:"size,omitempty"` // objects that keep only so many cells
	Set  [][]Value      `json:"set,omitempty"`  // each is an object's number, the index of a cell, and the cells from there on
}

// Since returns the changes that lead from an earlier heap of the same history to this one.
func (h Heap) Since(earlier Heap) Changes {
	c := Changes{Data: map[int]Object{}, Size: map[int]int{}}
	for _, id := range h.Changed(earlier) {
		now := h.Object(id)
		was, existed := earlier.find(id)
		if !existed || !sameHead(now, was) {
			c.Data[id] = now
			continue
		}
		if len(now.Cells) < len(was.Cells) {
			c.Size[id] = len(now.Cells)
		}
		differs := func(i int) bool { return i >= len(was.Cells) || now.Cells[i] != was.Cells[i] }
		for i := 0; i < len(now.Cells); i++ {
			if !differs(i) {
				continue
			}
			run := []Value{integer(id), integer(i)}
			for ; i < len(now.Cells) && differs(i); i++ {
				run = append(run, now.Cells[i])
			}
			c.Set = append(c.Set, run)
		}
	}
	return c
}

// Apply puts changes into the history.
func (h *History) Apply(c Changes) error {
	changed := map[int]Object{}
	maps.Copy(changed, c.Data)
	// own returns an object with cells that may be changed.
	own := func(id int) (Object, error) {
		o, found := changed[id]
		if !found {
			o, found = h.Now().find(id)
		}
		if !found {
			return o, fmt.Errorf(`object %d is changed before "data" has given it`, id)
		}
		o.Cells = slices.Clone(o.Cells)
		return o, nil
	}
	for _, id := range slices.Sorted(maps.Keys(c.Size)) {
		o, err := own(id)
		if err != nil {
			return err
		}
		if size := c.Size[id]; size < 0 || size > len(o.Cells) {
			return fmt.Errorf(`"size" cannot give %d cells to object %d, which has %d`, size, id, len(o.Cells))
		}
		o.Cells = o.Cells[:c.Size[id]]
		changed[id] = o
	}
	for _, run := range c.Set {
		id, at, err := placeOf(run)
		if err != nil {
			return err
		}
		o, err := own(id)
		if err != nil {
			return err
		}
		if at > len(o.Cells) {
			return fmt.Errorf(`"set" begins at cell %d of object %d, which has %d`, at, id, len(o.Cells))
		}
		cells := run[2:]
		o.Cells = slices.Replace(o.Cells, at, min(at+len(cells), len(o.Cells)), cells...)
		changed[id] = o
	}
	return h.putAll(changed)
}

func placeOf(run []Value) (id, at int, err error) {
	wrong := errors.New(`each list in "set" needs the number of an object, the index of a cell, and the new cells`)
	if len(run) < 2 || run[0].Kind != Integer || run[1].Kind != Integer {
		return 0, 0, wrong
	}
	id, idErr := strconv.Atoi(run[0].Text)
	at, atErr := strconv.Atoi(run[1].Text)
	if idErr != nil || atErr != nil || at < 0 {
		return 0, 0, wrong
	}
	return id, at, nil
}

func (h *History) putAll(objects map[int]Object) error {
	for _, id := range slices.Sorted(maps.Keys(objects)) {
		o := objects[id]
		switch {
		case len(o.Cells) > MaxCells:
			return fmt.Errorf(`object %d is over the limit of 10,000 cells; give its first ones, and its "length"`, id)
		case o.Shape == Record && len(o.Cells) != len(o.Fields), o.Shape == Opaque && len(o.Cells) > 0:
			return fmt.Errorf(`object %d has gained or lost a field; give it anew in "data"`, id)
		case o.Shape == Map && len(o.Cells)%2 == 1:
			return fmt.Errorf("object %d has a key without a value", id)
		}
		h.Put(id, o)
	}
	return nil
}
