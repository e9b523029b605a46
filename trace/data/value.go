// Package data holds the typed values of a run: numbers and text, and the
// sequences, maps and records that they refer to, as those change over time.
package data

// A Kind says what a value is.
type Kind uint8

// The kinds.
const (
	Unknown   Kind = iota // it could not be read, or has not been set
	Null                  // None, null or NULL
	Bool                  // Text is true or false
	Integer               // Text has its digits
	Real                  // Text is a JSON number with a point or an exponent
	Character             // Text has the one character
	Text
	Symbol    // Text spells it as the language does: an enum, a function, a fraction
	Reference // to an [Object]
)

// A Value is what a variable or a cell holds. Equal values compare equal.
type Value struct {
	Kind   Kind
	Text   string
	Length int // of an Integer or a Text of which only the beginning was recorded; else 0
	Object int // the number of the object that a Reference refers to, from 1
	Index  int // the cell that it points at, if it is a pointer into a sequence
}

// A Variable is a name and its value.
type Variable struct {
	Name  string
	Value Value
}

// A Shape says how the cells of an object are read.
type Shape uint8

// The shapes.
const (
	Opaque   Shape = iota // its inside is not known
	Sequence              // an array or a list
	Set
	Map    // keys and values take turns
	Record // each cell is a field
)

// Types of sequence that mean the same in every language.
const (
	Tuple      = "tuple"
	Characters = "chars"   // text that can change, such as a C string
	Pointee    = "pointee" // the one variable that a pointer points at
)

// An Object is something with an identity, at one moment. Its slices are shared, and must not be changed.
type Object struct {
	Shape  Shape
	Type   string   // its class; empty for the language's plain array, list, set or map
	Fields []string // the names of a Record's cells
	Cells  []Value
	Length int // the number of its items, if only the first ones were recorded; else 0
}

// Len returns the number of items, recorded or not. An entry of a map counts once.
func (o Object) Len() int {
	switch {
	case o.Length > 0:
		return o.Length
	case o.Shape == Map:
		return len(o.Cells) / 2
	}
	return len(o.Cells)
}
