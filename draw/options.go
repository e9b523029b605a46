package draw

import (
	"image/color"
	"time"

	"github.com/hanoi/hanoi/trace"
)

// Options say how to draw. The zero value gives good pictures. An output
// ignores the options that do not concern it.
type Options struct {
	// Focus folds calls below a depth into blocks, and limits films and sheets
	// to a range of moves or, in another recursion, of steps.
	Focus   trace.Focus
	Calls   bool   // also stop where a call begins and where its caller resumes
	Call    string // how a Hanoi call is written; empty is as the trace says. Of a program, it settles the roles
	Repeats bool   // mark calls that were already computed; not for Hanoi
	// Args are the arguments to show and to compare, by name or by position from 1; nil is all. Not for Hanoi.
	Args []string
	// Work is what a tree adds up on each level: the cells or nodes that each call owns of the data with this name,
	// or else the value or the length of the argument. Not for Hanoi.
	Work string
	// Data says what to draw of a typed trace, in the program's names: a[lo..hi], a[lo:hi], a[i], grid[r][c],
	// a variable, return or none. Empty is to find it from the run. Not for Hanoi.
	Data  string
	Order bool // a tree numbers its calls in the order in which they begin

	Show     []Panel    // nil is the board, stack, caption and tree; of a program, also its code and output
	Code     Language   // of the code panel and the worksheet; empty is Pseudo
	Plain    bool       // a film shows the bare puzzle: no roles, block or calls
	Sideways bool       // a tree grows to the right
	Hide     []TreePart // of a tree
	Symbolic bool       // Explain draws a general n

	Width, Height int         // pixels; zero is 1280×720, and a tree grows to fit
	Theme         Theme       // empty is Light, and Print for sheets
	LargeText     bool        // for a hall: none under 32 pixels at 720 high
	Background    color.Color // nil is the theme's; a transparent one is none, in PNG, SVG and PDF
	Accent        color.Color // nil is the theme's
	Paper         Paper       // empty is A4
	Title         string      // empty is one that suits the picture
	NoTitle       bool
	Font          []byte // a .ttf, .otf or .ttc file; the built-in font supplies what it lacks, and then the system's
	Words         *Words // nil is English

	Delay    time.Duration // one step, motion and pause together; zero is time to read its caption
	Hold     time.Duration // the first and the last picture; zero is 2 s
	FPS      int           // up to 50; zero is 25
	NoMotion bool          // one frame for each state
	Plays    int           // how often a GIF plays; zero is for ever

	// Progress, if set, is called as long work goes on.
	Progress func(done, total int)
}

// A Panel is a part of a frame.
type Panel string

// The panels.
const (
	BoardPanel   Panel = "board" // in another recursion: its data, or else what it printed
	StackPanel   Panel = "stack"
	CaptionPanel Panel = "caption"
	TreePanel    Panel = "tree"
	OutputPanel  Panel = "output" // what has been printed
	CodePanel    Panel = "code"
	CounterPanel Panel = "counter" // the move in binary
	DataPanel    Panel = "data"    // what another recursion works on
	StatesPanel  Panel = "states"  // the graph of all positions
)

// A TreePart is a part of the tree diagram that can be left out.
type TreePart string

// The parts of a tree.
const (
	TreeSteps  TreePart = "steps"
	TreeMoves  TreePart = "moves"
	TreeBoards TreePart = "boards"
	TreeCounts TreePart = "counts"
	TreeLegend TreePart = "legend"
)

// TreeParts returns them all.
func TreeParts() []TreePart {
	return []TreePart{TreeSteps, TreeMoves, TreeBoards, TreeCounts, TreeLegend}
}

// A Language is that of the code panel.
type Language string

// The languages.
const (
	Pseudo Language = "pseudo"
	C      Language = "c"
	Java   Language = "java"
	Python Language = "python"
	Go     Language = "go"
)

// A Theme is a set of colours.
type Theme string

// The themes.
const (
	Light Theme = "light"
	Dark  Theme = "dark"
	Print Theme = "print" // greys, and little ink
)

// A Paper is a size of paper.
type Paper string

// The sizes of paper.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)
