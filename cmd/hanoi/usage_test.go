package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goitalic"

	"github.com/hanoi/hanoi/cmd/internal/cli"
)

// refused checks that a run was refused with one line that says something, and left nothing.
func (f folder) refused(line string, r result, before map[string]string, says string) {
	f.Helper()
	if r.status != cli.BadUsage || r.out != "" || strings.Count(r.messages, "\n") != 1 || !strings.Contains(r.messages, says) ||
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
		var got struct {
			Verdict      string
			FirstIllegal *int `json:"first_illegal"`
			FirstDetour  *int `json:"first_detour"`
		}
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
		want, known := map[string]cli.Status{"shortest": cli.Done, "unreadable": cli.IOFault}[cells[2]]
		if !known {
			want = cli.WrongAnswer
		}
		if !slices.Equal([]string{got.Verdict, number(got.FirstIllegal), number(got.FirstDetour)}, cells[2:5]) || r.status != want {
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
	if strings.ContainsAny(r.out, "\x1b\a\b\u009b") || r.status != cli.IOFault {
		t.Errorf("got %+v", r)
	}
}
