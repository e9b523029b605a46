package program

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// A javaMethod is one that is being rewritten to report its calls. No change adds a line.
type javaMethod struct {
	*syntax.Rewrite
	*syntax.Function
	outline *syntax.Outline
}

func rewriteJava(src *syntax.Source, functions []*syntax.Function, withVariables bool) (string, *syntax.Outline) {
	rewrite := src.Rewrite()
	outline := src.Outline(functions)
	shared := src.Shared()
	for i, f := range functions {
		m := javaMethod{rewrite, f, outline}
		m.After(f.Open, fmt.Sprintf(" hanoi$.HanoiTracer.enter(%d, %d, %d, %q, %s); try {",
			i+1, f.First, f.Last, strings.Join(shared[f], ","), m.variables(f.AllParameters())))
		if withVariables {
			m.traceStatements()
		} else {
			m.traceReturns()
		}
		m.Before(f.Close, "} catch (java.lang.Throwable hanoi$error) { hanoi$.HanoiTracer.raises(hanoi$error);"+
			" throw hanoi$error; } finally { hanoi$.HanoiTracer.leave(); } ")
	}
	for _, class := range src.Classes {
		hasStatics := slices.ContainsFunc(class.Fields, func(v syntax.Variable) bool { return v.Static })
		if withVariables && hasStatics && !class.Inner { // the tracer must not be what runs a class's initialiser
			rewrite.Before(class.Close, fmt.Sprintf(" static { hanoi$.HanoiTracer.loaded(%s.class); } ", class.Name))
		}
	}
	return rewrite.String(), outline
}

// variables returns the tracer's arguments for their names and their values.
func (m javaMethod) variables(visible syntax.Visible) string {
	var names []string
	for i, v := range visible.Of(m.Function) {
		if i < m.Parameters {
			names = append(names, v.Name)
		}
	}
	if m.Method {
		names = append(names, "this")
	}
	for i, v := range visible.Of(m.Function) {
		if i >= m.Parameters {
			names = append(names, v.Name)
		}
	}
	return fmt.Sprintf(`"%s", new java.lang.Object[] {%s}`, strings.Join(names, ","), strings.Join(names, ", "))
}

// at returns the statement that tells the tracer the variables, and the site that is about to run.
func (m javaMethod) at(site int, visible syntax.Visible) string {
	return fmt.Sprintf(" hanoi$.HanoiTracer.at(%d, %s); ", site, m.variables(visible))
}

func (m javaMethod) traceReturns() {
	for _, s := range m.Statements {
		if s.Returns {
			m.Before(s.Start, "{ ")
			m.After(s.End, " }")
			m.traceReturn(s, syntax.Plan{}, "")
		}
	}
}

func (m javaMethod) traceStatements() {
	last := -1 // of the statements that no other holds
	for i, s := range m.Statements {
		if last < 0 || s.Start > m.Statements[last].End {
			last = i
		}
	}
	for i, s := range m.Statements {
		if i == last && m.Result == "" {
			m.traceEnd(s)
		}
		if !s.LoopBody {
			m.traceStatement(s)
		}
	}
}

// traceEnd reports the variables after the last statement. Java lets code follow an if, even one that always returns.
func (m javaMethod) traceEnd(last syntax.Statement) {
	if last.Declares == 0 {
		m.Before(last.Label, "if (true) { ")
		m.After(last.End, " }")
	}
	m.Before(m.Close, m.at(0, m.AtEnd))
}

func (m javaMethod) traceStatement(s syntax.Statement) {
	if !s.Returns && !s.Mentions(m.Source, func(word string) bool { return word == "(" }) {
		return
	}
	plan := m.outline.Plan(m.Function, s)
	if s.Alone || s.Returns {
		m.Before(s.Label, "{")
		m.After(s.End, "}")
	}
	m.Before(s.Label, m.at(plan.OnlySite(), s.Before))
	switch {
	case s.Returns:
		m.traceReturn(s, plan, m.at(0, s.After))
	case plan.Helper != 0:
		m.After(s.End, fmt.Sprintf("%shanoi$.HanoiTracer.helped(%d);", m.at(0, s.After), plan.Helper))
	}
	for _, site := range m.outline.Wrapped(plan) {
		m.Before(site.Start, fmt.Sprintf("hanoi$.HanoiTracer.end(hanoi$.HanoiTracer.begin(%d, %s), ",
			site.Number, m.variables(site.Visible)))
		m.After(site.End, ")")
	}
}

// traceReturn makes a return report its result. It becomes several statements, so the caller puts braces around it.
// Afterwards is code that runs once the result is known.
func (m javaMethod) traceReturn(s syntax.Statement, plan syntax.Plan, afterwards string) {
	if m.Result == "" {
		m.Before(s.Start, fmt.Sprintf("hanoi$.HanoiTracer.returns(%d); ", s.Line))
		return
	}
	if plan.Helper != 0 {
		afterwards += fmt.Sprintf("hanoi$.HanoiTracer.helped(%d);", plan.Helper)
	}
	m.Replace(s.Start, m.Result+" hanoi$result =")
	m.After(s.End, fmt.Sprintf("%s hanoi$.HanoiTracer.returns(%d, %d, hanoi$result); return hanoi$result; ",
		afterwards, s.Line, plan.Expression))
}
