package program

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// declared returns the code that tells the tracer of some variables. Those of a recorded function are also bound to its call.
func (r cRewrite) declared(f *syntax.Function, set syntax.Visible, isRecorded bool) string {
	var code strings.Builder
	for i, v := range set.Of(f) {
		typed := fmt.Sprintf("HANOI_ADDRESS(%s), %s", v.Name, r.typeOf(v.Name, v.Type))
		isArray := strings.HasPrefix(v.Type.Levels, "[")
		isObject := v.Type.Levels == "" && !v.Type.Scalar
		isFilled := r.Language == syntax.C && (isArray || isObject) || isArray && v.Type.Scalar
		if isFilled && !v.Initialised && !v.Static {
			fmt.Fprintf(&code, " hanoi_unset((void *)%s);", typed)
		}
		if v.Static && !v.Reference {
			fmt.Fprintf(&code, ` hanoi_shared("%s", %s);`, v.Name, typed)
			continue
		}
		if !v.Reference && (isArray || isObject || r.TakesAddress(f, v.Name)) {
			fmt.Fprintf(&code, " hanoi_local(%s);", typed)
		}
		if isRecorded {
			fmt.Fprintf(&code, ` hanoi_bind(%d, "%s", %s, %d);`, i, v.Name, typed, oneIf(v.Reference && !v.ConstString))
		}
	}
	return code.String()
}

// typeOf returns the code that makes the tracer's type for an expression. We know its levels, and the compiler its sizes.
func (r cRewrite) typeOf(expression string, t syntax.Type) string {
	inner := t
	inner.Levels = t.Levels[min(1, len(t.Levels)):]
	number := r.structNumber(t.Struct)
	switch {
	case strings.HasPrefix(t.Levels, "["):
		return fmt.Sprintf("hanoi_array(sizeof(%s), %s)", expression, r.typeOf(expression+"[0]", inner))
	case r.Language == syntax.CPlusPlus:
	case t.Levels == "*" && !t.Scalar && number < 0, t.Levels != "" && t.Levels != "*" && !r.withVariables:
		return "hanoi_pointer(0)"
	case t.Levels != "":
		return fmt.Sprintf("hanoi_pointer(%s)", r.typeOf(expression+"[0]", inner))
	case number >= 0:
		return fmt.Sprintf("hanoi_struct(%d)", number)
	}
	return "HANOI_TYPE(" + expression + ")"
}

// structNumber returns -1 for a struct that the tracer is not told of, and for a tag that two files give to different structs.
func (r cRewrite) structNumber(tag string) int {
	hasTag := func(c *syntax.Class) bool { return r.withVariables && c.Tag == tag && r.structName(c) != "" }
	number := slices.IndexFunc(r.Classes, hasTag)
	if slices.ContainsFunc(r.Classes[number+1:], hasTag) {
		return -1
	}
	return number
}

// structName returns how C names a struct at the end of the file, or nothing if it cannot.
func (r cRewrite) structName(c *syntax.Class) string {
	if c.HasTag {
		return "struct " + c.Tag
	}
	if c.Example.Name == "" {
		return ""
	}
	example := c.Example.Name
	if c.ByTypedef {
		example = "(*(" + example + " *)0)"
	}
	return "__typeof__(" + example + strings.Repeat("[0]", len(c.Example.Type.Levels)) + ")"
}

// describeFile returns the code that goes after a file: its structs, globals and literals. Has tells the lines of that file.
func (r cRewrite) describeFile(file int, has func(line int) bool) string {
	var walks, structs, start strings.Builder
	for number, c := range r.Classes {
		if r.withVariables && r.Language == syntax.C && r.structName(c) != "" && has(r.LineOfClass(c)) {
			fmt.Fprintf(&walks, "static void hanoi_walk_%d(const void *hanoi_any) { const %s *hanoi_it = hanoi_any; %s }\n",
				number, r.structName(c), r.members(c, "hanoi_it->"))
			fmt.Fprintf(&structs, "hanoi_define(%d, sizeof(%s), hanoi_walk_%[1]d);\n", number, r.structName(c))
		}
	}
	scope := ""
	if r.Language == syntax.CPlusPlus { // a global may have a name that the library has too
		scope = "::"
	}
	for _, v := range r.Globals {
		if r.withVariables && !v.Reference && has(r.LineOfVariable(v)) {
			fmt.Fprintf(&start, "hanoi_shared(\"%s\", HANOI_ADDRESS(%s), %s);\n", v.Name, scope+v.Name, r.typeOf(scope+v.Name, v.Type))
		}
	}
	for _, literal := range r.LiteralsIn(has) {
		fmt.Fprintf(&start, "hanoi_literal(%s, sizeof(%[1]s));\n", literal)
	}
	const layout = `

#ifndef HANOI_DESCRIBED_%[1]d
#define HANOI_DESCRIBED_%[1]d
%[2]s__attribute__((constructor(102))) static void hanoi_structs_%[1]d(void) {
%[3]s}
__attribute__((constructor(103))) static void hanoi_describe_%[1]d(void) {
%[4]s}
#endif
`
	return fmt.Sprintf(layout, file, &walks, &structs, &start)
}

// members returns the body of a walk. Owner is what stands before a field's name.
func (r cRewrite) members(c *syntax.Class, owner string) string {
	code := fmt.Sprintf(`hanoi_name("%s");`, c.Name)
	for _, base := range c.Bases {
		code += fmt.Sprintf(" hanoi_tracer::base_members<%s>(*this, hanoi_tracer::rank<1>());", base)
	}
	for _, v := range c.Fields {
		switch {
		case v.Static:
		case v.Unreadable:
			code += fmt.Sprintf(` hanoi_member("%s", 0, 0);`, v.Name)
		default:
			code += fmt.Sprintf(` hanoi_member("%s", HANOI_ADDRESS(%s), %s);`, v.Name, owner+v.Name, r.typeOf(owner+v.Name, v.Type))
		}
	}
	return code
}

// describeClass gives a C++ class its walk as a method, which can read its private fields.
func (r cRewrite) describeClass(c *syntax.Class) {
	virtual := ""
	if c.Virtual {
		virtual = "virtual "
	}
	r.Before(c.Close, fmt.Sprintf(" public: %svoid hanoi_members() const { %s } ", virtual, r.members(c, "this->")))
}
