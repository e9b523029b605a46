package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace/program"
)

// A request is a command line that has been read.
type request struct {
	ctx     context.Context
	env     Env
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
	root                int // which outermost call to draw, from 1; 0 is all
	runFile             string
	program             program.Options
	otherEntries        []string // after the first
	framesAs            draw.Format
	moveFormat          string
	json, csv, details  bool
	gradebook           string
	rosterFile, column  string
	hasOwnGoal          bool // --to own
	feedbackPath        string
	points              map[check.Verdict]string

	out         string
	format      draw.Format // of out; empty for a folder
	quiet, help bool
}

// is reports whether the request is for one of some commands.
func (r *request) is(set commandSet) bool { return r.command.id&set != 0 }

const defaultDiscs = 4

// parse reads the arguments that follow a command's name.
func parse(c *command, args []string) (*request, error) {
	if err := refuseOneDash(args); err != nil {
		return nil, err
	}
	r := &request{command: c, discs: defaultDiscs, out: c.out}
	set := r.flagSet()
	if err := set.Parse(args); err != nil {
		return nil, c.explainFlagError(err)
	}
	r.args = set.Args()
	r.given = set.Changed
	if dash := set.ArgsLenAtDash(); dash >= 0 && r.runFile != "" { // what follows -- is for the program
		r.program.Args = r.args[dash:]
		r.args = r.args[:dash]
	}
	if r.help || !r.is(forAll) {
		return r, nil
	}
	if err := r.readArguments(); err != nil {
		return nil, err
	}
	if err := r.chooseFormat(); err != nil {
		return nil, err
	}
	return r, r.refuseIdleFlags()
}

// flagSet returns a parser that fills the request.
func (r *request) flagSet() *pflag.FlagSet {
	set := pflag.NewFlagSet(r.command.name, pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		if f := flagNamed(name); f != nil {
			return pflag.NormalizedName(f.name)
		}
		return pflag.NormalizedName(name)
	})
	set.BoolVarP(&r.help, "help", "h", false, "")
	for _, f := range r.command.flags() {
		apply := func(value string) error { return f.apply(r, value) }
		if f.isSwitch() {
			set.BoolFuncP(f.name, f.short, f.help, apply)
		} else {
			set.FuncP(f.name, f.short, f.help, apply)
		}
	}
	return set
}

// readArguments checks what is not a flag. A command that takes a name calls its file after it.
func (r *request) readArguments() error {
	c := r.command
	if c.args == "" && len(r.args) > 0 {
		const fix = "give the discs with -n and the output with -o, and quote a value that has spaces"
		return fmt.Errorf("%s takes no argument, and got %q; %s", c.name, r.args[0], fix)
	}
	if c.choices == nil {
		return nil
	}
	if len(r.args) != 1 || !slices.Contains(c.choices, r.args[0]) {
		return fmt.Errorf("%s takes one name: %s", c.name, orList(c.choices))
	}
	if !r.given("output") {
		r.out = strings.Replace(c.out, c.args, r.args[0], 1)
	}
	return nil
}

// refuseOneDash refuses -output=x, which would be read as -o with the value utput=x, and a flag where a path belongs.
func refuseOneDash(args []string) error {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		word, _, hasValue := strings.Cut(args[i], "=")
		name := strings.TrimLeft(word, "-")
		if name == word || name == "" {
			continue
		}
		f := flagNamed(name)
		if word == "-"+name && (f != nil || name == "help") {
			return fmt.Errorf("%s needs two dashes; did you mean -%s?", word, args[i])
		}
		if f == nil {
			f = findFlag(func(f *flagSpec) bool { return word == "-"+f.short })
		}
		if f != nil && !f.isSwitch() && !hasValue {
			i++ // its value may look like anything but, if it is a path, like a flag
			if i < len(args) && f.takesPath() && isFlag(args[i]) {
				return fmt.Errorf("%s needs a path, and %s is a flag; put the path right after %[1]s", word, args[i])
			}
		}
	}
	return nil
}

// isFlag reports whether an argument is one of our flags, perhaps with its value.
func isFlag(arg string) bool {
	word, _, _ := strings.Cut(arg, "=")
	return findFlag(func(f *flagSpec) bool {
		return word == "--"+f.name || f.short != "" && strings.HasPrefix(word, "-"+f.short)
	}) != nil
}

// explainFlagError adds the fix to an error of pflag.
func (c *command) explainFlagError(err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s %.60q: %w", bad.GetFlag().Name, bad.GetValue(), bad.Unwrap())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		name := unknown.GetSpecifiedName()
		if f := flagNamed(name); f != nil && f.name == name {
			takers := slices.DeleteFunc(commands(), func(other *command) bool { return !other.takes(f) })
			return fmt.Errorf("%s takes no --%s; that flag is for %s", c.name, name, strings.Join(commandNames(takers), ", "))
		}
		if near := nearest(name, c.flagNames()); near != "" {
			return fmt.Errorf("there is no flag --%s; did you mean --%s?", name, near)
		}
	}
	return fmt.Errorf("%w; see hanoi help %s", err, c.name)
}

func isPicture(f draw.Format) bool {
	if f == draw.Text {
		return false
	}
	return slices.Contains(draw.AnimateKind.Formats(), f) || slices.Contains(draw.TreeKind.Formats(), f)
}

// formatOf returns the format that a file's extension names.
func formatOf(name string) draw.Format {
	extension := strings.TrimPrefix(filepath.Ext(name), ".")
	return draw.Format(strings.ToLower(extension))
}

func (r *request) chooseFormat() error {
	c := r.command
	extension := formatOf(r.out)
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
