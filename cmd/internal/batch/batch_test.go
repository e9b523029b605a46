package batch

import (
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"
)

func TestAFileThatCannotBeReplacedLeavesAllAsTheyWere(t *testing.T) {
	defer func() { rename = os.Rename }()
	for _, held := range []string{"a", "c", "stale"} {
		t.Chdir(t.TempDir())
		for _, name := range []string{"a", "c", "stale"} {
			os.WriteFile(name, []byte("old"), 0o666)
		}
		rename = func(from, to string) error {
			if from == held || to == held {
				return &os.LinkError{Err: fs.ErrPermission}
			}
			return os.Rename(from, to)
		}
		var b Batch
		for _, name := range []string{"a", "b", "c"} {
			b.Write(name, func(w io.Writer) error {
				_, err := io.WriteString(w, "new")
				return err
			})
		}
		b.Remove("stale")
		err := b.Commit()
		b.Discard()
		got := ""
		entries, _ := os.ReadDir(".")
		for _, e := range entries {
			text, _ := os.ReadFile(e.Name())
			got += e.Name() + "=" + string(text) + " "
		}
		if err == nil || !strings.Contains(err.Error(), "cannot replace "+held) || got != "a=old c=old stale=old " {
			t.Errorf("%s: %v: %s", held, err, got)
		}
	}
}
