package files

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"sync"
	"testing/fstest"
)

// Memory is a System that touches no disk. Its working folder is its root.
type Memory struct {
	mu        sync.Mutex
	committed fstest.MapFS // replaced whole by Commit, so that readers need no lock
	written   fstest.MapFS
	removed   []string
}

// InMemory returns a system that holds some files, by name.
func InMemory(contents map[string][]byte) *Memory {
	m := &Memory{committed: fstest.MapFS{}, written: fstest.MapFS{}}
	for name, data := range contents {
		m.committed[fromRoot(name)] = &fstest.MapFile{Data: data}
	}
	return m
}

// fromRoot turns a name into the one form that io/fs accepts.
func fromRoot(name string) string {
	if name == "" {
		return "" // no file has this name
	}
	absolute := path.Join("/", filepath.ToSlash(name))
	return path.Join(".", absolute)
}

func (m *Memory) current() fstest.MapFS {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.committed
}

// Contents returns the committed files, by name.
func (m *Memory) Contents() map[string][]byte {
	contents := map[string][]byte{}
	for name, file := range m.current() {
		contents[name] = file.Data
	}
	return contents
}

func (m *Memory) Open(name string) (File, error) {
	opened, err := m.current().Open(fromRoot(name))
	if err != nil {
		return nil, err
	}
	file, ok := opened.(File)
	if !ok {
		return nil, fmt.Errorf("%s is a folder", name)
	}
	return file, nil
}

func (m *Memory) Stat(name string) (fs.FileInfo, error) {
	return m.current().Stat(fromRoot(name))
}

func (m *Memory) ReadDir(name string) ([]fs.DirEntry, error) {
	folder := fromRoot(name)
	entries, err := m.current().ReadDir(folder)
	if err != nil && m.isPendingFolder(folder) {
		return nil, nil
	}
	return entries, err
}

// isPendingFolder reports whether Write has made a folder. As on a disk, that exists before Commit.
func (m *Memory) isPendingFolder(name string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return isFolder(m.written, name)
}

func isFolder(tree fstest.MapFS, name string) bool {
	info, err := tree.Stat(name)
	return err == nil && info.IsDir()
}

func (m *Memory) SameFile(a, b string) bool {
	_, err := m.Stat(a)
	return err == nil && fromRoot(a) == fromRoot(b)
}

func (m *Memory) Write(name string, write func(io.Writer) error) (size int64, err error) {
	if isFolder(m.current(), fromRoot(name)) {
		return 0, fmt.Errorf("cannot write %s: it is a folder; give -o the name of a file", name)
	}
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return 0, fmt.Errorf("cannot write %s: %w", name, err)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.written[fromRoot(name)] = &fstest.MapFile{Data: data.Bytes()}
	return int64(data.Len()), nil
}

func (m *Memory) Remove(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.removed = append(m.removed, fromRoot(name))
}

func (m *Memory) Commit() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	next := maps.Clone(m.committed)
	maps.Copy(next, m.written)
	for _, name := range m.removed {
		delete(next, name)
	}
	m.committed = next
	clear(m.written)
	m.removed = nil
	return nil
}

func (m *Memory) Discard() {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(m.written)
	m.removed = nil
}
