package typeset

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"
)

// Fonts are the faces of a picture.
type Fonts struct {
	Sans, Bold, Mono *Face
	Borrowed         []string // the families that came from the system
}

// A Missing is a character that no font can draw.
type Missing rune

func (m Missing) Error() string {
	return fmt.Sprintf("no font here has an outline for %q (%[1]U)", rune(m))
}

// For returns fonts that can draw some texts in a language. The user's own, if there is one, goes
// before the built-in ones for prose and after them for code, whose columns must stay straight.
// The system's come last, and are looked at only if a character is still missing.
func For(own []byte, lang string, texts func(visit func(string))) (Fonts, error) {
	built := BuiltIn()
	sans := built.Sans.fonts
	bold := built.Bold.fonts
	mono := built.Mono.fonts
	if own != nil {
		f, err := open(bytes.NewReader(own), 0, false)
		if err != nil {
			return Fonts{}, err
		}
		if !f.drawsSomething() {
			return Fonts{}, errors.New("it has no outlines, and colour glyphs cannot be drawn")
		}
		mono = []*Font{mono[0], f, sans[0]}
		sans = slices.Concat([]*Font{f}, sans)
		bold = slices.Concat([]*Font{f}, bold)
	}
	lacking := lacked(sans, texts)
	if own == nil && lacking == nil {
		return built, nil
	}
	var fonts Fonts
	for len(lacking) > 0 {
		regular, heavy := borrow(lacking, lang)
		if regular == nil {
			return Fonts{}, Missing(lacking[0])
		}
		sans = append(slices.Clip(sans), regular)
		bold = append(slices.Clip(bold), heavy, regular)
		mono = append(slices.Clip(mono), regular)
		lacking = slices.DeleteFunc(lacking, func(r rune) bool { return regular.has([]rune{r}) })
		fonts.Borrowed = append(fonts.Borrowed, regular.Family)
	}
	tag := language.NewLanguage(lang)
	fonts.Sans = &Face{fonts: sans, language: tag}
	fonts.Bold = &Face{fonts: bold, language: tag}
	fonts.Mono = &Face{fonts: mono, language: tag}
	return fonts, nil
}

// lacked returns the characters of some texts that none of the fonts has, each once.
func lacked(fonts []*Font, texts func(visit func(string))) (lacking []rune) {
	seen := map[rune]bool{}
	texts(func(text string) {
		for _, r := range text {
			if r >= utf8.RuneSelf && !seen[r] {
				seen[r] = true
				if !slices.ContainsFunc(fonts, func(f *Font) bool { return f.has([]rune{r}) }) {
					lacking = append(lacking, r)
				}
			}
		}
	})
	return lacking
}

func (f *Font) drawsSomething() bool {
	all := f.face().Cmap.Iter()
	for all.Next() {
		r, _ := all.Char()
		if !unicode.IsSpace(r) && f.lookUp(r).id != 0 {
			return true
		}
	}
	return false
}
