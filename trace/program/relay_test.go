package program

import (
	"testing"
	"time"
)

// A slowWriter stands for the recorder on a busy machine.
type slowWriter struct {
	begun chan struct{}
	text  string
}

func (w *slowWriter) Write(p []byte) (int, error) {
	if w.text == "" {
		close(w.begun)
		time.Sleep(300 * time.Millisecond)
	}
	w.text += string(p)
	return len(p), nil
}

func TestASlowRecorderGetsTheEndOfARun(t *testing.T) {
	t.Parallel()
	to := &slowWriter{begun: make(chan struct{})}
	r, err := startRelay(to)
	if err != nil {
		t.Fatal(err)
	}
	r.writer.WriteString("first ")
	<-to.begun
	r.writer.WriteString("last")
	r.finish()
	if to.text != "first last" {
		t.Errorf("it got %q", to.text)
	}
}
