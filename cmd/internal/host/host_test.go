package host

import (
	"os"
	"strings"
	"testing"
)

func TestWildNamesAreExpanded(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.txt", "b[1].txt", "c.py"} {
		os.WriteFile(name, nil, 0o666)
	}
	names := expandWildcards([]string{"*.txt", "b[1].*", "none*", "-"})
	if got := strings.Join(names, " "); got != "a.txt b[1].txt b[1].txt none* -" {
		t.Error(got)
	}
}
