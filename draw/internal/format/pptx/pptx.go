// Package pptx writes slides as a PowerPoint file whose shapes and text can be edited.
// The slides are streamed, and the same slides give the same bytes.
package pptx

import (
	"archive/zip"
	"cmp"
	"compress/flate"
	"context"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

const (
	header     = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
	office     = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	namespaces = ` xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="` + office +
		`" xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"`
	presentation = "application/vnd.openxmlformats-officedocument.presentationml."
)

// An archive is the package that is being written. It keeps the first error.
type archive struct {
	*zip.Writer
	overrides strings.Builder
	err       error
}

// A link is a relationship. Its id is its place among a part's links, from rId1.
type link struct{ relation, target string }

// create begins a file. Its date is fixed, so that the bytes are always the same.
func (a *archive) create(name string, method uint16) io.Writer {
	w, err := a.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
	a.err = cmp.Or(a.err, err)
	if err != nil {
		return io.Discard
	}
	return w
}

func (a *archive) file(name, xml string) {
	_, err := io.WriteString(a.create(name, zip.Deflate), header+xml)
	a.err = cmp.Or(a.err, err)
}

// part writes a part of the package, with its content type and its links.
func (a *archive) part(name, contentType, xml string, links ...link) {
	fmt.Fprintf(&a.overrides, `<Override PartName="/%s" ContentType="%s+xml"/>`, name, contentType)
	a.file(name, xml)
	if links != nil {
		a.links(path.Dir(name)+"/_rels/"+path.Base(name)+".rels", links...)
	}
}

func (a *archive) links(name string, links ...link) {
	var xml strings.Builder
	for i, l := range links {
		if !strings.Contains(l.relation, ":") {
			l.relation = office + "/" + l.relation
		}
		fmt.Fprintf(&xml, `<Relationship Id="rId%d" Type="%s" Target="%s"/>`, i+1, l.relation, l.target)
	}
	a.file(name, `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`+xml.String()+"</Relationships>")
}

// Write writes so many slides, which all have the size of the first.
func Write(ctx context.Context, w io.Writer, design theme.Design, count int, slide func(i int) scene.Slide) error {
	const compression = 4    // a low level, for speed
	const firstSlideID = 256 // the least that the format allows
	a := &archive{Writer: zip.NewWriter(w)}
	first := slide(0)
	packer, _ := flate.NewWriter(nil, compression) // one for all parts, since each takes a megabyte
	a.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		packer.Reset(w)
		return packer, nil
	})
	d := drawing{scheme: schemeOf(design), unit: unitOf(first.Scene), language: wholeTag(first.Language)}
	d.eastAsian = eastAsianFont(design)
	d.isNumbered = count > 1
	links := []link{{"slideMaster", "slideMasters/slideMaster1.xml"}, {"notesMaster", "notesMasters/notesMaster1.xml"},
		{"theme", "theme/theme1.xml"}, {"presProps", "presProps.xml"}}
	var ids strings.Builder
	for i := 0; i < count && a.err == nil; i++ {
		err := a.slide(ctx, &d, i+1, slide(i))
		a.err = cmp.Or(ctx.Err(), err, a.err)
		links = append(links, link{"slide", fmt.Sprintf("slides/slide%d.xml", i+1)})
		fmt.Fprintf(&ids, `<p:sldId id="%d" r:id="rId%d"/>`, firstSlideID+i, len(links))
	}
	a.masters(&d, design, first.Scene)
	a.part("ppt/presentation.xml", presentation+"presentation.main", fmt.Sprintf(`<p:presentation%s>`+
		`<p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>`+
		`<p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst><p:sldIdLst>%s</p:sldIdLst>`+
		`<p:sldSz cx="%d" cy="%d"/><p:notesSz cx="6858000" cy="9144000"/></p:presentation>`,
		namespaces, ids.String(), max(d.emu(first.W), inch), max(d.emu(first.H), inch)), links...)
	a.part("ppt/presProps.xml", presentation+"presProps", "<p:presentationPr"+namespaces+"/>")
	a.part("docProps/core.xml", "application/vnd.openxmlformats-package.core-properties",
		`<cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" `+
			`xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>`+escaped(first.Name)+"</dc:title></cp:coreProperties>")
	a.links("_rels/.rels", link{"officeDocument", "ppt/presentation.xml"},
		link{"http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties", "docProps/core.xml"})
	a.file("[Content_Types].xml", `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">`+
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>`+
		`<Default Extension="xml" ContentType="application/xml"/><Default Extension="gif" ContentType="image/gif"/>`+
		a.overrides.String()+"</Types>")
	err := a.Close()
	return cmp.Or(a.err, err)
}

// Lengths in the format's unit, the EMU. A side of a slide is at least an inch.
const (
	inch        = 914400
	longestSide = 56 * inch
)

// unitOf returns the length of a scene's unit, at 96 pixels to the inch or as near as fits.
func unitOf(s *scene.Scene) float64 {
	const pixelsInInch = 96
	return min(s.Scale*inch/pixelsInInch, math.Floor(longestSide/max(s.W, s.H)))
}

func (a *archive) slide(ctx context.Context, d *drawing, number int, s scene.Slide) (err error) {
	name := fmt.Sprint("slide", number, ".xml")
	links := []link{{"slideLayout", "../slideLayouts/slideLayout1.xml"}, {"notesSlide", "../notesSlides/" + name}}
	before := d.travellers
	d.scene(s.Scene)
	if d.isNumbered {
		d.slideNumber(number)
	}
	if s.Movie != nil {
		links = append(links, link{"image", fmt.Sprint("../media/movie", number, ".gif")})
		d.movie(s.Movie, len(links))
		err = s.Movie.Write(ctx, a.create(fmt.Sprint("ppt/media/movie", number, ".gif"), zip.Store))
	}
	transition := fade
	if slices.ContainsFunc(d.travellers, func(name string) bool { return slices.Contains(before, name) }) {
		transition = morph
	}
	a.part("ppt/slides/"+name, presentation+"slide",
		"<p:sld"+namespaces+"><p:cSld>"+shapeTree(d.xml.String())+"</p:cSld>"+masterColours+transition+"</p:sld>", links...)
	notes := fmt.Sprintf(`<a:p><a:r><a:rPr lang="%s"/><a:t>%s</a:t></a:r></a:p>`, d.language, escaped(s.Notes))
	a.part("ppt/notesSlides/"+name, presentation+"notesSlide",
		"<p:notes"+namespaces+"><p:cSld>"+notesShapes("", "", notes)+"</p:cSld></p:notes>",
		link{"notesMaster", "../notesMasters/notesMaster1.xml"}, link{"slide", "../slides/" + name})
	return err
}

// Morph pairs the shapes whose names begin with !!. A program that does not know it fades.
const (
	fade  = `<p:transition spd="fast"><p:fade/></p:transition>`
	morph = `<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">` +
		`<mc:Choice xmlns:p159="http://schemas.microsoft.com/office/powerpoint/2015/09/main" Requires="p159">` +
		`<p:transition spd="slow"><p159:morph option="byObject"/></p:transition></mc:Choice>` +
		`<mc:Fallback>` + fade + `</mc:Fallback></mc:AlternateContent>`
)

func escaped(text string) string {
	var out strings.Builder
	xml.EscapeText(&out, []byte(text))
	return out.String()
}
