package recognise

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A candidate is a guess at which parameter counts the discs, and which two or three hold the pegs.
//
// A peg is an index in pegKeys. A slot is 0, 1 or 2, for the first, second or third peg that a call gets.
// If a call gets only two, slot 2 holds the peg that is left.
type candidate struct {
	*recursion
	discsParam int
	pegParams  []int    // by slot
	pegKeys    []string // by peg
}

// objectPrefix begins the key of a peg that is an object, such as a list.
const objectPrefix = "\x00"

// pegKey tells the values of an argument apart. Two empty lists look equal, so an object goes by its number.
func pegKey(c *trace.Call, param int) string {
	if param < len(c.Detail.Objects) && c.Detail.Objects[param] != 0 {
		return fmt.Sprint(objectPrefix, c.Detail.Objects[param])
	}
	spelled := c.Args[param].Spelled()
	code, _ := strconv.Atoi(spelled)
	if 'A' <= code && code <= 'Z' && hasCharacter(c) { // C lets a letter pass from a char to an int, and back
		return strconv.QuoteRune(rune(code))
	}
	return spelled
}

func hasCharacter(c *trace.Call) bool {
	for param := range c.Args {
		if c.Argument(param).Kind == data.Character {
			return true
		}
	}
	return false
}

func intArgument(c *trace.Call, param int) (int, bool) {
	n, err := strconv.Atoi(string(c.Args[param]))
	return n, err == nil
}

// falls reports whether a parameter is an integer that falls from caller to callee, and never rises.
func (r *recursion) falls(param int) bool {
	fell := false
	for _, c := range r.calls {
		own, ok := intArgument(c, param)
		if !ok {
			return false
		}
		for _, child := range children(c) {
			below, _ := intArgument(child, param)
			if below > own {
				return false
			}
			fell = fell || below < own
		}
	}
	return fell
}

func (r *recursion) mayCountDiscs(param int, given givenParams) bool {
	discs, _ := intArgument(r.calls[0], param)
	if discs < 1 || discs > puzzle.MaxDiscs {
		return false
	}
	if given != nil {
		return given[notation.N] == param
	}
	return r.falls(param)
}

// candidates returns those for the first parameter that may count the discs. It looks for two peg parameters
// only if it finds no three.
func (r *recursion) candidates(given givenParams) []*candidate {
	const mostParameters = 12
	if len(r.function.Parameters) > mostParameters {
		return nil
	}
	for _, slots := range []int{3, 2} {
		for param := range r.function.Parameters {
			if !r.mayCountDiscs(param, given) {
				continue
			}
			if found := r.candidatesWith(param, slots); found != nil {
				return found
			}
		}
	}
	return nil
}

// candidatesWith tries each set of so many other parameters as the pegs.
func (r *recursion) candidatesWith(discsParam, slots int) (found []*candidate) {
	count := len(r.function.Parameters)
	for set := range uint(1) << count {
		if bits.OnesCount(set) != slots || set&(1<<discsParam) != 0 {
			continue
		}
		var params []int
		for param := range count {
			if set&(1<<param) != 0 {
				params = append(params, param)
			}
		}
		if keys := r.sharedPegs(params); keys != nil {
			found = append(found, &candidate{recursion: r, discsParam: discsParam, pegParams: params, pegKeys: keys})
		}
	}
	return found
}

// sharedPegs returns the keys of the values that some parameters take, or nil unless they are three,
// and differ in the first call.
func (r *recursion) sharedPegs(params []int) (keys []string) {
	for i, c := range r.calls {
		for _, param := range params {
			key := pegKey(c, param)
			if !slices.Contains(keys, key) {
				keys = append(keys, key)
			} else if i == 0 {
				return nil
			}
		}
		if len(keys) > 3 {
			return nil
		}
	}
	if len(keys) < 3 {
		return nil
	}
	return keys
}

