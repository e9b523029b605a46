package notation

import "strings"

// FillHoles returns a phrase with each {name} replaced by the value of that name.
// It reads the phrase once, so braces in a value stay as they are.
func FillHoles(phrase string, value func(name string) string) string {
	var out strings.Builder
	for {
		before, rest, _ := strings.Cut(phrase, "{")
		name, after, found := strings.Cut(rest, "}")
		if !found {
			return out.String() + phrase
		}
		out.WriteString(before)
		out.WriteString(value(name))
		phrase = after
	}
}
