package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"golang.org/x/sync/errgroup"
	"golang.org/x/term"

	"github.com/hanoi/hanoi/draw"
)

// An output is a file, or a folder of frames, that has been checked.
type output struct {
	path, holds string
	warnings    []*draw.Problem
	write       func(context.Context, io.Writer) error
	frames      *draw.FrameSet // instead of write
	size        int64          // once it is written
}

func fileOutput(path string, o *draw.Output) output {
	return output{path: path, holds: o.Holds, warnings: o.Warnings, write: o.Write}
}

// largestForSlides is the largest image that Google Slides takes.
const largestForSlides = 50_000_000

// deliver writes all outputs or none, and says what it wrote.
func (r *request) deliver(outputs []output, bar *progressBar) error {
	if r.out == "-" {
		r.warnOf(outputs)
		return r.pipe(outputs[0], bar)
	}
	return r.deliverFiles(outputs, bar)
}

func (r *request) deliverFiles(outputs []output, bar *progressBar) error {
	r.warnOf(outputs)
	if err := r.store(outputs, bar); err != nil {
		return err
	}
	summary := os.Stdout
	if r.command.name == "check" { // its report is there
		summary = os.Stderr
	}
	for _, o := range outputs {
		if !r.quiet {
			if _, err := fmt.Fprintf(summary, "%s: %s, %s\n", printable(o.path), o.holds,
				humanize.Bytes(uint64(o.size))); isClosedPipe(err) {
				return err
			}
		}
		if o.size > largestForSlides && strings.EqualFold(filepath.Ext(o.path), ".gif") {
			r.warn(o.path + " is over 50 MB, the most that Google Slides takes; use --no-motion, --depth or a smaller --size")
		}
	}
	return nil
}

// warnOf gives each warning of some outputs once.
func (r *request) warnOf(outputs []output) {
	var said []string
	for _, o := range outputs {
		for _, p := range o.warnings {
			if note := p.Reason + r.remedies(p.Remedies); !slices.Contains(said, note) {
				r.warn(note)
				said = append(said, note)
			}
		}
	}
}

func (r *request) warn(note string) {
	if !r.quiet {
		fmt.Fprintln(os.Stderr, "hanoi: warning:", printable(note))
	}
}

func (r *request) pipe(o output, bar *progressBar) error {
	defer bar.clear()
	if r.format != draw.Text && term.IsTerminal(int(os.Stdout.Fd())) {
		return fmt.Errorf("a .%s file would garble the terminal; give -o a name", r.format)
	}
	if err := o.write(r.ctx, os.Stdout); err != nil {
		return ioFailure(fmt.Errorf("cannot write the output: %w", err))
	}
	return nil
}

func (r *request) store(outputs []output, bar *progressBar) error {
	defer bar.clear()
	group, ctx := errgroup.WithContext(r.ctx)
	group.SetLimit(3)
	for i := range outputs {
		group.Go(func() (err error) {
			if o := &outputs[i]; o.frames != nil {
				err = r.storeFrames(ctx, o)
			} else {
				o.size, err = r.files.Write(o.path, func(w io.Writer) error { return o.write(ctx, w) })
			}
			return err
		})
	}
	if err := errors.Join(group.Wait(), r.ctx.Err()); err != nil {
		return ioFailure(err)
	}
	return ioFailure(r.files.Commit())
}

var frameName = regexp.MustCompile(`^frame-[0-9]{4,}(\.\w+)$`)

// storeFrames replaces the frames of one format in a folder, and touches nothing else there.
func (r *request) storeFrames(ctx context.Context, o *output) error {
	fresh := map[string]bool{}
	extension := ""
	err := o.frames.Each(ctx, func(name string, png []byte) error {
		size, err := r.files.Write(filepath.Join(o.path, name), func(w io.Writer) error {
			_, err := w.Write(png)
			return err
		})
		fresh[name] = true
		extension = filepath.Ext(name)
		o.size = o.size + size
		return err
	})
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(o.path)
	for _, e := range entries {
		if m := frameName.FindStringSubmatch(e.Name()); m != nil && m[1] == extension && !fresh[e.Name()] && !e.IsDir() {
			r.files.Remove(filepath.Join(o.path, e.Name()))
		}
	}
	return err
}
