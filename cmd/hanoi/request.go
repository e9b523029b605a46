package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/hanoi/hanoi/cmd/hanoi/internal/batch"
	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace/program"
)

// A request is a command line that has been read.
type request struct {
	ctx     context.Context
	files   *batch.Batch
	command *command
	args    []string
	given   func(flag string) bool

	discs           int
	pegs            []string
	from, to, start string
	rules           puzzle.Rules
	call            string
	baseZero        bool

	draw.Options
	exercises           draw.Exercises
	traceFile, fontFile string
	lang, wordsFile     string
	roles               []string
	runFile             string
	program             program.Options
	framesAs            draw.Format
	moveFormat          string
	json, csv, details  bool
	gradebook, feedback string
	points              map[check.Verdict]string

	out         string
	format      draw.Format // of out; empty for a folder
	quiet, help bool
}

var aliases = map[string]string{"disks": "discs", "out": "output"}

func parse(c *command, args []string) (*request, error) {
	r := &request{command: c, discs: 4, out: c.out}
	set := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		if alias, ok := aliases[name]; ok {
			name = alias
		}
		return pflag.NormalizedName(name)
	})
	set.BoolVarP(&r.help, "help", "h", false, "")
	for _, f := range c.takes() {
		define := set.FuncP
		if f.value == "" {
			define = set.BoolFuncP
		}
		define(f.name, f.short, f.help, func(value string) error { return f.apply(r, value) })
	}
	if err := refuseOneDash(args); err != nil {
		return nil, err
	}
	if err := set.Parse(args); err != nil {
		return nil, c.reworded(err)
	}
	r.args = set.Args()
	r.given = set.Changed
	if dash := set.ArgsLenAtDash(); dash >= 0 && r.runFile != "" {
		r.args, r.program.Args = r.args[:dash], r.args[dash:]
	}
	switch {
	case r.help || c.out == "":
		return r, nil
	case c.args == "" && len(r.args) > 0:
		const fix = "give the discs with -n and the output with -o, and quote a value that has spaces"
		return nil, fmt.Errorf("%s takes no argument, and got %q; %s", c.name, r.args[0], fix)
	}
	if c.words != nil {
		if len(r.args) != 1 || !slices.Contains(c.words, r.args[0]) {
			return nil, fmt.Errorf("%s takes one name: %s", c.name, either(c.words))
		} else if !r.given("output") {
			r.out = strings.Replace(c.out, c.args, r.args[0], 1)
		}
	}
	if err := r.chooseFormat(); err != nil {
		return nil, err
	}
	return r, r.refuseIdleFlags()
}

// refuseOneDash refuses -output=x, which would be read as -o with the value utput=x.
func refuseOneDash(args []string) error {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		word, _, hasValue := strings.Cut(args[i], "=")
		name := strings.TrimLeft(word, "-")
		at := slices.IndexFunc(flagTable, func(f flagSpec) bool { return f.name == cmp.Or(aliases[name], name) || word == "-"+f.short })
		switch {
		case name == word || name == "" || at < 0 && name != "help":
		case word == "-"+name && len(name) > 1:
			return fmt.Errorf("%s needs two dashes; did you mean -%s?", word, args[i])
		case at >= 0 && flagTable[at].value != "" && !hasValue:
			i++ // its value may look like anything
		}
	}
	return nil
}

// reworded adds the fix to pflag's errors.
func (c *command) reworded(err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s %.60q: %w", bad.GetFlag().Name, bad.GetValue(), bad.Unwrap())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		name := unknown.GetSpecifiedName()
		takers := slices.DeleteFunc(commands(), func(other *command) bool { return !slices.Contains(other.flags, name) })
		if len(takers) > 0 {
			return fmt.Errorf("%s takes no --%s; that flag is for %s", c.name, name, strings.Join(names(takers), ", "))
		}
		if near := nearest(name, c.flags); near != "" {
			return fmt.Errorf("there is no flag --%s; did you mean --%s?", name, near)
		}
	}
	return fmt.Errorf("%w; see hanoi help %s", err, c.name)
}

func isPicture(f draw.Format) bool {
	return f != draw.Text && slices.Contains(slices.Concat(draw.AnimateKind.Formats(), draw.TreeKind.Formats()), f)
}

func (r *request) chooseFormat() error {
	c := r.command
	extension := draw.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(r.out), ".")))
	switch {
	case r.out == "-" && c.piped == "":
		return fmt.Errorf("%s makes several files, so they cannot go to standard output; give -o a name", c.name)
	case r.out == "-":
		r.format = c.piped
	case c.formats == nil && isPicture(extension):
		return fmt.Errorf("%s makes no .%s file; give -o a name without that extension", c.name, extension)
	case c.formats == nil:
		r.format = c.piped
	case slices.Contains(c.formats, extension):
		r.format = extension
	default:
		return fmt.Errorf("%s cannot write %q; end the name in %s", c.name, r.out, c.extensions())
	}
	return nil
}

func (c *command) extensions() string {
	var list []string
	for _, f := range c.formats {
		list = append(list, "."+string(f))
	}
	return either(list)
}

// refuseIdleFlags refuses a flag that the format or another flag leaves without effect.
func (r *request) refuseIdleFlags() error {
	marks := r.command.name == "check"
	isReport := marks && !r.showsAttempt()
	var ignored []string
	for _, option := range r.format.Ignores() {
		if !isReport {
			ignored = append(ignored, optionFlags[option])
		}
	}
	for _, rule := range []struct {
		holds bool
		flags []string
		where string
	}{
		{isReport && r.feedback == "", append([]string{"size", "text"}, styleFlags...), "without a picture, such as -o mistake.gif"},
		{isReport, timeFlags, "without a picture, such as -o mistake.gif"},
		{r.gradebook == "", []string{"points"}, "without --gradebook"},
		{true, ignored, "on a ." + string(r.format) + " file"},
		{r.Plain, []string{"show", "code", "steps", "depth", "call", "base", "accent", "roles"}, "with --plain, which shows no call"},
		{r.NoMotion && r.format != draw.MP4, []string{"fps"}, "with --no-motion"},
		{r.Show != nil && !slices.Contains(r.Show, draw.CodePanel), []string{"code"}, "unless --show lists code"},
		{r.traceFile != "", append([]string{"base"}, puzzleFlags...), "with --trace, whose file says what was run"},
		{r.runFile == "", runFlags, "without --run"},
		{r.runFile == "" && r.command.name == "moves", []string{"call"}, "on moves without --run"},
		{r.runFile != "" && !marks, []string{"trace", "pegs", "from", "to", "rules", "start", "base", "symbolic", "roles"},
			"with --run, where the program decides"},
		{r.runFile != "" && r.command.name == "trace", []string{"depth", "call"}, "on the trace of a program, which is saved whole"},
		{r.runFile != "" && r.command.name != "lesson" &&
			r.command.name != "worksheet", []string{"code"}, "with --run, which shows the program"},
		{r.given("input") && !marks, []string{"discs"}, "with --input"},
		{r.start != "", []string{"from"}, "with --start, which says where the discs are"},
		{r.command.name == "figure" && r.args[0] != "code", []string{"code"}, "on a figure without code"},
		{r.Symbolic, []string{"discs"}, "with --symbolic, which draws a general n"},
		{r.json || r.csv, []string{"details"}, "with --json or --csv"},
	} {
		if i := slices.IndexFunc(rule.flags, r.given); rule.holds && i >= 0 {
			return fmt.Errorf("--%s has no effect %s; leave it out", rule.flags[i], rule.where)
		}
	}
	return nil
}
