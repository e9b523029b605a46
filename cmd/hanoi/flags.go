package main

import (
	"errors"
	"image/color"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A flagSpec describes a flag, which means the same in every command that takes it.
type flagSpec struct {
	name, short string
	value       string   // as help shows it; empty for a switch
	choices     []string // the only values, or the only items of a LIST
	usual, help string
	set         func(r *request, value string) error
}

const (
	fileValue = "FILE"
	listValue = "LIST"
)

func texts[T ~string](values []T) (list []string) {
	for _, v := range values {
		list = append(list, string(v))
	}
	return list
}

// into makes the setter of a flag from its parser and the field that it fills.
func into[T any](parse func(string) (T, error), field func(*request) *T) func(*request, string) error {
	return func(r *request, value string) (err error) {
		*field(r), err = parse(value)
		return err
	}
}

var flagTable = []flagSpec{
	{name: "discs", short: "n", value: "N", usual: "4", help: "1 to 64; disc 1 is the smallest",
		set: into(between(1, puzzle.MaxDiscs), func(r *request) *int { return &r.discs })},
	{name: "pegs", value: "NAMES", usual: "A,B,C", help: "3 to 6 names, left to right",
		set: into(parseNames, func(r *request) *[]string { return &r.pegs })},
	{name: "from", value: "PEG", usual: "the first", help: "where the tower starts",
		set: into(parseName, func(r *request) *string { return &r.from })},
	{name: "to", value: "PEG", usual: "the last", help: "where it must go",
		set: into(parseName, func(r *request) *string { return &r.to })},
	{name: "rules", value: "RULES", choices: []string{"classic", "adjacent", "cyclic"}, usual: "classic", help: "which moves are allowed",
		set: into(puzzle.ParseRules, func(r *request) *puzzle.Rules { return &r.rules })},
	{name: "start", value: "POSITION", help: "the pegs left to right, each bottom to top, as 4,1/3/2",
		set: into(filled[string], func(r *request) *string { return &r.start })},
	{name: "call", value: "TEXT", usual: notation.DefaultCall, help: "how a call is written",
		set: into(parseText, func(r *request) *string { return &r.call })},
	{name: "base", value: "N", choices: []string{"1", "0"}, usual: "1", help: "discs in the base case",
		set: func(r *request, v string) error { r.baseZero = v == "0"; return nil }},
	{name: "trace", value: fileValue, help: "draw a saved trace instead of solving; - is standard input",
		set: into(filled[string], func(r *request) *string { return &r.traceFile })},
	{name: "run", value: fileValue, help: "run a .py, .java, .c or .cpp file, and draw its recursion",
		set: into(filled[string], func(r *request) *string { return &r.runFile })},
	{name: "input", value: "TEXT", usual: "the number of -n", help: "a line for the program's standard input; repeat it for more",
		set: func(r *request, v string) error { r.program.Input = append(r.program.Input, v); return nil }},
	{name: "function", value: listValue, usual: "those that recurse", help: "the program's functions to draw",
		set: into(parseList[string], func(r *request) *[]string { return &r.program.Functions })},
	{name: "time-limit", value: "TIME", usual: "10s", help: "of the program's run, compiling aside",
		set: into(parseTime, func(r *request) *time.Duration { return &r.program.TimeLimit })},
	{name: "depth", value: "D", help: "open D levels of calls; the discs of a deeper call move as one block",
		set: into(between(1, math.MaxInt32), func(r *request) *int { return &r.Focus.Depth })},
	{name: "steps", value: "KIND", choices: []string{"moves", "calls"}, usual: "moves", help: "what to stop at",
		set: func(r *request, v string) error { r.Calls = v == "calls"; return nil }},
	{name: "range", value: "A-B", help: "only moves A to B, counted from 1",
		set: func(r *request, v string) (err error) { r.Focus.First, r.Focus.Last, err = parseRange(v); return err }},
	{name: "repeats", help: "mark the calls of a trace that were already computed",
		set: into(parseSwitch, func(r *request) *bool { return &r.Repeats })},
	{name: "args", value: listValue, usual: "all but self", help: "the arguments to show and to compare, by name or position",
		set: into(parseList[string], func(r *request) *[]string { return &r.Args })},
	{name: "work", value: "ARG", help: "add up this argument on each level of a tree: its value, or its length",
		set: into(filled[string], func(r *request) *string { return &r.Work })},
	{name: "order", help: "number a tree's calls in the order in which they begin",
		set: into(parseSwitch, func(r *request) *bool { return &r.Order })},
	{name: "symbolic", help: "draw it for a general n", set: into(parseSwitch, func(r *request) *bool { return &r.Symbolic })},
	{name: "show", value: listValue, choices: texts(draw.Panels()), usual: "board,stack,caption,tree", help: "the panels",
		set: into(parseList[draw.Panel], func(r *request) *[]draw.Panel { return &r.Show })},
	{name: "code", value: "LANGUAGE", choices: []string{"pseudo", "c", "java", "python", "go"}, usual: "pseudo",
		help: "show the code, in this language",
		set:  into(filled[draw.Language], func(r *request) *draw.Language { return &r.Code })},
	{name: "plain", help: "the bare puzzle: no roles, block or calls", set: into(parseSwitch, func(r *request) *bool { return &r.Plain })},
	{name: "sideways", help: "a tree that grows to the right, for a column",
		set: into(parseSwitch, func(r *request) *bool { return &r.Sideways })},
	{name: "hide", value: listValue, choices: texts(draw.TreeParts()), help: "parts of a tree to leave out",
		set: into(parseList[draw.TreePart], func(r *request) *[]draw.TreePart { return &r.Hide })},
	{name: "as", value: "FORMAT", choices: texts(draw.FramesKind.Formats()), usual: "png", help: "what to write",
		set: into(filled[draw.Format], func(r *request) *draw.Format { return &r.framesAs })},
	{name: "text", value: "SIZE", choices: []string{"normal", "large"}, usual: "normal", help: "large is for a hall",
		set: func(r *request, v string) error { r.LargeText = v == "large"; return nil }},
	{name: "background", value: "COLOUR", usual: "the theme's", help: "#rrggbb, or none for transparent",
		set: into(parseBackground, func(r *request) *color.Color { return &r.Background })},
	{name: "accent", value: "COLOUR", usual: "the theme's", help: "#rrggbb",
		set: into(parseColour, func(r *request) *color.Color { return &r.Accent })},
	{name: "size", value: "WxH", usual: "1280x720; a tree grows to fit", help: "pixels",
		set: func(r *request, v string) (err error) { r.Width, r.Height, err = parseSize(v); return err }},
	{name: "theme", value: "THEME", choices: []string{"light", "dark", "print"}, usual: "light; print on paper", help: "the colours",
		set: into(filled[draw.Theme], func(r *request) *draw.Theme { return &r.Theme })},
	{name: "title", value: "TEXT", help: "the heading; --title= for none",
		set: func(r *request, v string) error {
			r.Title = composed(v)
			r.NoTitle = v == ""
			return nil
		}},
	{name: "font", value: fileValue, help: "a .ttf, .otf or .ttc font, in place of the built-in one",
		set: into(filled[string], func(r *request) *string { return &r.fontFile })},
	{name: "lang", value: "LANGUAGE", choices: draw.Langs(), usual: "en", help: "the language of all that students read",
		set: into(filled[string], func(r *request) *string { return &r.lang })},
	{name: "words", value: fileValue, help: "phrases that replace the language's, as hanoi words prints them",
		set: into(filled[string], func(r *request) *string { return &r.wordsFile })},
	{name: "roles", value: "NAMES", usual: "the language's", help: "the source, the target and the spare, as start,finish,temp",
		set: into(parseRoles, func(r *request) *[]string { return &r.roles })},
	{name: "delay", value: "TIME", usual: "time to read the caption", help: "one step, motion and pause together",
		set: into(parseTime, func(r *request) *time.Duration { return &r.Delay })},
	{name: "hold", value: "TIME", usual: "2s", help: "the first and the last picture",
		set: into(parseTime, func(r *request) *time.Duration { return &r.Hold })},
	{name: "fps", value: "N", usual: "25", help: "frames a second, up to 50",
		set: into(between(1, 50), func(r *request) *int { return &r.FPS })},
	{name: "no-motion", help: "one frame for each state", set: into(parseSwitch, func(r *request) *bool { return &r.NoMotion })},
	{name: "plays", value: "N", usual: "0", help: "how often a GIF plays; 0 is for ever",
		set: into(between(0, math.MaxInt32), func(r *request) *int { return &r.Plays })},
	{name: "paper", value: "SIZE", choices: []string{"a4", "letter"}, usual: "a4", help: "the paper",
		set: into(filled[draw.Paper], func(r *request) *draw.Paper { return &r.Paper })},
	{name: "questions", value: listValue, choices: texts(append(draw.Questions(), draw.AskPrints, draw.AskReturns)),
		usual: "two sides' worth", help: "the exercises",
		set: into(parseList[draw.Question], func(r *request) *[]draw.Question { return &r.exercises.Questions })},
	{name: "seed", value: "N", usual: "0", help: "vary the start, the goal and the blanks",
		set: into(parseSeed, func(r *request) *uint64 { return &r.exercises.Seed })},
	{name: "versions", value: "N", usual: "1", help: "different versions in one file, up to 200",
		set: into(between(1, math.MaxInt32), func(r *request) *int { return &r.exercises.Versions })},
	{name: "format", value: "TEXT", help: "one move as text, with {step}, {disc}, {from} and {to}",
		set: into(parseText, func(r *request) *string { return &r.moveFormat })},
	{name: "json", help: "one JSON object for each file", set: into(parseSwitch, func(r *request) *bool { return &r.json })},
	{name: "csv", help: "a table with one row for each file", set: into(parseSwitch, func(r *request) *bool { return &r.csv })},
	{name: "details", help: "the whole feedback on each of several files",
		set: into(parseSwitch, func(r *request) *bool { return &r.details })},
	{name: "gradebook", value: fileValue, help: "write a CSV with one row for each student",
		set: into(filled[string], func(r *request) *string { return &r.gradebook })},
	{name: "points", value: listValue, usual: "shortest=1", help: "the gradebook's points, as shortest=10,longer=7",
		set: into(parsePoints, func(r *request) *map[check.Verdict]string { return &r.points })},
	{name: "feedback", value: "DIR", help: "write a report for each student, and the picture of the mistake",
		set: into(filled[string], func(r *request) *string { return &r.feedback })},
	{name: "output", short: "o", value: fileValue, help: "where to write; - is standard output",
		set: into(filled[string], func(r *request) *string { return &r.out })},
	{name: "quiet", short: "q", help: "errors only", set: into(parseSwitch, func(r *request) *bool { return &r.quiet })},
}

// takes returns the flags of a command, in the order of the table.
func (c *command) takes() []flagSpec {
	return slices.DeleteFunc(slices.Clone(flagTable), func(f flagSpec) bool { return !slices.Contains(c.flags, f.name) })
}

// apply checks a value against the flag's choices, in any letter case, and sets it.
func (f flagSpec) apply(r *request, value string) error {
	if f.choices != nil {
		value = strings.ToLower(strings.TrimSpace(value))
		if i := slices.IndexFunc(f.choices, func(choice string) bool { return strings.EqualFold(choice, value) }); i >= 0 {
			value = f.choices[i]
		}
		items := []string{value}
		if f.value == listValue {
			items = splitList(value)
		}
		if slices.ContainsFunc(items, func(item string) bool { return !slices.Contains(f.choices, item) }) {
			return errors.New("choose from " + strings.Join(f.choices, ", "))
		}
	}
	return f.set(r, value)
}
