package draw

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/dustin/go-humanize"

	"github.com/hanoi/hanoi/draw/internal/format/mp4"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
)

// Limits. Work past one is refused before it starts.
const (
	MaxFrames = 200_000 // of an animation
	MaxFiles  = 20_000  // in a folder of frames
	MaxPages  = 2_000   // of a PDF, and steps of the HTML player
	MaxCalls  = 2_047   // in a tree
	MaxBoards = 64      // in a decomposition
)

// mostRows is the most rows that a page of a sheet has.
const mostRows = 30

// overLimit returns nil if count is within the limit.
func overLimit(count *big.Int, limit int, things string) *Problem {
	most := big.NewInt(int64(limit))
	if count.Cmp(most) <= 0 {
		return nil
	}
	return &Problem{Reason: fmt.Sprintf("%s %s are over the limit of %s", humanize.BigComma(count), things, number(limit)),
		Count: count, Limit: most}
}

// excess says which limit a kind passes with so many stops or, if it is a tree, calls. It returns nil if there is none.
func (o Options) excess(k Kind, f Format, count *big.Int) *Problem {
	timing, _ := o.timing() // limit has checked it
	switch {
	case k == TreeKind:
		return overLimit(count, MaxCalls, "drawn calls")
	case k == ExplainKind:
		return overLimit(count, MaxBoards, "boards")
	case k == FramesKind:
		return overLimit(count, MaxFiles, "frame files")
	case k == SlidesKind:
		return overLimit(count, MaxPages, "pages")
	case f == Text || k == DeckKind || k == FigureKind:
		return nil
	case k == SheetKind:
		return overLimit(count, MaxPages*mostRows, "rows, on more than "+number(MaxPages)+" pages,")
	case f == HTML:
		return overLimit(count, MaxPages, "pictures in a player")
	case f == MP4 && count.Cmp(big.NewInt(MaxFrames)) <= 0:
		return overLimit(big.NewInt(int64(mp4.Frames(int(count.Int64()), timing))), MaxFrames, "animation frames")
	}
	return overLimit(framesOf(count, timing), MaxFrames, "animation frames")
}

// limit refuses an excess, with the remedies that can work. Shallow is the count at depth 1.
func (o Options) limit(k Kind, f Format, count, shallow *big.Int) error {
	if _, err := o.timing(); err != nil && k == AnimateKind {
		return err
	}
	p := o.excess(k, f, count)
	if p == nil {
		return nil
	}
	still := o
	still.NoMotion = true
	slow := o
	slow.FPS = 1
	if still.excess(k, f, count) == nil {
		p.try(Set, NoMotionOption)
	} else if slow.excess(k, f, count) == nil {
		p.try(Lower, FPSOption)
	}
	if o.excess(k, f, shallow) == nil {
		o.fold(p)
	}
	switch {
	case k == TreeKind && f.row().picture != nil: // without a depth it folds, and leaves out calls, by itself
		p.try(Unset, DepthOption)
	case k == TreeKind && p.Remedies == nil:
		p.Reason += " at any depth; trace a smaller input, or draw a picture, which leaves some out"
	case k != TreeKind && k != ExplainKind:
		p.try(Set, RangeOption)
	}
	return p
}

// fold adds the remedy of opening fewer levels.
func (o Options) fold(p *Problem) *Problem {
	switch o.Focus.Depth {
	case 0:
		return p.try(Set, DepthOption)
	case 1:
		return p
	}
	return p.try(Lower, DepthOption)
}

// limitStops refuses a timeline that is too long for a kind.
func (o Options) limitStops(k Kind, f Format, t *story.Timeline) error {
	shallow := 1 // the stops at depth 1, or a few more
	for _, part := range t.Top.Parts {
		shallow++
		if part.Call != nil {
			shallow += 1 + len(part.Call.Parts)
		}
	}
	return o.limit(k, f, big.NewInt(int64(len(t.Stops))), big.NewInt(int64(shallow)))
}

// FrameCount returns how many frames a GIF of so many states has, so that a
// caller can tell that a run is too long before recording it.
func FrameCount(states *big.Int, o Options) (*big.Int, error) {
	timing, err := o.timing()
	switch {
	case err != nil:
		return nil, err
	case states == nil || states.Sign() < 0:
		return nil, errors.New("the number of states must be 0 or more")
	}
	return framesOf(states, timing), nil
}

func framesOf(states *big.Int, timing scene.Timing) *big.Int {
	if states.Sign() == 0 {
		return new(big.Int)
	}
	between := big.NewInt(int64(timing.Between()))
	steps := story.Sum(states, -1)
	inMotion := new(big.Int).Mul(steps, between)
	return inMotion.Add(inMotion, states)
}
