package words

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// forms are the plural forms, by their names in a file.
var forms = []struct {
	plural.Form
	name string
}{{plural.Zero, "zero"}, {plural.One, "one"}, {plural.Two, "two"}, {plural.Few, "few"}, {plural.Many, "many"}, {plural.Other, "other"}}

var hole = regexp.MustCompile(`\{[^{}]*\}`)

// Amended returns the catalogue with the changes of a TOML file. An error names its line.
func (c *Catalogue) Amended(file []byte) (*Catalogue, error) {
	list, err := entries(file)
	if err != nil {
		return nil, err
	}
	a := amendment{Catalogue: *c, lineOf: map[Key]int{}}
	a.Phrases = maps.Clone(c.Phrases)
	var replacements []entry
	for _, e := range list {
		if word, ok := strings.CutPrefix(e.key, "replace."); ok {
			replacements = append(replacements, entry{word, e.text, e.line})
			continue
		}
		if err := a.set(e); err != nil {
			return nil, fmt.Errorf("line %d: %w", e.line, err)
		}
	}
	for _, key := range declared {
		if _, has := a.Phrases[key][plural.Other]; !has {
			return nil, fmt.Errorf("line %d: %s has no form other, which every phrase needs; add it", a.lineOf[key], key)
		}
	}
	return &a.Catalogue, a.replace(replacements)
}

// An amendment is a catalogue that is being changed.
type amendment struct {
	Catalogue
	lineOf map[Key]int // the line of each phrase that the file has
}

// set takes one entry of the file: its language, or one form of a phrase.
func (a *amendment) set(e entry) error {
	if e.key == "language" {
		return a.setLanguage(e.text)
	}
	key, form := splitForm(e.key)
	if English.Phrases[key] == nil {
		return fmt.Errorf("there is no phrase %q; %s", e.key, suggestion(e.key))
	}
	for _, name := range hole.FindAllString(e.text, -1) {
		if !mayHave(key, name) {
			return fmt.Errorf("%s has no hole %s; %s", key, name, holeAdvice(key, name))
		}
	}
	if a.lineOf[key] == 0 { // the file's forms replace all that the phrase had
		a.lineOf[key] = e.line
		a.Phrases[key] = Phrase{}
	}
	a.Phrases[key][form] = e.text
	return nil
}

// rightToLeftScripts are named by their ISO 15924 codes.
var rightToLeftScripts = []string{"Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"}

func (a *amendment) setLanguage(name string) error {
	tag, err := language.Parse(name)
	if err != nil {
		return fmt.Errorf(`%q is not a language tag; write one such as "it" or "pt-BR"`, name)
	}
	script, _ := tag.Script()
	a.Language = tag
	a.rightToLeft = slices.Contains(rightToLeftScripts, script.String())
	return nil
}

// splitForm parts a name such as term.moves.one into a key and a plural form.
func splitForm(name string) (Key, plural.Form) {
	for _, form := range forms {
		base, ok := strings.CutSuffix(name, "."+form.name)
		if ok && hasPlural(Key(base)) {
			return Key(base), form.Form
		}
	}
	return Key(name), plural.Other
}

// hasPlural reports whether a phrase depends on a number.
func hasPlural(key Key) bool { return len(English.Phrases[key]) > 1 }

// isRole reports whether a hole, with its braces, is that of a role.
func isRole(hole string) bool { return roleHoles[strings.Trim(hole, "{}")] != "" }

// mayHave reports whether a phrase may have a hole. All may have those of the roles, but for the roles' own names.
func mayHave(key Key, hole string) bool {
	if isRole(hole) {
		return !strings.HasPrefix(string(key), "role.")
	}
	return slices.Contains(holesOf(key), hole)
}

// holesOf returns those that a phrase may have, apart from the roles.
func holesOf(key Key) (holes []string) {
	for _, name := range hole.FindAllString(English.Phrases[key][plural.Other], -1) {
		if !isRole(name) && !slices.Contains(holes, name) {
			holes = append(holes, name)
		}
	}
	if hasPlural(key) && !slices.Contains(holes, "{n}") {
		holes = append(holes, "{n}")
	}
	return holes
}

func holeAdvice(key Key, name string) string {
	if holesOf(key) == nil {
		return "leave it out"
	}
	return fmt.Sprintf("did you mean %s? It has %s", nearest(name, holesOf(key)), strings.Join(holesOf(key), ", "))
}

// suggestion says what the writer of an unknown key may have meant.
func suggestion(key string) string {
	const mostTypos = 2
	if !strings.Contains(key, ".") && levenshtein.ComputeDistance(key, "language") > mostTypos {
		return "to change a word everywhere, put it under a line [replace]"
	}
	names := []string{"language"}
	for _, k := range declared {
		names = append(names, string(k))
	}
	return fmt.Sprintf("did you mean %q?", nearest(key, names))
}

func nearest(word string, choices []string) string {
	return slices.MinFunc(choices, func(a, b string) int {
		return levenshtein.ComputeDistance(word, a) - levenshtein.ComputeDistance(word, b)
	})
}
