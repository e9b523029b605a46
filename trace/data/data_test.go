package data

import (
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func init() { flag.Set("rapid.seed", "1") }

func TestSpelling(t *testing.T) {
	const folders = `{'contents': [{'title': 'jazz', 'contents': []}], 'title': 'music'}`
	for _, c := range []struct {
		text, language string
		most           int
		want           string
	}{
		{`[1, 'a', None, True, (2,), {'k': 1.5}]`, "python", 99, `[1, 'a', None, True, (2,), {'k': 1.5}]`},
		{`[1, "a", null, true]`, "c", 99, `{1, "a", NULL, true}`},
		{`"it's\n"`, "python", 99, `"it's\n"`},
		{`[10, 20, 30, 40, 50, 60]`, "python", 17, `[10, 20, 30, ...]`},
		{`[[1, 2, 3, 4, 5, 6, 7, 8, 9], [1]]`, "python", 22, `[[1, 2, 3, ...], ...]`},
		{`'abcdefghijklmnop'`, "python", 10, `'abcde...'`},
		{strings.Repeat("9", 50), "java", 12, `99999...[50]`},
		{folders, "python", 30, `{..., 'title': 'music', ...}`},
		{`Knot(key=8, low=Knot(key=4), high=None)`, "python", 99, `Knot(key=8, ...)`},
	} {
		if got := Parse(c.text).Spell(c.language, c.most); got != c.want {
			t.Errorf("%s in %d: got %s, want %s", c.text, c.most, got, c.want)
		}
	}
}

func TestATableThatWasNotReadIsSpelledShort(t *testing.T) {
	var h History
	h.Put(1, Object{Shape: Sequence, Cells: slices.Repeat([]Value{{Kind: Reference, Object: 2}}, 100)})
	h.Put(2, Object{Shape: Opaque})
	if got := (Item{Value{Kind: Reference, Object: 1}, h.Now()}).Spell("c", 320); got != "{...}" {
		t.Errorf("got %s", got)
	}
}

func TestLengthsOfWhatATraceSpells(t *testing.T) {
	const unknown = -1
	for text, want := range map[string]int{
		`[]`: 0, `[[1, 2], "a,b", {3}]`: 3, `(1,)`: 1, `{'a': 1, 'b': [2, 3]}`: 2, `{1=2}`: 1, `'a\n\x41é'`: 4, `"..."`: 3,
		`[1, 2, ...]`: unknown, `7`: unknown, `ptr2`: unknown, `Node(…)`: unknown, `[1, 2`: unknown,
		`'` + strings.Repeat("a", 200) + `...'`: unknown,
	} {
		got, known := Parse(text).Len()
		if known != (want != unknown) || known && got != want {
			t.Errorf("%.30s has the length %d, %v; want %d", text, got, known, want)
		}
	}
}

func TestDigestsSeeContentsAndSharing(t *testing.T) {
	var h History
	refer := func(id int) Value { return Value{Kind: Reference, Object: id} }
	for id, cells := range map[int][]Value{
		1: {integer(7)}, 2: {integer(7)}, 3: {refer(1), refer(2)}, 4: {refer(2), refer(1)}, 5: {refer(1), refer(1)},
		6: {refer(6)}, 7: {{}}, 8: {refer(99)},
	} {
		h.Put(id, Object{Shape: Sequence, Cells: cells})
	}
	sum := func(id int) Digest {
		digest, whole := Sum(Item{refer(id), h.Now()})
		if whole != (id < 7) {
			t.Errorf("object %d is whole: %v", id, whole)
		}
		return digest
	}
	if sum(1) != sum(2) || sum(3) != sum(4) || sum(3) == sum(5) || sum(6) == sum(1) || sum(7) == sum(8) {
		t.Error("equal objects differ, or different ones are equal")
	}
}

func anyValue() *rapid.Generator[Value] {
	return rapid.SampledFrom([]Value{
		{}, {Kind: Null}, {Kind: Bool, Text: "true"}, integer(0), integer(-12), {Kind: Integer, Text: "31", Length: 900},
		{Kind: Real, Text: "1.5e-7"}, {Kind: Character, Text: "\x00"}, {Kind: Character}, {Kind: Text, Text: `<"é">`},
		{Kind: Text, Text: "ab", Length: 5000}, {Kind: Symbol, Text: "RED"}, {Kind: Reference, Object: 2, Index: 3},
	})
}

// TestChangesRebuildEveryHeap holds a history, and one that is read from its changes, to plain copies of the objects.
func TestChangesRebuildEveryHeap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var written, read History
		var before Heap
		var heaps []Heap
		var copies [][3]Object
		var objects [3]Object
		for range 12 {
			for range rapid.IntRange(0, 3).Draw(t, "changes") {
				i := rapid.IntRange(0, 2).Draw(t, "object")
				cells := slices.Clone(objects[i].Cells)
				start := rapid.IntRange(0, len(cells)).Draw(t, "start")
				end := rapid.IntRange(start, len(cells)).Draw(t, "end")
				cells = slices.Replace(cells, start, end, rapid.SliceOfN(anyValue(), 0, 70).Draw(t, "cells")...)
				objects[i] = Object{Shape: rapid.SampledFrom([]Shape{Sequence, Sequence, Set}).Draw(t, "shape"), Cells: cells}
				written.Put(i+1, objects[i])
			}
			text, _ := json.Marshal(written.Now().Since(before))
			var changes Changes
			if err := json.Unmarshal(text, &changes); err != nil {
				t.Fatal(err)
			}
			if err := read.Apply(changes); err != nil {
				t.Fatal(err)
			}
			before = written.Now()
			heaps = append(heaps, before, read.Now())
			copies = append(copies, objects, objects)
		}
		for moment, heap := range heaps {
			for i, want := range copies[moment] {
				if got := heap.Object(i + 1); got.Shape != want.Shape || !slices.Equal(got.Cells, want.Cells) {
					t.Fatalf("at moment %d, object %d is %v, want %v", moment, i+1, got, want)
				}
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{`[1, {'a': (2,)}, ...]`, `P{a=1, b="\x"}`, `{1: 2, 3}`, `'`, `f(,)`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		item := Parse(text)
		if n, known := item.Len(); known && n < 0 {
			t.Errorf("the length is %d", n)
		}
		if short := item.Spell("python", 20); len(short) > 200+4*len(text) {
			t.Errorf("it is spelled %q", short)
		}
	})
}
