package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goitalic"
)

// refused checks that a run was refused with one line that says something, and left nothing.
func (f folder) refused(line string, r result, before map[string]string, says string) {
	f.Helper()
	if r.status != badUsage || r.out != "" || strings.Count(r.messages, "\n") != 1 || !strings.Contains(r.messages, says) ||
		len(f.contents()) != len(before) {
		f.Errorf("%s: got %+v and the files %v, want %q", line, r, slices.Collect(maps.Keys(f.contents())), says)
	}
}

func TestBadInputIsRefusedAndLeavesNothing(t *testing.T) {
	f := newFolder(t)
	f.write("notes.ttf", "not a font")
	f.write("empty.ttf", "")
	f.write("half.ttf", string(goitalic.TTF[:len(goitalic.TTF)/2]))
	before := f.contents()
	for line, says := range map[string]string{
		"lesson -n 0": "from 1 to 64", "animate -n 65": "from 1 to 64", "tree -n four": "whole number", "tree 4": "-n",
		"frames --from A --to a": "same peg", "tree --pegs A,B,A": "two pegs are called", "tree --pegs A,B": "3 to 6 pegs",
		"tree --to D":          "A, B, C",
		"animate -o new/x.avi": ".gif, .mp4 or .html", "tree -o tree": ".png", "frames -o x.png": "without that extension",
		"worksheet -o -":       "several files",
		"tree --accent ffcc33": "is the nearest shade", "animate --background none": "needs a background", "tree --accent red": "#rrggbb",
		"animate --plain --depth 1": "with --plain", "worksheet --rules cyclic --questions fix": "cyclic rules",
		"moves --format {source}": "{source} is not a placeholder", "lesson --call f({m})": "{m} is not a placeholder",
		"lesson --pegs A,\U0010fff0,C": "(U+10FFF0); give a font that can draw the text (.ttf, .otf or .ttc) with --font",
		"tree --lang it":               "en, de, en-US", "tree --roles a,b": "three names", "tree --roles a,b,a": "its own name",
		"tree --words notes.ttf": "notes.ttf: line 1",
		"tree --font notes.ttf":  "font cannot be used", "sheet --font empty.ttf": "font cannot be used",
		"lesson --font half.ttf": "font cannot be used",
		"animate --delay 500":    "with its unit", "animate --delay 1ms": "20ms", "animate --hold 11m": "655s",
		"animate --fps 51": "1 to 50", "animate --plays 70000": "65536",
		"animate --show board,": "choose from", "frames --show board --code c": "unless --show lists code", "tree --depth 0": "from 1",
		"tree --base 2":      "1, 0",
		"moves --range 3-16": "1 to 15", "frames --range 5-2": "smaller number", "tree --repeats": "other recursions",
		"explain --symbolic --start 2/1/":    "--symbolic",
		"tree --rules cyclic --pegs A,B,C,D": "cyclic rules on 4 pegs",
		"tree --rules adjacent --start 2/1/": "with the adjacent rules; leave out --start", "tree -n 3 --start 2/1/": "leave out -n",
		"worksheet --pegs A,B,C,D --questions next": `"next" makes no sense`, "worksheet --versions 201": "1 to 200",
		"check x.txt": "needs -n", "check -n 3": "needs the files", "check -n 3 --format {from} x.txt": "{from} and {to}",
		"check -n 3 --json --csv x.txt":            "choose one",
		"check -n 3 notes.ttf --size 1x1 -o x.png": "320x180", "completion sh": "bash, zsh or fish",
	} {
		f.refused(line, f.try(f.command("hanoi", strings.Fields(line)...)), before, says)
	}
}

