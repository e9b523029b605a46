package owned

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// An Expression is what a recursion on numbers builds up, where each call makes at most one.
type Expression struct {
	// Around has what each call that makes one puts before and after that call's result, with its own values filled in.
	Around map[*Call][2]string
}

// Name returns nothing, since an expression is no variable.
func (*Expression) Name() string { return "" }

// longestValue is the most characters of a value in an expression.
const longestValue = 24

// Result returns what a call has returned, as its language spells it.
func (c *Call) Result() string {
	result, _ := c.result()
	return result.Spell(c.Recursion.Language(), longestValue)
}

// Text returns a call with its arguments.
func (c *Call) Text() string {
	var args []string
	for i := range c.Args {
		args = append(args, c.Argument(i).Spell(c.Recursion.Language(), longestValue))
	}
	return c.Name + "(" + strings.Join(args, ", ") + ")"
}

func isScalar(v data.Value) bool { return v.Kind != data.Reference && v.Kind != data.Unknown }

func findExpression(r *Recursion) Data {
	if r.program == nil || r.Branches() {
		return nil
	}
	e := &Expression{Around: map[*Call][2]string{}}
	for _, c := range r.Calls {
		result, has := c.result()
		if !has || !isScalar(result.Value) || c.Detail.Yielded {
			return nil
		}
		if len(c.Children) == 0 {
			continue
		}
		around, ok := r.around(c, c.Children[0])
		if !ok {
			return nil
		}
		e.Around[c] = around
	}
	return e
}

func (r *Recursion) expression(number int) []trace.Term {
	if number < 1 || number > len(r.program.Expressions) {
		return nil
	}
	return r.program.Expressions[number-1].Terms
}

var (
	names      = regexp.MustCompile(`[\pL_][\pL\pN_]*`)
	assignment = regexp.MustCompile(`(^|[^=!<>])=($|[^=])`)
)

// around fills in what a call has returned. The place of its own call's result must occur once.
func (r *Recursion) around(c, child *Call) (around [2]string, ok bool) {
	kept := r.keptIn(c, child)
	side := 0
	for _, term := range r.returnedTerms(c, child) {
		value, _ := c.Last().Variables.Find(term.Variable)
		isResult := term.Site != 0 && term.Site == child.site || term.Variable != "" && term.Variable == kept
		switch {
		case isResult && side == 0:
			side = 1
		case isResult || term.Site != 0 || term.Variable != "" && !isScalar(value):
			return around, false
		case term.Variable != "" && strings.HasPrefix(value.Text, "-"):
			around[side] += "(" + value.Text + ")"
		case term.Variable != "":
			around[side] += c.Last().Item(value).Spell(r.Language(), longestValue)
		case assignment.MatchString(term.Text) || namesAVariable(term.Text, c):
			return around, false
		default:
			around[side] += term.Text
		}
	}
	return around, side == 1
}

// keptIn returns the variable that holds a call's result until its caller returns, as in rest = f(n - 1).
func (r *Recursion) keptIn(c, child *Call) string {
	if child.site < 1 || child.site > len(r.program.Sites) {
		return ""
	}
	terms := r.expression(r.program.Sites[child.site-1].Expression)
	if len(terms) != 2 || terms[1].Site != child.site {
		return ""
	}
	name := strings.TrimRight(terms[0].Text, " =")
	value, _ := c.Last().Variables.Find(name)
	result, _ := child.result()
	if !matches(r.source.functions, `(?s)%[1]s[-+*/%%]?=[^=].*%[1]s([-+*/%%]?=[^=]|\+\+|--)`, name) && value == result.Value {
		return name
	}
	return ""
}

// namesAVariable reports whether some source text has a name whose value may differ from level to level.
func namesAVariable(text string, c *Call) bool {
	return slices.ContainsFunc(names.FindAllString(text, -1), func(name string) bool {
		_, isOwn := c.Last().Variables.Find(name)
		shared, isShared := c.Last().Shared.Find(name)
		atFirst, _ := c.Root.Start().Shared.Find(name)
		return isOwn || isShared && (shared != atFirst || !isScalar(shared))
	})
}
