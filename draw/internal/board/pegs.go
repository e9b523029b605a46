package board

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// footSize has the measures of the base and of all under it, in ems.
var footSize = struct {
	initials                      float64 // the height of a tiny board's base with its letters
	tiny, base                    float64 // the height of a tiny board's base, and of another's
	names, loop, roles            float64 // heights: with the names, and more for the cyclic arrow and for a row of roles
	name, nameBesideRole          float64 // text sizes
	nameY, leading                float64 // below the top of the base, and from line to line
	arrow                         float64 // between two names
	roleHeight, rolePad, roleGaps float64
	roleY                         float64 // above the bottom
	thinnestPeg, namePad          float64
	loopLeft, loopDrop            float64 // of the cyclic arrow: before the first name, and below the last line
}{
	initials: 1.3,
	tiny:     1.0 / 7, base: 0.4,
	names: 2.2, loop: 0.4, roles: 1.7,
	name: 1.15, nameBesideRole: 1.4,
	nameY: 1.35, leading: 1.12,
	arrow:      1.7,
	roleHeight: 1.55, rolePad: 1.3, roleGaps: 1.5,
	roleY:       0.85,
	thinnestPeg: 1.0 / 9, namePad: 0.7,
	loopLeft: 1.4, loopDrop: 0.95,
}

const (
	pegShare   = 1.0 / 32 // a peg's width against the pitch
	baseCorner = 1.0 / 3  // of the base's height
	roleGap    = 4        // the least between two roles
)

// DrawEmpty adds the pegs without discs.
func (b *Board) DrawEmpty(s *scene.Shot) {
	em := b.design.Smallest
	peg := min(max(b.pitch*pegShare, em*footSize.thinnestPeg), em/2)
	base := min(em*footSize.base, b.footHeight)
	if b.Tiny {
		base = em * footSize.tiny
	} else if em < theme.SmallestOnScreen {
		base /= 2 // paper: little ink
	}
	for i := range b.Puzzle.Pegs {
		s.Box(scene.At(b.pegX(puzzle.Peg(i))-peg/2, b.pegTop, peg, b.baseTop-b.pegTop+base/2), peg/2, scene.Solid(b.design.Line))
	}
	s.Box(scene.At(b.box.X, b.baseTop, b.box.W, base), base*baseCorner, scene.Solid(b.design.Ink))
	if b.Tiny {
		for i, letter := range b.initials(b.design, b.box.W) {
			s.Text(b.pegX(puzzle.Peg(i)), b.baseTop+(base+b.footHeight)/2, scene.Centre, b.design.Note(), letter)
		}
	}
	if b.Names && !b.Tiny {
		b.drawNames(s)
	}
}

func (b *Board) drawNames(s *scene.Shot) {
	em := b.design.Smallest
	shift := 0.0
	if b.beside {
		shift = (b.roleWidth(b.design) + em/2) / 2
	}
	var names []scene.Rect
	for i, lines := range b.nameLines {
		x := b.pegX(puzzle.Peg(i)) - shift
		w := 0.0
		for j, line := range lines {
			w = max(w, s.Text(x, b.nameY()+float64(j)*footSize.leading*em, scene.Centre, b.nameFont, line))
		}
		names = append(names, scene.Around(x, b.nameY(), w+em*footSize.namePad, em))
	}
	b.drawRules(s, names)
}

func (b *Board) nameY() float64 { return b.baseTop + b.design.Smallest*footSize.nameY }

