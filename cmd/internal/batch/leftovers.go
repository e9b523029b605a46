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

// removeLeftovers removes the temporary files that killed processes have left in a folder.
func removeLeftovers(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if isLeftover(entry) {
			os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// isLeftover reports whether a file is a temporary one whose process has ended. If that was on another
// machine, a day must have passed.
func isLeftover(entry fs.DirEntry) bool {
	match := temporaryName.FindStringSubmatch(entry.Name())
	if match == nil {
		return false
	}
	if match[1] == machine() {
		pid, _ := strconv.Atoi(match[2])
		return hasEnded(pid)
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > 24*time.Hour
}

func hasEnded(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil { // on Windows, only a running process can be found
		return !errors.Is(err, fs.ErrPermission)
	}
	defer process.Release()
	return errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
