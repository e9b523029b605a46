package program

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

// Compiling a tracer takes longer than compiling a small program, so the result is kept in the user's cache folder.

// tracersDigest tells the tracers of one release from those of another.
var tracersDigest = sync.OnceValue(func() []byte {
	digest := sha256.New()
	names, _ := fs.Glob(tracers, "tracers/*.*") // the pattern is valid
	for _, name := range names {
		text, _ := tracers.ReadFile(name) // they are compiled in
		digest.Write(text)
	}
	return digest.Sum(nil)
})

// cached returns a folder that fill has filled, in this run or in an earlier one with the same tool and settings.
// Where the user has no cache folder, it is a part of the temporary one.
func (j *job) cached(fill func(folder string) error, settings ...string) (string, error) {
	home, err := os.UserCacheDir()
	home = filepath.Join(home, "hanoi")
	if err != nil || os.MkdirAll(home, 0o700) != nil {
		home = j.folder
	}
	key := sha256.Sum256(fmt.Append(nil, tracersDigest(), j.tool, versionOf(j.tool[0]), settings))
	folder := filepath.Join(home, fmt.Sprintf("%x", key[:12]))
	if _, err := os.Stat(folder); err == nil {
		return folder, nil
	}
	unfinished, err := os.MkdirTemp(home, "unfinished-")
	if err != nil {
		unfinished = filepath.Join(j.folder, "uncached")
		return unfinished, fill(unfinished)
	}
	defer os.RemoveAll(unfinished)
	if err := fill(unfinished); err != nil {
		return "", err
	}
	os.Rename(unfinished, folder) // it fails if another run has been quicker, and then that folder serves
	return folder, nil
}

// versionOf returns what changes when a program is replaced by another.
func versionOf(name string) string {
	path, _ := exec.LookPath(name)
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(path, info.Size(), info.ModTime().Unix())
}
