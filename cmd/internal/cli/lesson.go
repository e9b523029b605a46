package cli

import (
	"fmt"
	"image/color"
	"math/big"
	"path/filepath"
	"slices"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/trace"
)

// lessonParts are the files of a lesson. Those with the lowest limits come first.
var lessonParts = []struct {
	name  string
	plan  plan
	suits func(*source) bool // nil is every source
}{
	{"slides.pdf", planSlides, nil},
	{"player.html", planAnimate, nil},
	{"hanoi.gif", planAnimate, nil},
	{"puzzle.gif", planPuzzle, (*source).hasPuzzle},
	{"recipe.gif", recipe(planAnimate), (*source).hasRecipe},
	{"frames", planFrames, nil},
	{"tree.png", planTree, nil},
	{"tree.svg", planTree, nil},
	{"tree.pdf", planTree, nil},
	{"explain.png", recipe(planExplain), (*source).hasRecipe},
	{"explain.svg", recipe(planExplain), (*source).hasRecipe},
	{"explain.pdf", recipe(planExplain), (*source).hasRecipe},
	{"deck.pptx", planDeck, nil},
	{"deck.pdf", planDeck, nil},
	{"sheet.pdf", handout(planSheet), nil},
	{"worksheet.pdf", handout(planExercises), nil},
}

// recipe makes a plan show the parts of the first call, whatever the lesson's depth.
// The lesson of another recursion goes on without a file that cannot be made.
func recipe(p plan) plan {
	return func(r request, s *source) ([]output, error) {
		r.Focus.Depth = 1
		r.Calls = false
		outputs, err := p(r, s)
		if err != nil && !s.hasPuzzle() {
			r.warn("the lesson has no " + filepath.Base(r.out) + ": " + err.Error())
			return nil, nil
		}
		return outputs, err
	}
}

// hasRecipe reports whether the source has a call whose steps can be shown with the smaller calls trusted.
func (s *source) hasRecipe() bool {
	if s.hasPuzzle() || s.found != nil {
		return s.hasPuzzle()
	}
	makesCall := func(e trace.Event) bool { return e.Call != nil }
	return slices.ContainsFunc(s.saved.Events, func(e trace.Event) bool {
		return e.Call != nil && e.Call.Returned && slices.ContainsFunc(e.Call.Events, makesCall)
	})
}

// planPuzzle plans a film of the discs alone. Of a long solution it shows the beginning.
func planPuzzle(r request, s *source) ([]output, error) {
	const mostMoves = 63
	r.Plain = true
	r.Calls = false
	r.Focus = trace.Focus{}
	r.Options.Call = ""
	if s.solver == nil { // a saved trace may lack some of the moves
		var err error
		s, err = sourceOfPuzzle(s.puzzle, s.options)
		if err != nil {
			return nil, err
		}
	}
	most := big.NewInt(mostMoves)
	if s.solver.Count().Cmp(most) > 0 {
		r.Focus = trace.Focus{First: big.NewInt(1), Last: most}
	}
	return planAnimate(r, s)
}

// planExercises leaves the worksheet out if nothing can be asked about a trace, unless its flags are given.
func planExercises(r request, s *source) ([]output, error) {
	outputs, err := planWorksheet(r, s)
	askedFor := r.given("questions") || r.given("seed") || r.given("versions")
	if err != nil && !s.hasPuzzle() && !askedFor {
		r.warn("the lesson has no worksheet: " + err.Error())
		return nil, nil
	}
	return outputs, err
}

// handout makes a plan use the colours for print, whatever the theme of the slides.
func handout(p plan) plan {
	return func(r request, s *source) ([]output, error) {
		r.Theme = draw.Print
		r.Background = nil
		r.Accent = nil
		r.exercises.BesideSheet = true
		return p(r, s)
	}
}

func planLesson(r request, s *source) (all []output, err error) {
	for _, part := range lessonParts {
		if part.suits != nil && !part.suits(s) {
			continue
		}
		own := r
		own.out = filepath.Join(r.out, part.name)
		own.format = formatOf(part.name)
		if own.Background == color.Transparent && slices.Contains(draw.AnimateKind.Formats(), own.format) {
			own.Background = nil // a film keeps the theme's
		}
		outputs, err := part.plan(own, s)
		if isTraceError(err) {
			return nil, err
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", part.name, err)
		}
		all = append(all, outputs...)
	}
	return all, nil
}
