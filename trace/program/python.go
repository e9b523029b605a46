package program

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"
)

func preparePython(j *job) ([]string, error) {
	python, err := find("", "install Python 3 from python.org, or with `apt install python3` or `brew install python`",
		"python3", "python", "py")
	if err != nil {
		return nil, err
	}
	// The tracer has a folder of its own, where the program cannot stand in for a module that it imports.
	script := filepath.Join(".tracer", "tracer.py")
	return append(python, "-B", script, j.File, j.home, strconv.Itoa(deepest), strings.Join(j.options.Functions, ",")),
		cmp.Or(j.write(script, tracer("tracer.py")), j.write(j.File, j.Source))
}
