package main

import (
	"archive/zip"
	"encoding/xml"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// An element is any of an XML file.
type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Children []element  `xml:",any"`
	Text     string     `xml:",chardata"`
}

func (e element) all(name string) (found []element) {
	for _, child := range e.Children {
		if child.XMLName.Local == name {
			found = append(found, child)
		}
		found = append(found, child.all(name)...)
	}
	return found
}

func (e element) attr(name string) string {
	if i := slices.IndexFunc(e.Attrs, func(a xml.Attr) bool { return a.Name == xml.Name{Local: name} }); i >= 0 {
		return e.Attrs[i].Value
	}
	return ""
}

// parts returns those of a PPTX, by name. One that is not XML is empty.
func (f folder) parts(name string) map[string]element {
	file := f.read(name)
	archive, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil {
		f.Fatal(err)
	}
	parts := map[string]element{}
	for _, entry := range archive.File {
		var e element
		data, _ := fs.ReadFile(archive, entry.Name)
		err := xml.Unmarshal(data, &e)
		if err != nil && path.Ext(entry.Name) != ".gif" {
			f.Fatalf("%s is not XML", entry.Name)
		}
		parts[entry.Name] = e
	}
	return parts
}

// packageFaults holds a PPTX to the rules whose breach makes PowerPoint offer a repair.
func packageFaults(parts map[string]element) (faults []string) {
	expect := func(holds bool, what ...any) {
		if !holds {
			faults = append(faults, fmt.Sprintln(what...))
		}
	}
	typed := map[string]bool{}
	themes := map[string]int{}
	for _, o := range parts["[Content_Types].xml"].all("Override") {
		_, exists := parts[o.attr("PartName")[1:]]
		typed[o.attr("PartName")[1:]] = true
		expect(exists, "an override for nothing:", o.Attrs)
	}
	needs := map[string][]string{"presentation": {"slideMaster", "notesMaster", "theme", "presProps", "slide"},
		"sld":       {"slideLayout", "notesSlide"},
		"sldMaster": {"slideLayout", "theme"}, "sldLayout": {"slideMaster"}, "notes": {"slide", "notesMaster"}, "notesMaster": {"theme"}}
	for name, part := range parts {
		expect(typed[name] || !strings.HasSuffix(name, ".xml") || name[0] == '[', name, "has no type")
		var linked []string
		for _, link := range parts[path.Dir(name)+"/_rels/"+path.Base(name)+".rels"].Children {
			target := path.Join(path.Dir(name), link.attr("Target"))
			_, exists := parts[target]
			linked = append(linked, path.Base(link.attr("Type")))
			if strings.Contains(name, "Master") && strings.Contains(target, "theme") {
				themes[target]++
			}
			expect(exists && themes[target] < 2, name, "has a bad link to", target)
		}
		for _, needed := range needs[part.XMLName.Local] {
			expect(slices.Contains(linked, needed), name, "has no link to a", needed)
		}
		seen := map[int64]bool{}
		for tag, bounds := range map[string][2]int64{"cNvPr": {1, 1 << 31}, "sldId": {256, 1 << 31}, "sldMasterId": {1 << 31, 1 << 32},
			"sldLayoutId": {1<<31 + 1, 1 << 32}} {
			for _, e := range part.all(tag) {
				id, _ := strconv.ParseInt(e.attr("id"), 10, 64)
				expect(!seen[id] && bounds[0] <= id && id < bounds[1], name, "has a bad", tag, id)
				seen[id] = true
			}
		}
		for _, e := range slices.Concat(part.all("off"), part.all("ext"), part.all("pt")) {
			for _, a := range e.Attrs {
				n, err := strconv.Atoi(a.Value)
				expect(err == nil && (n >= 0 || e.XMLName.Local == "off"), name, "has the length", a)
			}
		}
		for _, list := range []string{"fillStyleLst", "lnStyleLst", "effectStyleLst", "bgFillStyleLst"} {
			expect(part.XMLName.Local != "theme" || len(part.all(list)[0].Children) == 3, name, "has a short", list)
		}
		expect(part.XMLName.Local != "notesMaster" || part.all("notesStyle") != nil, name, "has no style")
		for _, group := range part.all("grpSp") {
			expect(group.all("cNvPr")[0].attr("descr") != "", name, "has a group without alt text")
		}
	}
	return faults
}

func TestEveryPPTXKeepsTheRulesOfItsFormat(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	const title = `<a:t>Hà Nội & "]]>`
	for _, line := range []string{"deck --theme dark --pegs <b>,&,C", "slides -n 2 --code java", "tree -n 7 --depth 6",
		"explain --background none",
		"figure states"} {
		f.hanoi(line+" -o x.pptx", "--title", title)
		first := f.read("x.pptx")
		parts := f.parts("x.pptx")
		if faults := packageFaults(parts); faults != nil || parts["ppt/slides/slide1.xml"].all("t")[0].Text != title {
			t.Errorf("%s: %q", line, faults)
		}
		f.hanoi(line+" -o x.pptx", "--title", title)
		if f.read("x.pptx") != first {
			t.Errorf("%s gives other bytes the second time", line)
		}
	}
}

