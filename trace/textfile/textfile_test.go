package textfile

import (
	"errors"
	"strings"
	"testing"
)

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	for _, saved := range []string{
		"é\nb\n", "é\r\nb\r\n", "é\rb\r", "\ufeffé\nb\n",
		"\xff\xfe\xe9\x00\r\x00\n\x00b\x00\n\x00", "\xfe\xff\x00\xe9\x00\n\x00b\x00\n",
	} {
		text, err := Read(strings.NewReader(saved), 100)
		if err != nil || string(text) != "é\nb\n" {
			t.Errorf("%q reads as %q, %v", saved, text, err)
		}
	}
}

func TestTheLimitCountsTheBytesOfTheFile(t *testing.T) {
	if _, err := Read(strings.NewReader("abc"), 3); err != nil {
		t.Error(err)
	}
	if _, err := Read(strings.NewReader("ab\r\n"), 3); !errors.Is(err, ErrTooLong) {
		t.Errorf("got %v", err)
	}
}
