// Package class finds what each student has handed in, in folders and in zips as course systems give them.
// It unpacks nothing to disk, so no path in a zip can lead anywhere.
package class

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/hanoi/hanoi/cmd/internal/files"
)

// Limits of what is unpacked.
const (
	mostEntries  = 100_000
	mostInnerZip = 64 << 20
	mostUnpacked = 2 << 30
	deepestZip   = 3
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
	Students []*Student
	files    files.Reader
	open     func(name string) (io.ReadCloser, error)
	index    map[[2]string]*Student
	entries  int
	unpacked atomic.Int64
	zips     []io.Closer
}

// New returns an empty class. It finds files in a system, and opens them with open, which may refuse one or know "-".
func New(system files.Reader, open func(name string) (io.ReadCloser, error)) *Class {
	return &Class{files: system, open: open}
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
	isOneStudents := whose(filepath.Base(name)).ID != ""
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

// addZip adds the zip of a whole class. It is read in place, since it may be large.
func (c *Class) addZip(name string, size int64) {
	file, err := c.files.Open(name)
	if err != nil {
		c.add(entry{filepath.Base(name), broken(name, notZip(err))})
		return
	}
	c.zips = append(c.zips, file)
	archive, err := zip.NewReader(file, size)
	if archive == nil { // a zip with unsafe paths comes with an error, but can be read
		c.add(entry{filepath.Base(name), broken(name, notZip(err))})
		return
	}
	c.addAll(unwrapped(c.list(archive, name)))
}

// An entry is a file, with its path from the top of the class.
type entry struct {
	inside string
	File
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func notZip(err error) error {
	return fmt.Errorf("the zip cannot be opened (%v); unpack it, or download it again", err)
}

func broken(name string, err error) File {
	return File{name, func() (io.ReadCloser, error) { return nil, err }}
}

func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || name == "__MACOSX" || name == "__pycache__"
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

// list returns the files of a zip, and its empty folders.
func (c *Class) list(archive *zip.Reader, name string) (entries []entry) {
	c.entries += len(archive.File)
	if c.entries > mostEntries {
		return []entry{{path.Base(name), broken(name, errors.New("the zips hold over 100,000 files; unpack those that matter"))}}
	}
	slashed := func(f *zip.File) string { return strings.ToValidUTF8(strings.ReplaceAll(f.Name, `\`, "/"), "\ufffd") }
	files := slices.SortedStableFunc(slices.Values(archive.File),
		func(a, b *zip.File) int { return strings.Compare(slashed(a), slashed(b)) })
	for i, f := range files {
		inside := path.Clean("/" + slashed(f))[1:]
		switch isFolder := strings.HasSuffix(slashed(f), "/"); {
		case inside == "" || slices.ContainsFunc(strings.Split(inside, "/"), isHidden) || f.Mode()&fs.ModeSymlink != 0:
		case !isFolder:
			entries = append(entries, entry{inside, File{name + "/" + inside, func() (io.ReadCloser, error) { return c.unpack(f) }}})
		case i+1 == len(files) || !strings.HasPrefix(slashed(files[i+1]), slashed(f)):
			entries = append(entries, entry{inside + "/", broken(name+"/"+inside, errEmpty)})
		}
	}
	return entries
}

// unwrapped takes off the one folder that a zip may have round everything.
func unwrapped(entries []entry) []entry {
	if len(entries) == 0 {
		return nil
	}
	top, _, _ := strings.Cut(entries[0].inside, "/")
	if whose(top).ID != "" || slices.ContainsFunc(entries,
		func(e entry) bool { return !strings.HasPrefix(e.inside, top+"/") || e.inside == top+"/" }) {
		return entries
	}
	for i := range entries {
		entries[i].inside = entries[i].inside[len(top)+1:]
	}
	return entries
}

// A capped reader counts what all zips unpack to.
type capped struct {
	io.ReadCloser
	total *atomic.Int64
}

func (c *Class) unpack(f *zip.File) (io.ReadCloser, error) {
	r, err := f.Open()
	return capped{r, &c.unpacked}, err
}

func (r capped) Read(p []byte) (int, error) {
	n, err := r.ReadCloser.Read(p)
	if r.total.Add(int64(n)) > mostUnpacked {
		return 0, errors.New("the zips unpack to over 2 GiB; mark the class in parts")
	}
	return n, err
}

func (c *Class) addAll(entries []entry) {
	for _, e := range entries {
		for _, file := range c.opened(e.File, 1) {
			c.add(entry{e.inside, file})
		}
	}
}

// opened returns a file, or those in it if it is a zip.
func (c *Class) opened(f File, depth int) (files []File) {
	if !isZip(f.Path) {
		return []File{f}
	} else if depth > deepestZip {
		return []File{broken(f.Path, errors.New("it is a zip in too many zips; unpack it"))}
	}
	data, err := f.Read(mostInnerZip)
	if err != nil {
		return []File{broken(f.Path, err)}
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return []File{broken(f.Path, notZip(err))}
	}
	for _, e := range c.list(archive, f.Path) {
		files = append(files, c.opened(e.File, depth+1)...)
	}
	if files == nil {
		return []File{broken(f.Path, errEmpty)}
	}
	return files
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

func (c *Class) add(e entry) {
	owner := whose(e.inside)
	key := [2]string{owner.Name, owner.ID}
	if c.index == nil {
		c.index = map[[2]string]*Student{}
	}
	if c.index[key] == nil {
		c.index[key] = &owner
		c.Students = append(c.Students, &owner)
	}
	c.index[key].Files = append(c.index[key].Files, e.File)
}
