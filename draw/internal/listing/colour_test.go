package listing

import (
	"fmt"
	"testing"

	"github.com/hanoi/hanoi/trace/dialect"
)

func TestColours(t *testing.T) {
	got := fmt.Sprint(colour(dialect.C, "if (x1 == 'a') /* if\nelse */ puts(\"if\");"))
	if want := `[[{1 if} {0  (x1 == } {2 'a'} {0 ) } {3 /* if}] [{3 else */} {0  puts(} {2 "if"} {0 );}]]`; got != want {
		t.Errorf("got %s", got)
	}
}
