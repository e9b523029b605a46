package main

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/cmd/site/internal/job"
	"github.com/hanoi/hanoi/draw"
)

func TestHanoi(t *testing.T) {
	inBothBrowsers(t, func(v visitor) {
		changesSettings(v)
		firstVisitIsSmall(v)
		sharesSettings(v)
		cancelsLongWork(v)
		downloadsInEachLanguage(v)
	})
}

func changesSettings(v visitor) {
	v.contains(v.film(), "Move 15 of 15")
	for _, change := range []struct{ name, value, inFilm string }{
		{"lang", "en", "4 discs"},
		{"discs", "3", "Move 7 of 7"},
		{"rules", "adjacent", "Move 26 of 26"},
		{"rules", "", "Move 7 of 7"},
		{"pegs", "A,B,C,D", "Move 5 of 5"},
		{"pegs", "", "Move 7 of 7"},
		{"code", "java", "System.out.println"},
		{"depth", "1", "The block goes on top"},
		{"flags", "--pegs Left,Middle,Right", "Middle is empty"},
		{"lang", "de", "Zug 7 von 7"},
	} {
		v.set(change.name, change.value)
		v.contains(v.film(), change.inFilm)
	}
	v.check(`document.documentElement.lang == "de"`)
	v.contains(v.text("#settings"), "Scheiben")
	v.set("theme", "dark")
	v.contains(v.ValueInFrame("getComputedStyle(document.documentElement).backgroundColor"), "rgb(20, 24, 31)")

	v.set("lang", "en")
	v.pick("tree.svg")
	v.contains(v.diagram(), "The call tree of hanoi(3, Left, Right, Middle)")
	v.pick("explain.svg")
	v.contains(v.diagram(), "Left", "block")
	v.pick("player.html")

	v.set("flags", "--pegs A,B")
	v.contains(v.text("#told"), "This cannot be drawn.", "pegs")
	v.set("flags", "")
	v.contains(v.film(), "Move 7 of 7")
}

func firstVisitIsSmall(v visitor) {
	asked := strings.Join(v.requests(), " ")
	if strings.Contains(asked, "pyodide") {
		v.Errorf("no Python has been run, but it has asked for %s", asked)
	}
	if size := v.megabytes(v); size >= 8 {
		v.Errorf("the first visit takes %.2f MB", size)
	}
}

func sharesSettings(v visitor) {
	command := v.text("#command")
	link := v.copyLink()
	v.set("discs", "2")
	v.set("code", "")
	v.visit(link)
	v.contains(v.text("#command"), command)
	v.contains(v.film(), "Move 7 of 7", "System.out.println")
	v.visit(v.url + "#discs=2&theme=none-of-ours")
	v.contains(v.text("#command"), "hanoi animate -n 2 -o player.html")
}

// cancelsLongWork also draws meanwhile, which a frozen page could not.
func cancelsLongWork(v visitor) {
	v.set("discs", "6")
	v.set("flags", "--size 3840x2160 --fps 50")
	v.Click(`#downloads [value="hanoi.gif"]`)
	v.until(element("#saving progress") + ".position > 0")
	v.fill("[name=discs]", "2")
	v.set("flags", "")
	v.contains(v.film(), "Move 3 of 3")
	v.cancel("#saving")
	v.contains(v.text("#saved"), "Cancelled.")
}

// downloadsInEachLanguage takes the lesson, which has every kind of file, and in turn one of the single files.
func downloadsInEachLanguage(v visitor) {
	singles := job.Downloads[:len(job.Downloads)-1]
	v.set("discs", "2")
	for i, lang := range draw.Langs() {
		v.set("lang", lang)
		v.check("document.documentElement.lang == " + js(lang))
		v.downloadsWhatItsCommandMakes(singles[i%len(singles)].Name)
		if lang != "zh" { // which needs a font, and takes long
			v.downloadsWhatItsCommandMakes("hanoi-lesson.zip")
		}
		if lang != "en" {
			v.contains(v.text("#command"), "--lang "+lang)
		}
	}
}

// downloadsWhatItsCommandMakes runs the command that the page shows, among the files that the page offers with it.
func (v visitor) downloadsWhatItsCommandMakes(name string) {
	v.Helper()
	got := v.download(name)
	command := v.text("#command")
	dir := v.TempDir()
	for _, needed := range strings.Fields(v.Value(`[...document.querySelectorAll("#needed a")].map((a) => a.download).join(" ")`)) {
		write(v, filepath.Join(dir, needed), v.save("#needed [download="+js(needed)+"]", needed))
	}
	v.shell(dir, command)
	if filepath.Ext(name) != ".zip" {
		if !bytes.Equal(got, read(v, dir, name)) {
			v.Errorf("%s differs from that of %s", name, command)
		}
		return
	}
	archive, err := zip.NewReader(bytes.NewReader(got), int64(len(got)))
	if err != nil {
		v.Fatal(err)
	}
	unpacked := v.TempDir()
	if err := os.CopyFS(unpacked, archive); err != nil {
		v.Fatal(err)
	}
	v.shell(dir, "diff -r -q hanoi-lesson "+filepath.Join(unpacked, "hanoi-lesson"))
}
