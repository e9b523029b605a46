package trace_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/hanoi/hanoi/trace"
)

const (
	call  = `{"call":"f","args":["é",[1,2]]}` + "\n"
	back  = `{"return":2}` + "\n"
	clean = `{"version":1}` + "\n" + call + `{"print":"hi"}` + "\n" + back
)

func written(t *trace.Trace) string {
	var text strings.Builder
	t.Write(&text)
	return text.String()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		return text
	}
	for name, text := range map[string]string{
		"BOM": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
		"blank lines": "\n" + strings.ReplaceAll(clean, "\n", "\n \t\n  "), "no last line end": strings.TrimSpace(clean),
		"no header": strings.TrimPrefix(clean, `{"version":1}`), "spaces": strings.NewReplacer(":", ": ", ",", ", ").Replace(clean),
		"unknown fields": strings.ReplaceAll(clean, "}", `,"time":3}`),
	} {
		if got, err := trace.Read(strings.NewReader(text)); err != nil || written(got) != clean || got.CutShort() {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for _, c := range []struct {
		text string
		line int
		says string
	}{
		{"", 0, "holds no call"},
		{`{"version":2}` + "\n" + call, 1, "install a newer hanoi"},
		{`{"version":2,"call":{"new":"kind"}}` + "\n" + call, 1, "install a newer hanoi"},
		{call + back + "\n" + back, 4, "no call open"},
		{call + "debugging\n" + back, 2, "is not a JSON object"},
		{call + `{'return': 2}` + "\n", 2, "not valid JSON"},
		{call + `{"call": "best", "args": [-Infinity, 3]}` + "\n", 2, "print it as a string"},
		{call + `{"return": NaN}` + "\n", 2, "print it as a string"},
		{call + `{"return": inf}` + "\n", 2, "print it as a string"},
		{`{"call":3}`, 1, `has a JSON number as "call"`},
		{`{"call":"f","return":1}`, 1, "exactly one of"},
		{clean + clean, 5, "a second trace"},
		{`{"call":"f","folded":{"calls":"-1","actions":"1"}}`, 1, `"folded" needs`},
		{strings.Repeat(call, trace.MaxLevels+1), trace.MaxLevels + 1, "limit of 10,000"},
		{strings.Repeat(`{"print":1}`+"\n", trace.MaxEvents+1), 0, "limit of 1,000,000"},
	} {
		_, err := trace.Read(strings.NewReader(c.text))
		if fault, ok := errors.AsType[*trace.Error](err); !ok || fault.Line != c.line || !strings.Contains(fault.Reason, c.says) {
			t.Errorf("%.70q: got %v, want %q on line %d", c.text, err, c.says, c.line)
		}
	}
}

func TestACrashLeavesWhatCameBefore(t *testing.T) {
	for _, ending := range []string{"", `{"call":"f","ar`, "Traceback (most recent call last):\n  RecursionError\n"} {
		got, err := trace.Read(strings.NewReader(call + call + back + ending))
		if err != nil || !got.CutShort() || written(got) != `{"version":1}`+"\n"+call+call+back {
			t.Errorf("%q: got %+v, %v", ending, got, err)
		}
	}
}

func TestArgumentsAreCapturedAtTheCall(t *testing.T) {
	var rec trace.Recorder
	list := []int{2, 1}
	ring := map[string]any{}
	ring["next"] = ring
	rec.Call("sort", list, math.NaN(), ring, "<&>")
	list[0], list[1] = 1, 2
	rec.Return(list)
	want := `{"call":"sort","args":[[2,1],"NaN","map[string]interface {}","<&>"]}` + "\n" + `{"return":[1,2]}` + "\n"
	if got := written(rec.Trace()); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestEqualLinesGiveSeparateCalls(t *testing.T) {
	got, err := trace.Read(strings.NewReader(call + back + call + back))
	if err != nil {
		t.Fatal(err)
	}
	got.Events[0].Call.Args[0] = "0"
	if second := got.Events[1]; second.Call.Args[0] != `"é"` || second.Line != 3 {
		t.Errorf("got %+v on line %d", second.Call, second.Line)
	}
}

// manyCalls returns a file of n calls, of which so many are different.
func manyCalls(n, different int) string {
	var rec trace.Recorder
	for i := range n {
		rec.Call("f", i%different)
		rec.Return(-1)
	}
	return written(rec.Trace())
}

func TestLongFilesReadBack(t *testing.T) {
	for _, different := range []int{3, 5000, 12_000} {
		text := manyCalls(12_000, different)
		if got, err := trace.Read(strings.NewReader(text)); err != nil || written(got) != text {
			t.Errorf("with %d different calls it does not read back: %v", different, err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	const calls = trace.MaxEvents / 2
	for _, different := range []int{100, calls} {
		b.Run(fmt.Sprintf("different=%d", different), func(b *testing.B) {
			text := manyCalls(calls, different)
			for b.Loop() {
				if _, err := trace.Read(strings.NewReader(text)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestVersion1FilesOpenWhole(t *testing.T) {
	names, _ := filepath.Glob("../testdata/traces/v1-*.jsonl")
	if len(names) != 16 {
		t.Fatalf("found %v", names)
	}
	for _, name := range names {
		text, _ := os.ReadFile(name)
		if got, err := trace.Read(bytes.NewReader(text)); err != nil || written(got) != string(text) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{clean, call + call + "{",
		`{"call":"f","args":{"a":1},"folded":{"calls":"1","actions":"2"}}` + "\n" + back, `{"do":"x"}` + "\n" + call} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		first, err := trace.Read(bytes.NewReader(text))
		if _, ours := errors.AsType[*trace.Error](err); ours {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		if again, err := trace.Read(strings.NewReader(written(first))); err != nil || written(again) != written(first) {
			t.Fatalf("%s does not read back: %v", written(first), err)
		}
	})
}

func TestValuesThatJSONHides(t *testing.T) {
	type link struct {
		value int
		next  *link
	}
	type tagged struct {
		Name string `json:"name"`
		Note string `json:"note,omitempty"`
	}
	for want, v := range map[trace.Value]any{
		`[3,1,2]`: []byte{3, 1, 2}, `{"a":1.5,"b":"+Inf"}`: map[string]float64{"b": math.Inf(1), "a": 1.5},
		`[1,"NaN"]`: []float64{1, math.NaN()},
		`{"value":1,"next":{"value":2,"next":null}}`: &link{1, &link{value: 2}}, `{"name":"x"}`: tagged{Name: "x"},
		`"no"`: errors.New("no"), `[7,[1]]`: []any{big.NewInt(7), []byte{1}}, `{"[1 2]":true}`: map[[2]int]bool{{1, 2}: true},
	} {
		if got := trace.ValueOf(v); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWriteRefusesWhatReadWould(t *testing.T) {
	for name, record := range map[string]func(*trace.Recorder){
		"negative fold": func(r *trace.Recorder) { r.Fold(big.NewInt(-1), nil, "f") },
		"broken value":  func(r *trace.Recorder) { r.Call("f", trace.Value("{")) },
	} {
		var rec trace.Recorder
		var file bytes.Buffer
		record(&rec)
		if rec.Trace().Write(&file) == nil || file.Len() > 0 {
			t.Errorf("%s: wrote %q", name, file.String())
		}
	}
}
