package narrator

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/data"
)

// The most characters of a value that a call finds.
const (
	LongestInCaption  = 40
	LongestInQuestion = 120
	LongestOnPaper    = 600
)

// AtFirst says what the call finds in the variables that neither its label nor a picture shows, or nothing if there are none.
// It also names those of which too much is left out to follow the run.
func (n OneCall) AtFirst(pictured []owned.Path, longest int) (sentence string, cut []string) {
	start := n.Call.Detail().Start
	if start == nil || n.Program == nil {
		return "", nil
	}
	var values []string
	for i, v := range n.Visible(n.Call) {
		item := start.Item(v.Value)
		text := item.Spell(n.Program.Language, longest)
		isPictured := slices.ContainsFunc(pictured, func(p owned.Path) bool { return p.Variable == v.Name && p.Field == "" })
		isInLabel := i < len(n.Call.Source.Args) && strings.Contains(n.Label(n.Call), text)
		if isPictured || isInLabel || n.isNode(item) || v.Value.Kind == data.Unknown || bareRecord.MatchString(text) {
			continue
		}
		name := story.Printable(v.Name)
		if strings.Contains(quotedText.ReplaceAllString(text, ""), data.Ellipsis) {
			if !repeatsOneValue(text) {
				cut = append(cut, name)
			}
			text = item.Spell(n.Program.Language, LongestInCaption) // more of it would not help
		}
		values = append(values, name+" = "+story.PrintableWhole(text))
	}
	if values == nil {
		return "", nil
	}
	return n.w.Say(words.AtFirst, words.With{"arguments": strings.Join(values, ", ")}), cut
}

// quotedText matches a text in quotes, in which three dots may be the program's own.
var quotedText = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`)

// bareRecord matches a record of which only the type is written.
var bareRecord = regexp.MustCompile(`^\pL[^ ({]*[({]\.\.\.[)}]$`)

// repeatsOneValue reports whether all cells in the text of a list or a table are alike, as those of a fresh memo are.
func repeatsOneValue(text string) bool {
	isSeparator := func(r rune) bool { return strings.ContainsRune("[]{}, ", r) }
	cells := strings.FieldsFunc(strings.ReplaceAll(text, data.Ellipsis, ""), isSeparator)
	return len(cells) > 1 && len(slices.Compact(cells)) == 1
}

func (n OneCall) isNode(item data.Item) bool {
	nodes, areNodes := n.dataOf(n.Call).(*owned.Nodes)
	return areNodes && nodes.NodeOf(item) != 0
}
