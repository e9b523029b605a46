package owned

import (
	"cmp"
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A Grid is a value with rows and columns, or a table of results.
type Grid struct {
	Path Path
	// Rows and Columns are the most that it has in the run. A table with one index has one row.
	Rows, Columns int
	// Places has the cell that each call is at, or that its caller has just filled for it. It may lie outside the grid.
	Places map[*Call]Cell
	// Walks is set if the calls go from a cell to its neighbour, and Table if each puts its result into its cell.
	Walks, Table bool
	// Marks is a second grid, in which the program notes where it has been. Its Variable is empty if there is none.
	Marks Path
	// Areas has the rows or the columns that each call owns. It is nil if the calls do not divide the grid.
	Areas map[*Call]Area

	firstRoots map[*Call]*Call // for each outermost call, the first one that had the same table
}

// A Cell is a place in a grid.
type Cell struct{ Row, Column int }

// An Area is a rectangle of cells.
type Area struct{ Rows, Columns Span }

// Name returns what the program calls the grid.
func (g *Grid) Name() string { return g.Path.Name() }

// FirstRoot returns the outermost call with which a call's grid has begun. A table may be kept from one such call to the next.
func (g *Grid) FirstRoot(c *Call) *Call { return cmp.Or(g.firstRoots[c.Root], c.Root) }

// Size returns the rows and the columns that the grid has in a call's outermost call. A map has room for all of the run.
func (g *Grid) Size(c *Call) (rows, columns int) {
	if g.Path.at(c.Root).Target().Shape == data.Map {
		return g.Rows, g.Columns
	}
	for _, state := range []*trace.State{c.Root.Start(), c.Root.Last()} {
		values := g.Path.Values(state)
		rows = max(rows, len(values))
		for _, row := range values {
			columns = max(columns, len(row))
		}
	}
	return min(rows, g.Rows), min(columns, g.Columns)
}

// Has reports whether a cell lies inside the grid.
func (g *Grid) Has(at Cell) bool {
	return Span{0, g.Rows}.Has(at.Row) && Span{0, g.Columns}.Has(at.Column)
}

// Values returns the cells of a grid or a table in a state, by rows. A row may be short, and a cell that a map lacks is unknown.
func (p Path) Values(s *trace.State) [][]data.Value {
	item := p.In(s)
	if item.Target().Shape == data.Map {
		return tableOfMap(item)
	}
	outer, _ := Cells(item)
	if p.rows > 0 {
		outer = outer[:min(len(outer), p.rows)]
	}
	var rows [][]data.Value
	for _, row := range outer {
		cells, ok := rowOf(s.Item(row))
		if !ok {
			return [][]data.Value{outer}
		}
		rows = append(rows, cells)
	}
	return rows
}

// rowOf is Cells, but keeps the zeros inside a C array of characters that is no string.
func rowOf(item data.Item) ([]data.Value, bool) {
	cells, ok := Cells(item)
	all := item.Target().Cells
	if ok && slices.ContainsFunc(all[min(len(cells), len(all)):], func(v data.Value) bool { return v.Text != "\x00" }) {
		return all, true
	}
	return cells, ok
}

// largestTable is the most cells that a map's keys may ask for.
const largestTable = 2000

// tableOfMap lays out a map whose keys are small whole numbers, or pairs of them. It returns nil for any other.
func tableOfMap(item data.Item) (rows [][]data.Value) {
	entries := item.Cells()
	for i := 0; i+1 < len(entries); i += 2 {
		at, ok := cellOfKey(entries[i])
		if !ok || min(at.Row, at.Column) < 0 || (at.Row+1)*(at.Column+1) > largestTable {
			return nil
		}
		for len(rows) <= at.Row {
			rows = append(rows, nil)
		}
		for len(rows[at.Row]) <= at.Column {
			rows[at.Row] = append(rows[at.Row], data.Value{})
		}
		rows[at.Row][at.Column] = entries[i+1].Value
	}
	return rows
}

func cellOfKey(key data.Item) (Cell, bool) {
	if column, ok := integer(key.Value); ok {
		return Cell{0, column}, true
	}
	pair := key.Target().Cells
	if len(pair) != 2 {
		return Cell{}, false
	}
	row, isRow := integer(pair[0])
	column, isColumn := integer(pair[1])
	return Cell{row, column}, isRow && isColumn
}

// ValueAt returns a cell of what [Path.Values] has returned.
func ValueAt(rows [][]data.Value, at Cell) data.Value {
	if at.Row < 0 || at.Row >= len(rows) || at.Column < 0 || at.Column >= len(rows[at.Row]) {
		return data.Value{}
	}
	return rows[at.Row][at.Column]
}

// newGrid returns the grid that a path leads to if that has rows of plain values, and else nil.
func (r *Recursion) newGrid(p Path) *Grid {
	g := &Grid{Path: p, Places: map[*Call]Cell{}}
	for _, root := range r.Roots {
		for _, state := range []*trace.State{root.Start(), root.Last()} {
			rows := p.Values(state)
			g.Rows = max(g.Rows, len(rows))
			for _, row := range rows {
				g.Columns = max(g.Columns, len(row))
				if slices.ContainsFunc(row, func(v data.Value) bool { return v.Kind == data.Reference }) {
					return nil
				}
			}
		}
	}
	if g.Columns < 2 {
		return nil
	}
	return g
}

// rectangles returns the grids of several rows, all of one length, that the calls share or hand on as changed copies.
func (r *Recursion) rectangles() (grids []*Grid) {
	for _, p := range r.paths() {
		g := r.newGrid(p)
		if g == nil || g.Rows < 2 || p.at(r.Roots[0]).Target().Shape == data.Map {
			continue
		}
		// A list of answers may look like a grid, but it grows.
		keepsItsRows := func(root *Call) bool { return len(p.Values(root.Start())) == len(p.Values(root.Last())) }
		if !all(r.Roots, keepsItsRows) {
			continue
		}
		isRectangle := func(c *Call) bool {
			rows := p.Values(c.Start())
			return len(rows) == len(p.Values(c.Root.Start())) &&
				!slices.ContainsFunc(rows, func(row []data.Value) bool { return len(row) != len(rows[0]) })
		}
		if r.all(func(c *Call) bool { return c.Parent != nil && p.at(c).Value == p.at(c.Parent).Value || isRectangle(c) }) {
			grids = append(grids, g)
		}
	}
	return grids
}

// findGrid finds a grid in which each call is at one cell, as in walk(row, column).
func findGrid(r *Recursion) Data {
	grids := r.rectangles()
	for _, row := range r.integers() {
		for _, column := range r.integers() {
			found := slices.DeleteFunc(slices.Clone(grids), func(g *Grid) bool {
				return !r.addresses(g, row, column) || !r.staysOn(g, row, column)
			})
			if len(found) == 0 || row == column || !r.varies(row) && !r.varies(column) {
				continue
			}
			g := r.chooseGrid(found)
			if r.onlyConsults(g, row) {
				continue
			}
			g.placeAt(r, row, column)
			g.crop(r)
			g.findOversizedMarks(r, row, column)
			return g
		}
	}
	return nil
}

// addresses reports whether the source has grid[row][column], or the like with names such as next_row or row + 1.
func (r *Recursion) addresses(g *Grid, row, column Path) bool {
	if r.source.missing {
		parameters := r.integers()
		return slices.Index(parameters, column) == slices.Index(parameters, row)+1 && row.Variable != "x"
	}
	const pair = `\[(n|new|next)?_?%s([-+]\w+)?(\]\[|,)(n|new|next)?_?%s([-+]\w+)?\]`
	isAddressed := func(code string) bool {
		return matchesLoosely(code, `\b`+patternOf(g.Name())+pair, row.Name(), column.Name())
	}
	return isAddressed(r.source.functions) || isAddressed(r.source.file) && r.source.reads(g.Path)
}

// onlyConsults reports whether the calls fill a row of their own and merely look things up in a grid, as in a graph's matrix.
func (r *Recursion) onlyConsults(g *Grid, index Path) bool {
	isFilled := func(s *Strip) bool { return r.changes(s.Path) && r.source.subscripts(s.Path, index) }
	return !r.changes(g.Path) && g.Marks.Variable == "" && slices.ContainsFunc(r.fixedStrips(), isFilled)
}

// staysOn reports whether every call that makes calls is at a cell of a grid. Only a base case may be off its edge.
func (r *Recursion) staysOn(g *Grid, row, column Path) bool {
	return r.all(func(c *Call) bool { return len(c.Children) == 0 || g.Has(Cell{row.numberAt(c), column.numberAt(c)}) })
}

// chooseGrid chooses between grids that the same indices address: a maze is drawn, and a grid of visited cells marks it.
func (r *Recursion) chooseGrid(grids []*Grid) *Grid {
	if i := slices.IndexFunc(grids, func(g *Grid) bool { return r.changes(g.Path) }); i >= 0 {
		changed := grids[i]
		// A smaller grid has something other than the cells, such as the walls between them.
		grids = slices.DeleteFunc(grids, func(g *Grid) bool { return g.Rows == changed.Rows-1 || g.Columns == changed.Columns-1 })
	}
	startsFilled := func(g *Grid) bool {
		rows := g.Path.Values(r.Roots[0].Start())
		return !allBlank(slices.Concat(rows...))
	}
	drawn := max(slices.IndexFunc(grids, startsFilled), 0)
	for i, other := range grids {
		if i != drawn && r.changes(other.Path) && !r.changes(grids[drawn].Path) {
			grids[drawn].Marks = other.Path
		}
	}
	return grids[drawn]
}

// findOversizedMarks finds a grid of visited cells that was declared too large to be recorded whole, if the rows in use were.
func (g *Grid) findOversizedMarks(r *Recursion, row, column Path) {
	if g.Marks.Variable != "" || r.changes(g.Path) {
		return
	}
	for _, p := range r.paths() {
		p.rows = g.Rows
		marks := r.newGrid(p)
		if marks != nil && marks.Rows == g.Rows && marks.Columns >= g.Columns && r.addresses(marks, row, column) && r.changes(p) {
			g.Marks = p
			return
		}
	}
}

func (g *Grid) placeAt(r *Recursion, row, column Path) {
	for _, c := range r.Calls {
		g.Places[c] = Cell{row.numberAt(c), column.numberAt(c)}
	}
	g.Walks = r.allInner(func(c *Call) bool {
		down := g.Places[c].Row - g.Places[c.Parent].Row
		across := g.Places[c].Column - g.Places[c.Parent].Column
		return max(down, -down, across, -across) <= 1
	})
}

// crop drops the last rows and columns of a grid that was declared far larger than it needs to be.
func (g *Grid) crop(r *Recursion) {
	const leastDeclared = 20
	var set, used Cell // past the last that have been set at all, and that hold something
	for _, root := range r.Roots {
		for _, rows := range [][][]data.Value{g.Path.Values(root.Start()), g.Path.Values(root.Last())} {
			for row, cells := range rows {
				for column, value := range cells {
					if value.Kind != data.Unknown {
						set = Cell{max(set.Row, row+1), max(set.Column, column+1)}
					}
					if !IsBlank(value) || value.Kind == data.Character {
						used = Cell{max(used.Row, row+1), max(used.Column, column+1)}
					}
				}
			}
		}
	}
	for c, at := range g.Places {
		if len(c.Children) > 0 { // a base case may be off the edge
			used = Cell{max(used.Row, at.Row+1), max(used.Column, at.Column+1)}
		}
	}
	cropped := func(declared, set, used int) int {
		if declared >= leastDeclared && used <= declared/2 && r.Language() != "python" {
			return max(used, 1)
		}
		return min(max(set, used, 1), declared)
	}
	g.Rows = cropped(g.Rows, set.Row, used.Row)
	g.Columns = cropped(g.Columns, set.Column, used.Column)
}

// findChoices finds a grid in which each caller fills one cell before a call, as queens and sudoku do.
func findChoices(r *Recursion) Data {
	for _, g := range r.rectangles() {
		if !g.placeAtChoices(r) {
			continue
		}
		g.crop(r)
		for _, index := range r.integers() {
			if g.ownFrom(r, index) {
				break
			}
		}
		return g
	}
	return nil
}

func (g *Grid) placeAtChoices(r *Recursion) bool {
	holds := r.allInner(func(c *Call) bool {
		was := g.Path.Values(c.Parent.Start())
		var filled []Cell
		for row, cells := range g.Path.Values(c.Start()) {
			for column, value := range cells {
				if at := (Cell{row, column}); value != ValueAt(was, at) {
					filled = append(filled, at)
				}
			}
		}
		if len(filled) == 1 {
			g.Places[c] = filled[0]
		}
		return len(filled) <= 1
	})
	return holds && len(g.Places) > 0
}

// ownFrom sets the areas if each call fills the row or the column that an index names, and leaves the later ones to its calls.
func (g *Grid) ownFrom(r *Recursion, index Path) bool {
	fills := func(line func(Cell) int) bool {
		return r.allInner(func(c *Call) bool {
			at, has := g.Places[c]
			return has && line(at) == index.numberAt(c.Parent) && index.numberAt(c) == line(at)+1
		})
	}
	byRows := fills(func(at Cell) int { return at.Row })
	if !byRows && !fills(func(at Cell) int { return at.Column }) {
		return false
	}
	g.Areas = map[*Call]Area{}
	for _, c := range r.Calls {
		area := Area{Span{0, g.Rows}, Span{0, g.Columns}}
		if byRows {
			area.Rows.Start = min(max(index.numberAt(c), 0), g.Rows)
		} else {
			area.Columns.Start = min(max(index.numberAt(c), 0), g.Columns)
		}
		g.Areas[c] = area
	}
	return true
}
