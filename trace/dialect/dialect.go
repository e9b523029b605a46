// Package dialect holds the facts of each programming language, one row for each.
package dialect

import (
	"slices"
	"strings"
)

// A Dialect is the facts of one language.
type Dialect struct {
	Name       string   // in a trace
	extensions []string // of the files that can be run
	Listing    string   // the language in which the textbook's code is shown beside its programs

	Keywords []string
	// Comment and LongString are regular expressions. LongString is empty if no string can span lines.
	Comment, LongString string
	// Receivers are the names of a first parameter that is the object of a method.
	Receivers []string

	Notation
}

// A Notation is how a language writes its values. A pair of brackets is two characters.
type Notation struct {
	Null, True, False string
	Quote             rune   // around text
	Array, List       string // the brackets of a plain sequence, and of a library's
	Set, Record       string
	Entry             string // between a key and its value
	HasTuples         bool
}

const (
	cComment     = `//.*|/\*(?s:.*?)\*/`
	cStatements  = "if else for while do switch case default break continue return "
	cSimpleTypes = "void int char long short float double "
)

var (
	cKeywords = strings.Fields(cStatements + cSimpleTypes + "unsigned signed const static struct enum " +
		"sizeof register goto bool auto class template typename new delete try catch throw true false nullptr this")
	cNotation = Notation{Null: "NULL", True: "true", False: "false", Quote: '"',
		Array: "{}", List: "{}", Set: "{}", Record: "{}", Entry: ": "}
)

// The languages. They must not be changed.
var (
	Python = Dialect{
		Name: "python", extensions: []string{".py", ".ipynb"}, Listing: "python",
		Keywords: strings.Fields("def if elif else for while break continue return yield from in is not and or try except " +
			"finally raise with as lambda pass global nonlocal assert del True False None"),
		Comment:    `#.*`,
		LongString: `"""(?s:.*?)"""|'''(?s:.*?)'''`,
		Receivers:  []string{"self", "cls"},
		Notation: Notation{Null: "None", True: "True", False: "False", Quote: '\'',
			Array: "[]", List: "[]", Set: "{}", Record: "()", Entry: ": ", HasTuples: true},
	}
	Java = Dialect{
		Name: "java", extensions: []string{".java"}, Listing: "java",
		Keywords: strings.Fields(cStatements + cSimpleTypes + "byte boolean var final static public " +
			"private protected class new try catch finally throw throws instanceof true false null this"),
		Comment: cComment,
		Notation: Notation{Null: "null", True: "true", False: "false", Quote: '"',
			Array: "{}", List: "[]", Set: "[]", Record: "{}", Entry: "="},
	}
	C = Dialect{
		Name: "c", extensions: []string{".c"}, Listing: "c",
		Keywords: cKeywords, Comment: cComment, Notation: cNotation,
	}
	CPlusPlus = Dialect{
		Name: "c++", extensions: []string{".cpp", ".cc", ".cxx"}, Listing: "c",
		Keywords: cKeywords, Comment: cComment, Notation: cNotation,
	}
	// Go is only for listings.
	Go = Dialect{Name: "go", Listing: "go", Keywords: strings.Fields(cStatements + "func var range int string"), Comment: cComment}
	// JSON stands for any other language, and for a trace that has no source. Its code is coloured as C.
	JSON = Dialect{
		Listing:  "c",
		Keywords: cKeywords, Comment: cComment,
		Notation: Notation{Null: "null", True: "true", False: "false", Quote: '"',
			Array: "[]", List: "[]", Set: "{}", Record: "{}", Entry: ": "},
	}
)

var runnable = []Dialect{Python, Java, C, CPlusPlus}

// Named returns the language that a trace names, or else JSON.
func Named(name string) Dialect { return find(func(d Dialect) bool { return d.Name == name }) }

// OfExtension returns the language of the files that end in one such as .py, or else JSON.
func OfExtension(extension string) Dialect {
	return find(func(d Dialect) bool { return slices.Contains(d.extensions, extension) })
}

func find(matches func(Dialect) bool) Dialect {
	if i := slices.IndexFunc(runnable, matches); i >= 0 {
		return runnable[i]
	}
	return JSON
}