// third returns the one of 0, 1 and 2 that is neither a nor b.
func third(a, b int) int { return 3 - a - b }

// pegsOf returns the peg in each slot of a call.
func (cd *candidate) pegsOf(c *trace.Call) (pegs [3]int) {
	for slot, param := range cd.pegParams {
		pegs[slot] = slices.Index(cd.pegKeys, pegKey(c, param))
	}
	if len(cd.pegParams) == 2 {
		pegs[2] = (third(pegs[0], pegs[1]) + 3) % 3 // a wrong call may name one peg twice
	}
	return pegs
}

// roleSlots says which slot has each role.
type roleSlots struct{ source, target, spare int }

func rolesWith(source, target int) roleSlots { return roleSlots{source, target, third(source, target)} }

// The points that speak for an assignment of roles.
const (
	textbookCallPoints = 10 // for the first call inside the outermost one, and for the last
	forwardMovePoints  = 11 // for each line that moves from the source to the target
	backwardMovePoints = 5  // for each that moves from the target to the source

	looksLikeHanoi = 2 * textbookCallPoints
)

// findRoles returns the roles that were given, or else those with the most points.
func (cd *candidate) findRoles(log *moveLog, given givenParams) (best roleSlots, most int, unclear bool) {
	if given != nil {
		source := slices.Index(cd.pegParams, given[notation.From])
		target := slices.Index(cd.pegParams, given[notation.To])
		return rolesWith(source, target), 0, source < 0 || target < 0 || source == target
	}
	if children(cd.calls[0]) == nil {
		return best, 0, true
	}
	for source := range cd.pegParams {
		for target := range cd.pegParams {
			if source == target {
				continue
			}
			roles := rolesWith(source, target)
			points := cd.pointsFor(roles, log)
			if points > most {
				best = roles
				most = points
				unclear = false
			} else if points == most {
				unclear = true
			}
		}
	}
	return best, most, unclear
}

func (cd *candidate) pointsFor(roles roleSlots, log *moveLog) (points int) {
	inner := children(cd.calls[0])
	outer := cd.pegsOf(cd.calls[0])
	first := cd.pegsOf(inner[0])
	last := cd.pegsOf(inner[len(inner)-1])
	if first[roles.source] == outer[roles.source] && first[roles.target] == outer[roles.spare] {
		points += textbookCallPoints
	}
	if last[roles.source] == outer[roles.spare] && last[roles.target] == outer[roles.target] {
		points += textbookCallPoints
	}
	for site := range log.sites {
		if site.goes(roles.source, roles.target) {
			points += forwardMovePoints
		} else if site.goes(roles.target, roles.source) {
			points += backwardMovePoints
		}
	}
	return points
}

func unquoted(text string) string {
	if len(text) < 2 {
		return text
	}
	last := len(text) - 1
	opensWithQuote := text[0] == '\'' || text[0] == '"'
	if opensWithQuote && text[last] == text[0] {
		return text[1:last]
	}
	return text
}

// leftToRight orders the pegs by their names, if those differ only in the last character, or are left, middle
// and right. Any others stand as source, spare and target.
func leftToRight(names []string, source, target, spare int) []int {
	sortKey := func(peg int) string {
		name := strings.ToLower(names[peg])
		if name == "center" || name == "centre" {
			return "middle"
		}
		return name
	}
	byRole := []int{source, spare, target}
	byName := slices.Clone(byRole)
	slices.SortFunc(byName, func(a, b int) int { return strings.Compare(sortKey(a), sortKey(b)) })

	shareStem := stem(names[0]) == stem(names[1]) && stem(names[1]) == stem(names[2])
	areSides := sortKey(byName[0]) == "left" && sortKey(byName[2]) == "right"
	if shareStem || areSides {
		return byName
	}
	return byRole
}

// stem returns a name without its last character.
func stem(name string) string {
	_, size := utf8.DecodeLastRuneInString(name)
	return name[:len(name)-size]
}
