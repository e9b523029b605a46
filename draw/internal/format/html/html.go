// Package html writes a film as one web page that needs no network. The page
// gets every shape and every motion ready made; its script only plays them.
package html

import (
	"context"
	_ "embed"
	"html/template"
	"io"
	"math"
	"slices"
	"strconv"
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
	style template.CSS
	//go:embed player.js
	script template.JS
)

// samples is the number of straight pieces that stand for a motion.
const samples = 30

// A filmData is the film as the script reads it. A shape or a path that recurs is
// stored once, and shots refer to it by its index.
type filmData struct {
	Shapes   []string `json:"shapes"` // SVG elements
	Paths    []string `json:"paths"`  // offsets x,y x,y … at even times
	Shots    []shot   `json:"shots"`
	Links    []link   `json:"links"`
	Duration int64    `json:"duration"` // of a motion, in milliseconds

	Say map[string]string `json:"say"`
}

type shot struct {
	Shapes  []int    `json:"shapes"`
	Motions [][3]int `json:"motions,omitempty"` // first shape, end, path
	Caption string   `json:"caption"`
	Counter string   `json:"counter"`
	Over    int      `json:"over"`
	Length  int64    `json:"length"` // milliseconds
}

type link struct {
	Area  [4]float64 `json:"area"`
	Label string     `json:"label"`
	Shot  int        `json:"shot"`
}

// controls are the phrases of the page, by the names that its template and script use.
var controls = map[string]words.Key{
	"name": words.PlayerName, "noScript": words.PlayerNoScript,
	"back": words.PlayerBack, "backKeys": words.PlayerBackKeys, "next": words.PlayerNext, "nextKeys": words.PlayerNextKeys,
	"play": words.PlayerPlay, "pause": words.PlayerPause, "playKeys": words.PlayerPlayKeys,
	"over": words.PlayerOver, "overKeys": words.PlayerOverKeys, "position": words.PlayerPosition, "speed": words.PlayerSpeed,
	"link": words.PlayerLink, "linkHelp": words.PlayerLinkHelp, "full": words.PlayerFull,
}

// Write writes the page. Its links are those of the film's first shot.
func Write(ctx context.Context, w io.Writer, film scene.Film, t scene.Timing, look theme.Look, progress func(shots int)) error {
	r := filmData{Duration: t.Flight().Milliseconds(), Links: []link{}, Say: map[string]string{}}
	for name, key := range controls {
		r.Say[name] = look.Words.Say(key)
	}
	shapes, paths := map[scene.Shape]int{}, map[string]int{}
	for i := range film.Len {
		if err := ctx.Err(); err != nil {
			return err
		}
		s := film.Shot(i)
		caption := look.Words.Say(words.PlayerCaption, words.With{"counter": s.Counter, "caption": s.Description})
		entry := shot{Shapes: []int{}, Caption: caption, Counter: s.Counter, Over: s.Over, Length: t.Length(film.Len, i).Milliseconds()}
		for _, shape := range s.Shapes {
			entry.Shapes = append(entry.Shapes, store(shapes, &r.Shapes, shape, svg.Element))
		}
		for _, m := range s.Motions {
			entry.Motions = append(entry.Motions, [3]int{m.First, m.End, store(paths, &r.Paths, sample(m), strings.Clone)})
		}
		r.Shots = append(r.Shots, entry)
		progress(i + 1)
	}
	first := film.Shot(0)
	for _, l := range first.Links {
		r.Links = append(r.Links, link{[4]float64{tenth(l.Area.X), tenth(l.Area.Y), tenth(l.Area.W), tenth(l.Area.H)}, l.Label, l.Shot})
	}
	page, err := template.New("player").Funcs(template.FuncMap{"colour": svg.Colour}).Parse(pageText)
	if err != nil {
		return err
	}
	return page.Execute(w, struct {
		*scene.Shot
		Look   theme.Look
		Film   filmData
		Style  template.CSS
		Script template.JS
	}{first, look, r, style, script})
}

// store returns the index of key in list, adding its text if it is new.
func store[K comparable](index map[K]int, list *[]string, key K, text func(K) string) int {
	i, ok := index[key]
	if !ok {
		i = len(*list)
		index[key], *list = i, append(*list, text(key))
	}
	return i
}

func sample(m scene.Motion) string {
	points := slices.Grow([]string{}, samples+1)
	for i := range samples + 1 {
		p := m.Offset(float64(i) / samples)
		points = append(points, strconv.FormatFloat(tenth(p.X), 'f', -1, 64)+","+strconv.FormatFloat(tenth(p.Y), 'f', -1, 64))
	}
	return strings.Join(points, " ")
}

func tenth(v float64) float64 { return math.Round(v*10) / 10 }