// otherValues differ from the defaults.
var otherValues = map[string]string{
	"discs": "2", "pegs": "X,Y,Z", "from": "B", "to": "B", "rules": "cyclic", "start": "3/2/1",
	"call": "f({n},{from},{via},{to})", "base": "0",
	"trace": filepath.Join("..", "sort.jsonl"), "depth": "1", "steps": "calls", "range": "2-3", "show": "board", "code": "c",
	"size": "900x700", "theme": "dark",
	"title": "Mine", "font": filepath.Join("..", "own.ttf"), "delay": "300ms", "hold": "1s", "fps": "3", "plays": "2", "paper": "letter",
	"questions": "bug",
	"text":      "large", "background": "#fff8e0", "accent": "7a0019", "hide": "legend", "as": "svg",
	"lang": "de", "roles": "a,b,c", "words": filepath.Join("..", "words.toml"),
	"args": "1", "work": "1", "seed": "5", "versions": "2", "format": "{to} {from}",
	"gradebook": "grades.csv", "feedback": "notes", "points": "illegal=2",
}

func TestEachFlagChangesTheOutputOrIsRefused(t *testing.T) {
	t.Parallel()
	top := newFolder(t)
	sorted, _ := os.ReadFile(filepath.Join(project, "testdata/traces/v1-sort.jsonl"))
	top.write("sort.jsonl", string(sorted))
	top.write("own.ttf", string(goitalic.TTF))
	top.write("words.toml", "[replace]\ndisc = 'ring'")
	top.write("answer.txt", "Hi\nA > C\nA > B\nA > B\n")
	for _, line := range []string{"animate", "animate -o x.html", "frames", "tree", "tree -o x.dot", "tree -o x.txt", "tree -o x.svg",
		"explain", "slides", "deck -o x.pdf", "words",
		"sheet", "sheet -o x.txt", "worksheet", "moves", "trace", "check ../answer.txt ../answer.txt --details",
		"check ../answer.txt -o x.gif", "check ../answer.txt -o x.png"} {
		discs := []string{"-n", "3"}
		if line == "words" {
			discs = nil
		}
		outcome := func(more ...string) (string, result) {
			dir, _ := os.MkdirTemp(top.path, "")
			f := folder{t, dir}
			r := f.try(f.command("hanoi", slices.Concat(strings.Fields(line), discs, more)...))
			return fmt.Sprint(f.contents(), r.out), r
		}
		c, _ := findCommand(strings.Fields(line)[0])
		usual, _ := outcome()
		for _, flag := range c.takes() {
			args := []string{"--" + flag.name}
			if flag.value != "" {
				args = append(args, otherValues[flag.name])
			}
			if c.name == "explain" && flag.name == "depth" {
				args[1] = "2"
			}
			if flag.name == "output" || flag.name == "quiet" || flag.name == "details" ||
				flag.name == "roles" { // a picture may name no role
				continue
			}
			if got, r := outcome(args...); got == usual || strings.Contains(r.messages, "panic") {
				t.Errorf("%s %v changes nothing: %s", line, args, r.messages)
			}
		}
	}
}

func TestASavedTraceDrawsTheSameBytes(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	for _, run := range []string{"-n 3 --base 0 --pegs L,M,R --call f({to},{n})", "-n 64 --depth 2", "-n 2 --rules cyclic",
		"--start 3,1//2", "-n 5 --pegs A,B,C,D", "-n 10"} {
		f.hanoi("trace -o saved.jsonl " + run)
		for _, command := range []string{"animate --no-motion --steps calls --range 2-3", "tree -o x.svg", "tree -o x.dot",
			"explain -o x.pdf --depth 1", "sheet --range 1-3", "slides --range 3"} {
			if !strings.Contains(command, "-o") {
				command += " -o -"
			}
			name := command[strings.Index(command, "-o")+3:]
			drawn := func(flags string) string {
				if out := f.hanoi(strings.Replace(command, " ", " "+flags+" ", 1)); name == "-" {
					return out
				}
				return f.read(strings.Fields(name)[0])
			}
			if drawn("--trace saved.jsonl") != drawn(run) {
				t.Errorf("%s %s differs", command, run)
			}
		}
	}
}

