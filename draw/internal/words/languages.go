package words

import (
	"embed"
	"maps"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"

	"github.com/hanoi/hanoi/draw/internal/story"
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

var opened sync.Map // a name to its *Catalogue

// Of returns the catalogue of a language in Languages.
func Of(name string) (*Catalogue, error) {
	if name == "en" {
		return English, nil
	} else if c, ok := opened.Load(name); ok {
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
	for i, name := range names {
		renamed.Phrases[roles[story.Source+story.Role(i)]] = Phrase{plural.Other: name}
	}
	return &renamed
}

// Texts visits every phrase, so that fonts can be found for them.
func (c *Catalogue) Texts(visit func(string)) {
	for _, key := range declared {
		for _, form := range forms {
			visit(c.Phrases[key][form.Form])
		}
	}
}

// Feedback is the catalogue as check.Words.
func (c *Catalogue) Feedback(key string, count int, holes map[string]string) string {
	return c.Few(Key(key), count, holes)
}
