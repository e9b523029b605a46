package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/trace"
)

func inputName(name string) string {
	if name == "-" {
		return "standard input"
	}
	return name
}

// isOutput reports whether a name leads to the file that -o names.
func (r *request) isOutput(name string) bool {
	return r.out != "-" && r.isFile(name) && r.env.Files.SameFile(name, r.out)
}

// isFile reports whether something exists, and is no folder.
func (r *request) isFile(name string) bool {
	info, err := r.env.Files.Stat(name)
	return err == nil && !info.IsDir()
}

// openInput opens a file that the command must not write over; - is standard input.
func (r *request) openInput(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(r.env.Stdin), nil
	}
	if r.isOutput(name) {
		return nil, fmt.Errorf("%s is both read and written; give -o another name", name)
	}
	file, err := r.env.Files.Open(name)
	if err != nil {
		return nil, cannotRead(name, err)
	}
	return file, nil
}

func cannotRead(name string, err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err
	}
	return ioFailure(fmt.Errorf("cannot read %s: %w; check the name", name, err))
}

// loadFont reads the file of --font, if there is one.
func (r *request) loadFont() error {
	if r.fontFile == "" {
		return nil
	}
	file, err := r.openInput(r.fontFile)
	if err != nil {
		return err
	}
	defer file.Close()
	r.Font, err = io.ReadAll(io.LimitReader(file, trace.MaxBytes+1))
	if err != nil {
		return cannotRead(r.fontFile, err)
	}
	if len(r.Font) > trace.MaxBytes {
		return fmt.Errorf("the font %s is over the limit of 64 MiB; use a smaller one", r.fontFile)
	}
	return nil
}

// loadWords takes the language, then the file of --words, and then --roles.
func (r *request) loadWords() (err error) {
	r.Words, err = draw.WordsIn(cmp.Or(r.lang, "en"))
	if err != nil {
		return err
	}
	if err := r.loadWordsFile(); err != nil {
		return err
	}
	if r.roles != nil {
		r.Words, err = r.Words.WithRoles(r.roles[0], r.roles[1], r.roles[2])
	}
	return err
}

func (r *request) loadWordsFile() error {
	if r.wordsFile == "" {
		return nil
	}
	file, err := r.openInput(r.wordsFile)
	if err != nil {
		return err
	}
	defer file.Close()
	r.Words, err = r.Words.With(file)
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return cannotRead(r.wordsFile, err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", inputName(r.wordsFile), err)
	}
	return nil
}

func (r *request) loadWordsAndFont() error {
	if err := r.loadWords(); err != nil {
		return err
	}
	return r.loadFont()
}

func writeWords(r *request) error {
	if err := r.loadWords(); err != nil {
		return err
	}
	write := func(_ context.Context, w io.Writer) error { return r.Words.Write(w) }
	return r.deliver([]output{{path: r.out, holds: "every phrase", write: write}}, new(progressBar))
}
