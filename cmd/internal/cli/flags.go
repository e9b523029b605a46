package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw"
)

// A flagSpec is all that is known of a flag, which means the same in every command that takes it.
type flagSpec struct {
	name     string
	alias    string   // another long name, which help does not show
	short    string   // its letter
	value    string   // as help shows it; empty for a switch
	choices  []string // the only values, or the only items of a LIST
	usual    string   // the default, as help shows it
	help     string
	inCheck  wording // replaces help and usual in check, if they differ there
	commands commandSet
	idle     []situation            // where it has no effect, and so is refused
	option   draw.Option            // draw's name for it, in a Problem and in Format.Ignores
	advice   map[draw.Change]advice // where "use a smaller --flag" and the like would say too little
	set      setter
}

// A wording is what help says of a flag.
type wording struct{ help, usual string }

// A flagGroup is the flags under one heading of help.
type flagGroup struct {
	heading string
	flags   []*flagSpec
}

// These values of a flag change how it is parsed and completed.
const (
	fileValue = "FILE"
	pathValue = "PATH" // of a file or a folder
	listValue = "LIST"
)

func allFlags() (list []*flagSpec) {
	for _, group := range flagTable {
		list = append(list, group.flags...)
	}
	return list
}

// findFlag returns the first flag that matches, or nil.
func findFlag(matches func(*flagSpec) bool) *flagSpec {
	for _, f := range allFlags() {
		if matches(f) {
			return f
		}
	}
	return nil
}

// flagNamed returns the flag with a long name or alias, or nil.
func flagNamed(name string) *flagSpec {
	return findFlag(func(f *flagSpec) bool { return name == f.name || name != "" && name == f.alias })
}

// flagFor returns the flag that sets an option of draw, or nil.
func flagFor(option draw.Option) *flagSpec {
	return findFlag(func(f *flagSpec) bool { return f.option == option })
}

func (f *flagSpec) isSwitch() bool { return f.value == "" }

func (f *flagSpec) takesPath() bool { return f.value == fileValue || f.value == pathValue }

// apply checks a value against the flag's choices, in any letter case, and sets it.
func (f *flagSpec) apply(r *request, value string) error {
	if f.choices == nil {
		return f.set(r, value)
	}
	items := []string{strings.TrimSpace(value)}
	if f.value == listValue {
		items = splitList(value)
	}
	for i, item := range items {
		at := slices.IndexFunc(f.choices, func(choice string) bool { return strings.EqualFold(choice, item) })
		if at < 0 {
			return errors.New("choose from " + strings.Join(f.choices, ", "))
		}
		items[i] = f.choices[at]
	}
	return f.set(r, strings.Join(items, ","))
}

// A setter puts a flag's value into a request. Its error says what to type instead.
type setter func(r *request, value string) error

// into makes a setter from a parser and the field that it fills.
func into[T any](parse func(string) (T, error), field func(*request) *T) setter {
	return func(r *request, value string) error {
		parsed, err := parse(value)
		*field(r) = parsed
		return err
	}
}

// whenIs makes the setter of a flag with two choices, of which one makes a field true.
func whenIs(choice string, field func(*request) *bool) setter {
	return func(r *request, value string) error {
		*field(r) = value == choice
		return nil
	}
}

func addInput(r *request, line string) error {
	r.program.Input = append(r.program.Input, line)
	return nil
}

// addEntry takes the first for the run that is drawn, and the others for the versions of a worksheet.
func addEntry(r *request, code string) error {
	code, err := nonEmpty[string](code)
	switch {
	case err != nil:
		return err
	case r.program.Entry == "":
		r.program.Entry = code
	case r.is(forLesson | forWorksheet):
		r.otherEntries = append(r.otherEntries, code)
	default:
		return errors.New("only worksheet and lesson take more than one; give it once")
	}
	return nil
}

func addWith(r *request, path string) error {
	path, err := nonEmpty[string](path)
	r.program.With = append(r.program.With, path)
	return err
}

func setRange(r *request, value string) (err error) {
	r.Focus.First, r.Focus.Last, err = parseRange(value)
	return err
}

func setSize(r *request, value string) (err error) {
	r.Width, r.Height, err = parseSize(value)
	return err
}

func setTitle(r *request, value string) error {
	r.Title = composed(value)
	r.NoTitle = value == ""
	return nil
}
