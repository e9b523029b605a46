package program

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// pythonSettings are those of hanoi_tracer.py.
type pythonSettings struct {
	Files     []pythonFile `json:"files"`
	Folder    string       `json:"folder"`
	Package   string       `json:"package"`
	First     []string     `json:"first"`
	Last      []string     `json:"last"`
	Entry     string       `json:"entry"`
	Doctests  bool         `json:"doctests"`
	Deepest   int          `json:"deepest"`
	Functions []string     `json:"functions"`
	Seen      []int        `json:"seen"`
}

type pythonFile struct {
	Path    string `json:"path"`
	Decoded bool   `json:"decoded"`
}

// codingLine matches the comment by which a Python file names its encoding.
var codingLine = regexp.MustCompile(`\A(?:[ \t\f]*(?:#.*)?\n)?[ \t\f]*#.*coding[:=]`)

// pythonVariables make a run the same on every machine.
var pythonVariables = []string{"PYTHONHASHSEED=0", "PYTHONUTF8=1"}

// pythonSettings returns all but the places of the files.
func (j *job) pythonSettings() pythonSettings {
	return pythonSettings{
		Entry: j.options.Entry, Doctests: j.runsDoctests,
		Deepest: deepest, Functions: j.options.Functions, Seen: j.seenRecursing,
	}
}

func preparePython(j *job) ([]string, error) {
	files := j.findPythonFiles()
	settings := j.pythonSettings()
	settings.Folder = j.copies()
	settings.Package = files.pkg
	settings.First = j.copiesOf(files.first)
	settings.Last = j.copiesOf(files.last)
	decoded := map[*source]string{}
	for _, s := range j.sources {
		pythonReadsIt := codingLine.MatchString(s.text) || j.options.Encoding == "" && utf8.ValidString(s.code)
		isDecoded := !pythonReadsIt || s.hadByteOrderMark
		if isDecoded {
			decoded[s] = s.text
		}
		settings.Files = append(settings.Files, pythonFile{Path: j.copyOf(s.path), Decoded: isDecoded})
	}
	if err := j.writeSources(decoded); err != nil {
		return nil, err
	}
	if j.plain {
		return j.plainPython(settings), nil
	}
	// The tracer has a folder of its own, where the program cannot stand in for a module that it imports.
	// Python keeps their compiled forms there too.
	tracerFolder, err := j.cached(func(folder string) error { return writeTracers(folder, "hanoi_*.py") })
	if err != nil {
		return nil, err
	}
	text, _ := json.Marshal(settings) // they always have their JSON
	settingsFile := filepath.Join(j.folder, "settings.json")
	command := slices.Concat(j.tool, []string{filepath.Join(tracerFolder, "hanoi_main.py"), settingsFile})
	return command, writeFile(settingsFile, string(text))
}

func (j *job) copiesOf(paths []string) []string {
	copies := []string{}
	for _, path := range paths {
		if !slices.Contains(copies, j.copyOf(path)) {
			copies = append(copies, j.copyOf(path))
		}
	}
	return copies
}

// plainPython returns the command that a user would type. It writes unbuffered, so a program that is stopped loses no output.
func (j *job) plainPython(settings pythonSettings) []string {
	folders := slices.Concat(settings.First[1:], settings.Last)
	start := []string{j.copyOf(j.main.path)}
	if settings.Package != "" {
		folders = append(folders, settings.First[0])
		start = []string{"-m", settings.Package + "." + stemOf(j.main.path)}
	}
	j.extraVariables = []string{"PYTHONPATH=" + strings.Join(folders, string(filepath.ListSeparator))}
	return slices.Concat(j.tool, []string{"-B", "-u"}, start)
}
