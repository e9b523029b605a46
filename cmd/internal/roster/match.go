package roster

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/cmd/internal/class"
)

// Match returns the people whose work each submission is: one, or the members of a group.
// Someone whom two submissions claim gets neither.
func (r *Roster) Match(students []*class.Student) map[*class.Student][]*Person {
	matches := map[*class.Student][]*Person{}
	claims := map[*Person]int{}
	for _, student := range students {
		matches[student] = r.peopleOf(student)
		for _, p := range matches[student] {
			claims[p]++
		}
	}
	for student, people := range matches {
		matches[student] = slices.DeleteFunc(people, func(p *Person) bool { return claims[p] > 1 })
	}
	return matches
}

func (r *Roster) peopleOf(s *class.Student) []*Person {
	switch {
	case s.System == class.NoSystem:
		return onlyOne(r.peopleWho(func(p *Person) bool { return sameName(p.Name, s.Name) }))
	case s.System != r.System || s.System == class.Canvas && s.Name == class.Anonymous:
		return nil
	case s.System == class.Canvas:
		return onlyOne(r.peopleWho(func(p *Person) bool { return p.ID == s.ID }))
	}
	// In Moodle a group's id looks like a person's, so the name must agree too. In blind marking it is "Participant".
	person := r.peopleWho(func(p *Person) bool {
		return p.ID == s.ID && (sameName(p.Name, s.Name) || sameName(p.row.text(0), s.Name+" "+s.ID))
	})
	if person != nil {
		return onlyOne(person)
	}
	// A person's group stands just before the mark, or before the marker's name.
	return r.peopleWho(func(p *Person) bool {
		isGroup := func(column int) bool { return column > 1 && slices.Equal(wordsOf(p.row.text(column)), wordsOf(s.Name)) }
		return wordsOf(s.Name) != nil && (isGroup(r.column-1) || isGroup(r.column-2))
	})
}

func (r *Roster) peopleWho(fits func(*Person) bool) (found []*Person) {
	for _, p := range r.People {
		if fits(p) {
			found = append(found, p)
		}
	}
	return found
}

func onlyOne(people []*Person) []*Person {
	if len(people) != 1 {
		return nil
	}
	return people
}

// sameName compares a name in the sheet with that of a file, in any order of their words.
// If the sheet was not saved as UTF-8, only the ASCII letters can be compared.
func sameName(inSheet, ofFile string) bool {
	if !utf8.ValidString(inSheet) {
		inSheet = onlyASCII(inSheet)
		ofFile = onlyASCII(ofFile)
	}
	words := wordsOf(inSheet)
	return words != nil && slices.Equal(slices.Sorted(slices.Values(words)), slices.Sorted(slices.Values(wordsOf(ofFile))))
}

func onlyASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}, text)
}

// wordsOf returns the words of a name in lower case, without the signs that a file's name may have lost.
func wordsOf(name string) (words []string) {
	name = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsNumber(r):
			return unicode.ToLower(r)
		case unicode.IsSpace(r) || r == '_' || r == ',':
			return ' '
		}
		return -1
	}, norm.NFC.String(name))
	return slices.Collect(strings.FieldsSeq(name))
}
