package program

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// pythonFiles finds the modules of a Python program, by its import lines.
type pythonFiles struct {
	*job
	pkg   string   // that the main file is a module of, if it has a relative import
	first []string // the folders that are searched before Python's own
	last  []string // and those after them, in which something has been found
}

var (
	importLine = regexp.MustCompile(`(?m)(?:^|[;:]|>>>)[ \t]*import[ \t]+([^#;\n]+)`)
	fromLine   = regexp.MustCompile(`(?m)(?:^|[;:]|>>>)[ \t]*from[ \t]+(\.*)[ \t]*([\pL\w.]*)` +
		`[ \t]+import\b[ \t]*(\([^)]*|(?:\\\r?\n|[^#;\n])+)`)
	dottedName = regexp.MustCompile(`[\pL\w.]+`)
)

// findPythonFiles adds the modules of a Python program to the job's sources.
func (j *job) findPythonFiles() *pythonFiles {
	f := &pythonFiles{job: j, first: append([]string{j.main.folder()}, j.withFolders()...)}
	f.findPackage()
	for _, path := range j.with {
		if extensionOf(path) == ".py" {
			j.addSource(path)
		}
	}
	f.addImported(j.main, j.options.Entry)
	for i := 0; i < len(j.sources); i++ { // it grows meanwhile
		f.addImported(j.sources[i], j.sources[i].text)
	}
	return f
}

// findPackage finds the package of a main file that has relative imports.
// It goes up as many folders as those do, and then on while the folders are packages.
func (f *pythonFiles) findPackage() {
	levels := 0
	for _, m := range fromLine.FindAllStringSubmatch(f.main.text, -1) {
		levels = max(levels, len(m[1]))
	}
	if levels == 0 {
		return
	}
	var names []string
	folder := f.main.folder()
	for folder != filepath.Dir(folder) && (len(names) < levels || isFile(filepath.Join(folder, "__init__.py"))) {
		names = slices.Insert(names, 0, filepath.Base(folder))
		folder = filepath.Dir(folder)
	}
	f.pkg = strings.Join(names, ".")
	f.first = slices.Insert(f.first, 0, folder)
	f.addModule(folder, names, nil)
}

func (f *pythonFiles) addImported(s *source, code string) {
	for _, m := range importLine.FindAllStringSubmatch(code, -1) {
		for item := range strings.SplitSeq(m[1], ",") {
			f.addAbsolute(s, dottedName.FindString(item), nil)
		}
	}
	for _, m := range fromLine.FindAllStringSubmatch(code, -1) {
		members := dottedName.FindAllString(m[3], -1)
		if m[1] == "" {
			f.addAbsolute(s, m[2], members)
			continue
		}
		folder := filepath.Join(s.folder(), strings.Repeat("../", len(m[1])-1))
		f.addModule(folder, strings.FieldsFunc(m[2], func(r rune) bool { return r == '.' }), members)
	}
}

func (f *pythonFiles) addAbsolute(s *source, module string, members []string) {
	if module == "" {
		return
	}
	parts := strings.Split(module, ".")
	for _, folder := range f.first {
		if f.addModule(folder, parts, members) {
			return
		}
	}
	for _, folder := range f.fartherFolders(s, parts[0]) {
		if f.addModule(folder, parts, members) {
			f.last = append(f.last, folder)
			return
		}
	}
}

// fartherFolders returns those in which a module may be although it is not beside the program: above it if the
// module is a package that holds the program, and also wherever a source that changes sys.path may point.
func (f *pythonFiles) fartherFolders(s *source, top string) []string {
	const mostLevels = 3
	folders := slices.Clone(f.last)
	changesPath := strings.Contains(s.text, "sys.path") && !f.marking
	folder := s.folder()
	for range mostLevels {
		if changesPath {
			for _, name := range quotedIn(s.text) {
				folders = append(folders, filepath.Join(folder, name))
			}
		}
		if changesPath || filepath.Base(folder) == top {
			folders = append(folders, filepath.Dir(folder))
		}
		folder = filepath.Dir(folder)
	}
	return folders
}

// addModule adds a module with the packages that it is in, and those of its members that are modules.
// It reports whether it has found any.
func (f *pythonFiles) addModule(folder string, parts, members []string) (found bool) {
	for _, part := range parts {
		folder = filepath.Join(folder, part)
		s, _ := f.addSource(filepath.Join(folder, "__init__.py"))
		if s == nil {
			s, _ = f.addSource(folder + ".py")
		}
		found = found || s != nil
	}
	for _, member := range members {
		found = f.addModule(folder, []string{member}, nil) || found
	}
	return found
}
