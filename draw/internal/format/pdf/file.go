package pdf

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// A ref is the number of an object.
type ref int

func (r ref) String() string { return fmt.Sprintf("%d 0 R", int(r)) }

// A file writes objects as they come, and their index at the end.
type file struct {
	out     *bufio.Writer // it keeps the first error
	size    int
	offsets []int // of the objects, from number 1
	packed  bytes.Buffer
	packer  *zlib.Writer
}

func (f *file) printf(format string, args ...any) {
	n, _ := fmt.Fprintf(f.out, format, args...)
	f.size += n
}

// reserve returns the number of an object that is written later.
func (f *file) reserve() ref {
	f.offsets = append(f.offsets, 0)
	return ref(len(f.offsets))
}

// put writes a dictionary with some entries.
func (f *file) put(r ref, format string, args ...any) ref {
	f.offsets[r-1] = f.size
	f.printf("%d 0 obj<<%s>>endobj\n", int(r), fmt.Sprintf(format, args...))
	return r
}

// add writes a dictionary as a new object.
func (f *file) add(format string, args ...any) ref { return f.put(f.reserve(), format, args...) }

// addArray writes a list of objects as a new one.
func (f *file) addArray(items []ref) ref {
	r := f.reserve()
	f.offsets[r-1] = f.size
	f.printf("%d 0 obj%v endobj\n", int(r), items)
	return r
}

// stream writes data, with some entries in its dictionary, as a new object.
func (f *file) stream(entries string, data []byte) ref {
	r := f.reserve()
	f.offsets[r-1] = f.size
	f.printf("%d 0 obj<<%s/Length %d>>stream\n%s\nendstream endobj\n", int(r), entries, len(data), data)
	return r
}

func (f *file) compressed(entries string, data []byte) ref {
	f.packed.Reset()
	f.packer.Reset(&f.packed)
	f.packer.Write(data)
	f.packer.Close()
	return f.stream(entries+"/Filter/FlateDecode", f.packed.Bytes())
}

// end writes the index of the objects.
func (f *file) end(catalog, info ref) error {
	start := f.size
	f.printf("xref\n0 %d\n0000000000 65535 f \n", len(f.offsets)+1)
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer<</Size %d/Root %v/Info %v>>\nstartxref\n%d\n%%%%EOF\n", len(f.offsets)+1, catalog, info, start)
	return f.out.Flush()
}

var escapes = strings.NewReplacer(`\`, `\\`, "(", `\(`, ")", `\)`)

// quoted writes a text string.
func quoted(text string) string {
	text = typeset.Unmarked(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return "(" + escapes.Replace(text) + ")"
	}
	return "<FEFF" + hexUTF16([]rune(text)) + ">"
}

func hexUTF16(text []rune) string {
	var hex strings.Builder
	for _, unit := range utf16.Encode(text) {
		fmt.Fprintf(&hex, "%04X", unit)
	}
	return hex.String()
}
