package main

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/cmd/internal/cli"
)

const rightMoves, wrongMoves = "A > B\nA > C\nB > C\n", "A > C\nA > C\nB > C\n"

func zipped(files map[string]string) string {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, _ := z.Create(name)
		w.Write([]byte(files[name]))
	}
	z.Close()
	return b.String()
}

// grades runs check, and returns the rows of its gradebook without the file and the reason.
func (f folder) grades(args ...string) (rows []string, r result) {
	f.Helper()
	r = f.tryHanoi("check --gradebook grades.csv", args...)
	text, marked := strings.CutPrefix(f.read("grades.csv"), "\ufeff")
	table, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked {
		f.Fatal(marked, err)
	}
	for _, row := range table[1:] {
		rows = append(rows, strings.Join([]string{row[0], row[1], row[3], row[4]}, ","))
	}
	return rows, r
}

func TestEachStudentOfAZipOrItsFolderHasOneRow(t *testing.T) {
	t.Parallel()
	for system, c := range map[string]struct {
		files map[string]string
		want  []string
	}{
		"Moodle": {map[string]string{
			"Ada Núñez_11_assignsubmission_file/out.txt": rightMoves, "Ada Núñez_11_assignsubmission_file/README.txt": wrongMoves,
			"Ada Núñez_11_assignsubmission_file/hanoi.py": "print('A > A')", "Ada Núñez_11_assignsubmission_file/Thumbs.db": "A > A",
			"Bo_12_assignsubmission_file_/1.txt": rightMoves, "Bo_12_assignsubmission_file_/2.txt": wrongMoves,
			"Cy_13_assignsubmission_file_out.txt": wrongMoves, "Di_14_assignsubmission_file/essay.pdf": "%PDF",
			"desktop.ini": "A > A", "__MACOSX/._x": "A > A",
		}, []string{"Ada Núñez,11,shortest,10", "Bo,12,shortest | illegal,", "Cy,13,illegal,2.5", "Di,14,unreadable,"}},
		"Canvas": {map[string]string{
			"ada_11_901_out.txt": rightMoves, "bo_LATE_12_902_work.zip": zipped(map[string]string{"w/out.txt": wrongMoves, "w/a.c": ""}),
			"cy_13_903_work.zip": "no zip",
		}, []string{"ada,11,shortest,10", "bo,12,illegal,2.5", "cy,13,unreadable,"}},
	} {
		f := newFolder(t)
		f.write("class.zip", zipped(c.files))
		for name, text := range c.files {
			f.write("class/"+name, text)
		}
		for _, source := range []string{"class.zip", "class"} {
			rows, r := f.grades("-n", "2", "--points", "shortest=10,illegal=2.5", source)
			if !slices.Equal(rows, c.want) {
				t.Errorf("%s, %s: got %q\n%+v", system, source, rows, r)
			}
			f.contains(system, r.messages, "passed over")
		}
	}
}

func TestNoNameLeadsOutsideOrBecomesAFormula(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("class.zip", zipped(map[string]string{"../../up.txt": rightMoves, `..\win.txt`: rightMoves, "=1+1/a.txt": rightMoves,
		"x;=2+2/a.txt": wrongMoves, "X;=2+2/a.txt": wrongMoves, "big/a.txt": strings.Repeat(" ", 65<<20)}))
	rows, _ := f.grades("-n", "2", "--feedback", "deep/notes", "class.zip")
	f.contains("the gradebook", f.read("grades.csv"), "over the limit of 64 MiB")
	for _, comma := range ",;" {
		table := csv.NewReader(strings.NewReader(f.read("grades.csv")))
		table.Comma = comma
		table.LazyQuotes = true
		table.FieldsPerRecord = -1
		all, _ := table.ReadAll()
		cells := slices.Concat(all...)
		if len(rows) != 6 || slices.ContainsFunc(cells, func(s string) bool { return strings.HasPrefix(s, "=") }) {
			t.Errorf("with %c: %q", comma, cells)
		}
	}
	notes := 0
	for name := range f.contents() {
		if strings.HasPrefix(name, "/deep/notes/") && strings.HasSuffix(name, ".txt") {
			notes++
		} else if strings.HasSuffix(name, ".txt") {
			t.Errorf("%s was written", name)
		}
	}
	if notes != 6 {
		t.Errorf("%d students have feedback", notes)
	}
}

func TestFeedbackIsForTheStudent(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("class/ada.txt", rightMoves)
	f.write("class/bo.txt", wrongMoves)
	f.write("class/cy.txt", "S > H\nS > D\nH > D\n")
	f.grades("-n", "2", "--lang", "es", "--feedback", "notes", "class")
	f.contains("the feedback", f.read("notes/bo.txt"), "el disco 2 de A no puede", "==2==")
	if _, err := png.Decode(strings.NewReader(f.read("notes/bo.png"))); err != nil {
		t.Error(err)
	}
	if _, drawn := f.contents()["/notes/ada.png"]; drawn || strings.Contains(f.read("notes/cy.txt"), "--to") {
		t.Error("a right answer has a picture, or a student gets the teacher's advice")
	}
}

