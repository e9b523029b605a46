package pptx

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/language"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/typeset"
)

const masterColours = "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>"

func shapeTree(shapes string) string {
	return `<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>` + shapes + "</p:spTree>"
}

func placeholder(id int, name, attributes, place, paragraphs string) string {
	body := "<a:bodyPr/>"
	if strings.Contains(attributes, "sldNum") { // it fits into the margin
		body = `<a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/>`
	}
	if paragraphs != "" {
		paragraphs = "<p:txBody>" + body + "<a:lstStyle/>" + paragraphs + "</p:txBody>"
	}
	return fmt.Sprintf(`<p:sp><p:nvSpPr><p:cNvPr id="%d" name="%s"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>`+
		`<p:nvPr><p:ph %s/></p:nvPr></p:nvSpPr><p:spPr>%s</p:spPr>%s</p:sp>`, id, name, attributes, place, paragraphs)
}

func notesShapes(picture, body, paragraphs string) string {
	return shapeTree(placeholder(2, "Slide", `type="sldImg"`, picture, "") + placeholder(3, "Notes", `type="body" idx="1"`,
		body, paragraphs))
}

const rectangle = `<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>`

// The sizes of the masters' text, in hundredths of a point.
const (
	titleSize = 3600
	bodySize  = 2400
	notesSize = 1200
)

// masters writes what all slides stand on: a master with one layout, a master for the notes, and a theme for each.
func (a *archive) masters(d *drawing, design theme.Design, first *scene.Scene) {
	a.slideMaster(d, design, first)
	a.layout(d)
	a.notesMaster()
	definition := themeOf(d.scheme, typeface(design.Fonts.Sans.Font()), d.eastAsian)
	for _, name := range []string{"ppt/theme/theme1.xml", "ppt/theme/theme2.xml"} {
		a.part(name, "application/vnd.openxmlformats-officedocument.theme", definition)
	}
}

// textStyle returns a style of a master: bold in the font of headings, or else plain in that of the body.
func textStyle(name string, size int, isHeading bool) string {
	const style = `<p:%[1]s><a:lvl1pPr><a:defRPr sz="%[2]d" b="%[3]d"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill>` +
		`<a:latin typeface="+%[4]s-lt"/><a:ea typeface="+%[4]s-ea"/></a:defRPr></a:lvl1pPr></p:%[1]s>`
	if isHeading {
		return fmt.Sprintf(style, name, size, 1, "mj")
	}
	return fmt.Sprintf(style, name, size, 0, "mn")
}

func (a *archive) slideMaster(d *drawing, design theme.Design, first *scene.Scene) {
	const marginsAcross, marginsDown, titlesDown = 30, 40, 7.5 // how many would fill the slide
	const layouts = `<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>`
	background := `<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>`
	if design.Transparent {
		background = "<p:bg><p:bgPr><a:noFill/><a:effectLst/></p:bgPr></p:bg>"
	}
	margin := first.W / marginsAcross
	title := scene.At(margin, first.H/marginsDown, first.W-2*margin, first.H/titlesDown)
	number := scene.At(first.W-margin, first.H-margin, margin, margin)
	shapes := shapeTree(placeholder(2, "Title", `type="title"`, d.place(title)+rectangle, "<a:p/>") +
		placeholder(3, "Slide Number", `type="sldNum" sz="quarter" idx="4"`, d.place(number)+rectangle, d.numberField("‹#›")))
	styles := textStyle("titleStyle", titleSize, true) + textStyle("bodyStyle", bodySize, false) + textStyle("otherStyle", bodySize, false)
	xml := "<p:sldMaster" + namespaces + "><p:cSld>" + background + shapes + "</p:cSld>" +
		colourMap(d.scheme.dark) + layouts + "<p:txStyles>" + styles + "</p:txStyles></p:sldMaster>"
	a.part("ppt/slideMasters/slideMaster1.xml", presentation+"slideMaster", xml,
		link{"slideLayout", "../slideLayouts/slideLayout1.xml"}, link{"theme", "../theme/theme1.xml"})
}

