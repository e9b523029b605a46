package program

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// A cRewrite makes a C or C++ source report its calls, through the functions of tracer.h. No change adds a line.
type cRewrite struct {
	*syntax.Rewrite
	outline       *syntax.Outline
	withVariables bool
	printers      map[string]bool // the words that may lead to output
	callers       map[string]bool // and those that may lead to a recorded call
}

// rewriteC returns the new text of each file. Src has them all, and units are those that the compiler is given.
func rewriteC(src *syntax.Source, files, units sources, functions []*syntax.Function, withVariables bool) (
	map[*source]string, *syntax.Outline,
) {
	var names []string
	for _, f := range functions {
		names = append(names, f.Name)
	}
	r := cRewrite{src.Rewrite(), src.Outline(functions), withVariables, src.Reaching(syntax.Printers...), src.Reaching(names...)}
	prelude := "#include <tracer.h>\n#line 1\n"
	if line, _ := src.Mentions("cout", "cin"); line > 0 {
		prelude = "#define HANOI_STREAMS\n" + prelude
	}
	if len(functions) > 0 {
		r.traceFunctions(functions)
	}
	texts := files.split(r.String())
	for i, s := range files {
		if len(functions) > 0 {
			texts[s] += r.describeFile(i, func(line int) bool {
				at, _ := files.at(line)
				return at == s
			})
		}
		if slices.Contains(units, s) || s.isOurs {
			texts[s] = prelude + texts[s]
		}
	}
	return texts, r.outline
}

func (r cRewrite) traceFunctions(functions []*syntax.Function) {
	shared := r.Shared()
	numbers := map[*syntax.Function]int{}
	for i, f := range functions {
		numbers[f] = i + 1
	}
	for _, f := range r.Functions {
		if numbers[f] > 0 {
			r.traceRecorded(f, numbers[f], shared[f])
		} else if r.withVariables && !f.Constexpr {
			r.traceOther(f)
		}
	}
	r.redirectMemory()
	for _, c := range r.Classes {
		if r.withVariables && r.Language == syntax.CPlusPlus {
			r.describeClass(c)
		}
	}
}

// redirectMemory lets the tracer see what is allocated and freed, and take any variable's address.
func (r cRewrite) redirectMemory() {
	for i := range r.Len() {
		if r.Text(i) == "register" {
			r.Replace(i, r.WithoutRegister(i))
		}
	}
	if !r.withVariables {
		return
	}
	for _, name := range []string{"malloc", "calloc", "realloc", "strdup", "free"} {
		r.Redirect(name, "hanoi_"+name)
	}
}

// traceOther makes a function that is not recorded tell where its arrays and structs are, and the lines at which it prints and calls.
func (r cRewrite) traceOther(f *syntax.Function) {
	isChanged := false
	for _, s := range f.Statements {
		prints := s.Mentions(r.Source, func(word string) bool { return r.printers[word] })
		at := ""
		if prints || s.Mentions(r.Source, func(word string) bool { return r.callers[word] }) {
			at = fmt.Sprintf("hanoi_outside(%d, %d); ", s.Line, oneIf(prints))
		}
		declared := r.declared(f, s.Declares, false)
		if at != "" || declared != "" {
			r.surround(s, at, declared)
			isChanged = true
		}
	}
	start := r.declared(f, f.AllParameters(), false)
	if f.Name == "main" && f.Parameters >= 2 {
		start += fmt.Sprintf(" hanoi_arguments(%s, %s);", f.Variables[0].Name, f.Variables[1].Name)
	}
	if isChanged || start != "" {
		r.After(f.Open, " hanoi_mark hanoi_outer __attribute__((cleanup(hanoi_close))) = hanoi_open();"+start+" ")
	}
}

// oneIf returns 1 for true, and 0 for false.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// surround puts code where it runs before a statement's own expressions, and code where its variables have been declared.
func (r cRewrite) surround(s syntax.Statement, at, declared string) {
	switch {
	case s.LoopBody: // the loop's condition comes after it
		r.Before(s.Start, "{ "+declared+" ")
		r.After(s.End, " "+at+"}")
	case s.Alone || s.Returns:
		r.Before(s.Start, "{ "+at)
		r.After(s.End, declared+" }")
	default:
		r.Before(s.Start, at)
		r.After(s.End, declared)
	}
}

