// Package pdf writes scenes as the pages of a vector PDF that meets PDF/UA-1: tagged, with
// real text, and without scripts. No Go library writes shaped text or tags. Pages are streamed.
package pdf

import (
	"bufio"
	"cmp"
	"compress/zlib"
	"context"
	"fmt"
	"html"
	"io"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// A document is a file that is being written, with what its last objects will refer to.
type document struct {
	file
	pageTree, resources, tags ref
	pages, elements           []ref // the elements are the document's own children
	owners                    []ref // for each page, the array of the elements that own its marked content
	bookmarks                 []bookmark
	fonts                     []*subset
	hasTitle                  bool
	content                   content
}

type bookmark struct {
	text string
	page ref
	y    float64
}

// Write writes so many pages. The first gives the file its name and language. A scene's Scale is in points for each unit.
func Write(ctx context.Context, w io.Writer, pages int, page func(i int) *scene.Scene) error {
	d := &document{file: file{out: bufio.NewWriter(w)}}
	const compression = 4 // a low level, for speed
	d.packer, _ = zlib.NewWriterLevel(nil, compression)
	d.printf("%%PDF-1.7\n%%\xe2\xe3\xcf\xd3\n")
	d.pageTree = d.reserve()
	d.resources = d.reserve()
	d.tags = d.reserve()
	var name, language string
	for i := range pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := d.out.Flush(); err != nil {
			return err
		}
		s := page(i)
		name = cmp.Or(name, s.Name, s.Title)
		language = cmp.Or(language, s.Language)
		d.page(s)
	}
	d.put(d.pageTree, "/Type/Pages/Kids%v/Count %d", d.pages, pages)
	var fonts string
	for i, f := range d.fonts {
		fonts += fmt.Sprintf("/F%d %v", i, f.embed(&d.file))
	}
	d.put(d.resources, "/Font<<%s>>", fonts)
	structure := d.structure()
	outline := d.outline(name)
	about := d.stream("/Type/Metadata/Subtype/XML", fmt.Appendf(nil, metadata, html.EscapeString(typeset.Unmarked(name))))
	catalog := d.add("/Type/Catalog/Pages %v/Lang%s/MarkInfo<</Marked true>>/ViewerPreferences<</DisplayDocTitle true>>"+
		"/StructTreeRoot %v/Outlines %v/Metadata %v", d.pageTree, quoted(language), structure, outline, about)
	info := d.add("/Title%s/Creator(hanoi)", quoted(name))
	return d.end(catalog, info)
}

const metadata = `<?xpacket begin="` + "\ufeff" + `" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">%s</rdf:li></rdf:Alt></dc:title><pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>`

func (d *document) page(s *scene.Scene) {
	t := tagger{document: d, page: d.reserve(), scene: s}
	d.bookmarks = append(d.bookmarks, bookmark{cmp.Or(s.Bookmark, s.Title), t.page, s.H * s.Scale})
	d.content.begin(s)
	white := scene.Color{R: 255, G: 255, B: 255, A: 255}
	if s.Background.A != 0 && s.Background != white {
		t.artifact([]scene.Shape{{Rect: scene.At(0, 0, s.W, s.H), Paint: scene.Solid(s.Background)}})
	}
	d.elements = append(d.elements, t.children(s.Whole(), d.tags)...)
	contents := d.compressed("", d.content.data)
	d.put(t.page, "/Type/Page/Parent %v/MediaBox[0 0 %.2f %.2f]/Resources %v/Contents %v/StructParents %d/Tabs/S",
		d.pageTree, s.W*s.Scale, s.H*s.Scale, d.resources, contents, len(d.pages))
	owners := d.addArray(t.owners)
	d.pages = append(d.pages, t.page)
	d.owners = append(d.owners, owners)
}

// structure writes the root of the tags, which a screen reader follows.
func (d *document) structure() ref {
	root := d.reserve()
	d.put(d.tags, "/Type/StructElem/S/Document/P %v/K%v", root, d.elements)
	var numbers []byte
	for i, owners := range d.owners {
		numbers = fmt.Appendf(numbers, "%d %v ", i, owners)
	}
	parents := d.add("/Nums[%s]", numbers)
	return d.put(root, "/Type/StructTreeRoot/K %v/ParentTree %v/ParentTreeNextKey %d", d.tags, parents, len(d.pages))
}

// outline writes the bookmarks. One without a text gets the name of the file.
func (d *document) outline(name string) ref {
	root := d.reserve()
	first := root + 1
	last := root + ref(len(d.bookmarks))
	for _, b := range d.bookmarks {
		r := d.reserve()
		links := ""
		if r > first {
			links += fmt.Sprint("/Prev ", r-1)
		}
		if r < last {
			links += fmt.Sprint("/Next ", r+1)
		}
		d.put(r, "/Title%s/Parent %v%s/Dest[%v/XYZ null %.0f null]", quoted(cmp.Or(b.text, name)), root, links, b.page, b.y)
	}
	return d.put(root, "/Type/Outlines/First %v/Last %v/Count %d", first, last, len(d.bookmarks))
}
