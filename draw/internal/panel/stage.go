package panel

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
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
	var err error
	st.panels, err = script.panels(rows)
	if err != nil {
		return nil, err
	}
	for !st.layOut(canvas) { // no panel at all always fits
		last := len(st.panels) - 1
		st.Dropped = slices.Insert(st.Dropped, 0, st.panels[last].Name)
		st.panels = st.panels[:last]
	}
	return st, nil
}

func (s Script) panels(rows []Row) (panels []staged, err error) {
	for _, row := range rows {
		p, err := row.New(s)
		if err != nil {
			return nil, err
		}
		if i, may := p.(idler); !may || !i.idle() || len(rows) == 1 {
			panels = append(panels, staged{row, p})
		}
	}
	return panels, nil
}

// zooms are tried first: without the tree there may be room for larger text.
var zooms = []float64{1.5, 1.25}

func (st *Stage) layOut(canvas Canvas) bool {
	scales := canvas.Scales()
	hasTree := slices.ContainsFunc(st.panels, func(p staged) bool { return p.Slot == TreeSlot })
	for _, zoom := range zooms {
		if !hasTree && st.try(canvas.Blank(st.Design, scales[0]*zoom), ample) {
			return true
		}
	}
	fits := []Fit{numbered, cramped}
	if canvas.Large && hasTree && st.panels[0].Slot == BoardSlot { // from the back of a hall, discs matter more than the tree
		fits = []Fit{hall}
	}
	for _, fit := range fits {
		for _, scale := range scales {
			if st.try(canvas.Blank(st.Design, scale), fit) {
				return true
			}
		}
	}
	return false
}

func (st *Stage) try(blank scene.Scene, fit Fit) bool {
	area := Margins(blank)
	last := len(st.Timeline.Stops) - 1
	st.blank, st.header = blank, newHeader(st.Design, st.title, st.Narrator.Rule(), st.Narrator.Counter(st.Timeline, last), area)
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
	return scene.Film{Len: len(st.Timeline.Stops), Shot: st.shot, Words: wordsIn(st.panels)}
}

// wordsIn counts what there is to read at each stop.
func wordsIn(panels []staged) func(stop int) int {
	for _, p := range panels {
		if text, is := p.Panel.(*caption); is {
			return text.words
		}
	}
	return func(int) int { return 0 }
}

func (st *Stage) shot(i int) *scene.Shot {
	s := &scene.Shot{Scene: st.blank}
	s.Shapes = make([]scene.Shape, 0, 192)
	s.Description = st.Narrator.Caption(st.Timeline, i).Text
	s.Groups = make([]scene.Group, 0, 64)
	st.header.draw(s, st.Narrator.Counter(st.Timeline, i))
	for _, p := range st.panels {
		p.Draw(s, i)
	}
	return s
}
