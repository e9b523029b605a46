// Package class finds what each student has handed in, in folders and in zips as course systems give them.
// It unpacks nothing to disk, so no path in a zip can lead anywhere.
package class

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/hanoi/hanoi/cmd/internal/files"
)

// A File is one that was handed in.
type File struct {
	Path string // as a report shows it
	Open func() (io.ReadCloser, error)
}

// A Student has at least one file.
type Student struct {
	Name, ID string
	Files    []File
}

// A Class is its students, in the order in which they were found.
type Class struct {
	Students   []*Student
	files      files.Reader
	open       func(name string) (io.ReadCloser, error)
	byOwner    map[owner]*Student
	zipEntries int
	unpacked   atomic.Int64 // bytes, of all zips
	zips       []io.Closer
}

// New returns an empty class. It finds files in a system, and opens them with open, which may refuse one or know "-".
func New(system files.Reader, open func(name string) (io.ReadCloser, error)) *Class {
	return &Class{files: system, open: open, byOwner: map[owner]*Student{}}
}

// Close closes the zips.
func (c *Class) Close() {
	for _, z := range c.zips {
		z.Close()
	}
}

// Add adds a file, a folder or a zip. What cannot be read becomes a file that cannot be opened.
func (c *Class) Add(name string) {
	info, err := c.files.Stat(name)
	exists := err == nil
	isOneStudents := ownerOf(filepath.Base(name)).id != ""
	switch {
	case exists && info.IsDir() && name != "-":
		c.addAll(c.walk(name, ""))
	case exists && isZip(name) && !isOneStudents:
		c.addZip(name, info.Size())
	default:
		c.addAll([]entry{{filepath.Base(name), c.plainFile(name)}})
	}
}

// plainFile returns a file that is in no zip.
func (c *Class) plainFile(name string) File {
	return File{name, func() (io.ReadCloser, error) { return c.open(name) }}
}

// An entry is a file, with its path from the top of the class.
type entry struct {
	inside string
	File
}

// broken returns a file that cannot be opened.
func broken(name string, err error) File {
	return File{name, func() (io.ReadCloser, error) { return nil, err }}
}

func isHidden(name string) bool {
	isDotFile := strings.HasPrefix(name, ".") && name != "." && name != ".."
	return isDotFile || name == "__MACOSX" || name == "__pycache__"
}

// walk returns the files of a folder, and its empty folders. It follows links to files, but not to folders.
func (c *Class) walk(folder, inside string) (entries []entry) {
	children, err := c.files.ReadDir(folder)
	if err != nil || len(children) == 0 && inside != "" {
		return []entry{{inside + "/", broken(folder, cmp.Or(err, errEmpty))}}
	}
	for _, child := range children {
		if isHidden(child.Name()) {
			continue
		}
		name := filepath.Join(folder, child.Name())
		childInside := path.Join(inside, child.Name())
		if child.IsDir() {
			entries = append(entries, c.walk(name, childInside)...)
			continue
		}
		info, err := c.files.Stat(name)
		if err != nil || info.Mode().IsRegular() { // a broken link is listed, so that the report shows it
			entries = append(entries, entry{childInside, c.plainFile(name)})
		}
	}
	return entries
}

var errEmpty = errors.New("nothing was handed in")

func (c *Class) addAll(entries []entry) {
	for _, e := range entries {
		for _, file := range c.expand(e.File, 1) {
			c.add(entry{e.inside, file})
		}
	}
}

// Read returns a file that has at most so many bytes.
func (f File) Read(most int64) ([]byte, error) {
	r, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, most+1))
	if int64(len(data)) > most {
		return nil, fmt.Errorf("the file is over the limit of %d MiB", most>>20)
	}
	return data, err
}

// add gives a file to its student, who may be new.
func (c *Class) add(e entry) {
	who := ownerOf(e.inside)
	student := c.byOwner[who]
	if student == nil {
		student = &Student{Name: who.name, ID: who.id}
		c.byOwner[who] = student
		c.Students = append(c.Students, student)
	}
	student.Files = append(student.Files, e.File)
}
