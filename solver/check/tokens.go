package check

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a peg's name or a number. All other text is the gaps between tokens.
type token struct {
	start, end int32
	number     int32 // -1 if it is not one
	peg        int8  // -1 if it is not one
}

// A naming is the names that a file may use for the pegs.
type naming struct {
	names            []string
	numbered         bool      // all are numbers
	found, unordered bool      // in a file; and they do not count up
	initial          [256]bool // bytes that can begin a name
}

func newNaming(names []string) *naming {
	n := &naming{names: names, numbered: !slices.ContainsFunc(names,
		func(name string) bool { return strings.Trim(name, "0123456789") != "" })}
	for _, name := range names {
		n.initial[name[0]], n.initial[strings.ToLower(name)[0]], n.initial[strings.ToUpper(name)[0]] = true, true, true
	}
	return n
}

func (n *naming) String() string { return strings.Join(n.names, ",") }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isCased(r rune) bool { return unicode.IsLower(r) || unicode.IsUpper(r) }

// boundary reports whether a word or a number can begin or end at text[i].
// Scripts without case need no spaces, and a capital begins a word: postA, CMove.
func boundary(text string, i int) bool {
	if i == 0 || i == len(text) {
		return true
	}
	before, _ := utf8.DecodeLastRuneInString(text[:i])
	at, size := utf8.DecodeRuneInString(text[i:])
	if !isCased(before) || !isCased(at) {
		return !isDigit(text[i-1]) || !isDigit(text[i])
	}
	next, _ := utf8.DecodeRuneInString(text[i+size:])
	return unicode.IsUpper(at) && (unicode.IsLower(before) || unicode.IsLower(next))
}

// nameAt returns the longest name that text begins with and that ends suits.
func (n *naming) nameAt(text string, ends func(length int) bool) (peg int8, length int) {
	peg = -1
	for i, name := range n.names {
		if len(name) > len(text) || len(name) < length || !strings.EqualFold(text[:len(name)], name) || !ends(len(name)) {
			continue
		}
		if len(name) > length || text[:length] == name {
			peg = int8(i)
			length = len(name)
		}
	}
	return peg, length
}

// twoLetters reads two pegs that are written as one word: AC.
func (n *naming) twoLetters(word string) (first, second int8, ok bool) {
	first, _ = n.nameAt(word[:1], func(int) bool { return true })
	second, _ = n.nameAt(word[1:2], func(int) bool { return true })
	return first, second, first >= 0 && second >= 0 && unicode.IsUpper(rune(word[0])) == unicode.IsUpper(rune(word[1]))
}

// mostTokens are read of a line at a time.
const mostTokens = 8192

// tokens appends the tokens of a line, up to mostTokens.
func (n *naming) tokens(list []token, line string) []token {
	for i := 0; i < len(line) && len(list) < mostTokens; {
		rest := line[i:]
		t := token{start: int32(i), number: -1, peg: -1}
		length := 0
		if (n.initial[rest[0]] || isDigit(rest[0])) && boundary(line, i) {
			t.peg, length = n.nameAt(rest, func(l int) bool { return boundary(line, i+l) })
			if length == 0 && !n.numbered && len(rest) >= 2 && boundary(line, i+2) {
				if first, second, ok := n.twoLetters(rest); ok {
					list = append(list, token{t.start, t.start + 1, -1, first})
					t.start = t.start + 1
					t.peg = second
					length = 2
				}
			}
			if isDigit(rest[0]) && (length == 0 || n.numbered) {
				for length, t.number = 0, 0; length < len(rest) && isDigit(rest[length]); length++ {
					t.number = min(t.number, 1e8)*10 + int32(rest[length]-'0')
				}
			}
		}
		i += max(length, 1)
		if length > 0 {
			t.end = int32(i)
			list = append(list, t)
		}
	}
	return list
}

// gist hashes a gap without its spaces, its letter case, or the length of a run
// of one sign such as ----.
func gist(hash uint64, gap string) uint64 {
	last := ' '
	for _, r := range gap {
		r = unicode.ToLower(r)
		if !unicode.IsSpace(r) && (r != last || unicode.IsLetter(r)) {
			hash = mix(hash, r)
			last = r
		}
	}
	return mix(hash, -1)
}

// wordGist is gist for the letters alone.
func wordGist(hash uint64, gap string) uint64 {
	for _, r := range gap {
		if unicode.IsLetter(r) {
			hash = mix(hash, unicode.ToLower(r))
		}
	}
	return mix(hash, -1)
}

// mix is a step of FNV-1a.
func mix(hash uint64, r rune) uint64 { return (hash ^ uint64(uint32(r)+2)) * 1099511628211 }

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}
