package pptx

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/typeset"
)

const masterColours = "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>"

func shapeTree(shapes string) string {
	return `<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>` + shapes + "</p:spTree>"
}

func placeholder(id int, name, kind, place, paragraphs string) string {
	if paragraphs != "" {
		paragraphs = "<p:txBody><a:bodyPr/><a:lstStyle/>" + paragraphs + "</p:txBody>"
	}
	return fmt.Sprintf(`<p:sp><p:nvSpPr><p:cNvPr id="%d" name="%s"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>`+
		`<p:nvPr><p:ph %s/></p:nvPr></p:nvSpPr><p:spPr>%s</p:spPr>%s</p:sp>`, id, name, kind, place, paragraphs)
}

func notesShapes(picture, body, paragraphs string) string {
	return shapeTree(placeholder(2, "Slide", `type="sldImg"`, picture, "") + placeholder(3, "Notes", `type="body" idx="1"`,
		body, paragraphs))
}

const rectangle = `<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>`

// masters writes what all slides stand on: a master with one layout, a master for the notes, and a theme for each.
func (a *archive) masters(d *drawing, design theme.Design, first *scene.Scene) {
	background := `<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>`
	if design.Transparent {
		background = "<p:bg><p:bgPr><a:noFill/><a:effectLst/></p:bgPr></p:bg>"
	}
	title := d.place(scene.At(first.W/30, first.H/40, first.W*14/15, first.H/7.5)) + rectangle
	const text = `<a:lvl1pPr><a:defRPr sz="%d" b="%d"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill>` +
		`<a:latin typeface="+%s-lt"/></a:defRPr></a:lvl1pPr>`
	a.part("ppt/slideMasters/slideMaster1.xml", presentation+"slideMaster", "<p:sldMaster"+namespaces+"><p:cSld>"+background+
		shapeTree(placeholder(2, "Title", `type="title"`, title, "<a:p/>"))+"</p:cSld>"+colourMap(d.scheme.dark)+
		`<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst><p:txStyles>`+
		"<p:titleStyle>"+fmt.Sprintf(text, 3600, 1, "mj")+"</p:titleStyle><p:bodyStyle>"+fmt.Sprintf(text, 2400, 0, "mn")+"</p:bodyStyle>"+
		"<p:otherStyle>"+fmt.Sprintf(text, 2400, 0, "mn")+"</p:otherStyle></p:txStyles></p:sldMaster>",
		link{"slideLayout", "../slideLayouts/slideLayout1.xml"}, link{"theme", "../theme/theme1.xml"})
	a.part("ppt/slideLayouts/slideLayout1.xml", presentation+"slideLayout", "<p:sldLayout"+namespaces+` type="titleOnly" preserve="1">`+
		`<p:cSld name="Title Only">`+shapeTree(placeholder(2, "Title", `type="title"`, "",
		"<a:p/>"))+"</p:cSld>"+masterColours+"</p:sldLayout>",
		link{"slideMaster", "../slideMasters/slideMaster1.xml"})
	const box = `<a:xfrm><a:off x="685800" y="%d"/><a:ext cx="5486400" cy="%d"/></a:xfrm>` + rectangle
	a.part("ppt/notesMasters/notesMaster1.xml", presentation+"notesMaster", "<p:notesMaster"+namespaces+"><p:cSld>"+
		notesShapes(fmt.Sprintf(box, inch, 3086100), fmt.Sprintf(box, 4400550, 3600450), "<a:p/>")+"</p:cSld>"+colourMap(false)+
		"<p:notesStyle>"+fmt.Sprintf(text, 1200, 0, "mn")+"</p:notesStyle></p:notesMaster>", link{"theme", "../theme/theme2.xml"})
	for _, name := range []string{"ppt/theme/theme1.xml", "ppt/theme/theme2.xml"} {
		a.part(name, "application/vnd.openxmlformats-officedocument.theme", themeOf(d.scheme, typeface(design.Fonts.Sans.Font())))
	}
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

func themeOf(s scheme, font string) string {
	const fill = `<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>`
	thrice := func(list, entry string) string {
		return "<a:" + list + ">" + strings.Repeat(entry, 3) + "</a:" + list + ">"
	}
	fonts := `<a:latin typeface="` + escaped(font) + `"/><a:ea typeface=""/><a:cs typeface=""/>`
	return `<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="hanoi"><a:themeElements>` + s.definition() +
		`<a:fontScheme name="hanoi"><a:majorFont>` + fonts + "</a:majorFont><a:minorFont>" + fonts + "</a:minorFont></a:fontScheme>" +
		`<a:fmtScheme name="hanoi">` + thrice("fillStyleLst", fill) + thrice("lnStyleLst", `<a:ln w="12700">`+fill+"</a:ln>") +
		thrice("effectStyleLst", "<a:effectStyle><a:effectLst/></a:effectStyle>") + thrice("bgFillStyleLst", fill) +
		"</a:fmtScheme></a:themeElements></a:theme>"
}
