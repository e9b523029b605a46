// Package words is the catalogue of all that pictures and pages say. A phrase
// is a whole sentence or label with named holes, looked up by its key. No other
// package holds, joins, cuts or compares a language's words.
package words

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/solver/notation"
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

// uncounted has the keys that either declares.
var uncounted = map[Key]bool{}

// declared has the keys in the order of the source.
var declared []Key

// Declare adds a phrase whose English text another package holds. It must be called while the program is initialised.
// One is the singular of a phrase that counts something in the hole {n}, and else empty.
func Declare(key Key, one, other string) {
	if one == "" {
		phrase(key, other)
	} else {
		counted(key, one, other)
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
	text, hasForm := forms[plural.Cardinal.MatchPlural(c.Language, reduced(n), 0, 0, 0, 0)]
	isOne := n.IsInt64() && n.Int64() == 1
	if !hasForm || uncounted[key] && !isOne { // in Russian, 21 takes the singular only if it is written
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
	const firstGrouped = 1000
	if n.IsInt64() && 0 <= n.Int64() && n.Int64() < firstGrouped {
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
		switch {
		case text == "":
			continue
		case row == "":
			row = text
		default:
			row = c.Say(key, With{"first": row, "next": text})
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

// fill puts values into a text's holes, and marks the direction of writing where that is needed.
func (c *Catalogue) fill(text string, holes []With) string {
	if !c.rightToLeft {
		return notation.FillHoles(text, func(name string) string { return typeset.Isolated(c.value(name, holes)) })
	}
	if text == "" {
		return ""
	}
	return typeset.RightToLeft("") + notation.FillHoles(text, func(name string) string { return typeset.Enclosed(c.value(name, holes)) })
}

// value returns what fills a hole: the last value that is given for it, or else the name of a role.
// A hole that has neither stays as it is.
func (c *Catalogue) value(name string, holes []With) string {
	for _, with := range slices.Backward(holes) {
		if value, ok := with[name]; ok {
			return value
		}
	}
	if role, ok := roleHoles[name]; ok {
		return c.lookUp(role)[plural.Other]
	}
	return "{" + name + "}"
}

// Rephrased returns a copy of the catalogue in which one phrase is a fixed text.
func (c *Catalogue) Rephrased(key Key, text string) *Catalogue {
	own := *c
	own.Phrases = map[Key]Phrase{}
	maps.Copy(own.Phrases, c.Phrases)
	own.Phrases[key] = Phrase{plural.Other: text}
	return &own
}
