package draw

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/textfile"
)

// Words are all that pictures, pages and feedback say. Nil is English. They never change.
type Words struct{ phrases *words.Catalogue }

// Langs returns the languages that are built in.
func Langs() []string { return words.Languages() }

// WordsIn returns the words of one of [Langs].
func WordsIn(lang string) (*Words, error) {
	if err := oneOf("language", lang, Langs()...); err != nil {
		return nil, err
	}
	c, err := words.Of(lang)
	return &Words{c}, err
}

func (w *Words) catalogue() *words.Catalogue {
	if w == nil {
		return words.English
	}
	return cmp.Or(w.phrases, words.English)
}

// With returns the words as a file changes them. It may have any part of what [Words.Write] writes.
func (w *Words) With(file io.Reader) (*Words, error) {
	const mostBytes = 1 << 20
	if file == nil {
		return nil, errors.New("there is no file of words")
	}
	text, err := textfile.Read(file, mostBytes)
	if errors.Is(err, textfile.ErrTooLong) {
		return nil, errors.New("it is over the limit of 1 MiB; name the file of words")
	}
	if err != nil {
		return nil, err
	}
	if bad := bytes.IndexAny(text, "\ufffd\x00"); bad >= 0 {
		return nil, fmt.Errorf("line %d is not in UTF-8; save the file as UTF-8", 1+bytes.Count(text[:bad], []byte("\n")))
	}
	c, err := w.catalogue().Amended(text)
	if err != nil {
		return nil, err
	}
	return &Words{c}, nil
}

// WithRoles returns the words with other names for the three roles, in labels, captions and listings.
func (w *Words) WithRoles(source, target, spare string) (*Words, error) {
	const longest = 16
	names := [3]string{source, target, spare}
	for i, name := range names {
		switch {
		case strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > longest || strings.ContainsFunc(name, unicode.IsControl):
			return nil, fmt.Errorf("the role %.40q needs a name of 1 to %d characters that can be printed", name, longest)
		case name == "n" || slices.Contains(names[:i], name):
			return nil, fmt.Errorf("two parameters would be called %q; give each role its own name", name)
		}
	}
	return &Words{w.catalogue().WithRoles(names)}, nil
}

// Write writes every phrase as TOML, each with a line on where it appears.
func (w *Words) Write(file io.Writer) error {
	if file == nil {
		return errNotMade
	}
	return w.catalogue().WriteTOML(file)
}

// Say returns the phrase of a key in the form that suits a count, with its holes filled. It serves as check.Words.
func (w *Words) Say(key string, count int, holes map[string]string) string {
	return w.catalogue().Feedback(key, count, holes)
}

// name returns what a file of some kind is called in a title bar.
func (o Options) name(kind words.Key, usualTitle string) string {
	return o.catalogue().Say(kind, words.With{"title": cmp.Or(o.Title, usualTitle)})
}
