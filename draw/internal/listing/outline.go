package listing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// An outline divides a source into its definitions, by brackets and indents alone.
type outline struct {
	code     []string // the lines, without comments and with a 0 for each literal
	inString []bool   // the line begins inside a long string
	isPython bool
}

// A definition is a statement outside all functions.
type definition struct {
	first, end  int // its lines, counted from 0
	kind        definitionKind
	names       []string
	frame       []int // the lines that open and close the classes around it
	isRecursion bool
}

type definitionKind int

const (
	otherKind definitionKind = iota // a type, a macro or an import
	functionKind
	variableKind
)

func newOutline(p *trace.Program, lines [][]Span) outline {
	o := outline{isPython: p.Language == dialect.Python.Name}
	var long longString
	for _, spans := range lines {
		o.inString = append(o.inString, long.quote != "")
		long.read(spans)
		var code strings.Builder
		for _, span := range spans {
			if span.Class == Literal {
				code.WriteString("0")
			} else if span.Class != Comment {
				code.WriteString(span.Text)
			}
		}
		o.code = append(o.code, strings.TrimRight(code.String(), " \r"))
	}
	return o
}

// definitions returns those among some lines. Of a class that holds a function of the recursion, it returns the members.
func (o outline) definitions(from, to int, frame []int, recursion []trace.Function) (all []definition) {
	for first := from; first < to; {
		if o.code[first] == "" {
			first++
			continue
		}
		d := definition{first: first, end: o.endOf(first, to), frame: frame}
		first = d.end
		text := strings.TrimSpace(strings.Join(o.code[d.first:d.end], " "))
		d.kind, d.names = o.defines(text)
		d.isRecursion = slices.ContainsFunc(recursion, func(f trace.Function) bool { return d.first < f.Last && f.Last <= d.end })
		body := o.bodyOf(d)
		if !d.isRecursion || d.kind != otherKind || body >= d.end-1 {
			all = append(all, d)
			continue
		}
		inner := slices.Clone(frame)
		for i := d.first; i < body; i++ {
			inner = append(inner, i)
		}
		if !o.isPython {
			d.end--
			inner = append(inner, d.end)
		}
		all = append(all, o.definitions(body, d.end, inner, recursion)...)
	}
	return all
}

// bodyOf returns the line after a definition's heading.
func (o outline) bodyOf(d definition) int {
	for i := d.first; i < d.end; i++ {
		if o.isPython && strings.HasSuffix(o.code[i], ":") || !o.isPython && strings.Contains(o.code[i], "{") {
			return i + 1
		}
	}
	return d.end
}

// endOf returns the line after the statement that begins at one.
func (o outline) endOf(first, limit int) int {
	depth := 0
	last := first
	for i := first; i < limit; i++ {
		line := strings.TrimSpace(o.code[i])
		if line == "" {
			continue
		}
		beginsAnother := i > first && depth == 0 && !o.inString[i] && indentOf(o.code[i]) <= indentOf(o.code[first])
		if o.isPython && beginsAnother && !strings.HasPrefix(strings.TrimSpace(o.code[last]), "@") {
			return last + 1
		}
		last = i
		for _, r := range line {
			if strings.ContainsRune("([{", r) {
				depth++
			} else if strings.ContainsRune(")]}", r) {
				depth--
			}
		}
		isDirective := strings.HasPrefix(strings.TrimSpace(o.code[first]), "#") && !strings.HasSuffix(line, `\`)
		if !o.isPython && (isDirective || depth <= 0 && strings.ContainsAny(line[len(line)-1:], ";}")) {
			return i + 1
		}
	}
	return last + 1
}

const name = `[\pL_][\pL\pN_]*`

var (
	identifier     = regexp.MustCompile(name)
	pythonFunction = regexp.MustCompile(`^(?:@.*? )?(?:async )?def (` + name + `)`)
	pythonVariable = regexp.MustCompile(`^([\pL\pN_, ]+)(?::[^=]+)?=[^=]`)
	pythonImport   = regexp.MustCompile(`^(?:from \S+ )?import (.*)`)
	typeOrMacro    = regexp.MustCompile(`^(?:[^=({]*\b(?:class|interface|record|namespace)|(?:@.*? )class|#\s*define|using) +(` +
		name + `)`)
	aggregate  = regexp.MustCompile(`^[^=({]*\b(?:typedef\b|(?:struct|union|enum)\b[^=(;]*\{)`)
	function   = regexp.MustCompile(`^[^=({]*?(` + name + `)\s*\(.*\{`)
	declarator = regexp.MustCompile(`(` + name + `)\s*(?:\[[^\]]*\]\s*)*(?:[=,;{]|\(0)`)
)

// defines returns what a statement defines, and the names by which it may be used.
func (o outline) defines(statement string) (definitionKind, []string) {
	found := func(pattern *regexp.Regexp) (names []string) {
		for _, match := range pattern.FindAllStringSubmatch(statement, -1) {
			names = append(names, identifier.FindAllString(match[1], -1)...)
		}
		return names
	}
	switch {
	case o.isPython && pythonFunction.MatchString(statement):
		return functionKind, found(pythonFunction)
	case strings.HasPrefix(statement, "using namespace"):
		return otherKind, nil
	case typeOrMacro.MatchString(statement):
		return otherKind, found(typeOrMacro)
	case o.isPython && pythonImport.MatchString(statement):
		return otherKind, found(pythonImport)
	case o.isPython:
		return variableKind, found(pythonVariable)
	case aggregate.MatchString(statement):
		return otherKind, found(declarator)
	case function.MatchString(statement):
		return functionKind, found(function)
	case strings.HasPrefix(statement, "import ") || strings.HasPrefix(statement, "package ") || strings.HasSuffix(statement, ");") &&
		!strings.Contains(statement, "=") && !strings.Contains(statement, "(0"):
		return otherKind, nil // the last is a prototype
	}
	return variableKind, found(declarator)
}
