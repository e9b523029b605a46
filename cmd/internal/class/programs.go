package class

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/program"
)

// This file finds where a student's program starts. Where several files may be the start, all of them are run.

// A source is a file of code, without its comments.
type source struct {
	File
	code string
}

const (
	mostSourceBytes = 1 << 20
	mostSources     = 500 // of one student that are looked at
)

var (
	cComment      = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/`)
	javaText      = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"`) // with its strings, which may name anything
	pythonComment = regexp.MustCompile(`(?s)#[^\n]*|""".*?"""|'''.*?'''`)

	definesMain = regexp.MustCompile(`\bmain\s*\([^;{]*\)[^;{]*\{`)
	// pythonStatement is a line at the margin that does something, as a definition or an import does not.
	pythonStatement = regexp.MustCompile(`(?m)^(?:(?:if|for|while|try|with|print)\b|[\pL_][\pL\w.]*\s*\(|[\pL_][\pL\w, ]*=.*\binput\s*\()`)
	pythonImport    = regexp.MustCompile(`(?m)^\s*(?:from|import)\s.*`)

	testLibrary = regexp.MustCompile(`(?m)^\s*(?:import|from|#\s*include)\b.*\b(?:unittest|pytest|junit|testng|gtest|catch2?|setuptools)\b`)
	// testOrLibrary matches the paths of tests, of build output and of libraries.
	// "Test" must be a word, which it is not in latest.py.
	testOrLibrary = regexp.MustCompile(`(?i)(^|/)(tests?|build|out|target|dist|bin|obj|libs?|vendor|\.?venv|cmake-build-[^/]*)/|` +
		`(^|/)tests?_[^/]*$|(^|\PL)tests?\.\w+$|(?-i:Tests?)\.\w+$`)
)

func (s source) isPython() bool { return strings.EqualFold(path.Ext(s.Inside), ".py") }
func (s source) isJava() bool   { return strings.EqualFold(path.Ext(s.Inside), ".java") }
func (s source) isC() bool      { return !s.isPython() && !s.isJava() }
func (s source) stem() string   { return strings.TrimSuffix(s.Name(), path.Ext(s.Name())) }

// sourcesIn reads the files that can be run. One that cannot be read has no code.
func sourcesIn(tree []File) (sources []source) {
	for _, file := range tree {
		if !program.CanRun(file.Path) || len(sources) == mostSources {
			continue
		}
		text, _ := file.Read(mostSourceBytes)
		s := source{File: file}
		comment := cComment
		if s.isPython() {
			comment = pythonComment
		} else if s.isJava() {
			comment = javaText
		}
		s.code = comment.ReplaceAllString(string(text), "")
		sources = append(sources, s)
	}
	return sources
}

func (s source) canStart() bool {
	if s.isPython() {
		return pythonStatement.MatchString(s.code)
	}
	return definesMain.MatchString(s.code) || strings.EqualFold(path.Ext(s.Inside), ".ipynb")
}

// uses reports whether a source imports, names or includes another.
func (s source) uses(other source) bool {
	if s.Name() == other.Name() || s.isPython() != other.isPython() ||
		s.isJava() != other.isJava() || !strings.Contains(s.code, other.stem()) {
		return false
	}
	stem := regexp.QuoteMeta(strings.ToValidUTF8(other.stem(), "?"))
	switch {
	case s.isPython():
		imports := strings.Join(pythonImport.FindAllString(s.code, -1), "\n")
		return regexp.MustCompile(`(?m)(^\s*import\s.*|\.|^\s*from\s+|^\s*from\s+\.+\s+import.*)\b` + stem + `\b`).MatchString(imports)
	case s.isJava():
		ownClass := regexp.MustCompile(`\bclass\s+` + stem + `\b`)
		return regexp.MustCompile(`\b`+stem+`\b`).MatchString(s.code) && !ownClass.MatchString(s.code)
	}
	return regexp.MustCompile(`include\s*"([^"\n]*/)?` + stem + `\.\w+"`).MatchString(s.code)
}

// preferred returns the sources that pass a test or, if none does, all.
func preferred(sources []source, passes func(source) bool) []source {
	passed := slices.DeleteFunc(slices.Clone(sources), func(s source) bool { return !passes(s) })
	if len(passed) == 0 {
		return sources
	}
	return passed
}

// starts returns the sources from which a program starts.
func starts(sources []source) []source {
	sources = preferred(sources, func(s source) bool { return !testLibrary.MatchString(s.code) })
	sources = preferred(sources, source.canStart)
	sources = preferred(sources, func(s source) bool { return !testOrLibrary.MatchString(s.Inside) })
	return preferred(sources, func(s source) bool {
		return !slices.ContainsFunc(sources, func(other source) bool { return other.uses(s) })
	})
}

