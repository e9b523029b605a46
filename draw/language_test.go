package draw

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// madeUp returns a language in which every Latin letter outside a hole is a Cyrillic one.
func madeUp() *words.Catalogue {
	holeOrLetter := regexp.MustCompile(`\{\w+\}|[a-zA-Z]`)
	c := &words.Catalogue{Phrases: map[words.Key]words.Phrase{}}
	for key, phrase := range words.English.Phrases {
		c.Phrases[key] = words.Phrase{}
		for form, text := range phrase {
			c.Phrases[key][form] = holeOrLetter.ReplaceAllStringFunc(text, func(s string) string {
				if len(s) > 1 {
					return s
				}
				return string('а' + unicode.ToLower(rune(s[0])) - 'a')
			})
		}
	}
	return c
}

// everyScene draws films, diagrams and pages of all kinds, and gives their text formats too.
func everyScene(t *testing.T, base Options, scenes func(*scene.Scene), texts func(string)) {
	all := func(n int, at func(int) *scene.Scene) {
		for i := range n {
			scenes(at(i))
		}
	}
	draw := func(recording *trace.Trace, o Options) {
		film := laidOut(t, recording, o)
		all(film.Len, func(i int) *scene.Scene { return film.Shot(i).At(1) })
		_, sheet, _ := o.sheet(NewReplayed(recording), PDF)
		all(1, sheet.Document(page.A4).Page)
		for _, o.Sideways = range []bool{true, false} {
			scenes(treeScene(t, recording, o))
		}
		texts(string(written(t, must(Tree(recording, Text, o))(t))) + string(written(t, must(Sheet(recording, Text, o))(t))))
	}
	for i, r := range append([]run{{n: 1}, {n: 2}, {n: 4}, {n: 3, baseZero: true}}, variants...) {
		r.pegs = strings.Join([]string{"A", "B", "C", "D", "E", "F"}[:len(r.puzzle(t).Pegs)], ",")
		o := base
		for o.Focus.Depth = range 2 {
			for _, o.Calls = range []bool{false, true} {
				o.Show = [][]Panel{nil, panels}[i%2]
				draw(r.trace(t), o)
			}
			s, design, canvas, _ := o.figure(NewReplayed(r.trace(t)), ExplainKind, PNG)
			d := narrator.Decomposition{Hanoi: s.Hanoi, Symbolic: o.Focus.Depth == 1 && r.n > 2}
			if s.Top.Moves.Int64() < 30 {
				scenes(must(figure.Explain(design, d, must(s.Timeline(false, nil, nil))(t), d.Title(), canvas))(t))
			}
		}
		for _, q := range Questions() {
			exam := must(base.exam(nil, Exercises{Puzzle: r.puzzle(t), Record: r.record, Questions: []Question{q}, Versions: 2}))(t)
			if sheets, err := page.Worksheet(exam); err == nil {
				all(2, sheets.Exercises.Page)
				all(1, sheets.Key.Page)
			}
		}
		design := must(base.design(PNG, Light, func(func(string)) {}))(t)
		for _, last := range []puzzle.Move{{}, {To: 1}, {To: 2}, {From: 2}} {
			replay := panel.Replay{Puzzle: r.puzzle(t), Moves: []puzzle.Move{last}, Total: 1, Remark: "?"}.Film(design, panel.Slide, "")
			all(2, func(i int) *scene.Scene { return replay.Shot(i).At(1) })
		}
	}
	cut := shaped(2, 2, 2)
	cut.Events[1].Call.Returned = false
	base.Repeats = true
	for base.Focus.Depth = range 2 {
		draw(cut, base)
		draw(shaped(1, 40), base)
	}
	base.Work = "1"
	base.Order = true
	draw(shaped(1, 2, 2), base)
	sheets := must(page.Worksheet(must(base.exam(nil, Exercises{Recursion: shaped(1, 2, 2)}))(t)))(t)
	all(sheets.Key.Len(), sheets.Key.Page)
}

func TestNoEnglishOutsideTheCatalogue(t *testing.T) {
	t.Parallel()
	// The names of functions are code, and the rest is the text of the traces.
	code := regexp.MustCompile(`\b(hanoi|gather|allowed|other|pegOf|count|first|rest|swap|split|even|odd|line|(ab)+a?)\b|\w+…`)
	word := regexp.MustCompile(`[a-zA-Z]{2,}`)
	found := map[string]string{}
	check := func(text string) {
		for _, w := range word.FindAllString(code.ReplaceAllString(text, ""), -1) {
			found[w] = text
		}
	}
	o := Options{Words: &Words{madeUp()}}
	everyScene(t, o, func(s *scene.Scene) {
		check(scenetest.Text(s) + " " + s.Title + " " + s.Description)
		for _, g := range s.Groups {
			check(g.Description)
		}
	}, check)
	player := string(written(t, must(Animate(run{n: 2}.trace(t), HTML, o))(t)))
	page, _, _ := strings.Cut(player[strings.Index(player, "<body>"):], "<script")
	for _, m := range regexp.MustCompile(`(?:>|title="|aria-label=")([^<"]*)`).FindAllStringSubmatch(page, -1) {
		check(m[1])
	}
	for w, text := range found {
		t.Errorf("%q is in %.200q", w, text)
	}
}

func TestEveryLanguageIsLegible(t *testing.T) {
	t.Parallel()
	for _, lang := range slices.DeleteFunc(Langs(), func(lang string) bool { return strings.HasPrefix(lang, "en") }) {
		t.Run(lang, func(t *testing.T) {
			t.Parallel()
			o := Options{Words: must(WordsIn(lang))(t)}
			if _, err := o.design(PNG, Light, func(func(string)) {}); err != nil && os.Getenv("CI") != "true" {
				t.Skip(err)
			}
			seen := 0
			faults := map[string]bool{}
			everyScene(t, o, func(s *scene.Scene) {
				seen++
				if seen%7 != 0 && s.W == float64(panel.Slide.W) && s.Bookmark != "" {
					return // the frames of a film are much alike
				}
				whole := !strings.Contains(scenetest.Text(s), "abab") && !strings.Contains(scenetest.Text(s), "even(")
				if err := (scenetest.Standard{Smallest: theme.SmallestOnPaper, Whole: whole}).Fault(s); err != nil && !faults[err.Error()] {
					faults[err.Error()] = true
					t.Errorf("%s: %v", s.Name, err)
				}
			}, func(string) {})
		})
	}
}

func TestRolesAreRenamedEverywhere(t *testing.T) {
	t.Parallel()
	usual := regexp.MustCompile(`(?i)\b(source|target|spare)`)
	check := func(text string) {
		if usual.MatchString(text) {
			t.Fatal(text)
		}
	}
	o := Options{Words: must((*Words)(nil).WithRoles("start", "finish", "temp"))(t)}
	everyScene(t, o, func(s *scene.Scene) { check(scenetest.Text(s) + s.Description) }, check)
}

func TestGroupsKeepTheirNamesFromFrameToFrame(t *testing.T) {
	t.Parallel()
	film := laidOut(t, run{n: 3}.trace(t), Options{})
	for i := range film.Len {
		for _, name := range []string{"title", "caption", "board", "board/disc-1", "board/disc-3", "stack", "tree/call-1"} {
			if !slices.ContainsFunc(film.Shot(i).Groups, func(g scene.Group) bool { return g.Name == name }) {
				t.Errorf("picture %d has no %s", i, name)
			}
		}
	}
}
