package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// The libraries say what is wrong. This file adds which flag to change.

var optionFlags = map[draw.Option]string{
	draw.DepthOption: "depth", draw.RangeOption: "range", draw.CallOption: "call", draw.RepeatsOption: "repeats",
	draw.ShowOption: "show", draw.SymbolicOption: "symbolic", draw.SizeOption: "size", draw.ThemeOption: "theme",
	draw.PaperOption: "paper", draw.FontOption: "font", draw.DelayOption: "delay", draw.HoldOption: "hold",
	draw.FPSOption: "fps", draw.NoMotionOption: "no-motion", draw.PlaysOption: "plays",
	draw.QuestionsOption: "questions", draw.VersionsOption: "versions", draw.KeepFromOption: "from", draw.KeepToOption: "to",
	draw.PlainOption: "plain", draw.SidewaysOption: "sideways", draw.HideOption: "hide", draw.LargeTextOption: "text",
	draw.BackgroundOption: "background", draw.AccentOption: "accent", draw.ArgsOption: "args", draw.WorkOption: "work",
}

// An advice is what to do, in two parts, so that several can share a verb.
type advice struct{ verb, object string }

// particular is the advice that says more than a flag's name.
var particular = map[draw.Remedy]advice{
	{Change: draw.Set, Option: draw.DepthOption}:       {"use", "--depth to fold calls into blocks"},
	{Change: draw.Set, Option: draw.RangeOption}:       {"use", "--range to show a part of the run"},
	{Change: draw.Set, Option: draw.FontOption}:        {"give", "a font that can draw the text (.ttf, .otf or .ttc) with --font FILE"},
	{Change: draw.Set, Option: draw.CallOption}:        {"give", "--call with {n}, {from}, {to} and {via} in their places"},
	{Change: draw.Set, Option: draw.ArgsOption}:        {"use", "--args to hide long arguments"},
	{Change: draw.Lower, Option: draw.ShowOption}:      {"use", "fewer panels in --show"},
	{Change: draw.Lower, Option: draw.QuestionsOption}: {"use", "fewer --questions"},
	{Change: draw.Lower, Option: draw.VersionsOption}:  {"use", "fewer --versions"},
}

// advise words a remedy, unless this command line cannot follow it.
func (r *request) advise(remedy draw.Remedy) (advice, bool) {
	flag := optionFlags[remedy.Option]
	if !slices.Contains(r.command.flags, flag) || remedy.Change == draw.Unset && !r.given(flag) {
		return advice{}, false
	}
	if a, ok := particular[remedy]; ok {
		return a, true
	}
	switch {
	case remedy.Change == draw.Unset:
		return advice{"leave out", "--" + flag}, true
	case remedy.Change == draw.Lower:
		return advice{"use", "a smaller --" + flag}, true
	case remedy.Change == draw.Raise:
		return advice{"use", "a larger --" + flag}, true
	case r.given(flag):
		return advice{"change", "--" + flag}, true
	}
	return advice{"use", "--" + flag}, true
}

// remedies returns the advice on a problem, to follow its reason.
func (r *request) remedies(list []draw.Remedy) string {
	var parts []string
	verb := ""
	for _, remedy := range list {
		if a, ok := r.advise(remedy); ok && a.verb == verb {
			parts = append(parts, a.object)
		} else if ok {
			parts = append(parts, a.verb+" "+a.object)
			verb = a.verb
		}
	}
	if parts == nil {
		return ""
	}
	return "; " + either(parts)
}

func either(choices []string) string {
	if last := len(choices) - 1; last > 0 {
		return strings.Join(choices[:last], ", ") + " or " + choices[last]
	}
	return strings.Join(choices, "")
}

// advised adds the fix to an error of the libraries.
func (r *request) advised(err error) error {
	fix := ""
	if p, ok := errors.AsType[*draw.Problem](err); ok {
		fix = r.remedies(p.Remedies)
		if fix == "" && p.Remedies != nil && p.Limit != nil {
			fix = "; draw a smaller run"
		}
	} else if _, ok := errors.AsType[*trace.LimitError](err); ok {
		fix = r.remedies([]draw.Remedy{{Change: draw.Set, Option: draw.DepthOption}, {Change: draw.Set, Option: draw.RangeOption}})
	} else if errors.Is(err, puzzle.ErrSolved) {
		fix = "; choose another with --from or --to"
	} else if errors.Is(err, notation.ErrScattered) {
		fix = "; leave out --start, or use three pegs and the classic rules"
	}
	if fix == "" {
		return err
	}
	return fmt.Errorf("%w%s", err, fix)
}

// settle adds to a report the flags that would settle its doubt. It names none that could turn a right answer into a wrong one.
func settle(r *check.Report, flags *request) {
	switch d := r.Doubt; {
	case r.Verdict == check.WrongPeg:
		r.Reason += " (--to any would accept that)"
	case d == nil:
	case r.Verdict != check.Unreadable:
		r.Hint += " (if that is meant, say so with --format)"
	case d.Goal:
		r.Reason += "; name it with --to NAME, or use --to any"
	case d.Start:
		r.Reason += "; if that is meant, say so with --from and --to"
	case !d.Format && flags.pegs != nil:
		r.Reason += "; correct --pegs, or leave it out"
	case !d.Format:
		r.Reason += "; name them from left to right with --pegs"
	case d.Example == "":
		r.Reason += "; correct --format or --pegs"
	default:
		r.Reason += "; if the moves are as in '" + d.Example + "', give that with --format"
	}
}