var aboutHanoi = regexp.MustCompile(`(?i)han[oó][iïj]|tower|torre|汉诺|하노이|ханой`)

// Starts returns the files from which a student's programs start. Most students have one.
func (s *Student) Starts() (found []File) {
	const mostPrograms = 3
	sources := starts(sourcesIn(s.Files))
	if len(sources) > mostPrograms { // a whole course's work has been handed in
		sources = preferred(sources, func(s source) bool {
			return aboutHanoi.MatchString(s.Name()) || strings.Contains(strings.ToLower(s.Name()), "main")
		})
	}
	for _, start := range sources {
		found = append(found, start.File)
	}
	return found
}

// OtherStarts returns a few more files from which a program on Hanoi can start, such as a solver with a main of its own that a window uses.
func (s *Student) OtherStarts() (found []File) {
	const mostOthers = 3
	usual := s.Starts()
	for _, other := range sourcesIn(s.Files) {
		isUsual := slices.ContainsFunc(usual, func(start File) bool { return start.Path == other.Path })
		isOnHanoi := aboutHanoi.MatchString(other.Name() + other.code)
		if !isUsual && isOnHanoi && other.canStart() && !testLibrary.MatchString(other.code) && len(found) < mostOthers {
			found = append(found, other.File)
		}
	}
	return found
}

// PathToRun returns where a file must lie for its student's program to find it.
func (s *Student) PathToRun(file File) string {
	if s.System != Canvas || strings.Contains(file.Inside, "/") {
		return file.Inside
	}
	firstName := handedInAgain.ReplaceAllString(file.Inside, "$1")
	for _, other := range s.Files {
		if other.Path != file.Path && handedInAgain.ReplaceAllString(other.Inside, "$1") == firstName {
			return file.Inside
		}
	}
	return firstName
}

// isOneProgram reports whether files that would be several students' are the parts of one program: they
// all lie in src, or most of them are used by one start. In a class, no student's file uses another's.
func isOneProgram(tree []File) bool {
	const mostParts = 50
	owners := map[owner]bool{}
	names := map[string]bool{}
	for _, file := range tree {
		isRepeated := names[file.Name()] && program.CanRun(file.Path) && file.Name() != "__init__.py"
		if isZip(file.Path) || isRepeated {
			return false
		}
		names[file.Name()] = true
		owners[parseName(file.Inside).owner] = true
	}
	if len(owners) < 2 {
		return false
	}
	isIgnored := func(s source) bool { return s.Name() == "__init__.py" || testLibrary.MatchString(s.code) }
	sources := slices.DeleteFunc(sourcesIn(tree), isIgnored)
	if len(sources) == 0 || len(sources) > mostParts {
		return false
	}
	if !slices.ContainsFunc(sources, func(s source) bool { return !strings.HasPrefix(s.Inside, "src/") }) {
		return true
	}
	return slices.ContainsFunc(starts(sources), func(start source) bool {
		parts := partsFrom(start, sources)
		isAnothers := func(f File) bool { return parseName(f.Inside).owner != parseName(start.Inside).owner }
		usesAnothersSource := slices.ContainsFunc(parts, func(s source) bool { return isAnothers(s.File) })
		usesAnothersHeader := slices.ContainsFunc(tree, func(f File) bool { return isAnothers(f) && start.includes(f) })
		usesMostSources := 2*len(parts) > len(sources)
		return usesMostSources && (usesAnothersSource || usesAnothersHeader)
	})
}

// partsFrom returns a source and all that it uses, also through others. Beside a C program, that may be any source without a main.
func partsFrom(start source, sources []source) []source {
	parts := []source{start}
	for i := 0; i < len(parts); i++ { // it grows meanwhile
		for _, s := range sources {
			isKnown := slices.ContainsFunc(parts, func(part source) bool { return part.Path == s.Path })
			isUnit := start.isC() && s.isC() && !s.canStart() && ownHeader.MatchString(start.code)
			if !isKnown && (isUnit || parts[i].uses(s)) {
				parts = append(parts, s)
			}
		}
	}
	return parts
}

var ownHeader = regexp.MustCompile(`include\s*"(?:[^"\n]*/)?([^"\n]+)"`)

func (s source) includes(header File) bool {
	return slices.ContainsFunc(ownHeader.FindAllStringSubmatch(s.code, -1), func(m []string) bool { return m[1] == header.Name() })
}