func TestStudentsFiles(t *testing.T) {
	f := folder{t, filepath.Join(project, "testdata/student-output")}
	need(t, "sh")
	rows := strings.Split(strings.TrimSpace(f.read("expected.tsv")), "\n")[1:]
	for _, row := range rows {
		cells := append(strings.Split(row, "\t"), "", "")
		r := f.try(f.command("sh", "-c", "hanoi check --json "+cells[1]+" "+cells[0]))
		var got record
		json.Unmarshal([]byte(r.out), &got)
		number := func(n *int) string {
			if n == nil {
				return ""
			}
			return fmt.Sprint(*n)
		}
		if cells[4] == "*" { // any detour
			cells[4] = number(got.FirstDetour)
		}
		want, known := map[string]status{"shortest": done, "unreadable": ioFault}[cells[2]]
		if !known {
			want = wrongAnswer
		}
		if !slices.Equal([]string{string(got.Verdict), number(got.FirstIllegal), number(got.FirstDetour)}, cells[2:5]) || r.status != want {
			t.Errorf("%s: got %+v", row, r)
		}
	}
	if len(rows) < 75 {
		t.Errorf("there are %d files", len(rows))
	}
}

func TestOneAwfulFileStopsNoOther(t *testing.T) {
	f := newFolder(t)
	f.write("class/binary", "\x7fELF\x00\x01")
	f.write("class/codes.txt", "\x1b]0;title\a\u009b2J A > C\b\nA > C\x1b[2J\n")
	f.write("class/huge.txt", "")
	os.Truncate(filepath.Join(f.path, "class/huge.txt"), 1<<30)
	f.write("class/runaway.txt", strings.Repeat("A to B\nB to A\n", 100_000)+"A to")
	f.write("class/zealous.txt", f.hanoi("moves -n 3"))
	r := f.try(f.command("hanoi", "check", "-n", "3", "--details", "class"))
	f.contains("the report", r.out, "binary: unreadable", "codes.txt: unfinished", "huge.txt: unreadable: the file is over the limit",
		"runaway.txt: un", "zealous.txt: shortest")
	if strings.ContainsAny(r.out, "\x1b\a\b\u009b") || r.status != ioFault {
		t.Errorf("got %+v", r)
	}
}

func TestHelpHasEachFlagOfACommandOnce(t *testing.T) {
	f := newFolder(t)
	for _, c := range commands() {
		text := f.hanoi("help " + c.name)
		for _, name := range c.flags {
			if n := len(regexp.MustCompile(`(?m)^  (-., |    )--`+name+` `).FindAllString(text, -1)); n != 1 {
				t.Errorf("%s has --%s %d times", c.name, name, n)
			}
		}
	}
	if lines := strings.Count(f.hanoi(""), "\n"); lines > 30 {
		t.Errorf("the overview has %d lines", lines)
	}
}

func TestALongFlagWithOneDashIsRefused(t *testing.T) {
	f := newFolder(t)
	for line, want := range map[string]string{"lesson -output=week5": "--output=week5?", "tree -n 2 -out x.png": "--out?",
		"tree -q -theme dark": "--theme?"} {
		if r := f.try(f.command("hanoi", strings.Fields(line)...)); r.status != badUsage || !strings.Contains(r.messages, want) ||
			len(f.contents()) > 1 {
			t.Errorf("%s: %+v", line, r)
		}
	}
	f.contains("the summary", f.hanoi("tree -n2 --title -output -oout.svg"), "out.svg")
	f.contains("the summary", f.hanoi("animate -n 1 --hold 30ms --no-motion"), "60ms")
}

func TestWildNamesAreExpanded(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.txt", "b[1].txt", "c.py"} {
		os.WriteFile(name, nil, 0o666)
	}
	if got := strings.Join(expanded([]string{"*.txt", "b[1].*", "none*", "-"}), " "); got != "a.txt b[1].txt b[1].txt none* -" {
		t.Error(got)
	}
}
