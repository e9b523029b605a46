package draw

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/hanoi/hanoi/trace"
)

// The bits of the choices that FuzzDraw is given.
const (
	withCalls  = 1 << 0
	depthBits  = 3 << 1
	withPanels = 1 << 3
)

func savedTraces(t fatal) map[string][]byte {
	files := map[string][]byte{}
	for _, name := range must(filepath.Glob("../testdata/traces/*.jsonl"))(t) {
		files[filepath.Base(name)] = must(os.ReadFile(name))(t)
	}
	return files
}

// FuzzDraw draws whatever the reader accepts.
func FuzzDraw(f *testing.F) {
	// Each trace is whole, and cut where a crash could have cut it: after its first events, in the middle, and before its last.
	for _, text := range savedTraces(f) {
		lines := bytes.SplitAfter(bytes.TrimSpace(text), []byte("\n"))
		for i, count := range []int{2, 3, 4, len(lines) / 3, len(lines) / 2, len(lines) - 1, len(lines)} {
			f.Add(bytes.Join(lines[:count], nil), uint8(len(text)+5*i))
		}
		f.Add(text[:len(text)-4], uint8(withCalls)) // in the middle of a line
	}
	f.Fuzz(func(t *testing.T, text []byte, choices uint8) {
		recording, err := trace.Read(bytes.NewReader(text))
		if err != nil {
			return
		}
		o := Options{Calls: choices&withCalls != 0, Focus: trace.Focus{Depth: int(choices&depthBits) >> 1}}
		if choices&withPanels != 0 {
			o.Show = panels
		}
		r := NewReplayed(recording)
		for _, c := range []struct {
			format Format
			draw   func(Format, Options) (*Output, error)
		}{{HTML, r.Animate}, {SVG, r.Tree}, {DOT, r.Tree}, {Text, r.Sheet}, {PDF, r.Explain}} {
			out, err := c.draw(c.format, o)
			if err == nil && len(written(t, out)) == 0 {
				t.Errorf("the %s is empty", c.format)
			}
		}
		// These are laid out whole before they are written.
		r.Deck(PPTX, o)
		r.Worksheet(Exercises{Recursion: recording}, o)
	})
}

func TestEverySavedTraceIsDrawnWhereverItIsCut(t *testing.T) {
	t.Parallel()
	const mostLines = 50
	for name, text := range savedTraces(t) {
		lines := bytes.SplitAfter(text, []byte("\n"))
		hasCall := false
		for count := 1; count <= min(len(lines), mostLines); count++ {
			recording, err := trace.Read(bytes.NewReader(bytes.Join(lines[:count], nil)))
			if err == nil {
				r := NewReplayed(recording)
				_, filmErr := r.Animate(GIF, Options{})
				_, treeErr := r.Tree(Text, Options{})
				_, sheetErr := r.Sheet(Text, Options{})
				err = errors.Join(filmErr, treeErr, sheetErr)
			}
			if hasCall && err != nil {
				t.Errorf("%s, cut after line %d: %v", name, count, err)
			}
			hasCall = hasCall || err == nil
		}
		if !hasCall {
			t.Errorf("%s is never drawn", name)
		}
	}
}
