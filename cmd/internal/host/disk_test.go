package host

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"testing"

	"github.com/hanoi/hanoi/cmd/internal/files"
)

// onBothSystems runs a test on a disk and in memory, each with the files old.txt and stale.txt.
func onBothSystems(t *testing.T, test func(*testing.T, files.System)) {
	contents := map[string][]byte{"old.txt": []byte("old"), "stale.txt": []byte("stale")}
	t.Run("memory", func(t *testing.T) { test(t, files.InMemory(contents)) })
	t.Run("disk", func(t *testing.T) {
		t.Chdir(t.TempDir())
		for name, data := range contents {
			os.WriteFile(name, data, 0o666)
		}
		test(t, new(Disk))
	})
}

// change replaces one file, adds one in a new folder and removes one, and commits nothing.
func change(t *testing.T, system files.System) {
	for _, name := range []string{"old.txt", "new/new.txt"} {
		size, err := system.Write(name, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			return err
		})
		if size != 3 || err != nil {
			t.Fatal(size, err)
		}
	}
	system.Remove("stale.txt")
}

// wantFiles compares files with their texts. An empty text stands for no file.
func wantFiles(t *testing.T, system files.System, texts map[string]string) {
	t.Helper()
	for name, want := range texts {
		file, err := system.Open(name)
		if errors.Is(err, fs.ErrNotExist) && want == "" {
			continue
		}
		if err != nil {
			t.Fatal(err)
		}
		got, _ := io.ReadAll(file)
		file.Close()
		if string(got) != want {
			t.Errorf("%s has %q, want %q", name, got, want)
		}
	}
}

var untouched = map[string]string{"old.txt": "old", "stale.txt": "stale", "new/new.txt": ""}

func TestChangesAppearTogetherAtCommit(t *testing.T) {
	onBothSystems(t, func(t *testing.T, system files.System) {
		change(t, system)
		wantFiles(t, system, untouched)
		if _, err := system.ReadDir("new"); err != nil {
			t.Error(err)
		}
		if err := system.Commit(); err != nil {
			t.Fatal(err)
		}
		system.Discard()
		wantFiles(t, system, map[string]string{"old.txt": "new", "stale.txt": "", "new/new.txt": "new"})
	})
}

func TestDiscardLeavesNothing(t *testing.T) {
	onBothSystems(t, func(t *testing.T, system files.System) {
		change(t, system)
		system.Discard()
		wantFiles(t, system, untouched)
		entries, err := system.ReadDir(".")
		if len(entries) != 2 || err != nil {
			t.Error(entries, err)
		}
	})
}

func TestSameFile(t *testing.T) {
	onBothSystems(t, func(t *testing.T, system files.System) {
		if !system.SameFile("old.txt", "./old.txt") {
			t.Error("a file is not itself")
		}
		if system.SameFile("old.txt", "stale.txt") || system.SameFile("none", "none") || system.SameFile("", ".") {
			t.Error("two files, or none, are one")
		}
	})
}
