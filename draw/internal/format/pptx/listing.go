package pptx

import (
	"math"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// listing writes lines of code as one text box, with a paragraph for each line and spaces for its indent.
func (d *drawing) listing(labels []scene.Shape, name string) {
	first := labels[0]
	pitch := pitchOf(labels)
	frame := first.Rect
	for _, label := range labels {
		frame = frame.Union(label.Rect)
	}
	// Readers put the extra height of a line above it, so the box begins that much higher.
	const descent = 0.2 // of a line
	top := first.Points[0].Y - pitch*(1-descent)
	lines := linesOf(labels, pitch)
	width := frame.W + 2*first.Size // to spare, since programs measure differently
	left := frame.X - (width-frame.W)*first.Align.Share()
	d.printf(`<p:sp><p:nvSpPr>%s<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr><p:spPr>%s%s<a:noFill/></p:spPr>`,
		d.identity(name, ""), d.place(scene.At(left, top, width, pitch*float64(len(lines)))), rectangle)
	d.printf(`<p:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="t"><a:noAutofit/></a:bodyPr><a:lstStyle/>`)
	for _, line := range lines {
		d.printf(`<a:p><a:pPr algn="%s"><a:lnSpc><a:spcPts val="%d"/></a:lnSpc></a:pPr>`, alignments[first.Align], d.hundredths(pitch))
		d.codeLine(line, frame.X)
		d.printf("</a:p>")
	}
	d.printf("</p:txBody></p:sp>")
}

// codeLine writes the labels of a line, and the spaces before each.
func (d *drawing) codeLine(line []scene.Shape, x float64) {
	for _, label := range line {
		text := strings.TrimLeft(label.Text, " ")
		count := int(math.Round((label.Rect.X-x)/(label.Face.Width(" ")*label.Size))) + len(label.Text) - len(text)
		if count > 0 && label.Align == scene.Left {
			spaces := label
			spaces.Text = strings.Repeat(" ", count)
			d.run(spaces)
		}
		label.Text = text
		d.run(label)
		x = label.Rect.Right()
	}
}

// pitchOf returns the least distance from one line to the next.
func pitchOf(labels []scene.Shape) float64 {
	pitch := math.Inf(1)
	for i, label := range labels[1:] {
		if step := label.Points[0].Y - labels[i].Points[0].Y; step > rounding {
			pitch = min(pitch, step)
		}
	}
	if math.IsInf(pitch, 1) {
		return labels[0].Size * lineHeight
	}
	return pitch
}

// linesOf sorts labels into lines, of which some may be empty.
func linesOf(labels []scene.Shape, pitch float64) (lines [][]scene.Shape) {
	for _, label := range labels {
		i := int(math.Round((label.Points[0].Y - labels[0].Points[0].Y) / pitch))
		for len(lines) <= i {
			lines = append(lines, nil)
		}
		lines[i] = append(lines[i], label)
	}
	return lines
}
