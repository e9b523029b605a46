package program

import (
	"io"
	"os"
	"time"
)

// A relay is a pipe that passes on all that a process has written, also what is still in it when the process ends.
// The pipes of os/exec drop that after their WaitDelay, which a busy machine can need for it.
type relay struct {
	writer *os.File // for the process
	reader *os.File
	done   chan struct{}
}

func startRelay(to io.Writer) (*relay, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	r := &relay{writer: writer, reader: reader, done: make(chan struct{})}
	go func() {
		io.Copy(to, reader) // it ends with the last writer, or when finish gives up
		reader.Close()
		close(r.done)
	}()
	return r, nil
}

// finish waits for the rest, once the process has ended. It gives up on a child that has escaped and still holds the pipe.
func (r *relay) finish() {
	const patience = 10 * time.Second
	r.writer.Close()
	select {
	case <-r.done:
	case <-time.After(patience):
		r.reader.Close()
		<-r.done
	}
}
