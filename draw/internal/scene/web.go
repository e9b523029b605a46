package scene

// A Web is a film in parts, which a page arranges to suit its reader's screen.
type Web struct {
	Title, Rule string
	Len         int
	Captioned   bool // the captions are shown, and not only read out
	Commentary  func(stop int) Commentary
	Panes       []Pane // the one that matters most comes first
	Prompts     []Prompt
}

// A Commentary is what a page says at a stop.
type Commentary struct {
	Number         string // in the whole run, in digits
	Counter        string
	Badge, Caption string
	Alert          bool
	Over           int // where "step over" leads: the stop that ends the call which the next stop begins
}

// A Pane is a panel by itself: pictures, or else lines of text.
type Pane struct {
	Name, Heading string
	Shot          func(i int) *Shot
	Lines         func(i int) []Entry
	Foretells     bool // it shows what is yet to come
	// One of these is the pane while a prompt waits for its answer. Without them, it is as at the prompt's stop From.
	AskedShot  func(prompt int) *Shot
	AskedLines func(prompt int) []Entry
}

// An Entry is a line of a pane.
type Entry struct {
	Number, Note string // before and after it
	Spans        []Span
	Mark         Mark
}

// Plain returns a line in the usual colour.
func Plain(text string, mark Mark) Entry { return Entry{Spans: []Span{{Text: text}}, Mark: mark} }

// A Span is text of one colour. The zero colour is the usual one.
type Span struct {
	Text  string
	Color Color
}

// A Mark says why a line stands out.
type Mark string

// The marks.
const (
	Running Mark = "running"
	Waiting Mark = "waiting"
	Faulty  Mark = "faulty"
	Aside   Mark = "aside"  // it is about the other lines
	Apart   Mark = "apart"  // it begins another part of the source
	Values  Mark = "values" // the variables, which stay in view under the other lines
)

// A Prompt asks, at the stop From, what happens on the way to the stop To.
type Prompt struct {
	From, To int
	Ask      string
	Choices  []Choice // the pegs, or what may happen
	Pair     bool     // an answer is two choices a and b, and has the number a × len(Choices) + b
	Right    int
	Why      []string // what is wrong with each answer; empty for the right one
	Hint     string   // follows the first miss, and leaves the answer to the reader
	Solution string   // follows the second
}

// A Choice is an answer to a prompt, or one half of it.
type Choice struct {
	Text string
	Area Rect // of the board, which the reader taps; zero if she picks the text
}