// drawRules draws an arrow for each move that the rules allow.
func (b *Board) drawRules(s *scene.Shot, names []scene.Rect) {
	if b.Puzzle.Rules == puzzle.Classic {
		return
	}
	em := b.design.Smallest
	y := b.nameY()
	pen := scene.Pen(b.design.Muted, b.design.Hair())
	head := em / 2
	for i, name := range names[1:] {
		from := names[i].Right()
		to := name.X
		s.Line(pen, scene.Pt(from+head/2, y), scene.Pt(to-head/2, y))
		s.Arrowhead(scene.Pt(to, y), scene.Pt(1, 0), head, b.design.Muted)
		if b.Puzzle.Rules == puzzle.Adjacent {
			s.Arrowhead(scene.Pt(from, y), scene.Pt(-1, 0), head, b.design.Muted)
		}
	}
	if b.Puzzle.Rules == puzzle.Cyclic {
		first := names[0].X
		last := names[len(names)-1].Right()
		left := max(first-footSize.loopLeft*em, b.box.X)
		right := min(last+em, b.box.Right())
		under := y + em*(footSize.loopDrop+footSize.leading*float64(longest(b.nameLines)-1))
		s.Line(pen, scene.Pt(last, y), scene.Pt(right, y), scene.Pt(right, under), scene.Pt(left, under))
		s.Line(pen, scene.Pt(left, under), scene.Pt(left, y), scene.Pt(first-head/2, y))
		s.Arrowhead(scene.Pt(first, y), scene.Pt(1, 0), head, b.design.Muted)
	}
}

func (b *Board) rolePlace(peg puzzle.Peg) scene.Rect {
	em := b.design.Smallest
	w := b.roleWidth(b.design)
	if b.beside {
		return scene.Around(b.pegX(peg)+(b.nameFont.Width(b.Puzzle.Pegs[peg])+em/2)/2, b.nameY(), w, em*footSize.roleHeight)
	}
	return scene.Around(b.pegX(peg), b.baseTop+b.footHeight-em*footSize.roleY, min(w, b.pitch-roleGap), em*footSize.roleHeight)
}

// drawRoles labels the pegs. A label whose peg has changed travels there.
func (b *Board) drawRoles(s *scene.Shot, name string, state State) {
	if !b.Roles || state.Roles == nil {
		return
	}
	count := map[story.Role]int{}
	for _, l := range b.roleLabels(*state.Roles, state.RolesBefore) {
		paint := scene.Pen(b.design.Accent, b.design.Hair()).Filled(b.design.Tint)
		style := b.design.Note().In(b.design.Accent)
		switch l.role {
		case story.Target:
			paint = paint.Filled(b.design.Accent)
			style = style.In(b.design.OnFill)
		case story.Spare:
			paint = scene.Pen(b.design.Line, b.design.Hair()).Filled(b.design.Background)
			style = b.design.Note()
		}
		s.Move(scene.Glide(l.from), func() {
			r := b.rolePlace(l.peg)
			s.Group(fmt.Sprint(name, "/role-", l.role, "-", count[l.role]), scene.Prose, "", func() {
				s.Box(r, r.H/2, paint)
				s.TextIn(r.Inset(2, 0), scene.Centre, style, b.RoleName(l.role))
			})
			count[l.role]++
		})
	}
}

// A roleLabel names the role of a peg.
type roleLabel struct {
	role story.Role
	peg  puzzle.Peg
	from scene.Point // the offset from which it travels
}

// roleLabels returns the labels of a task, with those that travel last, so that they lie on top. The task before may be nil.
func (b *Board) roleLabels(now puzzle.Task, before *puzzle.Task) (labels []roleLabel) {
	pegs := puzzle.Peg(len(b.Puzzle.Pegs))
	for peg := range pegs {
		l := roleLabel{role: story.RoleOf(now, peg), peg: peg}
		if l.role == story.NoRole {
			continue
		}
		if before != nil && story.RoleOf(*before, peg) != l.role {
			for old := range pegs {
				if story.RoleOf(*before, old) == l.role && story.RoleOf(now, old) != l.role {
					l.from.X = b.rolePlace(old).X - b.rolePlace(peg).X
				}
			}
		}
		if l.from.X == 0 {
			labels = slices.Insert(labels, 0, l)
		} else {
			labels = append(labels, l)
		}
	}
	return labels
}
