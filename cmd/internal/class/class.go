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
	"slices"
	"strings"

	"github.com/hanoi/hanoi/cmd/internal/files"
)

// A File is one that was handed in.
type File struct {
	Path    string // as a report shows it
	Inside  string // its path among its student's files, with slashes, and without what a course system has added
	Open    func() (io.ReadCloser, error)
	Fault   error // why it cannot be opened, if that is known without trying
	IsNamed bool  // the teacher has named it, and not its folder or its zip
	size    int64
}

// A Student has at least one file.
type Student struct {
	Name, ID string
	System   System
	// Prefix is how Canvas has begun the name of a file that was uploaded. It is empty for a text entry or a link.
	Prefix string
	Files  []File
}

// A Class is its students, in the order in which they were found.
type Class struct {
	Students []*Student
	// HasPrograms says that the files are to be run. A folder or a zip that holds just one program is then one student.
	HasPrograms bool

	files   files.Reader
	open    func(name string) (io.ReadCloser, error)
	byOwner map[owner]*Student
	used    map[*Student]*allowance
	zips    []io.Closer
}

// New returns an empty class. It finds files in a system, and opens them with open, which may refuse one or know "-".
func New(system files.Reader, open func(name string) (io.ReadCloser, error)) *Class {
	return &Class{files: system, open: open, byOwner: map[owner]*Student{}, used: map[*Student]*allowance{}}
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
	switch {
	case exists && info.IsDir() && name != "-":
		c.addTree(name, c.walk(name, ""))
	case exists && isZip(name):
		c.addTree(name, withoutTopFolder(c.openZip(name, info.Size())))
	default:
		file := c.plainFile(name, filepath.Base(name), 0)
		file.IsNamed = exists
		c.add(file)
	}
}

// addTree adds the files of a folder or a zip. They tell whether it is a class's or one student's.
func (c *Class) addTree(name string, tree []File) {
	base := filepath.Base(name)
	isDownload := slices.ContainsFunc(tree, func(f File) bool { return parseName(f.Inside).system != NoSystem })
	own := parseName(base)
	hasStudentsName := own.system == Moodle || own.system == Canvas && isZip(name)
	isOneStudents := !isDownload && (hasStudentsName || c.HasPrograms && isOneProgram(tree))
	for _, file := range tree {
		if !isOneStudents {
			c.add(file)
			continue
		}
		if !hasStudentsName {
			own = fileName{owner: owner{name: strings.TrimSuffix(base, ".zip")}}
		}
		c.give(own, file)
	}
}

// plainFile returns a file that is in no zip.
func (c *Class) plainFile(name, inside string, size int64) File {
	return File{Path: name, Inside: inside, size: size, Open: func() (io.ReadCloser, error) { return c.open(name) }}
}

// broken returns a file that cannot be opened.
func broken(name, inside string, err error) File {
	return File{Path: name, Inside: inside, Fault: err, Open: func() (io.ReadCloser, error) { return nil, err }}
}

// walk returns the files of a folder, and its empty folders. It follows links to files, but not to folders.
func (c *Class) walk(folder, inside string) (tree []File) {
	children, err := c.files.ReadDir(folder)
	if err != nil || len(children) == 0 && inside != "" {
		return []File{broken(folder, inside+"/", cmp.Or(err, ErrEmpty))}
	}
	for _, child := range children {
		if isHidden(child.Name()) {
			continue
		}
		name := filepath.Join(folder, child.Name())
		childInside := path.Join(inside, child.Name())
		if child.IsDir() {
			tree = append(tree, c.walk(name, childInside)...)
			continue
		}
		info, err := c.files.Stat(name)
		if err != nil { // a broken link is listed, so that the report shows it
			tree = append(tree, c.plainFile(name, childInside, 0))
		} else if info.Mode().IsRegular() {
			tree = append(tree, c.plainFile(name, childInside, info.Size()))
		}
	}
	return withoutEnvironments(tree)
}

// ErrEmpty is the fault of an empty folder or zip.
var ErrEmpty = errors.New("nothing was handed in")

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

// add gives a file to the student whom its path from the top of the class names.
func (c *Class) add(file File) {
	name := parseName(file.Inside)
	file.Inside = name.inside
	c.give(name, file)
}

// give gives a file, or those in it, to a student, who may be new.
func (c *Class) give(name fileName, file File) {
	student := c.byOwner[name.owner]
	if student == nil {
		student = &Student{Name: name.name, ID: name.id, System: name.system}
		c.byOwner[name.owner] = student
		c.used[student] = &allowance{}
		c.Students = append(c.Students, student)
	}
	student.Prefix = cmp.Or(student.Prefix, name.prefix)
	if name.isTextEntry {
		file = asPlainText(file)
	}
	used := c.used[student]
	if used.isSpent() {
		return
	}
	student.Files = append(student.Files, used.expand(file, 1)...)
	if used.isSpent() {
		student.Files = []File{broken(file.Path, file.Inside, errTooMuch)}
	}
}
