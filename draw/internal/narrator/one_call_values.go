package narrator

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/data"
)

// AtFirst says what the call finds in the variables that neither its label nor a picture shows, or nothing if there are none.
// On paper a value may be much longer than on a slide.
func (n OneCall) AtFirst(pictured []owned.Path, onPaper bool) string {
	const longestOnSlide, longestOnPaper = 40, 600
	most := longestOnSlide
	if onPaper {
		most = longestOnPaper
	}
	start := n.Call.Detail().Start
	if start == nil || n.Program == nil {
		return ""
	}
	var values []string
	for i, v := range n.Visible(n.Call) {
		item := start.Item(v.Value)
		text := item.Spell(n.Program.Language, most)
		isPictured := slices.ContainsFunc(pictured, func(p owned.Path) bool { return p.Variable == v.Name && p.Field == "" })
		isInLabel := i < len(n.Call.Source.Args) && strings.Contains(n.Label(n.Call), text)
		if !isPictured && !isInLabel && !n.isNode(item) && v.Value.Kind != data.Unknown {
			values = append(values, story.Printable(v.Name)+" = "+story.PrintableWhole(text))
		}
	}
	if values == nil {
		return ""
	}
	return n.w.Say(words.AtFirst, words.With{"arguments": strings.Join(values, ", ")})
}

func (n OneCall) isNode(item data.Item) bool {
	nodes, areNodes := n.dataOf(n.Call).(*owned.Nodes)
	return areNodes && nodes.NodeOf(item) != 0
}
