package pdf

import (
	"fmt"
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A tagger draws one page, and makes its groups into elements. Text, and a drawing with
// a description, belong to an element. All else is an artifact, which a screen reader skips.
type tagger struct {
	*document
	page   ref
	scene  *scene.Scene
	owners []ref // of each piece of marked content
}

func isLabel(s scene.Shape) bool { return s.Kind == scene.Label }

// children returns the elements that are inside a part.
func (t *tagger) children(p scene.Part, parent ref) (kids []ref) {
	var table ref
	var rows []ref
	endTable := func() {
		if rows != nil {
			kids = append(kids, t.put(table, "/S/Table/P %v/K%v", parent, rows))
			rows = nil
		}
	}
	p.Each(func(shapes []scene.Shape) {
		for len(shapes) > 0 {
			n := oneText(shapes)
			if slices.ContainsFunc(shapes[:n], isLabel) {
				endTable()
				kids = append(kids, t.text("/P", parent, shapes[:n]))
			} else {
				t.artifact(shapes[:n])
			}
			shapes = shapes[n:]
		}
	}, func(inner scene.Part) {
		if inner.Role != scene.Row {
			endTable()
			kids = append(kids, t.element(inner, parent)...)
			return
		}
		if rows == nil {
			table = t.reserve()
		}
		rows = append(rows, t.holder("/TR", inner, table))
	})
	endTable()
	return kids
}

// oneText returns how many shapes there are up to the end of the first paragraph, or line of code.
func oneText(shapes []scene.Shape) int {
	n := slices.IndexFunc(shapes, isLabel) + 1
	if n == 0 {
		return len(shapes)
	}
	for n < len(shapes) && continues(&shapes[n-1], &shapes[n]) {
		n++
	}
	return n
}

// continues reports whether b is the next line of a's paragraph, or the next piece of its line.
func continues(a, b *scene.Shape) bool {
	onOneLine := math.Abs(a.Points[0].Y-b.Points[0].Y) < a.Size/2
	return b.Kind == scene.Label && (b.GoesOn || b.Column == 0 && onOneLine)
}

// element writes a group as its role says, and returns the elements that it gives its parent.
func (t *tagger) element(p scene.Part, parent ref) []ref {
	switch {
	case p.Role == scene.Margin:
		t.artifact(p.Shapes())
		return nil
	case p.Role == scene.Figure && p.Description != "":
		r := t.reserve()
		content := t.mark("/Figure", r, p.Shapes())
		t.put(r, "/S/Figure/P %v/Pg %v/Alt%s/K %d", parent, t.page, quoted(p.Description), content)
		return []ref{r}
	case p.Role == scene.Heading:
		return []ref{t.heading(p, parent)}
	case p.Role == scene.HeadCell:
		return []ref{t.holder("/TH/A<</O/Table/Scope/"+t.scope(p)+">>", p, parent)}
	case p.Role == scene.Cell:
		return []ref{t.holder("/TD", p, parent)}
	}
	return t.children(p, parent)
}

// scope says what a head stands for: its row if it begins one of other cells, and else its column.
func (t *tagger) scope(head scene.Part) string {
	at := slices.IndexFunc(t.scene.Groups, func(g scene.Group) bool { return g.Name == head.Name })
	if at+1 < len(t.scene.Groups) && t.scene.Groups[at+1].Role == scene.Cell {
		return "Row"
	}
	return "Column"
}

// heading is on the first level if it is a title or there has been none. One with a description is a bookmark too.
func (t *tagger) heading(p scene.Part, parent ref) ref {
	level := "/H2"
	if p.Name == "title" || !t.hasTitle {
		level = "/H1"
		t.hasTitle = true
	}
	if p.Description != "" {
		t.bookmarks = append(t.bookmarks, bookmark{p.Description, t.page, (t.scene.H - p.Shapes()[0].Rect.Y) * t.scene.Scale})
	}
	return t.text(level, parent, p.Shapes())
}

// holder writes an element that has others inside it. A cell with only words holds them itself.
func (t *tagger) holder(tag string, p scene.Part, parent ref) ref {
	if !p.HasParts() {
		return t.text(tag, parent, p.Shapes())
	}
	r := t.reserve()
	return t.put(r, "/S%s/P %v/K%v", tag, parent, t.children(p, r))
}

// text writes an element that owns the labels among some shapes.
func (t *tagger) text(tag string, parent ref, shapes []scene.Shape) ref {
	r := t.reserve()
	name := tag[:min(len(tag), len("/TH"))] // without the attributes of a head
	marks := []int{}
	for len(shapes) > 0 {
		n := 1
		for n < len(shapes) && isLabel(shapes[n]) == isLabel(shapes[0]) {
			n++
		}
		if isLabel(shapes[0]) {
			marks = append(marks, t.mark(name, r, shapes[:n]))
		} else {
			t.artifact(shapes[:n])
		}
		shapes = shapes[n:]
	}
	return t.put(r, "/S%s/P %v/Pg %v/K%v", tag, parent, t.page, marks)
}

// mark draws shapes as the content of an element, and returns their number on the page.
func (t *tagger) mark(tag string, owner ref, shapes []scene.Shape) int {
	t.owners = append(t.owners, owner)
	t.draw(fmt.Sprintf("%s<</MCID %d>>BDC\n", tag, len(t.owners)-1), shapes)
	return len(t.owners) - 1
}

func (t *tagger) artifact(shapes []scene.Shape) { t.draw("/Artifact BMC\n", shapes) }

func (t *tagger) draw(opening string, shapes []scene.Shape) {
	const touching = 0.1 // the widest gap between two parts of a word
	t.content.put(opening)
	for i := range shapes {
		s := &shapes[i]
		if s.Kind != scene.Label {
			t.content.shape(s)
			continue
		}
		touchesNext := i+1 < len(shapes) && math.Abs(shapes[i+1].Rect.X-s.Rect.Right()) <= touching
		t.label(s, !touchesNext)
	}
	t.content.put("EMC\n")
}
