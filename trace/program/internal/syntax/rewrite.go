package syntax

import "strings"

// A Rewrite is the changes that are to be made to a source. Add what is outer first.
type Rewrite struct {
	*Source
	before, after, instead map[int]string
	inMacros               map[string]string // the new name for each old one
}

// Rewrite begins a set of changes.
func (s *Source) Rewrite() *Rewrite {
	return &Rewrite{Source: s, before: map[int]string{}, after: map[int]string{}, instead: map[int]string{},
		inMacros: map[string]string{}}
}

// Before puts text before a token.
func (r *Rewrite) Before(i int, text string) { r.before[i] += text }

// After puts text after a token.
func (r *Rewrite) After(i int, text string) { r.after[i] = text + r.after[i] }

// Replace puts text in place of a token.
func (r *Rewrite) Replace(i int, text string) { r.instead[i] = text }

// String returns the source with its changes.
func (r *Rewrite) String() string {
	var out strings.Builder
	end := 0
	for i, t := range r.tokens {
		text, replaced := r.instead[i]
		if !replaced {
			text = t.text
		}
		out.WriteString(r.withMacrosChanged(r.text[end:t.offset]) + r.before[i] + text + r.after[i])
		end = t.offset + len(t.text)
	}
	return out.String() + r.withMacrosChanged(r.text[end:])
}

// WithoutRegister returns what can stand for the word register at a token: nothing, or the int that old C implies.
func (s *Source) WithoutRegister(i int) string {
	if s.is(i+2, ",", ";", "=", ")") && !s.is(i+1, typeWords...) && !s.isWord(i-1) {
		return "int"
	}
	return ""
}
