package main

import (
	"path/filepath"
	"strings"
	"testing"
)

// Each run starts Python anew, which takes seconds. So these tests make much of each.

func TestPrograms(t *testing.T) {
	inBothBrowsers(t, func(v visitor) {
		v.set("lang", "en")
		runsTheExamples(v)
		if size := v.megabytes(v); size >= 15 {
			v.Errorf("the first visit takes %.2f MB with Python", size)
		}
		runsHerOwnCode(v)
		sharesHerCode(v)
		opensFiles(v)
		opensATrace(v)
	})
}

func runsTheExamples(v visitor) {
	inFilm := map[string]string{
		"factorial.py": "The program prints “24”", "fib.py": "That took 15 calls", "search.py": "The program prints “7”",
		"mergesort.py": "[1, 2, 3, 4, 5, 6, 7, 8]", "maze.py": "The program prints “True”", "height.py": "height(", "koch.py": "21 calls",
	}
	v.pick("python")
	for _, e := range examples {
		v.fill("#programs", e.Name)
		v.run()
		v.check(element("#told") + `.textContent == ""`)
		v.contains(v.film(), inFilm[e.Name])
	}
}

const markup = `</script><img src=x onerror="document.title = 1">`

// greeting has markup in its code and its output.
const greeting = "def greet(n, name):\n    if n > 0:\n        print('" + markup + "', name)\n        greet(n - 1, name)\n"

func runsHerOwnCode(v visitor) {
	v.editOwn()
	v.fill("#entry", "greet(2, input())")
	v.fill("#input", "Zoë's")
	v.runOwn(greeting)
	v.contains(v.film(), markup+" Zoë's")
	v.contains(v.ValueInFrame(`"images: " + document.images.length`), "images: 0")
	v.pick("tree.svg")
	v.contains(v.diagram(), "greet(2, ")
	v.pick("explain.svg")
	v.contains(v.diagram(), "greet(1, ")
	v.pick("player.html")
	v.downloadsWhatItsCommandMakes("tree.png")
}

func sharesHerCode(v visitor) {
	link := v.copyLink()
	if !strings.HasPrefix(link, v.url+"#") {
		v.Errorf("the link %s has more than a fragment", link)
	}
	v.fill("#editor", "# her later work")
	v.visit(link)
	v.holdsCode(greeting)
	v.check(element("#from-link") + ".checkVisibility() && " + element("#picture") + ".children.length == 0")
	v.contains(v.text("#told"), "Run the program")
	v.run()
	v.contains(v.film(), markup+" Zoë's")
	v.fill("#programs", "mine.py")
	v.holdsCode("# her later work")
}

func (v visitor) holdsCode(text string) {
	v.Helper()
	v.check(element("#editor") + ".value == " + js(text))
}

func opensFiles(v visitor) {
	const program = "testdata/programs/hanoi_swapped.py"
	v.open(program, element("#programs")+`.value == "hanoi_swapped.py"`)
	v.holdsCode(string(read(v, program)))

	notebook := filepath.Join(v.TempDir(), "week 3.ipynb")
	write(v, notebook, []byte(`{"cells": [
		{"cell_type": "markdown", "source": ["# Sums"]},
		{"cell_type": "code", "source": ["%matplotlib inline\n", "def total(n):\n", "    return n and n + total(n - 1)\n"]},
		{"cell_type": "code", "source": ["print(total(3))"]}]}`))
	v.open(notebook, element("#programs")+`.value == "week 3.py"`)
	v.run()
	v.contains(v.film(), "The program prints “6”")
}

func opensATrace(v visitor) {
	v.open("examples/programs/Towers.java", element("#told")+`.textContent.includes("hanoi trace --run FILE")`)
	v.editOwn()
	v.runOwn(string(read(v, "examples/programs/maze.c")))
	v.contains(v.text("#told"), "This looks like Java, C or C++")

	saved := filepath.Join(v.TempDir(), "maze.jsonl")
	v.shell(".", "hanoi trace --run examples/programs/maze.c -o "+saved)
	v.open(saved, `document.body.dataset.subject == "trace"`)
	v.contains(v.film(), "int ")
	v.downloadsWhatItsCommandMakes("sheet.pdf")
}

func TestTheManualsPicture(t *testing.T) {
	if !*update {
		t.Skip("it only remakes the picture; give -update")
	}
	v, _ := inChromium(t)
	v.Resize(1366, 768)
	v.visit(v.url + "#subject=python&lang=en")
	v.fill("#programs", "mergesort.py")
	v.run()
	v.filmAt("17")
	write(t, "examples/pictures/site.png", v.Screenshot())
}
