// Package batch writes files so that they appear whole and together, or not at all.
package batch

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// A Batch holds new files under temporary names until Commit. The zero value is
// ready to use, and safe for concurrent use.
type Batch struct {
	mu      sync.Mutex
	closed  bool
	files   []file
	stale   []string // to be removed
	swept   []string // folders that have been cleared of leftovers
	folders []string // that it made, the outermost first
}

// A file is under a temporary name, and belongs under the final one. Without a temporary name, it stands
// for there being no file under the final one.
type file struct{ temporary, final string }

// Write makes the file that Commit will put at path, and returns its size.
func (b *Batch) Write(path string, write func(io.Writer) error) (size int64, err error) {
	f, err := b.create(path)
	if err != nil {
		return 0, cannotWrite(path, err)
	}
	counted := &counter{w: f}
	buffer := bufio.NewWriterSize(counted, 64<<10)
	writeErr := write(buffer)
	flushErr := buffer.Flush()
	closeErr := f.Close()
	if err := cmp.Or(writeErr, flushErr, closeErr); err != nil {
		return 0, cannotWrite(path, err)
	}
	return counted.size, nil
}

// cannotWrite speaks of the file that the user named, not of the temporary one.
func cannotWrite(path string, err error) error {
	if fault, ok := err.(*fs.PathError); ok {
		return fmt.Errorf("cannot write %s: %w; free some space, or choose a place where you may write with -o", path, fault.Err)
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// create opens the file into which to write what belongs at a path.
func (b *Batch) create(path string) (*os.File, error) {
	path = followLinks(path)
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return b.createTemporary(path)
	case err != nil:
		return nil, err
	case old.IsDir():
		return nil, errors.New("it is a folder; give -o the name of a file")
	}
	// A read-only file is not replaced, and a device or a pipe is written as it is.
	existing, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil || !old.Mode().IsRegular() {
		return existing, err
	}
	existing.Close()
	f, err := b.createTemporary(path)
	if err != nil {
		return nil, err
	}
	f.Chmod(old.Mode().Perm()) // some file systems have no modes
	return f, nil
}

func (b *Batch) createTemporary(path string) (*os.File, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return nil, fs.ErrClosed
	}
	folder := filepath.Dir(path)
	if err := b.makeFolder(folder); err != nil {
		return nil, err
	}
	if !slices.Contains(b.swept, folder) {
		b.swept = append(b.swept, folder)
		removeLeftovers(folder)
	}
	name := temporaryBeside(path)
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	b.files = append(b.files, file{name, path})
	return f, nil
}

// followLinks returns the file that a link leads to, whether that exists or not.
func followLinks(path string) string {
	const mostLinks = 40 // the system refuses a longer chain
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.EvalSymlinks(filepath.Dir(path))
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

func (b *Batch) makeFolder(path string) error {
	_, err := os.Stat(path)
	isRoot := path == filepath.Dir(path)
	if !errors.Is(err, fs.ErrNotExist) || isRoot {
		return err
	}
	if err := b.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	err = os.Mkdir(path, 0o777)
	if err == nil {
		b.folders = append(b.folders, path)
	} else if errors.Is(err, fs.ErrExist) { // another run was quicker
		return nil
	}
	return err
}

// Remove has Commit remove a file.
func (b *Batch) Remove(path string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.stale = append(b.stale, path)
}

// Commit puts all files in their places. If one cannot be replaced, as on Windows while it is open, all are as they were.
func (b *Batch) Commit() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return fs.ErrClosed
	}
	all := slices.Clone(b.files)
	for _, path := range b.stale {
		all = append(all, file{final: path})
	}
	var earlier []file // what has been replaced so far
	for _, f := range all {
		kept, err := f.replace()
		if err == nil {
			earlier = append(earlier, kept)
			continue
		}
		for _, kept := range slices.Backward(earlier) {
			kept.restore()
		}
		return fmt.Errorf("cannot replace %s: %w; close any program that has it open", f.final, errors.Unwrap(err))
	}
	for _, kept := range earlier {
		os.Remove(kept.temporary)
	}
	b.closed = true
	b.files = nil
	b.folders = nil
	return nil
}

var rename = os.Rename // a test makes it fail

// replace puts a file under its final name, and returns what was there.
func (f file) replace() (kept file, err error) {
	kept, err = f.setAside()
	if err != nil || f.temporary == "" {
		return kept, err
	}
	err = rename(f.temporary, f.final)
	if err != nil && kept.temporary != "" {
		kept.restore()
	}
	return kept, err
}

// setAside gives a temporary name to what is under the final one.
func (f file) setAside() (file, error) {
	kept := file{temporaryBeside(f.final), f.final}
	if f.temporary != "" {
		// A hard link leaves the old file in its place until the new one takes it.
		if err := os.Link(f.final, kept.temporary); err == nil {
			return kept, nil
		}
	}
	err := rename(f.final, kept.temporary)
	if errors.Is(err, fs.ErrNotExist) {
		return file{final: f.final}, nil
	}
	return kept, err
}

// restore puts back a file that was set aside.
func (f file) restore() {
	if f.temporary == "" {
		os.Remove(f.final)
		return
	}
	now, _ := os.Stat(f.final)
	was, _ := os.Stat(f.temporary)
	if os.SameFile(now, was) { // it was linked, and never replaced
		os.Remove(f.temporary)
	} else {
		os.Rename(f.temporary, f.final)
	}
}

// Discard removes all that has not been committed, with the folders made for it.
func (b *Batch) Discard() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, f := range b.files {
		os.Remove(f.temporary)
	}
	for _, folder := range slices.Backward(b.folders) {
		os.Remove(folder) // fails, as it should, if someone else has put a file there
	}
	b.closed = true
	b.files = nil
	b.folders = nil
}

type counter struct {
	w    io.Writer
	size int64
}

func (c *counter) Write(p []byte) (int, error) {
	n, err := c.w.Write(p)
	c.size += int64(n)
	return n, err
}