func TestTheDeckIsNative(t *testing.T) {
	f := newFolder(t)
	f.hanoi("deck --lang de")
	parts := f.parts("deck.pptx")
	wrapped := 0
	for i := range len(parts["ppt/presentation.xml"].all("sldId")) {
		slide := parts[fmt.Sprintf("ppt/slides/slide%d.xml", i+1)]
		notes := parts[fmt.Sprintf("ppt/notesSlides/slide%d.xml", i+1)]
		if slide.all("ph")[0].attr("type") != "title" || notes.all("t")[0].Text == "" || slide.all("fade") == nil ||
			slide.all("srgbClr") != nil {
			t.Errorf("slide %d lacks a title, notes or a fade, or has a colour that is not the theme's", i+1)
		}
		if fields := slide.all("fld"); len(fields) != 1 || fields[0].all("t")[0].Text != fmt.Sprint(i+1) {
			t.Errorf("slide %d has no field for its number", i+1)
		}
		for _, run := range slide.all("r") {
			if run.all("rPr")[0].attr("lang") != "de-DE" {
				t.Errorf("slide %d has text in %s", i+1, run.all("rPr")[0].attr("lang"))
			}
			if size, _ := strconv.Atoi(run.all("rPr")[0].attr("sz")); size < 2400 {
				t.Errorf("slide %d has text of size %d", i+1, size)
			}
		}
		wrapped += len(slide.all("lnSpc"))
		if (slide.all("morph") != nil) != (4 <= i && i <= 8 || i == 18) {
			t.Errorf("slide %d has the wrong transition", i+1)
		}
	}
	shapes := parts["ppt/slides/slide6.xml"].all("sp")
	disc := slices.IndexFunc(shapes, func(e element) bool { return e.all("cNvPr")[0].attr("name") == "!!board/disc-3" })
	if disc < 0 || shapes[disc].all("t")[0].Text != "3" || shapes[disc].all("prstGeom")[0].attr("prst") != "roundRect" || wrapped == 0 {
		t.Errorf("disc 3 is not one shape with its number, or none of the paragraphs (%d) is one box", wrapped)
	}
}

func TestImpressDrawsWhatWeDraw(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	f := newFolder(t, "soffice", "pdftoppm", "pdftotext")
	lines := map[string]string{"deck": "deck --code python", "dark": "deck -n 6 --lang es --theme dark --pegs A,B,C,D", "tree": "tree -n 3",
		"explain": "explain --symbolic", "slides": "slides -n 2 --code java"}
	convert := []string{"-env:UserInstallation=file://" + filepath.Join(f.path, "profile"), "--headless", "--convert-to", "pdf"}
	for name, line := range lines {
		f.hanoi(line + " -o " + name + ".pptx")
		f.hanoi(line + " -o own-" + name + ".pdf")
		convert = append(convert, name+".pptx")
	}
	f.run("soffice", convert...)
	for name := range lines {
		pages := func(file string) []string { return strings.Split(f.run("pdftotext", file, "-"), "\f") }
		letters := func(page string) string {
			return string(slices.Sorted(slices.Values([]rune(strings.Join(strings.Fields(page), "")))))
		}
		own := pages("own-" + name + ".pdf")
		theirs := pages(name + ".pdf")
		parts := f.parts(name + ".pptx")
		ahead := 0 // pages of the PDF
		for i := range len(theirs) - 1 {
			slide := parts[fmt.Sprintf("ppt/slides/slide%d.xml", i+1)]
			if slide.all("pic") != nil { // the PDF has boards in place of the GIF
				ahead = len(own) - len(theirs)
				continue
			}
			for file, page := range map[string]int{name: i + 1, "own-" + name: i + 1 + ahead} {
				f.run("pdftoppm", "-r", "48", "-f", fmt.Sprint(page), "-png", "-singlefile", file+".pdf", file)
			}
			want := own[i+ahead]
			if slide.all("fld") != nil {
				want += fmt.Sprint(i + 1)
			}
			if d := difference(f.picture(name+".png"), f.picture("own-"+name+".png")); d > 32 || letters(want) != letters(theirs[i]) {
				t.Errorf("%s, page %d differs by %d:\n%s\n%s", name, i+1, d, want, theirs[i])
			}
		}
		if len(theirs)+ahead != len(own) {
			t.Errorf("%s has %d pages, and our PDF %d", name, len(theirs)-1, len(own)-1)
		}
	}
}

func TestTheCodeOfADeckIsOneTextBox(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.hanoi("deck --code python")
	var got []string
	for _, shape := range f.parts("deck.pptx")["ppt/slides/slide12.xml"].all("sp") {
		if shape.all("cNvPr")[0].attr("name") != "code/lines" {
			continue
		}
		for _, paragraph := range shape.all("p") {
			line := ""
			for _, run := range paragraph.all("t") {
				line += run.Text
			}
			got = append(got, line)
		}
	}
	if len(got) < 7 || got[0] != "def hanoi(n, source, target, spare):" || got[1] != "  if n == 1:" {
		t.Errorf("the box has %q", got)
	}
}

func TestChineseSlidesNameTheirFont(t *testing.T) {
	onlyInCI(t) // it needs a font of the system
	t.Parallel()
	f := newFolder(t)
	f.hanoi("deck --lang zh")
	parts := f.parts("deck.pptx")
	title := parts["ppt/slides/slide1.xml"].all("rPr")[0]
	font := parts["ppt/theme/theme1.xml"].all("ea")[0].attr("typeface")
	if font == "" || title.attr("lang") != "zh-CN" || title.all("ea")[0].attr("typeface") != font {
		t.Errorf("the theme has the font %q, and the title is %+v", font, title)
	}
}
