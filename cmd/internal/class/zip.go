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
	"sync/atomic"
)

// Limits of what is unpacked.
const (
	mostEntries  = 100_000
	mostInnerZip = 64 << 20
	mostUnpacked = 2 << 30
	deepestZip   = 3
)

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

func notZip(err error) error {
	return fmt.Errorf("the zip cannot be opened (%v); unpack it, or download it again", err)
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
	c.addAll(withoutTopFolder(c.listZip(archive, name)))
}

// listZip returns the files of a zip, and its empty folders. It leaves out links and hidden files.
func (c *Class) listZip(archive *zip.Reader, name string) (entries []entry) {
	c.zipEntries += len(archive.File)
	if c.zipEntries > mostEntries {
		err := errors.New("the zips hold over 100,000 files; unpack those that matter")
		return []entry{{path.Base(name), broken(name, err)}}
	}
	members := slices.Clone(archive.File)
	slices.SortStableFunc(members, func(a, b *zip.File) int { return strings.Compare(memberName(a), memberName(b)) })
	for i, member := range members {
		inside := path.Clean("/" + memberName(member))[1:] // without any leading ".."
		isLink := member.Mode()&fs.ModeSymlink != 0
		if inside == "" || isLink || slices.ContainsFunc(strings.Split(inside, "/"), isHidden) {
			continue
		}
		shown := name + "/" + inside
		if !strings.HasSuffix(memberName(member), "/") {
			open := func() (io.ReadCloser, error) { return c.unpack(member) }
			entries = append(entries, entry{inside, File{shown, open}})
			continue
		}
		hasFiles := i+1 < len(members) && strings.HasPrefix(memberName(members[i+1]), memberName(member))
		if !hasFiles {
			entries = append(entries, entry{inside + "/", broken(shown, errEmpty)})
		}
	}
	return entries
}

// memberName returns the path of a file in a zip, with slashes and in UTF-8.
func memberName(f *zip.File) string {
	return strings.ToValidUTF8(strings.ReplaceAll(f.Name, `\`, "/"), "\ufffd")
}

// withoutTopFolder takes off the one folder that a zip may have around everything, unless that is a student's.
func withoutTopFolder(entries []entry) []entry {
	if len(entries) == 0 {
		return nil
	}
	top, _, _ := strings.Cut(entries[0].inside, "/")
	if ownerOf(top).id != "" {
		return entries
	}
	var inner []entry
	for _, e := range entries {
		rest, ok := strings.CutPrefix(e.inside, top+"/")
		if !ok || rest == "" {
			return entries
		}
		inner = append(inner, entry{rest, e.File})
	}
	return inner
}

// A cappedReader fails once all zips together have unpacked to too much.
type cappedReader struct {
	io.ReadCloser
	total *atomic.Int64
}

func (c *Class) unpack(f *zip.File) (io.ReadCloser, error) {
	r, err := f.Open()
	return cappedReader{r, &c.unpacked}, err
}

func (r cappedReader) Read(p []byte) (int, error) {
	n, err := r.ReadCloser.Read(p)
	total := r.total.Add(int64(n))
	if total > mostUnpacked {
		return 0, errors.New("the zips unpack to over 2 GiB; mark the class in parts")
	}
	return n, err
}

// expand returns a file, or those in it if it is a zip.
func (c *Class) expand(f File, depth int) (found []File) {
	if !isZip(f.Path) {
		return []File{f}
	}
	if depth > deepestZip {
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
	for _, e := range c.listZip(archive, f.Path) {
		found = append(found, c.expand(e.File, depth+1)...)
	}
	if found == nil {
		return []File{broken(f.Path, errEmpty)}
	}
	return found
}
