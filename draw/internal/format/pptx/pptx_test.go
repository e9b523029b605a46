package pptx

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
)

var design = storytest.Design()

func slideOf(draw func(s *scene.Scene)) scene.Slide {
	s := design.Blank(1280, 720, 1)
	draw(&s)
	return scene.Slide{Scene: &s}
}

// discAt returns a slide with one shape that glides from slide to slide.
func discAt(x float64) scene.Slide {
	return slideOf(func(s *scene.Scene) {
		s.Group("board/disc-1", scene.Figure, "disc 1", func() { s.Box(scene.At(x, 96, 192, 48), 8, scene.Solid(design.Disc(1))) })
	})
}

func write(ctx context.Context, slides ...scene.Slide) ([]byte, error) {
	var file bytes.Buffer
	err := Write(ctx, &file, design, len(slides), func(i int) scene.Slide { return slides[i] })
	return file.Bytes(), err
}

func open(t *testing.T, slides ...scene.Slide) *zip.Reader {
	t.Helper()
	file, err := write(t.Context(), slides...)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

// An element is any element of XML, with all that is inside it.
type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []element  `xml:",any"`
}

func read(t *testing.T, archive *zip.Reader, name string) (root element) {
	t.Helper()
	content, err := fs.ReadFile(archive, name)
	if err == nil {
		err = xml.Unmarshal(content, &root)
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return root
}

// all returns the elements of a name, at any depth.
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
	for _, a := range e.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func TestEveryPartIsSoundAndEveryLinkLeadsToOne(t *testing.T) {
	withMovie := discAt(0)
	withMovie.Movie = &scene.Movie{Area: scene.At(0, 0, 9, 9), Write: func(_ context.Context, w io.Writer) error {
		_, err := io.WriteString(w, "GIF89a")
		return err
	}}
	archive := open(t, discAt(0), withMovie)
	var typed []string
	for _, override := range read(t, archive, "[Content_Types].xml").all("Override") {
		typed = append(typed, override.attr("PartName"))
	}
	linked := map[string]bool{"[Content_Types].xml": true}
	for _, file := range archive.File {
		if path.Ext(file.Name) != ".rels" {
			continue
		}
		linked[file.Name] = true
		folder := path.Dir(path.Dir(file.Name))
		for _, link := range read(t, archive, file.Name).all("Relationship") {
			linked[path.Join(folder, link.attr("Target"))] = true
		}
	}
	for _, file := range archive.File {
		if !linked[file.Name] {
			t.Errorf("nothing leads to %s", file.Name)
		}
		delete(linked, file.Name)
		if path.Ext(file.Name) == ".xml" && file.Name != "[Content_Types].xml" {
			read(t, archive, file.Name)
			if !slices.Contains(typed, "/"+file.Name) {
				t.Errorf("%s has no content type", file.Name)
			}
		}
	}
	if len(linked) > 0 {
		t.Errorf("links lead to parts that are missing: %v", linked)
	}
}

func TestTextStaysTextAndAParagraphStaysWhole(t *testing.T) {
	const text = `if a < b && "c" > d then </a:t> ends nothing here`
	slide := slideOf(func(s *scene.Scene) {
		style := design.Sans(30)
		s.Paragraph(scene.At(0, 0, 300, 200), scene.Left, 36, style, style.Wrap(text, 300))
	})
	slide.Notes = text
	slide.Name = text
	if len(slide.Shapes) < 2 {
		t.Fatal("the text is not wrapped")
	}
	archive := open(t, slide)
	elements := map[string]string{"ppt/slides/slide1.xml": "t", "ppt/notesSlides/slide1.xml": "t", "docProps/core.xml": "title"}
	for part, name := range elements {
		if found := read(t, archive, part).all(name); len(found) != 1 || found[0].Text != text {
			t.Errorf("%s has %v", part, found)
		}
	}
}

func TestAShapeKeepsItsPlaceAndTakesItsColourFromTheTheme(t *testing.T) {
	archive := open(t, discAt(48))
	slide := read(t, archive, "ppt/slides/slide1.xml")
	corner := slide.all("off")[0]
	size := slide.all("ext")[0]
	// 96 pixels are an inch, which is 914,400 units.
	got := strings.Join([]string{corner.attr("x"), corner.attr("y"), size.attr("cx"), size.attr("cy")}, " ")
	if got != "457200 914400 1828800 457200" {
		t.Errorf("the disc is at %s", got)
	}
	slot := slide.all("schemeClr")[0].attr("val")
	if colour := read(t, archive, "ppt/theme/theme1.xml").all(slot)[0].all("srgbClr")[0].attr("val"); colour != "F2C71D" {
		t.Errorf("the disc has the colour %s, of %s", colour, slot)
	}
}

func TestOnlyASlideThatSharesAShapeMorphs(t *testing.T) {
	archive := open(t, discAt(0), discAt(500), slideOf(func(*scene.Scene) {}), discAt(0))
	for name, want := range map[string]int{"slide1": 0, "slide2": 1, "slide3": 0, "slide4": 0} {
		if got := len(read(t, archive, "ppt/slides/"+name+".xml").all("morph")); got != want {
			t.Errorf("%s has %d morphs", name, got)
		}
	}
}

func TestTheSameSlidesGiveTheSameBytes(t *testing.T) {
	first, _ := write(t.Context(), discAt(0))
	second, err := write(t.Context(), discAt(0))
	if err != nil || !bytes.Equal(first, second) {
		t.Errorf("they differ (%v)", err)
	}
}

func TestWritingStopsAtAnError(t *testing.T) {
	failure := errors.New("no movie")
	slide := discAt(0)
	slide.Movie = &scene.Movie{Write: func(context.Context, io.Writer) error { return failure }}
	if _, err := write(t.Context(), slide, discAt(0)); err != failure {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := write(ctx, discAt(0)); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}
