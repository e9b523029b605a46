package program

import (
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
)

func TestOnlyAnErrorThatEveryCompilerGivesIsAMistake(t *testing.T) {
	for message, want := range map[string]bool{
		"a.c:3:9: error: expected ';' before '}' token":                                        true,
		"a.c:3:9: error: too few arguments to function 'hanoi'":                                true,
		"a.c:3:9: error: use of undeclared identifier 'form'":                                  true,
		"A.java:3: error: ';' expected\r\n":                                                    true,
		"A.java:3: error: variable moves might not have been initialized":                      true,
		"A.java:1: error: package sun.swing is not visible":                                    false,
		"a.cpp:3:9: error: variable 'std::stringstream s' has initializer but incomplete type": false,
		"a.cpp:3:9: error: jump to case label\na.cpp:9:1: error: expected '}'":                 false,
		"a.cpp:3:9: error: cannot bind non-const lvalue reference of type 'Peg&'":              false,
		"a.cpp:3:9: error: 'setw' was not declared in this scope\nnote: is defined in header":  false,
	} {
		file, _, _ := strings.Cut(message, ":")
		if isMistakeAnywhere(message, languageOf(file)) != want {
			t.Errorf("%s: want %v", message, want)
		}
	}
}

func TestAPausingProgramIsExcusedIfItMayHavePrinted(t *testing.T) {
	const excused = "it pauses, and its time ran out"
	for _, test := range []struct{ code, output, want string }{
		{`puts("A > C"); sleep(2);`, "A > C\n", excused},
		{`ios::sync_with_stdio(false); cout << "A > C\n"; sleep(2);`, "", excused},
		{`out = new PrintWriter(System.out); out.println("A > C"); Thread.sleep(2000);`, "", excused},
		{`while (1) sleep(1);`, "", ""},
	} {
		var j job
		j.sources = append(j.sources, &source{text: test.code, code: test.code})
		result := &Result{Output: test.output, Ending: trace.Ending{How: trace.TimeUp}}
		if got := j.excuseEnding(result, 0); got != test.want {
			t.Errorf("%s: got %q, want %q", test.code, got, test.want)
		}
	}
}