// numberField returns a paragraph that a reader fills with its slide's number.
func (d *drawing) numberField(text string) string {
	return fmt.Sprintf(`<a:p><a:pPr algn="ctr"/><a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum">`+
		`<a:rPr lang="%s" sz="%d"/><a:t>%s</a:t></a:fld></a:p>`, d.language, notesSize, text)
}

func (a *archive) layout(d *drawing) {
	shapes := shapeTree(placeholder(2, "Title", `type="title"`, "", "<a:p/>") +
		placeholder(3, "Slide Number", `type="sldNum" sz="quarter" idx="12"`, "", d.numberField("‹#›")))
	xml := "<p:sldLayout" + namespaces + ` type="titleOnly" preserve="1"><p:cSld name="Title Only">` + shapes + "</p:cSld>" +
		masterColours + "</p:sldLayout>"
	a.part("ppt/slideLayouts/slideLayout1.xml", presentation+"slideLayout", xml, link{"slideMaster", "../slideMasters/slideMaster1.xml"})
}

func (a *archive) notesMaster() {
	const box = `<a:xfrm><a:off x="685800" y="%d"/><a:ext cx="5486400" cy="%d"/></a:xfrm>` + rectangle
	const pictureTop, pictureHeight, notesTop, notesHeight = inch, 3086100, 4400550, 3600450
	shapes := notesShapes(fmt.Sprintf(box, pictureTop, pictureHeight), fmt.Sprintf(box, notesTop, notesHeight), "<a:p/>")
	xml := "<p:notesMaster" + namespaces + "><p:cSld>" + shapes + "</p:cSld>" +
		colourMap(false) + textStyle("notesStyle", notesSize, false) + "</p:notesMaster>"
	a.part("ppt/notesMasters/notesMaster1.xml", presentation+"notesMaster", xml, link{"theme", "../theme/theme2.xml"})
}

func colourMap(dark bool) string {
	ground := "lt"
	ink := "dk"
	if dark {
		ground, ink = ink, ground
	}
	return fmt.Sprintf(`<p:clrMap bg1="%s1" tx1="%s1" bg2="%[1]s2" tx2="%[2]s2" accent1="accent1" accent2="accent2" accent3="accent3" `+
		`accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>`, ground, ink)
}

// typeface returns a font's name. The built-in ones have the widths of two that every office has.
func typeface(f *typeset.Font) string {
	return cmp.Or(map[string]string{"Liberation Sans": "Arial", "Liberation Mono": "Courier New"}[f.Family], f.Family)
}

// eastAsianFont returns the font that draws a design's Chinese characters, or nothing if it has none.
func eastAsianFont(design theme.Design) string {
	for g := range design.Fonts.Sans.Glyphs("一") {
		if g.Font != design.Fonts.Sans.Font() || typeface(g.Font) == g.Font.Family {
			return g.Font.Family
		}
	}
	return ""
}

// wholeTag adds its usual region to a language that has none: a spelling checker knows zh-CN, and not zh.
func wholeTag(tag string) string {
	parsed, err := language.Parse(tag)
	region, confidence := parsed.Region()
	if err != nil || confidence == language.No {
		return tag
	}
	base, _ := parsed.Base()
	return base.String() + "-" + region.String()
}

func themeOf(s scheme, font, eastAsian string) string {
	const fill = `<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>`
	thrice := func(list, entry string) string {
		return "<a:" + list + ">" + strings.Repeat(entry, 3) + "</a:" + list + ">"
	}
	fonts := `<a:latin typeface="` + escaped(font) + `"/><a:ea typeface="` + escaped(eastAsian) + `"/><a:cs typeface=""/>`
	return `<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="hanoi"><a:themeElements>` + s.definition() +
		`<a:fontScheme name="hanoi"><a:majorFont>` + fonts + "</a:majorFont><a:minorFont>" + fonts + "</a:minorFont></a:fontScheme>" +
		`<a:fmtScheme name="hanoi">` + thrice("fillStyleLst", fill) + thrice("lnStyleLst", `<a:ln w="12700">`+fill+"</a:ln>") +
		thrice("effectStyleLst", "<a:effectStyle><a:effectLst/></a:effectStyle>") + thrice("bgFillStyleLst", fill) +
		"</a:fmtScheme></a:themeElements></a:theme>"
}
