package words

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// forms are the plural forms, by their names in a file.
var forms = []struct {
	plural.Form
	name string
}{{plural.Zero, "zero"}, {plural.One, "one"}, {plural.Two, "two"}, {plural.Few, "few"}, {plural.Many, "many"}, {plural.Other, "other"}}

// An entry is one text of a file, under its whole dotted key.
type entry struct {
	key, text string
	line      int
}

// longestPhrase is in characters.
const longestPhrase = 400

var hole = regexp.MustCompile(`\{[^{}]*\}`)

// Amended returns the catalogue with the changes of a TOML file. An error names its line.
func (c *Catalogue) Amended(file []byte) (*Catalogue, error) {
	list, err := entries(file)
	if err != nil {
		return nil, err
	}
	a := amendment{Catalogue: *c, own: map[Key]int{}}
	a.Phrases = maps.Clone(c.Phrases)
	var replacements []entry
	for _, e := range list {
		if word, is := strings.CutPrefix(e.key, "replace."); is {
			replacements = append(replacements, entry{word, e.text, e.line})
		} else if err := a.set(e); err != nil {
			return nil, fmt.Errorf("line %d: %w", e.line, err)
		}
	}
	for _, key := range declared {
		if _, has := a.Phrases[key][plural.Other]; !has {
			return nil, fmt.Errorf("line %d: %s has no form other, which every phrase needs; add it", a.own[key], key)
		}
	}
	return &a.Catalogue, a.replace(replacements)
}

// An amendment is a catalogue that is being changed.
type amendment struct {
	Catalogue
	own map[Key]int // the line of each phrase that the file has
}

func (a *amendment) set(e entry) (err error) {
	if e.key == "language" {
		a.Language, err = language.Parse(e.text)
		if err != nil {
			return fmt.Errorf(`%q is not a language tag; write one such as "it" or "pt-BR"`, e.text)
		}
		script, _ := a.Language.Script()
		a.rightToLeft = slices.Contains([]string{"Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"}, script.String())
		return nil
	}
	key := Key(e.key)
	form := plural.Other
	for _, f := range forms {
		if base, has := strings.CutSuffix(e.key, "."+f.name); has && len(English.Phrases[Key(base)]) > 1 {
			key = Key(base)
			form = f.Form
		}
	}
	if English.Phrases[key] == nil {
		return fmt.Errorf("there is no phrase %q; %s", e.key, suggestion(e.key))
	}
	for _, name := range hole.FindAllString(e.text, -1) {
		if _, isRole := roleHoles[name[1:len(name)-1]]; !slices.Contains(holesOf(key), name) &&
			(!isRole || strings.HasPrefix(e.key, "role.")) {
			return fmt.Errorf("%s has no hole %s; %s", key, name, holeAdvice(key, name))
		}
	}
	if a.own[key] == 0 {
		a.own[key] = e.line
		a.Phrases[key] = Phrase{}
	}
	a.Phrases[key][form] = e.text
	return nil
}

// holesOf returns those that a phrase may have, apart from the roles.
func holesOf(key Key) (holes []string) {
	for _, name := range hole.FindAllString(English.Phrases[key][plural.Other], -1) {
		if _, isRole := roleHoles[name[1:len(name)-1]]; !isRole && !slices.Contains(holes, name) {
			holes = append(holes, name)
		}
	}
	if len(English.Phrases[key]) > 1 && !slices.Contains(holes, "{n}") {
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

func suggestion(key string) string {
	if !strings.Contains(key, ".") && levenshtein.ComputeDistance(key, "language") > 2 {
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

// entries lists the texts of a file.
func entries(file []byte) (list []entry, err error) {
	var p unstable.Parser
	var table string
	lines := map[string]int{}
	line := 1
	counted := 0
	path := func(prefix string, n *unstable.Node) string {
		for parts := n.Key(); parts.Next(); {
			at := int(parts.Node().Raw.Offset)
			line = line + strings.Count(string(file[counted:at]), "\n")
			counted = at
			prefix += "." + norm.NFC.String(string(parts.Node().Data))
		}
		return prefix
	}
	var add func(prefix string, n *unstable.Node) error
	add = func(prefix string, n *unstable.Node) (err error) {
		key := path(prefix, n)
		text := norm.NFC.String(string(n.Value().Data))
		switch {
		case n.Value().Kind == unstable.InlineTable:
			for all := n.Value().Children(); all.Next(); {
				err = cmp.Or(err, add(key, all.Node()))
			}
			return err
		case n.Value().Kind != unstable.String:
			return fmt.Errorf(`line %d: %s is not a text; put it in "quotes"`, line, key[1:])
		case lines[key] > 0:
			return fmt.Errorf("line %d: %s is on line %d too; keep one", line, key[1:], lines[key])
		case strings.ContainsFunc(text, unicode.IsControl) || utf8.RuneCountInString(text) > longestPhrase:
			return fmt.Errorf("line %d: keep %s to one line of text, of %d characters at most", line, key[1:], longestPhrase)
		}
		list = append(list, entry{key[1:], text, line})
		lines[key] = line
		return nil
	}
	for p.Reset(file); p.NextExpression() && err == nil; {
		if n := p.Expression(); n.Kind == unstable.KeyValue {
			err = add(table, n)
		} else {
			table = path("", n)
		}
	}
	if fault, is := errors.AsType[*unstable.ParserError](p.Error()); is {
		const fix = `write it as key = "text", with straight quotes, and quote a key that is not in plain letters`
		return nil, fmt.Errorf("line %d is not TOML (%s); %s", p.Shape(p.Range(fault.Highlight)).Start.Line, fault.Message, fix)
	}
	return list, err
}
