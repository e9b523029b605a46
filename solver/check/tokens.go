package check

import (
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
	names     []string
	numbered  bool      // all are numbers
	found     bool      // in a file, and not given
	unordered bool      // they were found, and do not count up, so they do not say how the pegs stand
	initial   [256]bool // bytes that can begin a name
}

func newNaming(names []string) *naming {
	n := &naming{names: names, numbered: true}
	for _, name := range names {
		if strings.Trim(name, "0123456789") != "" {
			n.numbered = false
		}
		for _, spelling := range []string{name, strings.ToLower(name), strings.ToUpper(name)} {
			n.initial[spelling[0]] = true
		}
	}
	return n
}

func (n *naming) String() string { return strings.Join(n.names, ",") }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isCased(r rune) bool { return unicode.IsLower(r) || unicode.IsUpper(r) }

// isBoundary reports whether a word or a number can begin or end at text[i].
// Scripts without case need no spaces, and a capital begins a word: postA, CMove.
func isBoundary(text string, i int) bool {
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

// nameAt returns the longest name that a text begins with, of those after which a word may end. Its peg is -1 if there is none.
func (n *naming) nameAt(text string, mayEnd func(length int) bool) (peg int8, length int) {
	peg = -1
	for i, name := range n.names {
		if len(name) > len(text) || len(name) < length || !strings.EqualFold(text[:len(name)], name) || !mayEnd(len(name)) {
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
		before := len(list)
		if (n.initial[line[i]] || isDigit(line[i])) && isBoundary(line, i) {
			list = n.appendTokensAt(list, line, i)
		}
		if len(list) > before {
			i = int(list[len(list)-1].end)
		} else {
			i++
		}
	}
	return list
}

// appendTokensAt appends what begins at line[i]: a name, two names as one word, a number, or nothing.
func (n *naming) appendTokensAt(list []token, line string, i int) []token {
	rest := line[i:]
	start := int32(i)
	peg, length := n.nameAt(rest, func(length int) bool { return isBoundary(line, i+length) })
	if length == 0 && !n.numbered && len(rest) >= 2 && isBoundary(line, i+2) {
		if first, second, ok := n.twoLetters(rest); ok {
			return append(list,
				token{start: start, end: start + 1, number: -1, peg: first},
				token{start: start + 1, end: start + 2, number: -1, peg: second})
		}
	}
	number := int32(-1)
	if isDigit(rest[0]) && (length == 0 || n.numbered) {
		number, length = leadingNumber(rest)
	}
	if length == 0 {
		return list
	}
	return append(list, token{start: start, end: start + int32(length), number: number, peg: peg})
}

// leadingNumber reads the digits that a text begins with. A very large number comes out as just a large one.
func leadingNumber(text string) (number int32, length int) {
	const large = 1e8
	for length < len(text) && isDigit(text[length]) {
		number = min(number, large)*10 + int32(text[length]-'0')
		length++
	}
	return number, length
}

// hashGap hashes a gap without its spaces, its letter case, or the length of a row
// of one sign such as ----.
func hashGap(hash uint64, gap string) uint64 {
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

// hashLetters is hashGap for the letters alone.
func hashLetters(hash uint64, gap string) uint64 {
	for _, r := range gap {
		if unicode.IsLetter(r) {
			hash = mix(hash, unicode.ToLower(r))
		}
	}
	return mix(hash, -1)
}

// mix adds a character to a hash, as FNV-1a does.
func mix(hash uint64, r rune) uint64 { return (hash ^ uint64(uint32(r)+2)) * 1099511628211 }

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}
