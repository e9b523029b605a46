package story

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/trace"
)

// texts has the short form of each long text of a story that would otherwise look like another.
type texts struct {
	whole bool // nothing is shortened
	short func() map[text]string
}

// A text is a name, a value or a row of arguments, with the most characters that are shown of its kind.
type text struct {
	full string
	most int
}

// KeepWhole is for the formats that need no shortening.
func (s *Story) KeepWhole() {
	whole := &texts{whole: true}
	s.Top.Walk(0, func(c *Call) { c.texts = whole })
}

// TellApart shortens long texts where they differ. It comes after Choose.
func (s *Story) TellApart() {
	t := &texts{short: sync.OnceValue(s.shortForms)} // a run that is refused never needs them
	s.Top.Walk(0, func(c *Call) { c.texts = t })
}

func (s *Story) shortForms() map[text]string {
	short := map[text]string{}
	t := &texts{short: func() map[text]string { return short }}
	long := map[text]bool{}
	note := func(full string, most int) {
		if len(full) > most {
			long[text{full, most}] = true
		}
	}
	s.Top.Walk(0, func(c *Call) {
		note(c.Source.Name, longestName)
		note(unescaped(c.Source.Result), longestValue)
		for _, v := range append(c.changed(), c.shown()...) {
			note(unescaped(v), longestValue)
		}
	})
	separate(long, short)
	clear(long)
	s.Top.Walk(0, func(c *Call) {
		if len(c.Source.Args) > 1 {
			note(t.row(c.shown()), longestArgs)
		}
	})
	separate(long, short)
	return short
}

// separate finds the texts whose usual short forms are the same, and gives them others.
func separate(long map[text]bool, forms map[text]string) {
	alike := map[text][]string{}
	for x := range long {
		usual := text{x.cut(), x.most}
		alike[usual] = append(alike[usual], x.full)
	}
	for usual, group := range alike {
		slices.Sort(group)
		if len(group) > 1 {
			excerpts(group, "", 0, 0, func(full, short string) { forms[text{full, usual.most}] = printable(short, math.MaxInt) })
		}
	}
}

// excerpts shortens sorted texts that agree up to a character, where they read as lead. Each round
// adds the place at which they next differ. Those that are still alike after three are numbered.
func excerpts(group []string, lead string, from, round int, found func(full, short string)) {
	const head, before, after, rounds = 6, 4, 8, 3
	first := []rune(group[0])
	last := []rune(group[len(group)-1])
	if len(group) == 1 || round == rounds {
		for i, full := range group {
			short := lead
			if utf8.RuneCountInString(full) > from {
				short += "…" + closing(full)
			}
			if len(group) > 1 {
				short += "#" + strconv.Itoa(i+1)
			}
			found(full, short)
		}
		return
	}
	at := min(from, len(first), len(last))
	for at < min(len(first), len(last)) && first[at] == last[at] {
		at++
	}
	if round == 0 {
		lead = string(first[:min(head, at)])
		from = min(head, at)
	}
	start := max(from, at-before)
	for start > max(from, at-2*before) && isWord(first[start-1]) { // not in the middle of a number
		start--
	}
	if start > from {
		lead += "…"
	}
	window := func(full string) string {
		letters := []rune(full)
		end := min(at+after, len(letters))
		for end < min(len(letters), at+2*after) && (isWord(letters[end]) || end == len(letters)-1) {
			end++
		}
		return string(letters[min(start, end):end])
	}
	windows := map[string][]string{}
	for _, full := range group {
		windows[window(full)] = append(windows[window(full)], full)
	}
	for shown, same := range windows {
		excerpts(same, lead+shown, start+utf8.RuneCountInString(shown), round+1, found)
	}
}

func isWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// closing returns the bracket or quote that ends a text, if one does.
func closing(full string) string {
	if last := full[len(full)-1:]; strings.Contains(`]})"'`, last) {
		return last
	}
	return ""
}

// cut keeps the beginning of a text and, of a value, its closing bracket or quote.
func (x text) cut() string {
	short := printable(x.full, x.most)
	head, cut := strings.CutSuffix(short, "…")
	if !cut || x.most != longestValue || closing(x.full) == "" {
		return short
	}
	if comma := strings.LastIndexByte(head, ','); comma > 0 && x.full[0] != '"' && x.full[0] != '\'' {
		head = head[:comma+1]
	}
	return head + "…" + closing(x.full)
}

func (t *texts) shorten(x text) string {
	switch {
	case t == nil || len(x.full) <= x.most:
		return x.cut()
	case t.whole:
		return printable(x.full, math.MaxInt)
	}
	if short, has := t.short()[x]; has {
		return short
	}
	return x.cut()
}

func (t *texts) value(v trace.Value) string { return t.shorten(text{unescaped(v), longestValue}) }

func (t *texts) row(args []trace.Value) string {
	values := make([]string, len(args))
	for i, arg := range args {
		values[i] = typeset.Isolated(t.value(arg))
	}
	return strings.Join(values, ", ")
}

func (t *texts) args(args []trace.Value) string {
	if len(args) == 1 {
		return t.value(args[0])
	}
	return t.shorten(text{t.row(args), longestArgs})
}

func (t *texts) call(name string, args []trace.Value) string {
	return t.shorten(text{name, longestName}) + "(" + t.args(args) + ")"
}

// unescaped is for the many JSON writers that escape all but ASCII.
func unescaped(v trace.Value) string {
	if strings.Contains(string(v), `\u`) {
		return string(canonical(v))
	}
	return string(v)
}

// canonical writes JSON in one way, with the keys of objects in order. It leaves other text as it is.
func canonical(v trace.Value) trace.Value {
	var decoded any
	decoder := json.NewDecoder(strings.NewReader(string(v)))
	decoder.UseNumber()
	if !json.Valid([]byte(v)) || decoder.Decode(&decoded) != nil {
		return v
	}
	return trace.ValueOf(decoded)
}
