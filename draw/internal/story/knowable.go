package story

import (
	"math"
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// IsKnowable reports whether a student can work out all of the call's label: nothing in it is left out or named by us.
// An argument that the first call hands down can be copied from there.
func (c *Call) IsKnowable() bool {
	args := c.shown()
	if c.shortener.row(args) != c.shortener.args(args) || c.description != nil && !c.description.isContextExact {
		return false
	}
	handedDown := c.Stack()[0].Parent.firstCall().shown()
	for i := range c.Source.Args {
		text := c.argumentText(i)
		if !c.shows(i) || slices.Contains(handedDown, text) {
			continue
		}
		isExact := c.description != nil && c.description.args[i].isExact || c.description == nil && isExactText(text)
		if !isExact || c.isCut(text) {
			return false
		}
	}
	return true
}

// IsResultKnowable reports whether a student can work out all of the result, if there is one.
func (c *Call) IsResultKnowable() bool {
	switch {
	case c.Source.Result == "":
		return true
	case c.description != nil:
		return c.description.isResultExact && !c.isCut(c.description.result)
	}
	return isExactText(c.Source.Result) && !c.isCut(c.Source.Result)
}

// isCut reports whether a value is shown shorter than it is.
func (c *Call) isCut(v trace.Value) bool {
	return c.shortener.value(v) != printable(unescaped(v), math.MaxInt)
}

// pointerName matches what a tracer calls a pointer that it does not follow.
var pointerName = regexp.MustCompile(`^ptr\d`)

// isExactText reports whether the text of a trace that is not typed tells all of a value.
func isExactText(v trace.Value) bool {
	item := data.Parse(string(v))
	_, isWhole := data.Sum(item)
	return isWhole && !(item.Kind == data.Symbol && pointerName.MatchString(item.Text))
}
