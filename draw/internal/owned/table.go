package owned

import "slices"

// findTable finds a memo: each call that makes calls leaves its result in the cell that its arguments name.
func findTable(r *Recursion) Data {
	integers := slices.DeleteFunc(r.integers(), func(p Path) bool { return !r.varies(p) })
	for _, p := range r.paths() {
		g := r.newGrid(p)
		if g == nil {
			continue
		}
		for _, column := range integers {
			if g.Rows == 1 && g.keepsResults(r, func(c *Call) Cell { return Cell{0, column.numberAt(c)} }) {
				return g
			}
			for _, row := range integers {
				if row != column && g.keepsResults(r, func(c *Call) Cell { return Cell{row.numberAt(c), column.numberAt(c)} }) {
					return g
				}
			}
		}
	}
	return nil
}

// keepsResults makes the grid a table if each call that makes calls leaves its result in its cell. It reports whether that is so.
func (g *Grid) keepsResults(r *Recursion, cellOf func(*Call) Cell) bool {
	filled := 0
	holds := r.all(func(c *Call) bool {
		result, has := c.result()
		if len(c.Children) == 0 || !c.Returned {
			return true
		}
		if ValueAt(g.Path.Values(c.Start()), cellOf(c)) != result.Value {
			filled++
		}
		return has && ValueAt(g.Path.Values(c.Last()), cellOf(c)) == result.Value
	})
	if !holds || filled < 2 {
		return false
	}
	g.Table = true
	g.findFirstRoots(r)
	rows := 0
	columns := 0
	for _, c := range r.Calls {
		g.Places[c] = cellOf(c)
		rows = max(rows, cellOf(c).Row+1)
		columns = max(columns, cellOf(c).Column+1)
	}
	g.Rows = min(g.Rows, rows) // a table is often declared far larger than the run needs
	g.Columns = min(g.Columns, columns)
	return true
}

// findFirstRoots finds the outermost calls that go on with the table as the one before has left it.
func (g *Grid) findFirstRoots(r *Recursion) {
	g.firstRoots = map[*Call]*Call{}
	for i, root := range r.Roots[1:] {
		before := r.Roots[i]
		if slices.EqualFunc(g.Path.Values(before.Last()), g.Path.Values(root.Start()), slices.Equal) {
			g.firstRoots[root] = g.FirstRoot(before)
		}
	}
}

// IsHit reports whether a call has found its result in the table, where an earlier one had put it.
func (g *Grid) IsHit(c *Call) bool {
	result, has := c.result()
	if !g.Table || !has || len(c.Children) > 0 || ValueAt(g.Path.Values(c.Start()), g.Places[c]) != result.Value {
		return false
	}
	return ValueAt(g.Path.Values(g.FirstRoot(c).Start()), g.Places[c]) != result.Value
}
