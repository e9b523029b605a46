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
	stale   []string
	swept   []string
	folders []string // that it made, the outermost first
}

type file struct{ temporary, final string }

// Write makes the file that Commit will put at path, and returns its size.
func (b *Batch) Write(path string, write func(io.Writer) error) (size int64, err error) {
	f, err := b.create(path)
	if err != nil {
		return 0, cannotWrite(path, err)
	}
	counted := &counter{w: f}
	buffer := bufio.NewWriterSize(counted, 64<<10)
	if err := cmp.Or(write(buffer), buffer.Flush(), f.Close()); err != nil {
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

func (b *Batch) create(path string) (*os.File, error) {
	path = followed(path)
	old, err := os.Stat(path)
	if err == nil && old.IsDir() {
		return nil, errors.New("it is a folder; give -o the name of a file")
	} else if err == nil {
		// A read-only file is not replaced, and a device or a pipe is written as it is.
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil || !old.Mode().IsRegular() {
			return f, err
		}
		f.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return nil, fs.ErrClosed
	}
	if err := b.makeFolder(filepath.Dir(path)); err != nil {
		return nil, err
	}
	if folder := filepath.Dir(path); !slices.Contains(b.swept, folder) {
		b.swept = append(b.swept, folder)
		sweep(folder)
	}
	name := temporaryBeside(path)
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	b.files = append(b.files, file{name, path})
	if old != nil {
		f.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return f, nil
}

// followed returns the file that a link leads to, whether that exists or not.
func followed(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	for range 40 { // the system refuses a longer chain
		target, err := os.Readlink(path)
		folder, _ := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil {
			break
		} else if path = target; !filepath.IsAbs(target) {
			path = filepath.Join(folder, target)
		}
	}
	return path
}

func (b *Batch) makeFolder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := b.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	err := os.Mkdir(path, 0o777)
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
	var earlier []file // under temporary names; without one, there was none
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

// replace puts the temporary file, or nothing if there is none, in the final one's place, and returns that one.
func (f file) replace() (kept file, err error) {
	kept = file{temporaryBeside(f.final), f.final}
	if f.temporary == "" || os.Link(f.final, kept.temporary) != nil { // a link leaves it in place meanwhile
		err = rename(f.final, kept.temporary)
		if errors.Is(err, fs.ErrNotExist) {
			kept.temporary = ""
			err = nil
		}
	}
	if err == nil && f.temporary != "" {
		err = rename(f.temporary, f.final)
		if err != nil && kept.temporary != "" {
			kept.restore()
		}
	}
	return kept, err
}

func (f file) restore() {
	if f.temporary == "" {
		os.Remove(f.final)
		return
	}
	now, _ := os.Stat(f.final)
	if was, _ := os.Stat(f.temporary); os.SameFile(now, was) { // it was linked, and never replaced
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
