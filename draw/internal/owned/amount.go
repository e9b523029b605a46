package owned

// Amount returns how many cells or nodes a call owns as it begins. It reports false if the calls do not divide their data.
func (c *Call) Amount() (count int, ok bool) {
	switch found := c.Recursion.Data.(type) {
	case *Row:
		span, has := found.Strips[0].Spans[c]
		return span.Len(), has
	case *Grid:
		area, has := found.Areas[c]
		return area.Rows.Len() * area.Columns.Len(), has
	case *Nodes:
		return len(found.Reach(c.Start().Heap, found.At(c))), !found.Wanders && !found.areBuilt()
	}
	return 0, false
}

// HasBlock reports whether a recursion has a picture that shows what each smaller call gets.
func (r *Recursion) HasBlock() bool {
	switch found := r.Data.(type) {
	case *Row:
		return found.Strips[0].Spans != nil || found.Strips[0].Place.Variable != ""
	case *Grid:
		return len(found.Places) > 0 || found.Areas != nil
	case *Nodes:
		return !found.Wanders
	}
	return r.Data != nil
}

// Collections returns the paths of the rows, grids and lists whose cells the picture of a recursion shows.
func (r *Recursion) Collections() (paths []Path) {
	switch found := r.Data.(type) {
	case *Row:
		for _, strip := range found.Strips {
			paths = append(paths, strip.Path)
		}
	case *Grid:
		paths = append(paths, found.Path)
		if found.Marks.Variable != "" {
			paths = append(paths, found.Marks)
		}
	case *Growing:
		paths = append(paths, found.Path)
		if found.Collected.Variable != "" {
			paths = append(paths, found.Collected)
		}
	}
	return paths
}
