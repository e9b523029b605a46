package narrator

import (
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// Rules states the rules and the base case.
func (h *Hanoi) Rules() string {
	base := h.w.Say(words.BaseIs, words.With{"base": words.Int(h.Run.Base)})
	return h.w.Sentences(h.w.Say(words.Rules), h.Rule(), base)
}

// Convention tells a student the rules, and how calls are written.
func (h *Hanoi) Convention() string {
	names := map[notation.Field]string{
		notation.N: "n", notation.From: h.RoleName(story.Source), notation.To: h.RoleName(story.Target),
		notation.Via: h.RoleName(story.Spare),
	}
	call := h.Run.Call.Fill(func(f notation.Field) string { return names[f] })
	if h.Roles[0] != "" { // quotes stand round a value, not round a parameter
		call = strings.NewReplacer(`"`, "", "'", "").Replace(call)
	}
	text := h.w.Sentences(h.Rules(), h.w.Say(words.Convention,
		words.With{"call": call, "from": names[notation.From], "to": names[notation.To]}))
	if !h.Start.IsTower() {
		text = h.w.Sentences(text, h.w.Say(words.ConventionGather))
	}
	return text
}

// Given states what a student needs to know of a run, beyond its call.
func (h *Hanoi) Given() string {
	p := h.Run.Puzzle
	if len(p.Pegs) > classicPegs {
		return h.splits()
	}
	if p.Start.IsTower() {
		return ""
	}
	var pegs []string
	for peg, name := range isolated(p.Pegs) {
		pegs = append(pegs, name+": "+Pile(p.Start, puzzle.Peg(peg)))
	}
	return h.w.Say(words.GivenStart, words.With{"position": h.w.Join(words.Clauses, pegs...)})
}

// splits says how many discs Frame–Stewart parks, for the calls of the story.
func (h *Hanoi) splits() string {
	const mostInSmallSplit = 2 // discs; one clause covers all such calls
	type size struct{ discs, spares int }
	var clauses []string
	seen := map[size]bool{}
	h.Top.Walk(0, func(c *story.Call) {
		own := size{c.Task.N, len(c.Task.Via)}
		if c.Form != story.Split || len(c.Parts) == 0 || own.discs <= mostInSmallSplit || seen[own] {
			return
		}
		seen[own] = true
		parked := c.Parts[0].Call.Task.N
		holes := words.With{"k": words.Int(parked), "discs": words.Int(own.discs), "spares": words.Int(own.spares)}
		clauses = append(clauses, h.w.Say(words.GivenSplit, holes))
	})
	clauses = append(clauses, h.w.Say(words.GivenSmallSplit))
	return h.w.Say(words.GivenSplits, words.With{"splits": h.w.Join(words.Clauses, clauses...)})
}
