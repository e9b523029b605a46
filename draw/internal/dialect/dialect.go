// Package dialect holds what the pictures know of each programming language, one row for each.
package dialect

import "strings"

// A Dialect is the facts of one language.
type Dialect struct {
	Keywords []string
	// Comment and LongString are regular expressions. LongString is empty if no string can span lines.
	Comment, LongString string
	// Receivers are the names of a first parameter that is the object of a method.
	Receivers []string
	// False is how a trace spells that result.
	False string
}

const (
	cComment     = `//.*|/\*(?s:.*?)\*/`
	cStatements  = "if else for while do switch case default break continue return "
	cSimpleTypes = "void int char long short float double "
)

// The languages.
var (
	Python = Dialect{
		Keywords: strings.Fields("def if elif else for while break continue return yield from in is not and or try except " +
			"finally raise with as lambda pass global nonlocal assert del True False None"),
		Comment:    `#.*`,
		LongString: `"""(?s:.*?)"""|'''(?s:.*?)'''`,
		Receivers:  []string{"self", "cls"},
		False:      "False",
	}
	Java = Dialect{
		Keywords: strings.Fields(cStatements + cSimpleTypes + "byte boolean var final static public " +
			"private protected class new try catch finally throw throws instanceof true false null this"),
		Comment: cComment,
		False:   "false",
	}
	// C serves for C++ too.
	C = Dialect{
		Keywords: strings.Fields(cStatements + cSimpleTypes + "unsigned signed const static struct enum " +
			"sizeof register goto bool auto class template typename new delete try catch throw true false nullptr this"),
		Comment: cComment,
		False:   "false",
	}
	Go = Dialect{
		Keywords: strings.Fields(cStatements + "func var range int string"),
		Comment:  cComment,
		False:    "false",
	}
	// JSON is the language of a trace that has no source.
	JSON = Dialect{False: "false"}
)

// byName has the languages by their names in a trace.
var byName = map[string]Dialect{"python": Python, "java": Java, "c": C, "c++": C}

// Named returns the language that a trace names. One that is not known is read as C.
func Named(name string) Dialect {
	if d, known := byName[name]; known {
		return d
	}
	return C
}
