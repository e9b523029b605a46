package listing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// This file divides a source into its definitions, by brackets and indents alone.

// A bareSource is a source without the text that could be mistaken for code.
type bareSource struct {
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

func newBareSource(p *trace.Program, lines [][]Span) bareSource {
	b := bareSource{isPython: p.Language == dialect.Python.Name}
	var long longString
	for _, spans := range lines {
		b.inString = append(b.inString, long.quote != "")
		long.read(spans)
		var code strings.Builder
		for _, span := range spans {
			if span.Class == Literal {
				code.WriteString("0")
			} else if span.Class != Comment {
				code.WriteString(span.Text)
			}
		}
		b.code = append(b.code, strings.TrimRight(code.String(), " \r"))
	}
	return b
}

// definitions returns those among some lines. Of a class that holds a function of the recursion, it returns the members.
func (b bareSource) definitions(from, to int, frame []int, recursion []trace.Function) (all []definition) {
	for first := from; first < to; {
		if b.code[first] == "" {
			first++
			continue
		}
		d := definition{first: first, end: b.endOf(first, to), frame: frame}
		first = d.end
		text := strings.TrimSpace(strings.Join(b.code[d.first:d.end], " "))
		d.kind, d.names = b.defines(text)
		d.isRecursion = slices.ContainsFunc(recursion, func(f trace.Function) bool { return d.first < f.Last && f.Last <= d.end })
		body := b.bodyOf(d)
		if !d.isRecursion || d.kind != otherKind || body >= d.end-1 {
			all = append(all, d)
			continue
		}
		inner := slices.Clone(frame)
		for i := d.first; i < body; i++ {
			inner = append(inner, i)
		}
		if !b.isPython {
			d.end--
			inner = append(inner, d.end)
		}
		all = append(all, b.definitions(body, d.end, inner, recursion)...)
	}
	return all
}

func (b bareSource) textOf(d definition) string { return strings.Join(b.code[d.first:d.end], "\n") }

// bodyOf returns the line after a definition's heading.
func (b bareSource) bodyOf(d definition) int {
	for i := d.first; i < d.end; i++ {
		if b.isPython && strings.HasSuffix(b.code[i], ":") || !b.isPython && strings.Contains(b.code[i], "{") {
			return i + 1
		}
	}
	return d.end
}

// endOf returns the line after the statement that begins at one.
func (b bareSource) endOf(first, limit int) int {
	depth := 0
	last := first
	for i := first; i < limit; i++ {
		line := strings.TrimSpace(b.code[i])
		if line == "" {
			continue
		}
		beginsAnother := i > first && depth == 0 && !b.inString[i] && indentOf(b.code[i]) <= indentOf(b.code[first])
		if b.isPython && beginsAnother && !strings.HasPrefix(strings.TrimSpace(b.code[last]), "@") {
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
		isDirective := strings.HasPrefix(strings.TrimSpace(b.code[first]), "#") && !strings.HasSuffix(line, `\`)
		endsStatement := depth <= 0 && (strings.HasSuffix(line, ";") || strings.HasSuffix(line, "}"))
		if !b.isPython && (isDirective || endsStatement) {
			return i + 1
		}
	}
	return last + 1
}

const namePattern = `[\pL_][\pL\pN_]*`

var (
	identifier     = regexp.MustCompile(namePattern)
	pythonFunction = regexp.MustCompile(`^(?:@.*? )?(?:async )?def (` + namePattern + `)`)
	pythonVariable = regexp.MustCompile(`^([\pL\pN_, ]+)(?::[^=]+)?=[^=]`)
	pythonImport   = regexp.MustCompile(`^(?:from \S+ )?import (.*)`)
	typeOrMacro    = regexp.MustCompile(`^(?:[^=({]*\b(?:class|interface|record|namespace)|(?:@.*? )class|#\s*define|using) +(` +
		namePattern + `)`)
	aggregate    = regexp.MustCompile(`^[^=({]*\b(?:typedef\b|(?:struct|union|enum)\b[^=(;]*\{)`)
	functionHead = regexp.MustCompile(`^[^=({]*?(` + namePattern + `)\s*\(.*\{`)
	declarator   = regexp.MustCompile(`(` + namePattern + `)\s*(?:\[[^\]]*\]\s*)*(?:[=,;{]|\(0)`)
)

// defines returns what a statement defines, and the names by which it may be used.
func (b bareSource) defines(statement string) (definitionKind, []string) {
	found := func(pattern *regexp.Regexp) (names []string) {
		for _, match := range pattern.FindAllStringSubmatch(statement, -1) {
			names = append(names, identifier.FindAllString(match[1], -1)...)
		}
		return names
	}
	switch {
	case b.isPython && pythonFunction.MatchString(statement):
		return functionKind, found(pythonFunction)
	case strings.HasPrefix(statement, "using namespace"):
		return otherKind, nil
	case typeOrMacro.MatchString(statement):
		return otherKind, found(typeOrMacro)
	case b.isPython && pythonImport.MatchString(statement):
		return otherKind, found(pythonImport)
	case b.isPython:
		return variableKind, found(pythonVariable)
	case aggregate.MatchString(statement):
		return otherKind, found(declarator)
	case functionHead.MatchString(statement):
		return functionKind, found(functionHead)
	case strings.HasPrefix(statement, "import "), strings.HasPrefix(statement, "package "), isPrototype(statement):
		return otherKind, nil
	}
	return variableKind, found(declarator)
}

// isPrototype tells the declaration of a function from that of a variable, such as int n = f(); or Stack s(3);
func isPrototype(statement string) bool {
	hasValue := strings.Contains(statement, "=") || strings.Contains(statement, "(0") // each literal is a 0
	return strings.HasSuffix(statement, ");") && !hasValue
}
