package scene

// A Role says what a group is to a reader who cannot see it.
type Role uint8

// The roles.
const (
	Figure  Role = iota // a drawing, which its description stands for
	Heading             // its labels are a heading
	Prose               // its labels are read in order
	Table               // the groups inside it are its rows
)

// A Group is Shapes[First:End] as one thing: a disc, a call, a caption. It has
// the same name in every frame of a film, and no other group of a scene has it.
type Group struct {
	Name        string
	Role        Role
	Description string // in the reader's language
	First, End  int
}

// Group makes one thing of the shapes that draw adds, if it adds any.
func (s *Scene) Group(name string, role Role, description string, draw func()) {
	at := len(s.Groups)
	s.Groups = append(s.Groups, Group{Name: name, Role: role, Description: description, First: len(s.Shapes)})
	draw()
	if s.Groups[at].End = len(s.Shapes); s.Groups[at].First == len(s.Shapes) {
		s.Groups = s.Groups[:at]
	}
}

// Walk visits the shapes from back to front, and each group where it opens and closes.
func (s *Scene) Walk(open func(Group), shape func(Shape), close func(Group)) {
	var inside []Group
	next := s.Groups
	for i := range s.Shapes {
		for ; len(next) > 0 && next[0].First == i; next = next[1:] {
			inside = append(inside, next[0])
			open(next[0])
		}
		shape(s.Shapes[i])
		for last := len(inside) - 1; last >= 0 && inside[last].End == i+1; last-- {
			close(inside[last])
			inside = inside[:last]
		}
	}
}
