package pptx

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// A drawing turns one scene after another into shapes.
type drawing struct {
	scheme     scheme
	unit       float64 // of the scene, in EMU
	language   string
	eastAsian  string // the font of Chinese, Japanese and Korean text; empty leaves it to the reader
	isNumbered bool
	xml        strings.Builder
	heading    string   // of the slide; it describes a drawing that has no words
	id         int      // of the latest shape
	travellers []string // the names that Morph pairs
}

func (d *drawing) emu(length float64) int { return int(math.Round(length * d.unit)) }

func (d *drawing) printf(format string, args ...any) { fmt.Fprintf(&d.xml, format, args...) }

func (d *drawing) extent(r scene.Rect, off, ext string) string {
	return fmt.Sprintf(`<a:%s x="%d" y="%d"/><a:%s cx="%d" cy="%d"/>`, off, d.emu(r.X), d.emu(r.Y), ext, max(d.emu(r.W), 1),
		max(d.emu(r.H), 1))
}

func (d *drawing) place(r scene.Rect) string {
	return "<a:xfrm>" + d.extent(r, "off", "ext") + "</a:xfrm>"
}

// identity gives the next shape its number, its name and its alt text.
func (d *drawing) identity(name, description string) string {
	d.id++
	if description == "" {
		return fmt.Sprintf(`<p:cNvPr id="%d" name="%s"/>`, d.id, escaped(name))
	}
	return fmt.Sprintf(`<p:cNvPr id="%d" name="%s" descr="%s"/>`, d.id, escaped(name), escaped(typeset.Unmarked(description)))
}

func (d *drawing) scene(s *scene.Scene) {
	d.xml.Reset()
	d.id = 1
	d.travellers = nil
	d.heading = cmp.Or(s.Title, s.Name)
	d.part(s.Whole(), s.Description)
}

// travels matches the groups that glide from slide to slide.
var travels = regexp.MustCompile(`^(board|question)/(disc-|role-|block)`)

// part writes the shapes that stand together between a part's groups as one group.
// Groups are never nested, since Morph pairs only whole ones.
func (d *drawing) part(p scene.Part, outer string) {
	pieces := 0
	description := cmp.Or(p.Description, outer)
	p.Each(func(shapes []scene.Shape) {
		name := cmp.Or(p.Name, "drawing")
		if p.Role == scene.Listing {
			d.listing(shapes, name)
			return
		}
		things := things(shapes)
		pieces++
		if pieces > 1 {
			name += fmt.Sprint("-", pieces)
		} else if travels.MatchString(name) {
			d.travellers = append(d.travellers, name)
			name = "!!" + name
		}
		switch {
		case p.Name == "title":
			d.title(things[0])
		case len(things) == 1 && things[0].labels != nil && p.Role != scene.Figure:
			d.thing(things[0], name, "")
		case len(things) == 1:
			d.thing(things[0], name, description)
		default:
			d.group(things, name, cmp.Or(p.Description, wordsOf(things), description, d.heading))
		}
	}, func(inner scene.Part) { d.part(inner, description) })
}

// A thing is one shape of a slide: an outline, a text, or an outline with a text in its middle.
type thing struct {
	outline *scene.Shape
	labels  []scene.Shape
}

// things joins each label to the outline that it is in the middle of, or to the text that it continues.
func things(shapes []scene.Shape) (list []thing) {
	for i, s := range shapes {
		if s.Kind != scene.Label {
			list = append(list, thing{outline: &shapes[i]})
			continue
		}
		var last *thing
		if i > 0 {
			last = &list[len(list)-1]
		}
		switch {
		case i > 0 && last.labels == nil && isInMiddle(s, last.outline):
			last.labels = shapes[i : i+1]
		case i > 0 && last.outline == nil && (s.GoesOn || follows(s, shapes[i-1])):
			last.labels = shapes[i-len(last.labels) : i+1]
		default:
			list = append(list, thing{labels: shapes[i : i+1]})
		}
	}
	return list
}

// isInMiddle reports whether a label of one line can be the text of a shape.
func isInMiddle(label scene.Shape, outline *scene.Shape) bool {
	if label.Column > 0 || outline.Kind != scene.Box && outline.Kind != scene.Polygon {
		return false
	}
	r := outline.Bounds()
	isCentred := math.Abs(r.MidX()-label.Rect.MidX()) < 1 && math.Abs(r.MidY()-label.Rect.MidY()) < label.Size/10
	return isCentred && r.Holds(label.Rect)
}

// rounding is the error that is forgiven when two places are compared.
const rounding = 0.01

// follows reports whether a label goes on with a line, as the colours of code do. Spaces between them have no label.
func follows(s, before scene.Shape) bool {
	areLeftLines := s.Column == 0 && before.Column == 0 && s.Align == scene.Left && before.Align == scene.Left
	areAlike := s.Face == before.Face && s.Size == before.Size && s.Points[0].Y == before.Points[0].Y
	spaces := (s.Rect.X - before.Rect.Right()) / (s.Face.Width(" ") * s.Size)
	areAdjacent := math.Abs(spaces) < rounding || math.Abs(spaces-1) < rounding
	return areLeftLines && areAlike && areAdjacent
}

