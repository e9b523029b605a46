package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	picture    = regexp.MustCompile(`examples/pictures/([\w.-]+)\)`)
	link       = regexp.MustCompile(`\]\(([^)#:]+)[)#]`)
)

func manual(t *testing.T) (root folder, pages []string) {
	root = folder{t, project}
	pages, _ = filepath.Glob(filepath.Join(project, "docs/*.md"))
	for i, page := range pages {
		pages[i] = "docs/" + filepath.Base(page)
	}
	return root, append(pages, "README.md")
}

// TestManual runs every sh block of the README and the manual, and compares the
// pictures that they make with those that are shown.
func TestManual(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	root, pages := manual(t)
	f := projectCopy(t, "sh", "pdftoppm", "python3", "javac", "cc", "node", "ffmpeg")
	for _, page := range pages {
		text := root.read(page)
		for _, block := range shellBlock.FindAllStringSubmatch(text, -1) {
			// These are running now, or have a test of their own.
			script := regexp.MustCompile(`(?m)^go (test|install|run ./cmd/release).*$`).ReplaceAllString(block[1], "")
			f.run("sh", "-ec", script)
		}
	}
	shownOn := root.read("README.md")
	for _, page := range []string{"gallery", "teaching", "week", "languages", "trace-format"} {
		shownOn += root.read("docs/" + page + ".md")
	}
	for _, shown := range picture.FindAllStringSubmatch(shownOn, -1) {
		name := "examples/pictures/" + shown[1]
		if *update {
			root.write(name, f.read(shown[1]))
		}
		if d := difference(f.picture(shown[1]), root.picture(name)); d > 32 {
			t.Errorf("%s differs by %d from what its command makes; run go test ./cmd/hanoi -run Manual -update, and look", name, d)
		}
	}
}

func TestTheManualsLinksHold(t *testing.T) {
	root, pages := manual(t)
	for _, page := range pages {
		for _, target := range link.FindAllStringSubmatch(root.read(page), -1) {
			if _, err := os.Stat(filepath.Join(project, filepath.Dir(page), target[1])); err != nil && !*update {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

// treeOf returns the tree of the trace that a command line prints.
func (f folder) treeOf(line string) string {
	f.Helper()
	need(f.T, "sh", strings.Fields(line)[0])
	return f.run("sh", "-c", line+" | hanoi tree --trace - --repeats -o -")
}

func TestTheExampleInJavaScript(t *testing.T) {
	t.Parallel()
	root := folder{t, project}
	root.contains("the tree", root.treeOf("node examples/programs/countdown.js"), "  countdown(2)\n    prints “2”\n    countdown(1)")
}

func TestTheExamplesInGo(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	root := folder{t, project}
	root.contains("fibonacci", root.treeOf("go run ./examples/fibonacci"),
		"15 calls in all. 9 of 15 calls had already been computed. A memo would save 6 calls.")
	root.contains("the memo", root.treeOf("go run ./examples/fibonacci --memo"),
		"9 calls in all. 1 of 9 calls had already been computed. Answered at once from an earlier result: 2 calls.")
	f := newFolder(t)
	f.hanoi("animate -n 6 --depth 1 --theme dark")
	if root.run("go", "run", "./examples/recipe") != f.read("hanoi.gif") {
		t.Error("examples/recipe and the command make different GIFs")
	}
	f.write("x.png", root.run("go", "run", "./examples/hanoi"))
	if f.picture("x.png").Bounds().Empty() {
		t.Error("examples/hanoi draws nothing")
	}
	f.write("x.png", root.run("go", "run", "./examples/mergesort"))
	if difference(f.picture("x.png"),
		root.picture("examples/pictures/mergesort.png")) > 32 {
		t.Error("examples/mergesort does not make its picture")
	}
}
