package listing

import "github.com/hanoi/hanoi/draw/internal/story"

// Code is what the code panel shows.
type Code interface {
	Functions() []*Function
	At(stop story.Stop) Moment
}

// A Function is the code of one function.
type Function struct {
	Lines   []string
	Spans   [][]Span    // the lines, in their colours
	Numbers []int       // of the lines in their file; 0 where a line goes on, and nil if there is no file
	Labels  map[int]int // the step, from 0, that a line takes

	width       int                  // the most characters in a row
	linesBefore int                  // those of other files, in the program's source
	endSpaces   []string             // that were taken off each row
	steps       map[story.Form][]int // the line of each step
}

// StepLines returns the line of each step that a form takes.
func (f *Function) StepLines(form story.Form) []int { return f.steps[form] }

// A Moment is a function at one stop.
type Moment struct {
	*Function
	Running, Waiting int  // the line that runs, and the one at which the caller waits
	Fault            bool // the running line goes wrong
	Values           []story.Variable
}

// NoLine stands for a mark that is absent.
const NoLine = -1
