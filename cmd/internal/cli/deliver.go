package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"golang.org/x/sync/errgroup"

	"github.com/hanoi/hanoi/draw"
)

// An output is a file, or a folder of frames, that has been checked.
type output struct {
	path     string
	holds    string // what is in it, for the summary
	warnings []*draw.Problem
	write    func(context.Context, io.Writer) error
	frames   *draw.FrameSet // instead of write
	size     int64          // once it is written
}

func fileOutput(path string, o *draw.Output) output {
	return output{path: path, holds: o.Holds, warnings: o.Warnings, write: o.Write}
}

// largestForSlides is the largest image that Google Slides takes.
const largestForSlides = 50_000_000

// deliver writes all outputs or none, and says what it wrote.
func (r *request) deliver(outputs []output, bar *progressBar) error {
	if r.out == "-" {
		r.warnOnce(outputs)
		return r.pipe(outputs[0], bar)
	}
	return r.deliverFiles(outputs, bar)
}

func (r *request) deliverFiles(outputs []output, bar *progressBar) error {
	r.warnOnce(outputs)
	if err := r.store(outputs, bar); err != nil {
		return err
	}
	summary := r.env.Stdout
	if r.is(forCheck) { // standard output has its report
		summary = r.env.Stderr
	}
	for _, o := range outputs {
		if !r.quiet {
			_, err := fmt.Fprintf(summary, "%s: %s, %s\n", printable(o.path), o.holds, humanize.Bytes(uint64(o.size)))
			if isClosedPipe(err) {
				return err
			}
		}
		if o.size > largestForSlides && strings.EqualFold(filepath.Ext(o.path), ".gif") {
			r.warn(o.path + " is over 50 MB, the most that Google Slides takes; use --no-motion, --depth or a smaller --size")
		}
	}
	return nil
}

// warnOnce gives each warning of some outputs once.
func (r *request) warnOnce(outputs []output) {
	var said []string
	for _, o := range outputs {
		for _, p := range o.warnings {
			note := p.Reason + r.remedies(p.Remedies)
			if !slices.Contains(said, note) {
				r.warn(note)
				said = append(said, note)
			}
		}
	}
}

func (r *request) warn(note string) {
	if !r.quiet {
		fmt.Fprintln(r.env.Stderr, "hanoi: warning:", printable(note))
	}
}

// pipe sends an output to standard output.
func (r *request) pipe(o output, bar *progressBar) error {
	defer bar.clear()
	if r.format != draw.Text && r.env.Stdout.IsTerminal {
		return fmt.Errorf("a .%s file would garble the terminal; give -o a name", r.format)
	}
	if err := o.write(r.ctx, r.env.Stdout); err != nil {
		return ioFailure(fmt.Errorf("cannot write the output: %w", err))
	}
	return nil
}

// store writes several outputs at a time, and commits them together.
func (r *request) store(outputs []output, bar *progressBar) error {
	const atOnce = 3
	defer bar.clear()
	group, ctx := errgroup.WithContext(r.ctx)
	group.SetLimit(atOnce)
	for i := range outputs {
		group.Go(func() error { return r.storeOne(ctx, &outputs[i]) })
	}
	err := group.Wait()
	if err != nil || r.ctx.Err() != nil {
		return ioFailure(errors.Join(err, r.ctx.Err()))
	}
	return ioFailure(r.env.Files.Commit())
}

func (r *request) storeOne(ctx context.Context, o *output) (err error) {
	if o.frames != nil {
		return r.storeFrames(ctx, o)
	}
	o.size, err = r.env.Files.Write(o.path, func(w io.Writer) error { return o.write(ctx, w) })
	return err
}

var frameName = regexp.MustCompile(`^frame-[0-9]{4,}\.\w+$`)

// storeFrames replaces the frames of one format in a folder, and touches nothing else there.
func (r *request) storeFrames(ctx context.Context, o *output) error {
	written := map[string]bool{}
	extension := ""
	err := o.frames.Each(ctx, func(name string, picture []byte) error {
		size, err := r.env.Files.Write(filepath.Join(o.path, name), func(w io.Writer) error {
			_, err := w.Write(picture)
			return err
		})
		written[name] = true
		extension = filepath.Ext(name)
		o.size += size
		return err
	})
	if err != nil {
		return err
	}
	entries, err := r.env.Files.ReadDir(o.path)
	for _, entry := range entries {
		name := entry.Name()
		isFrame := frameName.MatchString(name) && filepath.Ext(name) == extension && !entry.IsDir()
		if isFrame && !written[name] {
			r.env.Files.Remove(filepath.Join(o.path, name))
		}
	}
	return err
}
