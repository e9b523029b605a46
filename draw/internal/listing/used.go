package listing

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/trace"
)

// This file picks, from the excerpt of a function, what a reader needs beside the function's own lines and variables.

// mostUsedLines is how many lines of helpers and constants a student is asked to follow.
const mostUsedLines = 60

// unforeseeable are the usual names of what reads input or draws lots.
var unforeseeable = []string{"random", "Random", "rand", "randint", "randrange", "shuffle",
	"input", "stdin", "scanf", "getchar", "cin", "nextInt", "nextLine", "readLine"}

var methodCall = regexp.MustCompile(`(?:\.|->)(` + namePattern + `)\(`)

// Used is the helpers and the constants that a function uses.
type Used struct {
	Lines *Function // in the order of the source, and not folded
	// Decides says that a reader can tell from them what the function does: they are not too many, read no input and draw no lots.
	Decides bool
}

// UsedBy returns what the function of a call uses.
func (src *Source) UsedBy(c *story.Call) Used {
	program := src.story.Program
	onPage := src.namesOnPage(c)
	file := newBareSource(program, src.all)
	excerpt := Excerpt{Functions: []trace.Function{program.FunctionOf(c.Source)}}
	all := file.definitions(0, len(src.all), nil, excerpt.Functions)
	all = slices.DeleteFunc(all, func(d definition) bool {
		isHidden := func(name string) bool { return !slices.Contains(onPage, name) }
		return !d.isRecursion && !slices.ContainsFunc(d.names, isHidden)
	})
	needed := excerpt.needed(file, all)
	var code string
	for _, d := range needed {
		code += file.textOf(d) + "\n"
	}
	kept := make([][]Span, len(src.all))
	for _, d := range needed {
		if !d.isRecursion && !file.onlyHoldsData(d, code) {
			copy(kept[d.first:d.end], src.all[d.first:d.end])
		}
	}
	lines := tidy(kept, 1, math.MaxInt, false)
	lines.numberAsInFiles(program)
	isChancy := slices.ContainsFunc(identifier.FindAllString(code, -1), func(name string) bool {
		return slices.Contains(unforeseeable, name) && !slices.Contains(onPage, name)
	})
	return Used{Lines: lines, Decides: !isChancy && len(lines.Lines) <= mostUsedLines}
}

// namesOnPage returns the names that need no definition: the recorded functions, and the variables of a call.
func (src *Source) namesOnPage(c *story.Call) []string {
	names := slices.Concat(src.story.Program.FunctionOf(c.Source).Parameters, src.Pictured)
	for _, f := range src.story.Program.Functions {
		names = append(names, f.Name)
	}
	for _, v := range src.story.Variables(story.Stop{Kind: story.Enter, Call: c, Step: -1}) {
		names = append(names, v.Name)
	}
	return names
}

// onlyHoldsData reports whether a definition is of a type, and some code calls none of its methods.
func (b bareSource) onlyHoldsData(d definition, code string) bool {
	text := b.textOf(d)
	isType := d.kind == otherKind && d.end > d.first+1 && !strings.HasPrefix(text, "#") && !strings.Contains(text, "enum")
	isItsMethod := func(call []string) bool { return strings.Contains(text, " "+call[1]+"(") }
	return isType && !slices.ContainsFunc(methodCall.FindAllStringSubmatch(code, -1), isItsMethod)
}
