// Package words is the catalogue of all that pictures and pages say. A phrase
// is a whole sentence or label with named holes, looked up by its key. No other
// package holds, joins, cuts or compares a language's words.
package words

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/solver/check"
)

// A Key names a phrase.
type Key string

// A Phrase is a text in each of its plural forms. It always has plural.Other.
type Phrase map[plural.Form]string

// With holds the texts for a phrase's holes: With{"call": …} fills {call}.
type With map[string]string

// A Catalogue is the phrases of one language. It is safe for concurrent use.
type Catalogue struct {
	Language language.Tag
	Phrases  map[Key]Phrase // English supplies those that it lacks

	rightToLeft bool
}

// English is filled by the declarations of the keys.
var English = &Catalogue{Language: language.BritishEnglish, Phrases: map[Key]Phrase{}}

// phrase declares a key with its English text.
func phrase(key Key, text string) Key { return declare(key, Phrase{plural.Other: text}) }

// counted declares a key whose text depends on a number, which fills the hole {n}.
func counted(key Key, one, other string) Key {
	return declare(key, Phrase{plural.One: one, plural.Other: other})
}

// either declares a key whose text is for one thing or for several, whose number it does not give.
func either(key Key, one, several string) Key {
	uncounted[key] = true
	return counted(key, one, several)
}

var uncounted = map[Key]bool{}

// declared has the keys in the order of the source.
var declared []Key

// The feedback on students' work is declared where it is made.
func init() {
	for _, p := range check.Phrases() {
		if p.One == "" {
			phrase(Key(p.Key), p.Other)
		} else {
			counted(Key(p.Key), p.One, p.Other)
		}
	}
}

func declare(key Key, p Phrase) Key {
	if English.Phrases[key] != nil {
		panic("words: " + key + " is declared twice")
	}
	English.Phrases[key] = p
	declared = append(declared, key)
	return key
}

// Say returns a phrase with its holes filled.
func (c *Catalogue) Say(key Key, holes ...With) string {
	return c.fill(c.lookUp(key)[plural.Other], holes)
}

// Count returns the form of a phrase that suits a number, with the number in {n}.
func (c *Catalogue) Count(key Key, n *big.Int, holes ...With) string {
	forms := c.lookUp(key)
	text, ok := forms[plural.Cardinal.MatchPlural(c.Language, reduced(n), 0, 0, 0, 0)]
	if !ok || uncounted[key] && (!n.IsInt64() || n.Int64() != 1) {
		text = forms[plural.Other]
	}
	return c.fill(text, append(holes, With{"n": c.Number(n)}))
}

// Few is Count for a small number.
func (c *Catalogue) Few(key Key, n int, holes ...With) string {
	return c.Count(key, big.NewInt(int64(n)), holes...)
}

// Number writes a number in groups of three digits.
func (c *Catalogue) Number(n *big.Int) string {
	if n.IsInt64() && 0 <= n.Int64() && n.Int64() < 1000 {
		return Int(int(n.Int64()))
	}
	key := separator
	grouped := humanize.BigComma(n)
	if len(grouped) == len("1,000") {
		key = shortSeparator
	}
	return strings.ReplaceAll(grouped, ",", c.lookUp(key)[plural.Other])
}

// Int writes a small number.
func Int(n int) string { return strconv.Itoa(n) }

// Join puts texts in a row by a phrase with the holes {first} and {next}. It
// passes over empty ones.
func (c *Catalogue) Join(key Key, texts ...string) (row string) {
	for _, text := range texts {
		if row != "" && text != "" {
			row = c.Say(key, With{"first": row, "next": text})
		} else if text != "" {
			row = text
		}
	}
	return row
}

// Sentences puts whole sentences in a row.
func (c *Catalogue) Sentences(texts ...string) string { return c.Join(sentences, texts...) }

func (c *Catalogue) lookUp(key Key) Phrase {
	if p := c.Phrases[key]; p != nil {
		return p
	}
	return English.Phrases[key]
}

// reduced returns an int that every language's plural rules treat as they treat n.
func reduced(n *big.Int) int {
	const million = 1_000_000
	if n.CmpAbs(big.NewInt(million)) < 0 {
		return int(n.Int64())
	}
	return million + int(new(big.Int).Mod(n, big.NewInt(million)).Int64())
}

// fill reads the text once, so braces in a user's name stay as they are.
func (c *Catalogue) fill(text string, holes []With) string {
	var out strings.Builder
	if c.rightToLeft && text != "" {
		out.WriteString(typeset.RightToLeft(""))
	}
	for {
		before, rest, _ := strings.Cut(text, "{")
		name, after, found := strings.Cut(rest, "}")
		if !found {
			return out.String() + text
		}
		value := "{" + name + "}"
		if role, is := roleHoles[name]; is {
			value = c.lookUp(role)[plural.Other]
		}
		for _, with := range holes {
			if v, ok := with[name]; ok {
				value = v
			}
		}
		if c.rightToLeft {
			value = typeset.Enclosed(value)
		} else {
			value = typeset.Isolated(value)
		}
		out.WriteString(before)
		out.WriteString(value)
		text = after
	}
}
