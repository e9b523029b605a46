package pptx

import (
	"fmt"
	"math"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// lineHeight is that of a single line, in ems.
const lineHeight = 1.2

func leading(lines []scene.Shape) float64 {
	if len(lines) > 1 && lines[1].GoesOn {
		return lines[1].Points[0].Y - lines[0].Points[0].Y
	}
	return lines[0].Size * lineHeight
}

// textFrame returns the box of a line or a paragraph. A paragraph has a little slack, since programs measure differently.
func textFrame(labels []scene.Shape) scene.Rect {
	first := labels[0]
	r := labels[0].Rect
	for _, label := range labels {
		r = r.Union(label.Rect)
	}
	r = r.Inset(0, (first.Rect.H-leading(labels))/2)
	const lift, slack = 0.03, 0.25 // in ems
	r.Y -= first.Size * lift       // a label's own box is a little below the middle of its capitals
	if first.Column > 0 {
		width := max(first.Column, r.W+first.Size*slack)
		r.X += (r.W - width) * first.Align.Share()
		r.W = width
	}
	return r
}

var alignments = map[scene.Align]string{scene.Left: "l", scene.Centre: "ctr", scene.Right: "r"}

func (d *drawing) text(t thing) {
	if t.labels == nil {
		return
	}
	first := t.labels[0]
	wrap := "none"
	properties := ""
	spacing := ""
	if t.outline != nil {
		first.Align = scene.Centre
	}
	if first.Column > 0 {
		wrap = "square"
	}
	if typeset.IsRightToLeft(first.Text) {
		properties = ` rtl="1"`
	}
	if len(t.labels) > 1 && t.labels[1].GoesOn {
		spacing = fmt.Sprintf(`<a:lnSpc><a:spcPts val="%d"/></a:lnSpc>`, d.hundredths(leading(t.labels)))
	}
	d.printf(`<p:txBody><a:bodyPr wrap="%s" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"><a:noAutofit/></a:bodyPr><a:lstStyle/>`+
		`<a:p><a:pPr algn="%s"%s>%s</a:pPr>`, wrap, alignments[first.Align], properties, spacing)
	for _, span := range rejoined(t.labels) {
		d.run(span)
	}
	d.printf("</a:p></p:txBody>")
}

// run writes a label as a piece of a paragraph.
func (d *drawing) run(span scene.Shape) {
	font := span.Face.Font()
	faces := ""
	eastAsian := d.eastAsian
	if font.Family == "Liberation Mono" {
		faces = `<a:latin typeface="` + typeface(font) + `"/>`
		if eastAsian != "" && typeset.IsSimple(span.Text) { // a reader may count spaces as Chinese, and they must keep their width
			eastAsian = typeface(font)
		}
	}
	if eastAsian != "" {
		faces += `<a:ea typeface="` + escaped(eastAsian) + `"/>`
	}
	d.printf(`<a:r><a:rPr lang="%s" sz="%d" b="%t" kern="0">%s%s</a:rPr><a:t>%s</a:t></a:r>`,
		d.language, d.hundredths(span.Size), font.Bold, d.scheme.fill(span.Fill), faces, escaped(span.Text))
}

// hundredths returns a length in hundredths of a point.
func (d *drawing) hundredths(length float64) int {
	const point, pointsInInch = 100, 72
	return max(int(math.Round(length*d.unit*(point*pointsInInch)/inch)), point)
}

// rejoined joins a paragraph's lines again, and puts back the spaces between the parts of a line.
func rejoined(labels []scene.Shape) []scene.Shape {
	list := []scene.Shape{labels[0]}
	for i, s := range labels[1:] {
		before := labels[i]
		if s.GoesOn {
			wordIsSplit := before.Rect.W > s.Column-s.Size && !strings.Contains(before.Text, " ")
			last := &list[len(list)-1]
			last.Text = typeset.Rejoined(last.Text, s.Text, wordIsSplit)
			continue
		}
		if s.Rect.X > before.Rect.Right()+rounding {
			s.Text = " " + s.Text
		}
		list = append(list, s)
	}
	return list
}
