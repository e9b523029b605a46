package draw

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// A Problem says why a picture is refused or, as a warning, falls short.
type Problem struct {
	Reason       string
	Count, Limit *big.Int // set if a number has passed a limit
	Remedies     []Remedy // any one of them helps; there may be none
}

func (p *Problem) Error() string { return p.Reason }

// A Remedy is a change to one option.
type Remedy struct {
	Change Change
	Option Option
}

// A Change is what to do with an option.
type Change int

// The changes.
const (
	Set Change = iota // give it a value, or another one
	Unset
	Lower
	Raise
)

// An Option names a setting of [Options] or [Exercises].
type Option string

// The options that a remedy can name, or a format ignore.
const (
	DepthOption      Option = "Focus.Depth"
	RangeOption      Option = "Focus.First"
	CallOption       Option = "Call"
	RepeatsOption    Option = "Repeats"
	ShowOption       Option = "Show"
	CodeOption       Option = "Code"
	SymbolicOption   Option = "Symbolic"
	SizeOption       Option = "Width"
	ThemeOption      Option = "Theme"
	PaperOption      Option = "Paper"
	FontOption       Option = "Font"
	DelayOption      Option = "Delay"
	HoldOption       Option = "Hold"
	FPSOption        Option = "FPS"
	NoMotionOption   Option = "NoMotion"
	PlaysOption      Option = "Plays"
	QuestionsOption  Option = "Questions"
	VersionsOption   Option = "Versions"
	RunsOption       Option = "OtherRuns"
	KeepFromOption   Option = "KeepFrom"
	PlainOption      Option = "Plain"
	SidewaysOption   Option = "Sideways"
	HideOption       Option = "Hide"
	LargeTextOption  Option = "LargeText"
	BackgroundOption Option = "Background"
	AccentOption     Option = "Accent"
	ArgsOption       Option = "Args"
	DataOption       Option = "Data"
	WorkOption       Option = "Work"
	KeepToOption     Option = "KeepTo"
)

func problem(format string, args ...any) *Problem {
	return &Problem{Reason: fmt.Sprintf(format, args...)}
}

// try adds a remedy for each option.
func (p *Problem) try(change Change, options ...Option) *Problem {
	for _, option := range options {
		p.Remedies = append(p.Remedies, Remedy{change, option})
	}
	return p
}

// numbers sets the count and the limit that it has passed.
func (p *Problem) numbers(count, limit int) *Problem {
	p.Count = big.NewInt(int64(count))
	p.Limit = big.NewInt(int64(limit))
	return p
}

// advised turns the errors of the internal packages into problems, with their remedies.
func advised(err error) error {
	p := problem("%v", err)
	switch {
	case is[panel.Unsuited](err):
		return p.try(Lower, ShowOption)
	case is[listing.MissingField](err):
		return p.try(Set, CallOption)
	case is[*theme.FaintAccent](err):
		return p.try(Set, AccentOption, BackgroundOption)
	case errors.Is(err, page.NothingToAsk("")): // whatever the question
		return p.try(Set, ArgsOption)
	case is[page.NothingToAsk](err):
		return p.try(Set, ArgsOption, QuestionsOption)
	case is[*page.QuestionError](err):
		return p.try(Set, QuestionsOption)
	case is[page.GivenAway](err):
		return p.try(Lower, QuestionsOption).try(Unset, KeepFromOption, KeepToOption).try(Set, CallOption)
	case errors.Is(err, subject.ErrBare):
		return p.try(Unset, PlainOption)
	case errors.Is(err, subject.ErrArgs):
		return p.try(Unset, ArgsOption, WorkOption)
	case errors.Is(err, subject.ErrData):
		return p.try(Unset, DataOption)
	case errors.Is(err, subject.ErrRepeats):
		return p.try(Unset, RepeatsOption)
	case errors.Is(err, subject.ErrCall):
		return p.try(Unset, CallOption)
	}
	return err
}

// is reports whether an error is of a type.
func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// oneOf returns an error unless value is among the choices.
func oneOf[T ~string](what string, value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return problem("%q is not a %s; choose from %s", value, what, strings.Join(convert[string](choices), ", "))
}

func convert[To, From ~string](names []From) (converted []To) {
	for _, name := range names {
		converted = append(converted, To(name))
	}
	return converted
}
