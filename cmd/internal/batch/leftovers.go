package batch

import (
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"syscall"
	"time"
)

// This file names temporary files after their machine and process, so that a later run can remove those of one that was killed.

var (
	temporaryName = regexp.MustCompile(`^\.hanoi-(?:([0-9a-f]{8})-(\d+)-)?[A-Z2-7]{26}\.tmp$`)
	machine       = sync.OnceValue(func() string {
		name, _ := os.Hostname()
		return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(name)))
	})
)

func temporaryBeside(path string) string {
	return filepath.Join(filepath.Dir(path), fmt.Sprintf(".hanoi-%s-%d-%s.tmp", machine(), os.Getpid(), rand.Text()))
}

// sweep removes those whose process has ended or, if it was on another machine, that are a day old.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, e := range entries {
		if m := temporaryName.FindStringSubmatch(e.Name()); m != nil {
			pid, _ := strconv.Atoi(m[2])
			info, err := e.Info()
			if m[1] == machine() && hasEnded(pid) || m[1] != machine() && err == nil && time.Since(info.ModTime()) > 24*time.Hour {
				os.Remove(filepath.Join(folder, e.Name()))
			}
		}
	}
}

func hasEnded(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil { // Windows says so here
		return !errors.Is(err, fs.ErrPermission)
	}
	defer process.Release()
	return errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
