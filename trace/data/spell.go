package data

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace/dialect"
)

// Ellipsis stands where [Item.Spell] has left something out.
const Ellipsis = "..."

// Spell writes the item as a language does: python, java, c or c++. What does not fit in about so many characters
// becomes an [Ellipsis], and its own numbers and texts are the last to go. A record never shows its links to others.
func (i Item) Spell(language string, most int) string {
	s := speller{Notation: dialect.Named(language).Notation, heap: i.Heap}
	return s.shortened(i.Value, most)
}

type speller struct {
	dialect.Notation
	heap Heap
	open []int // the objects that are being written
}

func width(text string) int { return utf8.RuneCountInString(text) }

// whole writes all of a value. It gives up as soon as that needs more room, so the rest costs no time.
func (s *speller) whole(v Value, room int) (text string, fits bool) {
	o := Item{v, s.heap}.Target()
	if _, isText := o.text(); v.Kind != Reference || isText || o.Shape == Opaque {
		text = s.simple(v, o)
		return text, width(text) <= room
	}
	open, shut := s.brackets(o)
	if slices.Contains(s.open, v.Object) || s.hasOnlyUnreadRows(o) {
		text = open + Ellipsis + shut
		return text, width(text) <= room
	}
	s.open = append(s.open, v.Object)
	defer func() { s.open = s.open[:len(s.open)-1] }()
	room -= width(open + shut)
	var texts []string
	for _, p := range s.parts(o, room) {
		if room < 0 {
			return "", false
		}
		text, fits := s.part(p, room)
		if !fits {
			return "", false
		}
		texts = append(texts, text)
		room -= width(text) + len(", ")
	}
	if o.Length != 0 || o.Shape == Record && len(texts) == 0 {
		texts = append(texts, Ellipsis)
	}
	return open + strings.Join(texts, ", ") + shut, true
}

// hasOnlyUnreadRows reports whether an object is a table that was too large to read, as far as its first rows show.
func (s *speller) hasOnlyUnreadRows(o Object) bool {
	const rowsToCheck = 8
	isRead := func(v Value) bool {
		row := Item{v, s.heap}.Target()
		return v.Kind != Reference || row.Shape != Opaque || row.Type != ""
	}
	return o.Shape == Sequence && len(o.Cells) > rowsToCheck && !slices.ContainsFunc(o.Cells[:rowsToCheck], isRead)
}

// shortened writes as many parts of a value as fit.
func (s *speller) shortened(v Value, room int) string {
	if text, fits := s.whole(v, room); fits {
		return text
	}
	o := Item{v, s.heap}.Target()
	if _, isText := o.text(); v.Kind != Reference || isText || o.Shape == Opaque {
		return s.cut(v, o, room)
	}
	open, shut := s.brackets(o)
	room -= width(open+shut) + len(", "+Ellipsis)
	parts := s.parts(o, room)
	count := len(parts)
	if o.Shape == Map || o.Shape == Record { // what tells it from others comes first
		parts = slices.DeleteFunc(parts, func(p part) bool { return p.value.Kind == Reference && !s.isText(p.value) })
	}
	s.open = append(s.open, v.Object)
	var texts []string
	for _, p := range parts {
		text, fits := s.part(p, room)
		if !fits {
			break
		}
		texts = append(texts, text)
		room -= width(text) + len(", ")
	}
	const leastRoom = 6
	if len(texts) == 0 && len(parts) > 0 && o.Shape == Sequence && room >= leastRoom {
		texts = append(texts, s.shortened(parts[0].value, room))
	}
	if len(texts) < count || o.Length != 0 {
		texts = append(texts, Ellipsis)
	}
	if o.Shape == Map && len(texts) > 1 && parts[0].key != o.Cells[0] {
		texts = slices.Insert(texts, 0, Ellipsis)
	}
	return open + strings.Join(texts, ", ") + shut
}

// A part is an item of an object, with its key or its name if it has one.
type part struct {
	name       string
	key, value Value
	hasKey     bool
}

// parts returns an object's first ones: all, or more than could fit in so many characters.
func (s *speller) parts(o Object, room int) (parts []part) {
	if o.Shape != Record {
		const leastForAPart = len("1, ")
		most := 2 * (max(room, 0)/leastForAPart + 2) // a map has two cells for each
		o.Cells = withoutUnsetEnd(o.Cells)
		o.Cells = o.Cells[:min(len(o.Cells), most)]
	}
	switch o.Shape {
	case Map:
		for i := 0; i+1 < len(o.Cells); i += 2 {
			parts = append(parts, part{key: o.Cells[i], value: o.Cells[i+1], hasKey: true})
		}
	case Record:
		for i, cell := range o.Cells {
			if cell.Kind != Null && cell.Kind != Unknown && !s.isLink(cell) {
				parts = append(parts, part{name: o.Fields[i] + "=", value: cell})
			}
		}
	default:
		for _, cell := range o.Cells {
			parts = append(parts, part{value: cell})
		}
	}
	return parts
}

