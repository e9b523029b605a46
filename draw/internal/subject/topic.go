package subject

// A Topic is what a trace is of. Topics can be joined with |, so a row of a table can say which of them it suits.
type Topic uint8

// Every subject has one of these topics.
const (
	Solution         Topic = 1 << iota // the solver's run
	HanoiProgram                       // a program that takes the solver's three steps
	ThreeCallProgram                   // the same, but its middle step is a call with one disc
	Attempt                            // a Hanoi program that does not take the three steps
	OtherProgram                       // a program of any other recursion
	OtherTrace                         // any other recursion, without its source
)

// Sets of topics.
const (
	// SolversCalls make the solver's calls, so the solver can supply a run of another size.
	SolversCalls = Solution | HanoiProgram
	// TextbookProgram is a program that solves the puzzle as the textbook does.
	TextbookProgram = HanoiProgram | ThreeCallProgram
	// Textbook is every run that solves the puzzle as the textbook does.
	Textbook = Solution | TextbookProgram
	// OtherRecursion is all that is not Hanoi.
	OtherRecursion = OtherProgram | OtherTrace
)

// In reports whether a topic is in a set.
func (t Topic) In(set Topic) bool { return t&set != 0 }
