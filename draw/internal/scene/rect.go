package scene

// A Rect is a rectangle by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Pt returns a point.
func Pt(x, y float64) Point { return Point{x, y} }

// At returns the rectangle with its top left corner at x, y.
func At(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle with its centre at x, y.
func Around(x, y, w, h float64) Rect { return Rect{x - w/2, y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// MidX returns the x of the centre.
func (r Rect) MidX() float64 { return r.X + r.W/2 }

// MidY returns the y of the centre.
func (r Rect) MidY() float64 { return r.Y + r.H/2 }

// Inset returns the rectangle with dx off each side and dy off top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(o Rect) Rect {
	x, y := min(r.X, o.X), min(r.Y, o.Y)
	return Rect{x, y, max(r.Right(), o.Right()) - x, max(r.Bottom(), o.Bottom()) - y}
}

// Overlaps reports whether the two share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom()
}

// Holds reports whether o lies within r.
func (r Rect) Holds(o Rect) bool {
	return r.X <= o.X && o.Right() <= r.Right() && r.Y <= o.Y && o.Bottom() <= r.Bottom()
}

// Zoomed returns the rectangle with its place and its size multiplied by a factor.
func (r Rect) Zoomed(factor float64) Rect {
	return Rect{r.X * factor, r.Y * factor, r.W * factor, r.H * factor}
}
