package host

import (
	"io/fs"
	"os"

	"github.com/hanoi/hanoi/cmd/internal/batch"
	"github.com/hanoi/hanoi/cmd/internal/files"
)

// A Disk is the operating system's files, as a files.System. The zero value is ready to use, for one command.
type Disk struct {
	batch.Batch
}

func (*Disk) Open(name string) (files.File, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

func (*Disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

func (*Disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }

func (*Disk) SameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
