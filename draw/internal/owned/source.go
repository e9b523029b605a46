package owned

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// A source is the code of a recursion. Where the trace leaves doubt, it shows which variables subscript which.
// A trace without one gives no such evidence, and no evidence against.
type source struct {
	functions string // those that the recursion runs, without spaces
	file      string // likewise, with the helpers
	missing   bool
}

var (
	// comments leaves Python's n // 2 alone.
	comments = regexp.MustCompile(`(?m)(^|\s)(#\s|//\s+[^\d\s]).*$|/\*(?s:.*?)\*/|"""(?s:.*?)"""`)
	spaces   = regexp.MustCompile(`[ \t]*([^\w \t])[ \t]*`)
	// accessors turns s.charAt(i) and list.get(i) into subscripts.
	accessors = regexp.MustCompile(`\.(?:charAt|get|at)\(([^()]*)\)`)
)

func sourceOf(r *Recursion) source {
	if r.program == nil {
		return source{missing: true}
	}
	lines := strings.Split(r.program.Source, "\n")
	seen := map[int]bool{}
	var own []string
	for _, c := range r.Calls {
		if seen[c.Detail.Function] {
			continue
		}
		seen[c.Detail.Function] = true
		if f := r.program.FunctionOf(c.Call); 1 <= f.First && f.First <= f.Last && f.Last <= len(lines) {
			own = append(own, lines[f.First-1:f.Last]...)
		}
	}
	return source{functions: squeezed(strings.Join(own, "\n")), file: squeezed(r.program.Source)}
}

// squeezed returns code in the form that the patterns expect: in ASCII, without comments, and without spaces around its signs.
func squeezed(code string) string {
	code = comments.ReplaceAllString(code, "")
	code = spaces.ReplaceAllString(inASCII(code), "$1")
	return accessors.ReplaceAllString(code, "[$1]")
}

// inASCII writes each other character as a word such as u00f1, since \w and \b of package regexp know only ASCII.
func inASCII(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r > unicode.MaxASCII {
			fmt.Fprintf(&out, "u%04x", r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// patternOf returns the pattern that matches a name in squeezed code.
func patternOf(name string) string { return regexp.QuoteMeta(inASCII(name)) }

// matches reports whether some squeezed code has a pattern, in which each %s stands for one of the names.
func matches(code, pattern string, names ...string) bool {
	words := make([]any, len(names))
	for i, name := range names {
		words[i] = `\b` + patternOf(name) + `\b`
	}
	found, _ := regexp.MatchString(fmt.Sprintf(pattern, words...), code) // our patterns are valid
	return found
}

// subscripts reports whether the recursion has sequence[…index…].
func (s source) subscripts(sequence, index Path) bool {
	return s.missing || matches(s.functions, `%s\[[^\[\]]*%s[^\[\]]*\]`, sequence.Name(), index.Name())
}

// subscriptsNear reports whether the recursion has sequence[index], perhaps a few cells off, or a slice from or to there.
func (s source) subscriptsNear(sequence, index Path) bool {
	return s.missing || matches(s.functions, `%s\[(\w*:)?(\+\+|--)?%s([-+]\d|\+\+|--)?[\]:]`, sequence.Name(), index.Name())
}

// subscriptsAtAll reports whether the recursion has sequence[…] with any variable.
func (s source) subscriptsAtAll(sequence Path) bool {
	return matches(s.functions, `%s\[[A-Za-z_]`, sequence.Name())
}

// loopsFrom reports whether a loop starts at an index, or runs from the start up to it.
func (s source) loopsFrom(index Path) bool {
	const inPython = `range\(([01],)?%[1]s([-+]1)?[,)]`
	const inOthers = `for\(([\w ]+ )?\w+=(%[1]s([-+]1)?;|[01];\w+<=?%[1]s(-1)?;)`
	return matches(s.functions, inPython+"|"+inOthers, index.Name())
}

// reads reports whether a sequence is subscripted or sliced at all, also in a helper under any name.
func (s source) reads(sequence Path) bool {
	return s.missing || matches(s.functions, `%[1]s[\[.]|\w\([^()]*%[1]s`, sequence.Name()) || matches(s.file, `%s\[`, sequence.Name())
}

// relates reports whether two variables are compared, added or subtracted, as the bounds of a range are.
func (s source) relates(low, high Path) bool {
	const pattern = `%[1]s([-+]1)?\)?[-+<>=!]+\(?%[2]s`
	return s.missing || matches(s.functions, pattern, low.Name(), high.Name()) || matches(s.functions, pattern, high.Name(), low.Name())
}

// mirrors reports whether an index also counts from the far end of a sequence, as in s[size - i]. Its part then shrinks there too.
func (s source) mirrors(sequence, index Path) bool {
	return matches(s.functions, `%s\[[^\[\]]*-%s[^\[\]]*\]`, sequence.Name(), index.Name())
}

// compares reports whether the source asks which of two variables is the larger.
func (s source) compares(first, second Path) bool {
	return matches(s.functions, `%[1]s[<>]=?%[2]s|%[2]s[<>]=?%[1]s`, first.Name(), second.Name())
}

// addsUp reports whether two variables are added and the sum is not halved, as a start and a count are.
func (s source) addsUp(low, high Path) bool {
	const sum = `%[1]s\+%[2]s`
	const mean = sum + `([-+]1)?\)(/|>>|\*0?\.5)`
	isAdded := func(first, second Path) bool {
		return matches(s.functions, sum, first.Name(), second.Name()) && !matches(s.functions, mean, first.Name(), second.Name())
	}
	return isAdded(low, high) || isAdded(high, low)
}

// jumps reports whether a call is given an index plus another variable, so that it may skip cells which a sibling owns.
func (c *Call) jumps(index Path) bool {
	return matches(c.siteText(), `%[1]s([-+]\d+)?[-+][A-Za-z_(]|[A-Za-z_)][-+]%[1]s`, index.Name())
}

// siteText returns the call that made c, as the source has it, without spaces.
func (c *Call) siteText() string {
	p := c.Recursion.program
	if p == nil || c.site < 1 || c.site > len(p.Sites) {
		return ""
	}
	return squeezed(p.Sites[c.site-1].Text)
}

// matchesLoosely is matches in any letter case, for names that may be parts of longer ones.
func matchesLoosely(code, pattern, first, second string) bool {
	found, _ := regexp.MatchString("(?i)"+fmt.Sprintf(pattern, patternOf(first), patternOf(second)), code)
	return found
}
