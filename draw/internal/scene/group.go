package scene

// A Role says what a group is to a reader who cannot see it.
type Role uint8

// The roles.
const (
	Figure  Role = iota // a drawing, which its description stands for
	Heading             // its labels are a heading
	Prose               // its labels are read in order
	Row                 // of a table, which is the rows that follow each other; the groups inside it are its cells
	HeadCell
	Cell
	Margin  // what every page repeats, and a reader skips
	Listing // its labels are lines of code, evenly spaced
)

// A Group is Shapes[First:End] as one thing: a disc, a call, a caption. It has
// the same name in every frame of a film, and no other group of a scene has it.
type Group struct {
	Name        string
	Role        Role
	Description string // in the reader's language
	First, End  int
	inner       int // groups inside it
}

// Group makes one thing of the shapes that draw adds, if it adds any. A cell may be empty.
func (s *Scene) Group(name string, role Role, description string, draw func()) {
	at := len(s.Groups)
	s.Groups = append(s.Groups, Group{Name: name, Role: role, Description: description, First: len(s.Shapes)})
	draw()
	g := &s.Groups[at]
	g.End = len(s.Shapes)
	g.inner = len(s.Groups) - at - 1
	if g.First == g.End && role != Cell && role != HeadCell {
		s.Groups = s.Groups[:at]
	}
}

// A Part is a group of a scene with all inside it, or the whole scene.
type Part struct {
	Group
	scene *Scene
	at    int // the index of the first group inside it
}

// Whole returns the scene as a part.
func (s *Scene) Whole() Part {
	return Part{Group: Group{Role: Prose, End: len(s.Shapes), inner: len(s.Groups)}, scene: s}
}

// Shapes returns all shapes of the part, with those of the groups inside it.
func (p Part) Shapes() []Shape { return p.scene.Shapes[p.First:p.End] }

// HasParts reports whether there are groups inside it.
func (p Part) HasParts() bool { return p.inner > 0 }

// Each visits, from back to front, the groups right inside the part and the runs of shapes between them.
func (p Part) Each(loose func([]Shape), inner func(Part)) {
	next := p.First
	upTo := func(end int) {
		if next < end {
			loose(p.scene.Shapes[next:end])
		}
	}
	for i := p.at; i < p.at+p.inner; i += 1 + p.scene.Groups[i].inner {
		g := p.scene.Groups[i]
		upTo(g.First)
		inner(Part{g, p.scene, i + 1})
		next = g.End
	}
	upTo(p.End)
}

// Add puts another scene's shapes and groups into this one, shifted by an offset.
func (s *Scene) Add(other *Scene, by Point) {
	for _, g := range other.Groups {
		g.First += len(s.Shapes)
		g.End += len(s.Shapes)
		s.Groups = append(s.Groups, g)
	}
	for _, shape := range other.Shapes {
		s.Shapes = append(s.Shapes, shape.Moved(by))
	}
}

// Zoomed returns a copy of the scene in which every length is multiplied by a factor.
func (s *Scene) Zoomed(factor float64) *Scene {
	own := *s
	own.W *= factor
	own.H *= factor
	own.Scale /= factor
	own.Shapes = make([]Shape, len(s.Shapes))
	for i, shape := range s.Shapes {
		shape.Rect = shape.Rect.Zoomed(factor)
		for j, p := range shape.Points {
			shape.Points[j] = Pt(p.X*factor, p.Y*factor)
		}
		shape.Radius *= factor
		shape.Width *= factor
		shape.Dash *= factor
		shape.Size *= factor
		shape.Column *= factor
		own.Shapes[i] = shape
	}
	return &own
}
