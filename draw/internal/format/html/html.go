// Package html writes a film as one web page that needs no network. The page gets every
// shape, line, motion and answer ready made; its script only plays them.
package html

import (
	"context"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/format/svg"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
)

var (
	//go:embed player.html
	pageText string
	//go:embed player.css
	style string
	// The script is these parts in this order.
	//go:embed film.js
	filmScript string
	//go:embed input.js
	inputScript string
	//go:embed layout.js
	layoutScript string
	//go:embed tree.js
	treeScript string
	//go:embed quiz.js
	quizScript string
	//go:embed player.js
	playerScript string
)

// Options say how a page looks and plays.
type Options struct {
	Design   theme.Design
	Night    map[scene.Color]scene.Color // each colour for a reader who prefers the dark; nil keeps them
	Timing   scene.Timing
	Widest   int // in pixels; 0 is the whole window
	Large    bool
	Progress func(steps int)
}

// controls are the phrases of the page, by the names that its template and script use.
var controls = map[string]words.Key{
	"name": words.PlayerName, "noScript": words.PlayerNoScript,
	"back": words.PlayerBack, "backKeys": words.PlayerBackKeys, "next": words.PlayerNext, "nextKeys": words.PlayerNextKeys,
	"play": words.PlayerPlay, "pause": words.PlayerPause, "playKeys": words.PlayerPlayKeys,
	"over": words.PlayerOver, "overKeys": words.PlayerOverKeys, "position": words.PlayerPosition, "speed": words.PlayerSpeed,
	"link": words.PlayerLink, "linkHelp": words.PlayerLinkHelp, "full": words.PlayerFull, "caption": words.PlayerCaption,
	"zoomIn": words.PlayerZoomIn, "zoomOut": words.PlayerZoomOut,
	"turn": words.QuizSwitch, "picked": words.QuizPicked, "right": words.QuizRight, "wrong": words.QuizWrong, "score": words.QuizScore,
	"take": words.QuizTake,
}

// Write writes the page.
func Write(ctx context.Context, w io.Writer, web scene.Web, o Options) error {
	data, err := record(ctx, web, o)
	if err != nil {
		return err
	}
	page, err := template.New("player").Parse(pageText)
	if err != nil {
		return err
	}
	script := filmScript + inputScript + layoutScript + treeScript + quizScript + playerScript
	return page.Execute(w, struct {
		scene.Web
		Options
		Film   *film
		Style  template.CSS
		Script template.JS
	}{web, o, data, template.CSS(style + o.styleSheet()), template.JS(script)})
}

// styleSheet returns the style that depends on the options.
func (o Options) styleSheet() string {
	var css strings.Builder
	variables := func(colour func(scene.Color) scene.Color) {
		css.WriteString(":root {")
		for _, c := range o.Design.Named() {
			fmt.Fprintf(&css, " --%s: %s;", c.Name, svg.Colour(colour(c.Color)))
		}
		css.WriteString(" }\n")
	}
	variables(func(c scene.Color) scene.Color { return c })
	if theme.Suiting(o.Design.Background).Background == theme.Dark.Background {
		css.WriteString(":root { color-scheme: dark; }\n")
	}
	if o.Widest > 0 {
		fmt.Fprintf(&css, "body { max-width: %dpx; }\n", o.Widest)
	}
	if o.Large {
		css.WriteString(":root { --growth: min(1.6vw, 2.85vh); }\n")
	}
	if o.Night == nil {
		return css.String()
	}
	css.WriteString("@media screen and (prefers-color-scheme: dark) {\n:root { color-scheme: dark; }\n")
	variables(func(c scene.Color) scene.Color { return o.Night[c] })
	byName := func(a, b scene.Color) int { return strings.Compare(svg.Colour(a), svg.Colour(b)) }
	for _, c := range slices.SortedFunc(maps.Keys(o.Night), byName) {
		fmt.Fprintf(&css, "[fill=%[1]q] { fill: %[2]s; } [stroke=%[1]q] { stroke: %[2]s; }\n", svg.Colour(c), svg.Colour(o.Night[c]))
	}
	return css.String() + "}\n"
}
