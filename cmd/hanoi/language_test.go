package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"golang.org/x/text/encoding/unicode"

	"github.com/hanoi/hanoi/cmd/internal/cli"
)

// needFonts skips a test where the system has no fonts for other scripts, or fails it in CI.
func (f folder) needFonts() {
	f.Helper()
	r := f.tryHanoi("tree -o probe.svg --title", "汉 ب ह 𝐀")
	if r.status != cli.Done && os.Getenv("CI") != "true" {
		f.Skip(r.messages)
	}
}

func TestEveryPDFOfALessonIsAccessible(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	f := newFolder(t, "verapdf", "qpdf", "pdfinfo", "pdffonts", "python3")
	f.hanoi("lesson -o en --steps calls --code java")
	f.hanoi("lesson -o zh -n 3 --lang zh --rules cyclic --versions 2 --pegs א,ב,ג --theme dark --title=")
	f.hanoi("lesson -o fib --lang es --run", filepath.Join(project, "examples/programs/fib.py"))
	names, _ := filepath.Glob(filepath.Join(f.path, "*/*.pdf"))
	report := f.run("verapdf", append([]string{"-f", "ua1", "--format", "text", "-v"}, names...)...)
	titles := map[string]bool{}
	for _, name := range names {
		f.run("qpdf", "--check", name)
		title := filepath.Dir(name) + regexp.MustCompile(`Title:.*\S`).FindString(f.run("pdfinfo", name))
		if titles[title] || !strings.Contains(report, "PASS "+name) || strings.Contains(f.run("pdffonts", name), "Type 3") {
			t.Errorf("%s, %s:\n%s", name, title, report)
		}
		titles[title] = true
	}
	f.contains("the sheet", f.run("pdfinfo", "-struct-text", "en/sheet.pdf"), "H1", "Table", "TH", "Figure", `"disc 1: A → B `)
	f.contains("the bookmarks", f.run("qpdf", "--json", "--json-key=outlines", "en/worksheet.pdf"), `"Question 2"`, `"Page 2 of 2"`)
	// The key describes the boards that are answers, and the worksheet does not.
	f.hanoi("worksheet --questions recipe")
	described := func(name string) bool { return strings.Contains(f.read(name), "from bottom to top") }
	if len(names) < 17 || described("worksheet.pdf") || !described("worksheet-key.pdf") {
		t.Errorf("of %d files, the worksheet gives an answer away, or the key has none", len(names))
	}
}

var titles = []string{"ברוכים 4 הבאים (hanoi)", "برج هانوي 4", "हनोई की मीनार", "汉诺塔", "Hanoi 𝐀"}

func TestOtherScriptsAgreeInEveryFormat(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "rsvg-convert", "pdftoppm", "pdftotext", "qpdf")
	f.needFonts()
	for _, format := range []string{"png", "svg", "pdf"} {
		r := f.tryHanoi("explain -o x."+format, "--pegs", "א,ب,柱", "--title", strings.Join(titles[1:], " "))
		f.contains("the note", r.messages, "this system's font")
	}
	f.run("rsvg-convert", "x.svg", "-o", "svg.png")
	f.run("pdftoppm", "-r", "96", "-png", "-singlefile", "x.pdf", "pdf")
	for _, name := range []string{"svg.png", "pdf.png"} {
		if d := difference(f.picture("x.png"), f.picture(name)); d > 32 {
			t.Errorf("%s differs by %d", name, d)
		}
	}
	for _, title := range append([]string{"שלום עולם", "برج هانوي", "سلام"}, titles[2:]...) {
		f.hanoi("sheet -n 1 --title", title)
		f.contains("the copied text", f.run("pdftotext", "sheet.pdf", "-"), title)
	}
}

func TestTitlesAreSetAsChromiumSetsThem(t *testing.T) {
	onlyInCI(t)
	f := newFolder(t, "chromium")
	f.write("own.ttf", string(liberationsansbold.TTF))
	for _, title := range titles[:4] {
		f.hanoi("frames -n 1 --show board --size 640x360 --as svg --title", title)
		ours := f.read("frames/frame-0000.svg")
		m := regexp.MustCompile(`<path [^>]*/><text x="([\d.]+)" (y=.*? fill="#\w+")[^>]*>`).FindStringSubmatch(ours)
		const fonts = `font-family="Own, Noto Sans Arabic, Noto Sans Devanagari, Noto Sans CJK SC" font-weight="bold"`
		f.write("ours.svg", ours)
		f.write("theirs.svg", strings.Replace(ours, m[0], fmt.Sprintf(
			`<style>@font-face{font-family:Own;font-weight:bold;src:url(own.ttf)}</style>`+
				`<text x="%s" %s %s style="unicode-bidi:plaintext;font-kerning:normal" text-rendering="geometricPrecision">`, m[1],
			m[2], fonts), 1))
		b := newBrowser(f, "")
		if d := difference(b.screenshot("ours.svg"), b.screenshot("theirs.svg")); d > 20 {
			t.Errorf("%s differs by %d", title, d)
		}
	}
}

func TestFontsOfEveryKind(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	f := newFolder(t, "fc-match", "pdftoppm", "pdftotext", "qpdf")
	file := func(family string) string { return f.run("fc-match", "-f", "%{file}", family) }
	for _, format := range []string{"png", "pdf"} { // a collection, with PostScript outlines
		f.hanoi("tree -n 2 --title 汉诺塔 -o x."+format, "--font", file("Noto Sans CJK SC"))
	}
	f.run("pdftoppm", "-r", "96", "-png", "-singlefile", "x.pdf", "pdf")
	if difference(f.picture("x.png"), f.picture("pdf.png")) > 32 {
		t.Error("the PDF differs")
	}
	before := f.contents()
	f.refused("emoji", f.try(f.command("hanoi", "tree", "--font", file("Noto Color Emoji"))), before, "colour glyphs cannot be drawn")
}

func TestWordsReadAlikeHoweverTheyWereSaved(t *testing.T) {
	f := newFolder(t)
	file := f.hanoi("words --lang ru")
	want := f.hanoi("sheet -n 2 --lang ru -o -")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(file, "\n", "\r\n"))
	for _, saved := range []string{file, "\ufeff" + file, wide, strings.ReplaceAll(file, "\n", "\r"),
		strings.ReplaceAll(file, "й", "и\u0306")} {
		f.write("mine.toml", saved)
		if f.hanoi("sheet -n 2 --words mine.toml -o -") != want {
			t.Errorf("%.40q reads otherwise", saved)
		}
	}
	f.write("mine.toml", "\n[term]\nblock = 'caf\xe9'")
	f.refused("Latin-1", f.tryHanoi("sheet --words mine.toml"), f.contents(), "line 3 is not in UTF-8")
	f.write("answer.txt", "A > C\nA > C\nB > C\n")
	f.contains("the feedback", f.tryHanoi("check -n 2 --lang es answer.txt").out, "ilegal: el movimiento 2", "pista:")
	f.contains("the listing", f.hanoi("tree -n 64 --depth 1 --lang de -o -"), "18.446.744.073.709.551.615 Züge")
}