func TestProgramsAreRunApartAndEachGetsAVerdict(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "python3", "cc")
	const recursion = "def h(n, a, c, b):\n  if n:\n    h(n-1, a, b, c)\n    print(a, 'to', c)\n    h(n-1, b, c, a)\n"
	const start = "h(int(input()), 'A', 'C', 'B')\n"
	for name, source := range map[string]string{
		"right.py":   "import os\nassert 'GRADES_TOKEN' not in os.environ\nopen('left-behind', 'w')\n" + recursion + start,
		"swapped.py": strings.Replace(recursion, "b, c, a", "b, a, c", 1) + start,
		"named.py":   recursion + "h(int(input()), 'S', 'D', 'T')\n",
		"list.py":    "for m in 'AC AB CB AC BA BC AC'.split(): print(m[0], 'to', m[1])\n",
		"crashes.py": "x = 0\nprint(1 / x)\n",
		"broken.c":   "int main() { return missing; }\n",
		"hungry.c": `#include <stdio.h>
void h(int n, int a, int c) { if (n) { h(n-1, a, 6-a-c); printf("%d to %d\n", a, c); h(n-1, 6-a-c, c); } }
int main() { int n, a = 0, c = 0; scanf("%d %d %d", &n, &a, &c); h(n, a, c); }`,
	} {
		f.write("class/"+name, source)
	}
	cmd := f.command("hanoi", "check", "-n", "3", "--time-limit", "1m", "--json", "--feedback", "notes", "--run", "class")
	cmd.Env = append(os.Environ(), "GRADES_TOKEN=1")
	got := map[string]string{}
	for line := range strings.Lines(f.try(cmd).out) {
		var row struct {
			Student, Verdict string
			Recursive        json.RawMessage
		}
		json.Unmarshal([]byte(line), &row)
		got[row.Student] = row.Verdict + " " + string(row.Recursive)
	}
	want := map[string]string{"right": "shortest true", "swapped": "illegal true", "named": "shortest true", "list": "shortest false",
		"crashes": "crashes false", "broken": "does-not-compile null", "hungry": "shortest true"}
	if !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	f.contains("the feedback", f.read("notes/swapped.txt")+f.read("notes/crashes.txt"), "look at line 5", "look at line 2")
	for name := range f.contents() {
		if strings.Contains(name, "left-behind") {
			t.Errorf("a program wrote %s", name)
		}
	}
}

func TestARunTooLongToRecordIsNotSaidToHang(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	f := newFolder(t, "cc")
	f.write("long.c", "int f(int n) { return n ? f(n-1) + f(n-1) : 0; }\nint main() { f(21); }\n")
	r := f.tryHanoi("check -n 3 --time-limit 1m --json --run long.c")
	f.contains("the report", r.out, `"verdict":"unreadable"`, `"recursive":true`)
}

func TestAnEndlessLoopHangs(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "python3")
	f.write("hangs.py", "import time\nwhile True: time.sleep(0.01)\n")
	r := f.tryHanoi("check -n 3 --time-limit 1s --json --run hangs.py")
	f.contains("the report", r.out, `"verdict":"hangs"`, `"recursive":false`)
}

func TestStudentsFiles(t *testing.T) {
	f := folder{t, filepath.Join(project, "testdata/student-output")}
	rows := strings.Split(strings.TrimSpace(f.read("expected.tsv")), "\n")[1:]
	if len(rows) < 75 {
		t.Errorf("there are %d files", len(rows))
	}
	for _, row := range rows {
		cells := append(strings.Split(row, "\t"), "", "")
		file := cells[0]
		flags := cells[1]
		verdict := cells[2]
		illegal := cells[3]
		detour := cells[4] // * is any
		r := f.tryHanoi("check --json", append(shellWords(flags), file)...)
		var got struct {
			Verdict      string
			FirstIllegal json.Number `json:"first_illegal"`
			FirstDetour  json.Number `json:"first_detour"`
		}
		json.Unmarshal([]byte(r.out), &got)
		wantStatus := cli.WrongAnswer
		switch verdict {
		case "shortest":
			wantStatus = cli.Done
		case "unreadable":
			wantStatus = cli.IOFault
		}
		detourFits := detour == "*" || detour == got.FirstDetour.String()
		if got.Verdict != verdict || got.FirstIllegal.String() != illegal || !detourFits || r.status != wantStatus {
			t.Errorf("%s: got %+v", row, r)
		}
	}
}

// shellWords splits a line at the spaces that are not in single quotes.
func shellWords(line string) (words []string) {
	for _, word := range regexp.MustCompile(`'[^']*'|\S+`).FindAllString(line, -1) {
		words = append(words, strings.Trim(word, "'"))
	}
	return words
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