func (r cRewrite) traceRecorded(f *syntax.Function, number int, shared []string) {
	var captures string
	for _, v := range r.Captured(f) {
		if r.withVariables {
			captures += fmt.Sprintf(` hanoi_captured("%s", HANOI_ADDRESS(%[1]s), %s);`, v.Name, r.typeOf(v.Name, v.Type))
			shared = append(slices.Clip(shared), v.Name)
		}
	}
	start := fmt.Sprintf(` hanoi_mark hanoi_outer __attribute__((cleanup(hanoi_leave))) = hanoi_enter(%d, %d, %d, "%s,");%s`,
		number, f.First, f.Parameters, strings.Join(slices.Concat([]string{""}, shared), ","), r.declared(f, f.AllParameters(), true))
	if f.Method && r.withVariables {
		start += ` hanoi_bind(hanoi_this, "this", this, HANOI_TYPE(*this), 1);`
	}
	start += captures + " hanoi_call(); "
	end := fmt.Sprintf(" hanoi_at(%d, %s, 0); hanoi_returns(0, 0, 0); } ", f.Last, r.set(f, f.AtEnd))
	if r.Language == syntax.CPlusPlus {
		start += "try "
		end += "catch (...) { hanoi_tracer::raised(); throw; } "
	}
	if f.Constexpr { // the compiler runs the body as it was; a lambda may hold what such a function may not
		start = fmt.Sprintf(" if (__builtin_is_constant_evaluated()) %s return [&]() -> %s {%s", r.Body(f), cmp.Or(f.Result, "void"), start)
		end += "}(); "
	}
	r.After(f.Open, start+"{")
	for _, s := range f.Statements {
		r.traceStatement(f, s)
	}
	r.Before(f.Close, end)
}

// set returns a set of variables as a literal of type hanoi_set.
func (r cRewrite) set(f *syntax.Function, visible syntax.Visible) string {
	if !r.withVariables {
		visible = f.AllParameters()
	}
	return fmt.Sprintf("%#xull", uint64(visible))
}

func (r cRewrite) traceStatement(f *syntax.Function, s syntax.Statement) {
	var plan syntax.Plan
	declared := ""
	if r.withVariables {
		plan = r.outline.Plan(f, s)
		declared = r.declared(f, s.Declares, true)
	}
	if s.Jumps { // it may end the life of any local
		s.Before = f.AllParameters()
	}
	at := fmt.Sprintf("hanoi_at(%d, %s, %d); ", s.Line, r.set(f, s.Before), plan.OnlySite())
	if s.Mentions(r.Source, func(word string) bool { return r.printers[word] }) || s.CallsThroughPointer(r.Source, f) {
		at += "hanoi_prints(); "
	}
	helped := ""
	if plan.Helper != 0 {
		helped = fmt.Sprintf(" hanoi_helped(%d, %s);", plan.Helper, r.set(f, s.After))
	}
	if s.Returns {
		r.surround(s, at, "")
		r.traceReturn(f, s, plan.Expression, helped)
	} else {
		r.surround(s, at, declared+helped)
	}
	for _, site := range r.outline.Wrapped(plan) {
		// A comma expression would let gcc begin one site inside the other.
		r.Before(site.Start, fmt.Sprintf("({ hanoi_site hanoi_begun __attribute__((cleanup(hanoi_end))) = hanoi_begin(%d, %s); ",
			site.Number, r.set(f, site.Visible)))
		r.After(site.End, "; })")
	}
}

// traceReturn makes a return report its result. It becomes several statements, so the caller puts braces around it.
func (r cRewrite) traceReturn(f *syntax.Function, s syntax.Statement, expression int, helped string) {
	value := s.Start + 1
	if value == s.End {
		r.Before(s.Start, "hanoi_returns(0, 0, 0); ")
		return
	}
	if f.Result == "" {
		r.Replace(s.Start, "")
		r.After(s.End, helped+" hanoi_returns(0, 0, 0); return;")
		return
	}
	for _, v := range s.Before.Of(f) {
		isOwnObject := r.Language == syntax.CPlusPlus && v.Type.Levels == "" && !v.Type.Scalar && !f.ResultType.Scalar
		if isOwnObject && value+1 == s.End && v.Name == r.Text(value) { // naming another would copy it
			r.Before(s.Start, fmt.Sprintf("hanoi_returns(0, HANOI_ADDRESS(%s), HANOI_TYPE(%[1]s)); ", v.Name))
			return
		}
	}
	r.Replace(s.Start, f.Result+" hanoi_result =")
	if r.Text(value) != "{" {
		r.After(s.Start, " (")
		r.Before(s.End, ")")
	}
	typed := "HANOI_ADDRESS(hanoi_result), " + r.typeOf("hanoi_result", f.ResultType)
	if !f.ResultType.Scalar && f.ResultType.Levels == "" && !strings.Contains(f.Result, "&") {
		helped += " hanoi_local(" + typed + ");"
	}
	r.After(s.End, fmt.Sprintf("%s hanoi_returns(%d, %s); return hanoi_result;", helped, expression, typed))
}
