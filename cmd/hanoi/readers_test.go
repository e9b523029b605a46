package main

import (
	"encoding/xml"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif"
	_ "image/png"
	"io"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goitalic"
)

// The outputs, as programs that we did not write read them.

func (f folder) pdfText(name string) string {
	f.Helper()
	f.run("qpdf", "--check", name)
	return f.run("pdftotext", "-layout", name, "-")
}

func (f folder) picture(name string) image.Image {
	f.Helper()
	img, _, err := image.Decode(strings.NewReader(f.read(name)))
	if err != nil {
		f.Fatal(name, err)
	}
	return img
}

// difference returns by how many of 255 grey levels two pictures differ in the
// square where they differ most. Squares forgive another renderer's edges.
func difference(a, b image.Image) (worst int) {
	const side = 16
	size := a.Bounds().Size()
	if d := size.Sub(b.Bounds().Size()); max(d.X, -d.X, d.Y, -d.Y) > 1 {
		return 255
	}
	greyA := inGrey(a)
	greyB := inGrey(b)
	for top := 0; top+side < size.Y; top += side {
		for left := 0; left+side < size.X; left += side {
			sum := 0
			for i := range side * side {
				x := left + i%side
				y := top + i/side
				sum += int(greyA.GrayAt(x, y).Y) - int(greyB.GrayAt(x, y).Y)
			}
			worst = max(worst, max(sum, -sum)/(side*side))
		}
	}
	return worst
}

func inGrey(img image.Image) *image.Gray {
	grey := image.NewGray(img.Bounds())
	draw.Draw(grey, img.Bounds(), img, img.Bounds().Min, draw.Src)
	return grey
}

func TestVectorsLookLikeThePNG(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "rsvg-convert", "pdftoppm", "qpdf")
	f.write("own.ttf", string(goitalic.TTF))
	for _, line := range moreInCI("explain --theme print --size 900x900 --font own.ttf",
		"tree -n 3", "tree -n 7 --theme dark", "explain --symbolic") {
		for _, format := range []string{"png", "svg", "pdf"} {
			f.hanoi(line + " -o x." + format)
		}
		f.run("rsvg-convert", "x.svg", "-o", "svg.png")
		f.run("pdftoppm", "-r", "96", "-png", "-singlefile", "x.pdf", "pdf")
		for _, name := range []string{"svg.png", "pdf.png"} {
			if d := difference(f.picture("x.png"), f.picture(name)); d > 32 {
				t.Errorf("%s: %s differs by %d", line, name, d)
			}
		}
		f.contains(line, f.pdfText("x.pdf"), "hanoi(")
		if strings.Count(f.run("pdfimages", "-list", "x.pdf"), "\n") > 2 {
			t.Errorf("%s: the PDF holds an image", line)
		}
	}
}

func (f folder) xmlText(document string) (text string) {
	decoder := xml.NewDecoder(strings.NewReader(document))
	for {
		token, err := decoder.Token()
		if err == io.EOF {
			return text
		}
		if err != nil {
			f.Fatal(err)
		}
		if data, ok := token.(xml.CharData); ok {
			text += string(data)
		}
	}
}

