package panel

import (
	"slices"
	"sort"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
)

// A Stage is the layout of a film, made once so that nothing jumps.
type Stage struct {
	Dropped []string // the panels that were asked for and do not fit

	Script
	title   string
	arrange Arrangement
	panels  []staged
	blank   scene.Scene
	header  header
}

type staged struct {
	Row
	Panel
}

// An idler is a panel that may have nothing to show in a whole film. It is then
// left out, unless it is the only one.
type idler interface{ idle() bool }

// NewStage lays a film out with the panels of some rows.
func NewStage(script Script, rows []Row, arrange Arrangement, canvas Canvas, title string) (*Stage, error) {
	st := &Stage{Script: script, title: title, arrange: arrange}
	for _, row := range rows {
		p, err := row.New(script)
		if err != nil {
			return nil, err
		}
		if i, may := p.(idler); !may || !i.idle() || len(rows) == 1 {
			st.panels = append(st.panels, staged{row, p})
		}
	}
	for !st.layOut(canvas) { // no panel at all always fits
		last := len(st.panels) - 1
		st.Dropped, st.panels = slices.Insert(st.Dropped, 0, st.panels[last].Name), st.panels[:last]
	}
	return st, nil
}

// zooms are tried first: without the tree there may be room for larger text.
var zooms = []float64{1.5, 1.25}

func (st *Stage) layOut(canvas Canvas) bool {
	scales := canvas.Scales()
	hasTree := slices.ContainsFunc(st.panels, func(p staged) bool { return p.Slot == TreeSlot })
	for _, zoom := range zooms {
		if !hasTree && st.try(canvas.Blank(st.Look, scales[0]*zoom), ample) {
			return true
		}
	}
	fits := []Fit{numbered, cramped}
	if canvas.Large && hasTree && st.panels[0].Slot == BoardSlot { // from the back of a hall, discs matter more than the tree
		fits = []Fit{hall}
	}
	for _, fit := range fits {
		for _, scale := range scales {
			if st.try(canvas.Blank(st.Look, scale), fit) {
				return true
			}
		}
	}
	return false
}

func (st *Stage) try(blank scene.Scene, fit Fit) bool {
	area, last := Margins(blank), len(st.Timeline.Stops)-1
	st.blank, st.header = blank, newHeader(st.Look, st.title, st.Narrator.Rule(), st.Narrator.Counter(st.Timeline, last), area)
	if fit == ample && st.header.counterBox.Y > area.Y {
		return false
	}
	area = st.header.below(area)
	var cells [slots]cell
	for _, p := range st.panels {
		cells[p.Slot] = down(cells[p.Slot], cellOf(p, area, fit))
	}
	return slices.ContainsFunc(st.arrange(cells, area.H > area.W), func(c cell) bool { return c.fits(area) && c.place(area) })
}

// Film returns the film.
func (st *Stage) Film() scene.Film {
	film := scene.Film{Len: len(st.Timeline.Stops), Shot: st.shot, Words: func(int) int { return 0 }}
	for _, p := range st.panels {
		if text, is := p.Panel.(*caption); is {
			film.Words = text.words
		}
	}
	return film
}

func (st *Stage) shot(i int) *scene.Shot {
	s := &scene.Shot{Scene: st.blank, Over: st.over(i)}
	s.Shapes, s.Description = make([]scene.Shape, 0, 192), st.Narrator.Caption(st.Timeline, i).Text
	st.header.draw(s, st.Narrator.Counter(st.Timeline, i))
	for _, p := range st.panels {
		p.Draw(s, i)
	}
	return s
}

// over returns the stop at which the call that begins after stop i is done.
func (st *Stage) over(i int) int {
	stops := st.Timeline.Stops
	if i+1 == len(stops) {
		return i
	}
	var next *story.Call // the outermost call that has not begun at i and runs at i+1
	for c := stops[i+1].Call; !c.IsTop() && c.Begin > stops[i].Clock; c = c.Parent {
		if next == nil || c.Level > 0 { // over the whole run only from its own beginning
			next = c
		}
	}
	if next == nil {
		return i + 1
	}
	return sort.Search(len(stops), func(j int) bool { return stops[j].Clock > next.End }) - 1
}