func wordsOf(things []thing) string {
	var texts []string
	for _, t := range things {
		for _, label := range t.labels {
			texts = append(texts, strings.TrimSpace(label.Text))
		}
	}
	return strings.Join(texts, " ")
}

// frame returns the rectangle that the format gives a thing.
func (t thing) frame() scene.Rect {
	if t.outline == nil {
		return textFrame(t.labels)
	}
	return t.outline.Bounds().Inset(t.outline.Width/2, t.outline.Width/2)
}

func (d *drawing) group(things []thing, name, description string) {
	r := things[0].frame()
	for _, t := range things {
		r = r.Union(t.frame())
	}
	d.printf("<p:grpSp><p:nvGrpSpPr>%s<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>%s%s</a:xfrm></p:grpSpPr>",
		d.identity(name, description), d.extent(r, "off", "ext"), d.extent(r, "chOff", "chExt"))
	for i, t := range things {
		d.thing(t, fmt.Sprint(strings.TrimPrefix(name, "!!"), "/", i+1), "")
	}
	d.printf("</p:grpSp>")
}

func (d *drawing) thing(t thing, name, description string) {
	d.printf("<p:sp><p:nvSpPr>%s", d.identity(name, description))
	if t.outline == nil {
		d.printf(`<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr><p:spPr>%s%s<a:noFill/></p:spPr>`, d.place(t.frame()), rectangle)
	} else {
		d.printf("<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>%s%s%s%s</p:spPr>",
			d.place(t.frame()), d.geometry(t.outline, t.frame()), d.scheme.fill(t.outline.Fill), d.stroke(t.outline.Paint))
	}
	d.text(t)
	d.printf("</p:sp>")
}

func (d *drawing) title(t thing) {
	d.printf(`<p:sp><p:nvSpPr>%s<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>`+
		"<p:spPr>%s</p:spPr>", d.identity("Title", ""), d.place(t.frame()))
	d.text(t)
	d.printf("</p:sp>")
}

// slideNumber adds a field in the master's place for it.
func (d *drawing) slideNumber(number int) {
	d.id++
	d.printf("%s", placeholder(d.id, "Slide Number", `type="sldNum" sz="quarter" idx="12"`, "", d.numberField(fmt.Sprint(number))))
}

func (d *drawing) geometry(s *scene.Shape, r scene.Rect) string {
	if s.Kind == scene.Box && s.Radius == 0 {
		return rectangle
	}
	if s.Kind == scene.Box {
		return fmt.Sprintf(`<a:prstGeom prst="roundRect"><a:avLst><a:gd name="adj" fmla="val %.0f"/></a:avLst></a:prstGeom>`,
			whole*s.Radius/min(r.W, r.H))
	}
	point := func(i uint8) string {
		return fmt.Sprintf(`<a:pt x="%d" y="%d"/>`, d.emu(s.Points[i].X-r.X), d.emu(s.Points[i].Y-r.Y))
	}
	path := "<a:moveTo>" + point(0) + "</a:moveTo>"
	if s.Kind == scene.Curve {
		path += "<a:cubicBezTo>" + point(1) + point(2) + point(3) + "</a:cubicBezTo>"
	} else {
		for i := uint8(1); i < s.N; i++ {
			path += "<a:lnTo>" + point(i) + "</a:lnTo>"
		}
	}
	if s.Kind == scene.Polygon {
		path += "<a:close/>"
	}
	return fmt.Sprintf(`<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/>`+
		`<a:pathLst><a:path w="%d" h="%d">%s</a:path></a:pathLst></a:custGeom>`, max(d.emu(r.W), 1), max(d.emu(r.H), 1), path)
}

func (d *drawing) stroke(p scene.Paint) string {
	if p.Stroke.A == 0 {
		return "<a:ln><a:noFill/></a:ln>"
	}
	if p.Dash > 0 {
		return fmt.Sprintf(`<a:ln w="%d" cap="flat">%s<a:custDash><a:ds d="%.0f" sp="%.0[3]f"/></a:custDash><a:round/></a:ln>`,
			d.emu(p.Width), d.scheme.fill(p.Stroke), whole*p.Dash/p.Width)
	}
	return fmt.Sprintf(`<a:ln w="%d" cap="rnd">%s<a:round/></a:ln>`, d.emu(p.Width), d.scheme.fill(p.Stroke))
}

func (d *drawing) movie(m *scene.Movie, link int) {
	d.printf(`<p:pic><p:nvPicPr>%s<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>`+
		`<p:blipFill><a:blip r:embed="rId%d"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>%s%s</p:spPr></p:pic>`,
		d.identity("movie", m.Description), link, d.place(m.Area), rectangle)
}
