// Package files says what the commands need of a file system, and has one that lives in memory.
package files

import (
	"io"
	"io/fs"
)

// A Reader finds and opens files. Names are as the user typed them, so they may be absolute or begin with "..".
type Reader interface {
	Open(name string) (File, error)
	// Stat follows links.
	Stat(name string) (fs.FileInfo, error)
	// ReadDir lists a folder in the order of its names.
	ReadDir(name string) ([]fs.DirEntry, error)
	// SameFile reports whether two names lead to one file or folder that exists.
	SameFile(a, b string) bool
}

// A File is open for reading. A zip is read with ReadAt.
type File interface {
	io.ReadCloser
	io.ReaderAt
}

// A System is the files of one command. Its changes appear together at Commit, or not at all.
// It must be safe for concurrent use.
type System interface {
	Reader
	// Write makes the file that Commit will put at a path, and returns its size. Missing folders are made.
	Write(path string, write func(io.Writer) error) (size int64, err error)
	// Remove has Commit remove a file.
	Remove(path string)
	Commit() error
	// Discard drops all that has not been committed.
	Discard()
}