// isLink reports whether a field leads to another record, or to a collection of them.
func (s *speller) isLink(v Value) bool {
	isRecord := func(v Value) bool { return v.Kind == Reference && s.heap.Object(v.Object).Shape == Record }
	return isRecord(v) || slices.ContainsFunc(Item{v, s.heap}.Target().Cells, isRecord)
}

func (s *speller) isText(v Value) bool {
	_, isText := Item{v, s.heap}.Target().text()
	return isText
}

func (s *speller) part(p part, room int) (text string, fits bool) {
	lead := p.name
	if p.hasKey {
		key, fits := s.whole(p.key, room)
		if !fits {
			return "", false
		}
		lead = key + s.Entry
	}
	text, fits = s.whole(p.value, room-width(lead))
	return lead + text, fits
}

func (s *speller) brackets(o Object) (open, shut string) {
	pair := s.List
	switch {
	case o.Type == Pointee:
		return "&", ""
	case o.Type == Tuple && s.HasTuples && len(o.Cells) == 1:
		return "(", ",)"
	case o.Type == Tuple && s.HasTuples:
		pair = "()"
	case o.Shape == Set && s.HasTuples && len(o.Cells) == 0:
		return "set(", ")"
	case o.Shape == Record:
		return o.Type + s.Record[:1], s.Record[1:]
	case o.Shape == Set:
		pair = s.Set
	case o.Shape == Map:
		pair = "{}"
	case o.Type == "" || o.Type == Characters:
		pair = s.Array
	}
	return pair[:1], pair[1:]
}

// simple writes a value that has no parts.
func (s *speller) simple(v Value, o Object) string {
	if text, isText := o.text(); isText {
		v = Value{Kind: Text, Text: text, Length: o.Length}
	}
	switch {
	case v.Kind == Unknown:
		return "?"
	case v.Kind == Null:
		return s.Null
	case v.Kind == Bool && v.Text == "true":
		return s.True
	case v.Kind == Bool:
		return s.False
	case v.Kind == Reference:
		return cmp.Or(o.Type, "?")
	case v.Kind == Character:
		return quoted(v.Text, '\'')
	case v.Kind == Text && v.Length != 0:
		return s.quoted(v.Text + Ellipsis)
	case v.Kind == Text:
		return s.quoted(v.Text)
	case v.Kind == Integer && v.Length > 0:
		return fmt.Sprintf("%s%s[%d]", v.Text, Ellipsis, v.Length)
	}
	return v.Text
}

// cut writes the beginning of a value that has no parts. A long number ends in the count of its digits.
func (s *speller) cut(v Value, o Object, room int) string {
	const marks, leastLetters = len(`"..."`), 3
	if text, isText := o.text(); isText {
		v = Value{Kind: Text, Text: text}
	}
	head := func(text string, count int) string { return fmt.Sprintf("%.*s", max(count, leastLetters), text) }
	switch {
	case v.Kind == Text && width(v.Text) > leastLetters+len(Ellipsis):
		return s.quoted(head(v.Text, room-marks) + Ellipsis)
	case v.Kind == Integer && len(v.Text) > len("-9223372036854775808"):
		count := fmt.Sprintf("%s[%d]", Ellipsis, max(v.Length, len(strings.TrimPrefix(v.Text, "-"))))
		return head(v.Text, room-len(count)) + count
	case v.Kind == Symbol && width(v.Text) > leastLetters+len(Ellipsis):
		return head(v.Text, room-len(Ellipsis)) + Ellipsis
	}
	return s.simple(v, Object{Type: o.Type})
}

// quoted chooses the quotes as Python does, where that is the language.
func (s *speller) quoted(text string) string {
	if s.Quote == '\'' && strings.Contains(text, "'") && !strings.Contains(text, `"`) {
		return quoted(text, '"')
	}
	return quoted(text, s.Quote)
}

var escapes = map[rune]string{'\n': `\n`, '\t': `\t`, '\r': `\r`, '\\': `\\`, 0: `\0`}

func quoted(text string, quote rune) string {
	var out strings.Builder
	out.WriteRune(quote)
	for _, r := range text {
		switch {
		case escapes[r] != "":
			out.WriteString(escapes[r])
		case r == quote:
			out.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\x%02x`, r)
		default:
			out.WriteRune(r)
		}
	}
	out.WriteRune(quote)
	return out.String()
}

// text returns what an array of characters says, up to its first zero. One that holds small numbers is no text.
func (o Object) text() (text string, isText bool) {
	if o.Type != Characters {
		return "", false
	}
	var letters strings.Builder
	for i, cell := range o.Cells {
		r, _ := utf8.DecodeRuneInString(cell.Text)
		if cell.Text == "\x00" {
			return letters.String(), i > 0 || len(o.Cells) == 1 || o.Cells[1].Text >= " "
		}
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return "", false
		}
		letters.WriteString(cell.Text)
	}
	return letters.String(), true
}
