package program

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"unicode/utf8"
)

// pythonSettings are those of hanoi_tracer.py.
type pythonSettings struct {
	File      string   `json:"file"`
	Folder    string   `json:"folder"`
	Decoded   bool     `json:"decoded"`
	Deepest   int      `json:"deepest"`
	Functions []string `json:"functions"`
	Seen      []int    `json:"seen"`
}

// codingLine matches the comment by which a Python file names its encoding.
var codingLine = regexp.MustCompile(`\A(?:[ \t\f]*(?:#.*)?\n)?[ \t\f]*#.*coding[:=]`)

func preparePython(j *job) ([]string, error) {
	interpreter, err := find("", "install Python 3 from python.org, or with `apt install python3` or `brew install python`",
		"python3", "python", "py")
	if err != nil {
		return nil, err
	}
	settings := pythonSettings{File: j.File, Folder: j.home, Deepest: deepest, Functions: j.options.Functions, Seen: j.seenRecursing}
	if j.untraced {
		settings.Functions = []string{"no function"}
	}
	source := j.ownBytes
	pythonReadsIt := codingLine.MatchString(j.Source) || j.options.Encoding == "" && utf8.ValidString(source)
	if !pythonReadsIt || j.hadByteOrderMark {
		source = j.Source
		settings.Decoded = true
	}
	if err := j.write(j.File, source); err != nil {
		return nil, err
	}
	// The tracer has a folder of its own, where the program cannot stand in for a module that it imports.
	if err := j.writeTracers(".tracer", "hanoi_*.py"); err != nil {
		return nil, err
	}
	text, err := json.Marshal(settings)
	return append(interpreter, "-B", filepath.Join(".tracer", "hanoi_tracer.py"), string(text)), err
}
