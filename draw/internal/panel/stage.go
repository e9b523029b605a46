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
	panels  []namedPanel
	blank   scene.Scene
	header  header
}

// A namedPanel is a panel with the row that made it.
type namedPanel struct {
	Row
	Panel
}

// An idler is a panel that may have nothing to show in a whole film. It is then
// left out, unless it is the only one.
type idler interface{ idle() bool }

// NewStage lays a film out with the panels of some rows.
func NewStage(script Script, rows []Row, arrange Arrangement, canvas Canvas, title string) (*Stage, error) {
	panels, err := script.panels(rows)
	if err != nil {
		return nil, err
	}
	st := &Stage{Script: script, title: title, arrange: arrange, panels: panels}
	for !st.layOut(canvas) { // no panel at all always fits
		last := len(st.panels) - 1
		st.Dropped = slices.Insert(st.Dropped, 0, st.panels[last].Name)
		st.panels = st.panels[:last]
	}
	return st, nil
}

func (s Script) panels(rows []Row) (panels []namedPanel, err error) {
	for _, row := range rows {
		p, err := row.New(s)
		if err != nil {
			return nil, err
		}
		i, ok := p.(idler)
		isIdle := ok && i.idle()
		if !isIdle || len(rows) == 1 {
			panels = append(panels, namedPanel{row, p})
		}
	}
	return panels, nil
}

// zooms are tried first: without the tree there may be room for larger text.
var zooms = []float64{1.5, 1.25}

func (st *Stage) layOut(canvas Canvas) bool {
	scales := canvas.Scales()
	hasTree := slices.ContainsFunc(st.panels, func(p namedPanel) bool { return p.Slot == TreeSlot })
	for _, zoom := range zooms {
		if !hasTree && st.try(canvas.Blank(st.Design, scales[0]*zoom), ample) {
			return true
		}
	}
	squeezes := []Squeeze{numbered, cramped}
	if canvas.Large && hasTree && st.panels[0].Slot == BoardSlot { // from the back of a hall, discs matter more than the tree
		squeezes = []Squeeze{hall}
	}
	for _, squeeze := range squeezes {
		for _, scale := range scales {
			if st.try(canvas.Blank(st.Design, scale), squeeze) {
				return true
			}
		}
	}
	return false
}

func (st *Stage) try(blank scene.Scene, squeeze Squeeze) bool {
	area := Margins(blank)
	last := len(st.Timeline.Stops) - 1
	st.blank = blank
	st.header = newHeader(st.Design, st.title, st.Narrator.Rule(), st.Narrator.Counter(st.Timeline, last), area)
	if squeeze == ample && st.header.counterBox.Y > area.Y { // the counter has been pushed under the title
		return false
	}
	area = st.header.below(area)
	var regions [slots]region
	for _, p := range st.panels {
		regions[p.Slot] = down(regions[p.Slot], regionOf(p, area, squeeze))
	}
	for _, whole := range st.arrange(regions, area.H > area.W) {
		if whole.fits(area) && whole.place(area) {
			return true
		}
	}
	return false
}

// Film returns the film.
func (st *Stage) Film() scene.Film {
	return scene.Film{Len: len(st.Timeline.Stops), Shot: st.shot, Words: wordsIn(st.panels)}
}

// wordsIn counts what there is to read at each stop.
func wordsIn(panels []namedPanel) func(stop int) int {
	for _, p := range panels {
		if text, ok := p.Panel.(*caption); ok {
			return text.words
		}
	}
	return func(int) int { return 0 }
}

func (st *Stage) shot(i int) *scene.Shot {
	const usualShapes, usualGroups = 192, 64
	s := &scene.Shot{Scene: st.blank}
	s.Shapes = make([]scene.Shape, 0, usualShapes)
	s.Groups = make([]scene.Group, 0, usualGroups)
	s.Description = st.Narrator.Caption(st.Timeline, i).Text
	st.header.draw(s, st.Narrator.Counter(st.Timeline, i))
	for _, p := range st.panels {
		p.Draw(s, i)
	}
	return s
}
