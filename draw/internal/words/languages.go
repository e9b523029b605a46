package words

import (
	"embed"
	"maps"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
)

// Each language but English is a file of the kind that users write.
//
//go:embed languages
var files embed.FS

// Languages returns the names of those that are built in.
func Languages() []string {
	names := []string{"en"}
	entries, _ := files.ReadDir("languages") // they are compiled in
	for _, e := range entries {
		names = append(names, strings.TrimSuffix(e.Name(), ".toml"))
	}
	return names
}

var opened sync.Map // has the *Catalogue of each name that has been asked for

// Of returns the catalogue of a language in Languages.
func Of(name string) (*Catalogue, error) {
	if name == "en" {
		return English, nil
	}
	if c, ok := opened.Load(name); ok {
		return c.(*Catalogue), nil
	}
	file, err := files.ReadFile("languages/" + name + ".toml")
	if err != nil {
		return nil, err
	}
	c, err := English.Amended(file)
	if err == nil {
		opened.Store(name, c)
	}
	return c, err
}

// WithRoles returns the catalogue with other names for the source, the target and the spare.
func (c *Catalogue) WithRoles(names [3]string) *Catalogue {
	renamed := *c
	renamed.Phrases = maps.Clone(c.Phrases)
	for i, role := range []Key{Source, Target, Spare} {
		renamed.Phrases[role] = Phrase{plural.Other: names[i]}
	}
	return &renamed
}

// Texts visits every phrase, so that fonts can be found for them.
func (c *Catalogue) Texts(visit func(string)) {
	for _, key := range declared {
		phrase := c.Phrases[key]
		for _, form := range forms {
			if text, ok := phrase[form.Form]; ok {
				visit(text)
			}
		}
	}
}

// Feedback says a phrase of the feedback on a student's moves. It serves as check.Words.
func (c *Catalogue) Feedback(key string, count int, holes map[string]string) string {
	return c.Few(Key(key), count, holes)
}
