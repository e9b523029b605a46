package trace

import (
	"encoding/json"
	"strings"

	"github.com/hanoi/hanoi/trace/data"
)

// A Program is the source file that a trace was recorded from, and how its run ended.
// In its trace a whole number is a JSON number, and any other value is a string
// that spells it as the language does.
type Program struct {
	File      string     `json:"file"`     // without its folder
	Language  string     `json:"language"` // python, java, c or c++
	Source    string     `json:"source"`
	Functions []Function `json:"functions"` // those whose calls are recorded
	Ending    Ending     `json:"ending,omitzero"`

	Entry string `json:"entry,omitempty"` // the code that was run in place of the program's own start
	Root  int    `json:"root,omitempty"`  // which outermost call the trace has been cut to, from 1; 0 if it has them all

	// Files are set if several have recorded functions. Source then has them one after the other, and lines count through it.
	Files []File `json:"files,omitempty"`

	Sites       []Site       `json:"sites,omitempty"`
	Expressions []Expression `json:"expressions,omitempty"`
	Notes       []Note       `json:"notes,omitempty"`
	Strokes     []Stroke     `json:"strokes,omitempty"` // that Python's turtle has made
}

// A File is one of several in a program's source.
type File struct {
	Name  string `json:"name"`  // without its folder
	First int    `json:"first"` // its first line there
}

// FileAt returns the file that has a line of the source.
func (p *Program) FileAt(line int) File {
	if p == nil {
		return File{First: 1}
	}
	found := File{Name: p.File, First: 1}
	for _, file := range p.Files {
		if 1 <= file.First && file.First <= line {
			found = file
		}
	}
	return found
}

// LineInFile returns the number that a line of the source has in its own file.
func (p *Program) LineInFile(line int) int { return line - p.FileAt(line).First + 1 }

// A Site is a place in a recorded function that calls one, or that calls a helper.
type Site struct {
	Line       int    `json:"line"`
	Text       string `json:"text"`                 // the call, as the source has it
	Expression int    `json:"expression,omitempty"` // the one that it is a part of, from 1; 0 if there is none to show
}

// An Expression is what a statement returns or assigns, in parts. Of a choice such as c ? a : b, each branch is one.
// A site in it runs at most once for each time that the statement does, and one that assigns has only one site.
type Expression struct {
	Returns bool   `json:"returns,omitempty"`
	Terms   []Term `json:"terms"`
}

// A Term is a part of an expression: plain text, a variable that nothing in the statement can change, or a call.
type Term struct {
	Text     string `json:"text,omitempty"`
	Variable string `json:"variable,omitempty"`
	Site     int    `json:"site,omitempty"`
	Terms    []Term `json:"terms,omitempty"` // of a call: its name, brackets and arguments
}

// A Stroke is a straight line: the x and y of its start, and those of its end. The y grows upwards.
type Stroke [4]float64

// The shared variables of a program that draws with Python's turtle.
const (
	TurtleStrokes = "turtle.strokes" // how many have been made
	TurtleErased  = "turtle.erased"  // how many of the first ones have been cleared away
	TurtleX       = "turtle.x"
	TurtleY       = "turtle.y"
	TurtleHeading = "turtle.heading" // in degrees, from the east towards the north
)

// A Note says what the trace lacks.
type Note struct {
	Lack Lack   `json:"lack"`
	Line int    `json:"line,omitempty"` // in its own file
	File string `json:"file,omitempty"` // that has the line, if it is not the one that was run
	Name string `json:"name,omitempty"` // of the function, if it is about one
}

// A Lack is a kind of note.
type Lack string

// The kinds of note.
const (
	Undecodable Lack = "undecodable"  // some bytes of the source or the output were no text in its encoding
	LeftOut     Lack = "left-out"     // a recursion could not be recorded, though another was
	NoVariables Lack = "no-variables" // the code was not understood well enough to record more than arguments and results
	UnreadInput Lack = "unread-input" // the program was given input, and read none of it
)

// A Function is one definition in a program.
type Function struct {
	Name       string   `json:"name"`
	First      int      `json:"first"` // line, counted from 1
	Last       int      `json:"last"`
	Parameters []string `json:"parameters"`
	Shared     []string `json:"shared,omitempty"` // the names of those in [State.Shared] that it uses, also through other functions
}

// An Ending says why a run did not end as it should. The zero value is a normal end.
type Ending struct {
	How     How    `json:"how,omitempty"`
	Cause   string `json:"cause,omitempty"`   // the exception or the signal
	At      int    `json:"at,omitempty"`      // the line; 0 if it is not known
	Starved bool   `json:"starved,omitempty"` // it had read past the end of its input
}

// How is a kind of ending.
type How string

// The endings.
const (
	Exception How = "exception" // that nothing caught
	Crash     How = "crash"
	Exit      How = "exit"    // while calls were open
	Runaway   How = "runaway" // it went too deep
	TimeUp    How = "time"
	TooLong   How = "length" // it made too many calls, or printed too much
	TooBig    How = "memory"
)

// A Detail is what is known of a program's call beyond its values.
type Detail struct {
	Function int    `json:"function,omitempty"` // the first line of its definition
	Objects  []int  `json:"objects,omitempty"`  // for each argument that is an object, a number that no other has; else 0
	Resumed  bool   `json:"resumed,omitempty"`  // it is a generator that goes on, and not a new call
	Start    *State `json:"-"`                  // as the call began; nil unless the trace is typed
	Outcome
}

// An Outcome is how a program's call ended.
type Outcome struct {
	EndAt   int      `json:"end,omitempty"` // the line
	Raised  string   `json:"raised,omitempty"`
	Yielded bool     `json:"yielded,omitempty"` // the result is a generator's, which may go on
	Cached  bool     `json:"cached,omitempty"`  // a decorator answered, and the function did not run
	After   []string `json:"after,omitempty"`   // the arguments at the end, spelled, if any has changed

	Expression int         `json:"expression,omitempty"` // which of [Program.Expressions] it returned, from 1; 0 if there is none to show
	Final      *State      `json:"-"`                    // as the call ended; nil unless the trace is typed
	Value      *data.Value `json:"-"`                    // the result, in that state; nil if it has none, or the trace is not typed
}

type aboutProgram struct {
	Program *Program `json:"program"`
}

// About returns the value of [Trace.About] for a trace of the program.
func (p *Program) About() Value { return ValueOf(aboutProgram{p}) }

// Program returns the program in the trace's header, or nil if there is none.
func (t *Trace) Program() *Program {
	var about aboutProgram
	if t == nil || json.Unmarshal([]byte(t.About), &about) != nil || about.Program == nil || about.Program.Source == "" {
		return nil
	}
	return about.Program
}

// FunctionOf returns the definition that a call runs, or the zero value.
func (p *Program) FunctionOf(c *Call) Function {
	if p != nil && c != nil && c.Detail != nil {
		for _, f := range p.Functions {
			if f.First == c.Detail.Function && f.Name == c.Name {
				return f
			}
		}
	}
	return Function{}
}

// Spelled returns a value of a program's trace as its language spells it.
func (v Value) Spelled() string {
	var text string
	if !strings.HasPrefix(string(v), `"`) || json.Unmarshal([]byte(v), &text) != nil {
		return string(v)
	}
	return text
}
