// Package draw makes pictures of a trace: animations, frames, slides, call
// trees, step sheets and worksheets.
//
// Each function checks everything and lays the picture out, which is quick, and
// returns an [Output] that does the work when it is written. The same trace and
// options always give the same bytes. Everything here is safe for concurrent use.
//
// An error of an option or a limit is a [*Problem], and a fault of the trace a [*trace.Error].
package draw

import (
	"context"
	"errors"
	"io"
	"math/big"

	"github.com/dustin/go-humanize"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// An Output is a file that has been checked and can be written.
type Output struct {
	Holds    string     // what is in it, in a few words
	Notes    []string   // what its user should know
	Warnings []*Problem // the notes, with their numbers and remedies

	write writer
	pages pages // of a PDF
}

// pages are the scenes of a document, which are laid out when they are asked for.
type pages struct {
	count int
	scene func(i int) *scene.Scene
}

type writer func(context.Context, io.Writer) error

var errNotMade = errors.New("there is nothing to write; get an output from Animate, Tree or another function here")

// Write makes the file. It stops early if ctx is cancelled.
func (o *Output) Write(ctx context.Context, w io.Writer) error {
	if o == nil || o.write == nil {
		return errNotMade
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return o.write(ctx, w)
}

func (o *Output) warn(problems ...*Problem) *Output {
	for _, p := range problems {
		o.Notes = append(o.Notes, p.Reason)
		o.Warnings = append(o.Warnings, p)
	}
	return o
}

// number, counted and few write the numbers of messages, which are always English.
func number(n int) string { return humanize.Comma(int64(n)) }

func counted(n *big.Int, thing string) string {
	if n.IsInt64() && n.Int64() == 1 {
		return "1 " + thing
	}
	return humanize.BigComma(n) + " " + thing + "s"
}

func few(n int, thing string) string { return counted(big.NewInt(int64(n)), thing) }
