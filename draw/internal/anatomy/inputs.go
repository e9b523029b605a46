package anatomy

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
)

// An Input is a program's source, and the code that is run in place of its own start.
type Input struct{ Source, Entry string }

// A variation changes the first group of a pattern, wherever that is found outside the recursion.
type variation struct {
	pattern *regexp.Regexp
	change  func(found string) string
	suits   func(before string) bool // is given the text before the match; nil suits all
}

var (
	numberList  = regexp.MustCompile(`[\[{]\s*(-?\d+(?:\s*,\s*-?\d+){3,})\s*,?\s*[\]}]`)
	word        = regexp.MustCompile(`["'](\pL{3,})["']`)
	wholeNumber = regexp.MustCompile(`[(,=]\s*(\d+)\b`)
	constant    = regexp.MustCompile(`(?:#define\s+[A-Z_]+\s|\b[A-Z_]+\s*=)\s*(\d+)\s*;?\s*$`)
	leaf        = regexp.MustCompile(`[(,]\s*((?:new )?[\pL_]+\(\d+(?:, (?:None|null|NULL|nullptr))*\))`)
	thinWall    = regexp.MustCompile(`["'][#. \pL]*([. ]#[. ])[#. \pL]*["']`)
)

// fixedLength matches the text before a list that must keep its length: an array with a declared size, or a row of a grid.
var fixedLength = regexp.MustCompile(`(?:\[[^\[\]]+\]\s*=?|\barray\s*<[^=;]*=?|^|[\[{]|[\]}]\s*,)\s*$`)

func mayGrow(before string) bool { return !fixedLength.MatchString(before) }

// variations are in the order of preference.
func (r *Recursion) variations(hasBounds bool) []variation {
	const more = 3 // enough for some calls that the first run has not
	root := r.calls[0]
	ifArgument := func(change func(string) string) func(string) string {
		return func(found string) string {
			isIt := func(argument trace.Value) bool { return strings.Trim(string(argument), `"'[]{}`) == found }
			if slices.ContainsFunc(root.Source.Args, isIt) && strings.Contains(root.Text(), found) {
				return change(found)
			}
			return found
		}
	}
	all := []variation{
		{pattern: numberList, change: ifArgument(rotated)},
		{pattern: numberList, change: longer, suits: mayGrow},
		{pattern: numberList, change: rotated, suits: fixedLength.MatchString},
		{pattern: word, change: ifArgument(reversed)},
		{pattern: leaf, change: grown},
		{pattern: thinWall, change: opened},
	}
	if !hasBounds {
		all = append(all, variation{pattern: wholeNumber, change: ifArgument(plus(more))})
	}
	return append(all, variation{pattern: constant, change: plus(1)})
}

// OtherInputs returns the program with other data for its outermost call, such as a longer list or a larger tree.
// A number among its arguments stays as it is if the data has bounds. Nothing says that one compiles or ends.
func (r *Recursion) OtherInputs(hasBounds bool) (all []Input) {
	p := r.story.Program
	for _, v := range r.variations(hasBounds) {
		for _, entry := range v.applyEach(p.Entry) {
			all = append(all, Input{p.Source, entry})
		}
		for i, line := range r.lines {
			if slices.ContainsFunc(p.Functions, func(f trace.Function) bool { return f.First <= i+1 && i+1 <= f.Last }) {
				continue
			}
			for _, text := range v.applyEach(line) {
				all = append(all, Input{r.Replaced(map[Piece]string{{Line: i + 1, End: len(line)}: text}), p.Entry})
			}
		}
	}
	return all
}

func plus(more int) func(string) string {
	return func(number string) string {
		n, _ := strconv.Atoi(number)
		return strconv.Itoa(n + more)
	}
}

func reversed(word string) string {
	letters := []rune(word)
	slices.Reverse(letters)
	return string(letters)
}

// opened replaces a wall between two free cells by a third.
func opened(cells string) string { return cells[:1] + cells[:1] + cells[2:] }

// grown hangs two nodes with smaller keys under the left of a leaf.
func grown(leaf string) string {
	constructor, rest, _ := strings.Cut(leaf, "(")
	key, links, _ := strings.Cut(strings.TrimSuffix(rest, ")"), ",")
	n, _ := strconv.Atoi(key)
	right := ""
	if at := strings.Index(links, ","); at >= 0 {
		right = links[at:]
	}
	lowest := strings.Replace(leaf, "("+key, "("+strconv.Itoa(n-2), 1)
	return fmt.Sprintf("%[1]s(%[2]d, %[1]s(%[3]d, %[4]s%[5]s)%[5]s)", constructor, n, n-1, lowest, right)
}

// rotated moves the first number of a list to its end, unless the list is sorted.
func rotated(list string) string {
	first, rest, _ := strings.Cut(list, ",")
	if slices.IsSorted(numbersOf(list)) {
		return list
	}
	return strings.TrimSpace(rest) + ", " + first
}

func numbersOf(list string) (numbers []int) {
	for text := range strings.SplitSeq(list, ",") {
		n, _ := strconv.Atoi(strings.TrimSpace(text))
		numbers = append(numbers, n)
	}
	return numbers
}

// applyEach returns a text once for each match that the variation makes different.
func (v variation) applyEach(text string) (texts []string) {
	for _, match := range v.pattern.FindAllStringSubmatchIndex(text, -1) {
		if v.suits != nil && !v.suits(text[:match[0]]) {
			continue
		}
		if changed := text[:match[2]] + v.change(text[match[2]:match[3]]) + text[match[3]:]; changed != text {
			texts = append(texts, changed)
		}
	}
	return texts
}

// longer adds two numbers that a list does not have. One that is sorted stays so.
func longer(list string) string {
	numbers := numbersOf(list)
	most := slices.Max(numbers)
	if slices.IsSorted(numbers) {
		return fmt.Sprintf("%s, %d, %d", list, most+1, most+2)
	}
	return fmt.Sprintf("%d, %s, %d", most+2, list, most+1)
}