func TestUsersTextArrivesAsTyped(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "pdftotext", "qpdf", "dot")
	const title = `Hà Nội <b>& "\N 100% (a) {nb} &amp;`
	for _, pegs := range []string{`<b>&,"\N,100%`, `Hà Nội,%s),\`} {
		want := append(strings.Split(pegs, ","), title)
		for _, line := range []string{"tree -o x.svg", "explain -o x.svg", "tree -o x.pdf", "explain -o x.pdf", "sheet -o x.pdf",
			"slides -o x.pdf", "worksheet -o x.pdf", "tree -o x.dot", "tree -o x.txt", "sheet -o x.txt"} {
			f.hanoi(line+" -n 2", "--pegs", pegs, "--title", title)
			name := line[len(line)-5:]
			text := f.read(name)
			switch name {
			case "x.svg":
				f.contains(line, text, "<title>Hà Nội", "<desc>")
				text = f.xmlText(text)
			case "x.pdf":
				text = f.pdfText(name)
			case "x.dot":
				text = f.xmlText(f.run("dot", "-Tsvg", name))
			}
			f.contains(line, text, want...)
		}
	}
}

func TestSheetHoldsTheSolversMoves(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "pdftotext", "qpdf")
	row := regexp.MustCompile(`(?m)^ *(\d+) +\w+\(.*\) +(disc \d+: \w → \w)`)
	for flags, pages := range map[string]int{"-n 3": 1, "-n 4": 2, "-n 7 --to B": 0, "-n 3 --rules cyclic": 0, "-n 6 --pegs A,B,C,D": 0,
		"--start 4,1/3/2": 0} {
		for _, paper := range moreInCI("A4", "letter") {
			f.hanoi("sheet --paper " + paper + " " + flags)
			text := f.pdfText("sheet.pdf")
			got := ""
			for _, m := range row.FindAllStringSubmatch(text, -1) {
				got += m[1] + " " + m[2] + "\n"
			}
			sides := strings.Split(strings.TrimSuffix(text, "\f"), "\f")
			want := f.hanoi("moves "+flags, "--format", "{step} disc {disc}: {from} → {to}")
			if got != want || pages > 0 && len(sides) != pages {
				t.Errorf("%s on %s: %d pages with\n%s", flags, paper, len(sides), got)
			}
			for i, side := range sides {
				f.contains(flags, side, "Pegs afterwards", fmt.Sprintf("Page %d of %d", i+1, len(sides)))
			}
			f.contains(flags, f.run("pdfinfo", "sheet.pdf"), "("+paper+")")
		}
	}
}

func TestSlidesAreTheFramesWithoutScripts(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "pdfinfo", "qpdf")
	f.hanoi("slides -n 3 --code go")
	f.hanoi("frames -n 3 --code go")
	f.contains("pdfinfo", strings.Join(strings.Fields(f.run("pdfinfo", "slides.pdf")), " "), "Pages: 8", "960 x 540 pts", "JavaScript: no")
	f.contains("the slides", f.pdfText("slides.pdf"), "Move 7 of 7", "func hanoi(")
	f.run("pdftoppm", "-r", "96", "-f", "5", "-png", "-singlefile", "slides.pdf", "page")
	if d := difference(f.picture("frames/frame-0004.png"), f.picture("page.png")); d > 32 {
		t.Errorf("page 5 differs from frame 4 by %d", d)
	}
}

func TestMP4PlaysEverywhere(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "ffmpeg", "ffprobe")
	const flags = " -n 2 --size 641x361"
	f.hanoi("animate --delay 1s --hold 1s --no-motion -o x.mp4" + flags)
	f.contains("ffprobe", f.run("ffprobe", "-v", "error", "-show_streams", "x.mp4"), "codec_name=h264", "pix_fmt=yuv420p",
		"width=642", "height=362",
		"color_space=bt709", "r_frame_rate=25/1", "avg_frame_rate=25/1", "nb_frames=100")
	if file := f.read("x.mp4"); strings.Index(file, "moov") > strings.Index(file, "mdat") {
		t.Error("the index is not at the front")
	}
	f.hanoi("frames" + flags)
	f.run("ffmpeg", "-v", "error", "-ss", "2.5", "-i", "x.mp4", "-frames:v", "1", "still.png")
	if d := difference(f.picture("frames/frame-0002.png"), f.picture("still.png")); d > 8 {
		t.Errorf("the video differs from frame 2 by %d", d)
	}
}

func TestGifsicleFindsLittleToSave(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "gifsicle")
	for _, flags := range moreInCI("--theme print --depth 1", "-n 5", "--theme dark") {
		f.hanoi("animate " + flags)
		ours := len(f.read("hanoi.gif"))
		packed := len(f.run("gifsicle", "-O3", "hanoi.gif"))
		if float64(ours) > 1.15*float64(packed) {
			t.Errorf("%s: %d bytes against %d", flags, ours, packed)
		}
	}
}
