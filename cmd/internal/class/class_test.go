package class

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/cmd/internal/files"
)

// contents are files, by name. In a zip, a name that ends in a slash is a folder.
type contents map[string][]byte

func zipped(members contents) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		w, _ := archive.Create(name)
		w.Write(members[name])
	}
	archive.Close()
	return data.Bytes()
}

func classOf(t *testing.T, all contents, names ...string) *Class {
	memory := files.InMemory(all)
	c := New(memory, func(name string) (io.ReadCloser, error) { return memory.Open(name) })
	t.Cleanup(c.Close)
	for _, name := range names {
		c.Add(name)
	}
	return c
}

// roll has a line for each student: the name, the id, and each file with its text or its error.
func roll(c *Class) (lines []string) {
	for _, student := range c.Students {
		line := student.Name + "#" + student.ID
		for _, file := range student.Files {
			text, err := file.Read(1 << 20)
			if err != nil {
				text = []byte(err.Error())
			}
			line += fmt.Sprintf(" %s=%s", file.Name(), text)
		}
		lines = append(lines, line)
	}
	return lines
}

func wantRoll(t *testing.T, c *Class, want ...string) {
	t.Helper()
	if got := roll(c); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

var x = []byte("x")

func TestAFolderAndItsZipGiveTheSameStudents(t *testing.T) {
	for name, test := range map[string]struct {
		members contents
		want    []string
	}{
		"Moodle": {
			contents{"Ada L_11_assignsubmission_file/a.txt": x, "Bo_12_assignsubmission_file_b.txt": x},
			[]string{"Ada L#11 a.txt=x", "Bo#12 b.txt=x"},
		},
		"Canvas": {
			contents{"ada_11_901_a.txt": x, "ada_LATE_11_902_b.txt": x, "ada_12_903_c.zip": zipped(contents{"w/c.txt": x})},
			[]string{"ada#11 a.txt=x b.txt=x", "ada#12 c.txt=x"},
		},
		"folders and files": {
			contents{"ada/deep/a.txt": x, "ada/b.txt": x, "bo.txt": x},
			[]string{"ada# b.txt=x a.txt=x", "bo# bo.txt=x"},
		},
		"hidden files": {
			contents{"ada.txt": x, ".git/config": x, "__MACOSX/ada.txt": x, "bo/__pycache__/b.pyc": x, "bo/b.py": x},
			[]string{"ada# ada.txt=x", "bo# b.py=x"},
		},
		"accents written in two ways": {
			contents{"Zoe\u0308/a.txt": x, "Zo\u00eb/b.txt": x},
			[]string{"Zo\u00eb# a.txt=x b.txt=x"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder := contents{}
			for member, data := range test.members {
				inFolder["class/"+member] = data
			}
			wantRoll(t, classOf(t, inFolder, "class"), test.want...)
			wantRoll(t, classOf(t, contents{"class.zip": zipped(test.members)}, "class.zip"), test.want...)
			wantRoll(t, classOf(t, contents{"wrapped.zip": zipped(inFolder)}, "wrapped.zip"), test.want...)
		})
	}
}

func TestOneStudentsZipOrFolderIsNoClass(t *testing.T) {
	work := zipped(contents{"a.txt": x, "b.txt": x})
	wantRoll(t, classOf(t, contents{"ada_11_901_w.zip": work}, "ada_11_901_w.zip"), "ada#11 a.txt=x b.txt=x")
	alone := zipped(contents{"Bo_12_assignsubmission_file/b.txt": x})
	wantRoll(t, classOf(t, contents{"class.zip": alone}, "class.zip"), "Bo#12 b.txt=x")
}

func TestPathsInAZipStayInside(t *testing.T) {
	archive := zipped(contents{"../../up.txt": x, `bo\b.txt`: x})
	wantRoll(t, classOf(t, contents{"c.zip": archive}, "c.zip"), "up# up.txt=x", "bo# b.txt=x")
}

func TestWhatCannotBeReadStillHasItsStudent(t *testing.T) {
	nested := zipped(contents{"a.txt": x})
	for range deepestZip {
		nested = zipped(contents{"z.zip": nested})
	}
	archive := zipped(contents{
		"ada/":   nil,
		"bo.zip": x,
		"cy.zip": zipped(nil),
		"di.zip": nested,
		"ed.txt": make([]byte, 1<<20+1),
	})
	wantRoll(t, classOf(t, contents{"class.zip": archive}, "class.zip"),
		"ada# ada=nothing was handed in",
		"bo# bo.zip=the zip cannot be opened (zip: not a valid zip file); unpack it, or download it again",
		"cy# cy.zip=nothing was handed in",
		"di# z.zip=it is a zip in too many zips; unpack it",
		"ed# ed.txt=the file is over the limit of 1 MiB",
	)
	wantRoll(t, classOf(t, nil, "missing.txt"), "missing# missing.txt=open missing.txt: file does not exist")
}

func TestEachStudentHasLimitsOfTheirOwn(t *testing.T) {
	c := classOf(t, contents{"ada/a.txt": x, "ada/b.txt": x, "bo.txt": x})
	c.add(c.plainFile("ada/a.txt", "ada/a.txt", 1))
	c.used[c.Students[0]].files = mostFiles
	c.add(c.plainFile("ada/b.txt", "ada/b.txt", 1))
	c.Add("bo.txt")
	wantRoll(t, c, "ada# b.txt="+errTooMuch.Error(), "bo# bo.txt=x")
}

func TestAZipIsAClassIfItsEntriesSaySo(t *testing.T) {
	const name = "COMP_101_2026_S1-Hanoi-4711.zip"
	download := zipped(contents{
		"Ada_11_assignsubmission_file/lab_1_2_a.txt":        x,
		"Bo_12_assignsubmission_onlinetext/onlinetext.html": []byte("<p>A &gt; B<br>B&nbsp;C</p>"),
		"Default group_assignsubmission_file/c.txt":         x,
	})
	wantRoll(t, classOf(t, contents{name: download}, name),
		"Ada#11 lab_1_2_a.txt=x", "Bo#12 onlinetext.html=A > B\nB C\n", "Default group# c.txt=x")
}

func TestCanvasNames(t *testing.T) {
	c := classOf(t, contents{"c.zip": zipped(contents{
		"LATE_anon_a1B2c_901_a.txt": x,
		"anon_Zz9Yy_902_b.txt":      x,
		"bo_LATE_12_text.html":      []byte("<title>t</title><h1>Hanoi: Bo</h1><div>1 3</div>"),
		"cy_13_903_towers-1.py":     x,
		"cy_13_904_lab-1.c":         x,
		"cy_13_905_lab-2.c":         x,
	})}, "c.zip")
	wantRoll(t, c, "anon#a1B2c a.txt=x", "anon#Zz9Yy b.txt=x", "bo#12 text.html=1 3\n", "cy#13 towers-1.py=x lab-1.c=x lab-2.c=x")
	cy := c.Students[3]
	if got := cy.PathToRun(cy.Files[0]) + " " + cy.PathToRun(cy.Files[1]); got != "towers.py lab-1.c" || cy.Prefix != "cy_13_903_" {
		t.Errorf("the files are run as %s, and the prefix is %s", got, cy.Prefix)
	}
}

func TestWhereProgramsStart(t *testing.T) {
	const javaMain = " { public static void main(String[] a) { "
	for want, members := range map[string]map[string]string{
		"ada: main.py": {
			"ada/main.py": "import towers\ntowers.go()", "ada/towers.py": "print(1)", "ada/test_it.py": "import unittest\nunittest.main()",
			"ada/env/pyvenv.cfg": "", "ada/env/bin/activate_this.py": "print(1)", "ada/build/old.py": "print(1)",
		},
		"ada: a.c b.c": {"ada/a.c": "int main() {}", "ada/b.c": "int main(void)\n{}", "ada/stack.c": "// int main() {}"},
		"ada: HanoiTest.java": {
			"ada/HanoiTest.java": "class HanoiTest" + javaMain + "new Hanoi(); } }", "ada/Hanoi.java": "class Hanoi {}",
		},
		"ada: hanoi.py hanoi_latest.py": {
			"ada/hanoi.py": "print(1)", "ada/hanoi_latest.py": "print(1)", "ada/hanoi_test.py": "print(1)", "ada/myTests.py": "print(1)",
		},
		"work: main.py": {"main.py": "from lib.towers import go\ngo()", "lib/towers.py": "def go(): pass"},
		"Ada: Ada.java; Hanoi: Hanoi.java": {
			"Ada.java": "class Ada" + javaMain + `say("Hanoi"); } }`, "Hanoi.java": "class Hanoi" + javaMain + "} }",
		},
		"ada: ada.c; bo: bo.c": {"ada.c": "int main() {}", "bo.c": "void hanoi() {}"},
	} {
		all := contents{}
		for name, text := range members {
			all["work/"+name] = []byte(text)
		}
		c := classOf(t, all)
		c.HasPrograms = true
		c.Add("work")
		var lines []string
		for _, student := range c.Students {
			line := student.Name + ":"
			for _, file := range student.Starts() {
				line += " " + file.Name()
			}
			lines = append(lines, line)
		}
		if got := strings.Join(lines, "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFilesAreToldApartByName(t *testing.T) {
	for name, want := range map[string]struct{ output, clutter bool }{
		"ada/out.txt":        {output: true},
		"ada/moves":          {output: true},
		"ada/Hanoi.JAVA":     {},
		"ada/essay.pdf":      {},
		"ada/README.txt":     {clutter: true},
		"ada_1_2_readme.txt": {clutter: true},
		"Thumbs.db":          {clutter: true},
	} {
		file := File{Path: name}
		if file.IsOutput() != want.output || file.IsClutter() != want.clutter {
			t.Errorf("%s: output %v, clutter %v", name, file.IsOutput(), file.IsClutter())
		}
	}
}
