// Package host gives the commands this computer's disk, streams and programs.
package host

import (
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"golang.org/x/term"

	"github.com/hanoi/hanoi/cmd/internal/cli"
)

// Env returns the surroundings of this process. They serve one command.
func Env() cli.Env {
	env := cli.Env{
		Args:          os.Args[1:],
		Files:         new(Disk),
		Stdin:         os.Stdin,
		Stdout:        stream(os.Stdout),
		Stderr:        stream(os.Stderr),
		Programs:      Processes{},
		BeforeDrawing: tuneGarbageCollector,
	}
	if runtime.GOOS == "windows" {
		env.ExpandNames = expandWildcards
	}
	return env
}

func stream(file *os.File) cli.Stream {
	return cli.Stream{Writer: file, IsTerminal: term.IsTerminal(int(file.Fd()))}
}

// tuneGarbageCollector lets the heap grow by less than usual between collections, since each core holds pictures of its own.
func tuneGarbageCollector() {
	const percent = 45
	debug.SetGCPercent(percent)
}

// expandWildcards replaces a name such as *.txt with the files that match it, as a Unix shell does.
func expandWildcards(names []string) (all []string) {
	for _, name := range names {
		pattern := strings.ReplaceAll(name, "[", "[[]") // only * and ? are wild on Windows
		matches, _ := filepath.Glob(pattern)
		if matches == nil {
			matches = []string{name}
		}
		all = append(all, matches...)
	}
	return all
}
