package trace_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
)

const typedHeader = `{"version":1,"typed":true}` + "\n"

func TestTheManualsTypedTraceReads(t *testing.T) {
	manual, _ := os.ReadFile("../docs/trace-format.md")
	example := regexp.MustCompile("(?s)" + regexp.QuoteMeta(typedHeader) + "[^`]*").Find(manual)
	tr, err := trace.Read(strings.NewReader(string(example)))
	if err != nil {
		t.Fatal(err)
	}
	first := tr.Events[0].Call
	inner := first.Events[0]
	mid, _ := inner.State.Variables.Find("mid")
	got := []string{
		first.Argument(0).Spell("", 99), mid.Text, inner.Call.ArgumentAtEnd(0).Spell("", 99), first.ArgumentAtEnd(0).Spell("", 99),
	}
	if strings.Join(got, " ") != "[5, 2, 1] 1 [2, 5, 1] [1, 2, 5]" {
		t.Errorf("got %q", got)
	}
	if written(tr) != string(example) {
		t.Errorf("it is written as\n%s", written(tr))
	}
}

func TestTheKeysOfATypedTraceAreUnknownInAnyOther(t *testing.T) {
	tr, err := trace.Read(strings.NewReader(`{"call":"f","args":[[1,2]],"data":"any","vars":7,"set":{}}`))
	if err != nil {
		t.Fatal(err)
	}
	if n, _ := tr.Events[0].Call.Argument(0).Len(); n != 2 || tr.Events[0].State != nil {
		t.Errorf("the argument has %d items", n)
	}
}

func TestAWrongTypedLineSaysWhy(t *testing.T) {
	for keys, want := range map[string]string{
		`"vars":{"a":[1]}`:                                     `put it into "data"`,
		`"vars":[1]`:                                           "JSON object",
		`"set":[[1,0,5]]`:                                      `before "data"`,
		`"data":{"1":[1]},"set":[[1,2,5]]`:                     "begins at cell 2",
		`"data":{"1":[1]},"set":[["a"]]`:                       "the number of an object",
		`"data":{"1":[1]},"size":{"1":4}`:                      `"size"`,
		`"data":{"1":{"entries":[1]}}`:                         "key without a value",
		`"data":{"1":{"fields":{}}},"set":[[1,0,1]]`:           "gained or lost a field",
		`"data":{"1":[` + strings.Repeat("0,", 10_000) + `0]}`: "10,000 cells",
	} {
		_, err := trace.Read(strings.NewReader(typedHeader + `{"call":"f",` + keys + "}"))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%.50s: %v", keys, err)
		}
	}
}
