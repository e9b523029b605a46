package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"weak"
)

// Limits of what one student may hand in. No student's files count against another's.
const (
	mostFiles     = 100_000
	mostFileBytes = 64 << 20 // no more is read of any file
	mostBytes     = 2 << 30
	deepestZip    = 3
)

var errTooMuch = errors.New("the submission has over 100,000 files, or over 2 GiB; unpack those that matter")

// An allowance counts what one student has handed in.
type allowance struct {
	files int
	bytes int64
}

func (a *allowance) isSpent() bool { return a.files > mostFiles || a.bytes > mostBytes }

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func notZip(err error) error {
	return fmt.Errorf("the zip cannot be opened (%v); unpack it, or download it again", err)
}

// openZip returns the files of a zip that the teacher has named. It is read in place, since it may be large.
func (c *Class) openZip(name string, size int64) []File {
	file, err := c.files.Open(name)
	if err != nil {
		return []File{broken(name, filepath.Base(name), notZip(err))}
	}
	c.zips = append(c.zips, file)
	archive, err := zip.NewReader(file, size)
	if archive == nil { // a zip with unsafe paths comes with an error, but can be read
		return []File{broken(name, filepath.Base(name), notZip(err))}
	}
	return listZip(archive, name, func() (*zip.Reader, error) { return archive, nil })
}

// listZip returns the files of a zip, and its empty folders. It leaves out links and hidden files.
// The files get the zip from reopen, and so do not keep it in memory.
func listZip(archive *zip.Reader, name string, reopen func() (*zip.Reader, error)) (tree []File) {
	for _, i := range byName(archive.File) {
		member := archive.File[i]
		slashed := memberName(member)
		inside := path.Clean("/" + slashed)[1:] // without any leading ".."
		isLink := member.Mode()&fs.ModeSymlink != 0
		if inside == "" || isLink || slices.ContainsFunc(strings.Split(inside, "/"), isHidden) {
			continue
		}
		shown := name + "/" + inside
		if strings.HasSuffix(slashed, "/") {
			tree = append(tree, broken(shown, inside+"/", ErrEmpty))
			continue
		}
		open := func() (io.ReadCloser, error) {
			again, err := reopen()
			if err != nil {
				return nil, err
			}
			return again.File[i].Open()
		}
		tree = append(tree, File{Path: shown, Inside: inside, Open: open, size: int64(min(member.UncompressedSize64, mostFileBytes))})
	}
	return withoutEnvironments(withoutFullFolders(tree))
}

// byName returns the indexes of a zip's files, in the order of their names.
func byName(members []*zip.File) (order []int) {
	for i := range members {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return strings.Compare(memberName(members[a]), memberName(members[b])) })
	return order
}

// memberName returns the path of a file in a zip, with slashes and in UTF-8.
func memberName(f *zip.File) string {
	return strings.ToValidUTF8(strings.ReplaceAll(f.Name, `\`, "/"), "\ufffd")
}

// withoutFullFolders drops from a sorted tree the entries of folders that hold something.
func withoutFullFolders(tree []File) (kept []File) {
	for i, file := range tree {
		isFull := strings.HasSuffix(file.Inside, "/") && i+1 < len(tree) && strings.HasPrefix(tree[i+1].Inside, file.Inside)
		if !isFull {
			kept = append(kept, file)
		}
	}
	return kept
}

// withoutTopFolder takes off the one folder that a zip may have around everything, unless that is a student's.
func withoutTopFolder(tree []File) []File {
	if len(tree) == 0 {
		return nil
	}
	top, _, _ := strings.Cut(tree[0].Inside, "/")
	if parseName(top).system == Moodle {
		return tree
	}
	var inner []File
	for _, file := range tree {
		rest, ok := strings.CutPrefix(file.Inside, top+"/")
		if !ok || rest == "" {
			return tree
		}
		file.Inside = rest
		inner = append(inner, file)
	}
	return inner
}

// An innerZip is one that a student has handed in. It is read whole, and again if its memory has been freed meanwhile.
type innerZip struct {
	file File
	mu   sync.Mutex
	last weak.Pointer[zip.Reader]
}

func (z *innerZip) open() (*zip.Reader, error) {
	z.mu.Lock()
	defer z.mu.Unlock()
	if archive := z.last.Value(); archive != nil {
		return archive, nil
	}
	data, err := z.file.Read(mostFileBytes)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return nil, notZip(err)
	}
	z.last = weak.Make(archive)
	return archive, nil
}

// expand returns a file or, if it is a zip, those in it, in a folder of its name.
func (a *allowance) expand(f File, depth int) (found []File) {
	a.files++
	a.bytes += min(f.size, mostFileBytes)
	if !isZip(f.Path) || f.Fault != nil || a.isSpent() {
		return []File{f}
	}
	if depth > deepestZip {
		return []File{broken(f.Path, f.Inside, errors.New("it is a zip in too many zips; unpack it"))}
	}
	inner := &innerZip{file: f}
	archive, err := inner.open()
	if err != nil {
		return []File{broken(f.Path, f.Inside, err)}
	}
	for _, member := range listZip(archive, f.Path, inner.open) {
		member.Inside = path.Join(strings.TrimSuffix(f.Inside, path.Ext(f.Inside)), member.Inside)
		found = append(found, a.expand(member, depth+1)...)
	}
	if found == nil {
		return []File{broken(f.Path, f.Inside, ErrEmpty)}
	}
	return found
}
