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
	r.Y -= first.Size * 0.03
	if first.Column > 0 { // a label's own box is a little below the middle of its capitals
		width := max(first.Column, r.W+first.Size/4)
		r.X = r.X + (r.W-width)*float64(first.Align)/2
		r.W = width
	}
	return r
}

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
		`<a:p><a:pPr algn="%s"%s>%s</a:pPr>`, wrap, [...]string{"l", "ctr", "r"}[first.Align], properties, spacing)
	for _, run := range runs(t.labels) {
		font := run.Face.Font()
		face := ""
		if font.Family == "Liberation Mono" {
			face = `<a:latin typeface="` + typeface(font) + `"/>`
		}
		d.printf(`<a:r><a:rPr lang="%s" sz="%d" b="%t" kern="0">%s%s</a:rPr><a:t>%s</a:t></a:r>`,
			d.language, d.hundredths(run.Size), font.Bold, d.scheme.fill(run.Fill), face, escaped(run.Text))
	}
	d.printf("</a:p></p:txBody>")
}

// hundredths returns a length in hundredths of a point.
func (d *drawing) hundredths(length float64) int {
	return max(int(math.Round(length*d.unit*7200/inch)), 100)
}

// runs joins a paragraph's lines again, and puts back the spaces between the parts of a line.
func runs(labels []scene.Shape) []scene.Shape {
	list := []scene.Shape{labels[0]}
	for i, s := range labels[1:] {
		last := &list[len(list)-1]
		switch {
		case s.GoesOn:
			last.Text = typeset.Rejoined(last.Text, s.Text, labels[i].Rect.W > s.Column-s.Size && !strings.Contains(labels[i].Text, " "))
		case s.Rect.X > labels[i].Rect.Right()+0.01:
			s.Text = " " + s.Text
			fallthrough
		default:
			list = append(list, s)
		}
	}
	return list
}
