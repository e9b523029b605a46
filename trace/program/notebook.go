package program

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// mostNotebook is its limit in bytes. Most of them are saved pictures.
const mostNotebook = 64 << 20

// A cellText is saved either whole or as a list of lines.
type cellText string

func (t *cellText) UnmarshalJSON(raw []byte) error {
	var lines []string
	if json.Unmarshal(raw, &lines) != nil {
		return json.Unmarshal(raw, (*string)(t))
	}
	*t = cellText(strings.Join(lines, ""))
	return nil
}

// notebookCode returns the code cells of a Jupyter notebook as one Python file.
func notebookCode(raw []byte) (string, error) {
	var notebook struct {
		Metadata struct{ Kernelspec struct{ Language string } }
		Cells    []struct {
			Type   string `json:"cell_type"`
			Source cellText
		}
	}
	if json.Unmarshal(raw, &notebook) != nil || notebook.Cells == nil {
		return "", &Error{Fault: NoCompile, Reason: "it cannot be read as a notebook; open it in Jupyter, and save it again"}
	}
	language := cmp.Or(notebook.Metadata.Kernelspec.Language, "python")
	if !strings.HasPrefix(strings.ToLower(language), "python") {
		return "", &Error{Fault: NotSource, Reason: "only a Python notebook can be run, and this one is in " + language}
	}
	var cells []string
	for _, cell := range notebook.Cells {
		code := pythonOfCell(string(cell.Source))
		if cell.Type == "code" && code != "" {
			cells = append(cells, code+"\n")
		}
	}
	return strings.Join(cells, "\n"), nil
}

var (
	cellMagic = regexp.MustCompile(`\A\s*%%(\w+).*\n?`)
	// lineMagic matches a magic, a shell line, an assignment from either, and a request for help.
	lineMagic = regexp.MustCompile(`^(\s*)(?:(?:[\w, ]+=\s*)?(?:%[a-zA-Z]|![^=])|\?|[\w.]+\?+\s*$)`)
	// pythonMagics are the cell magics whose cells hold plain Python.
	pythonMagics = []string{"time", "timeit", "capture", "prun"}
	// textOrBracket matches what decides whether a line begins a statement.
	textOrBracket = regexp.MustCompile(`(?s)""".*?(?:"""|\z)|'''.*?(?:'''|\z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#[^\n]*|[][(){}]`)
)

// pythonOfCell leaves out what only Jupyter understands.
func pythonOfCell(cell string) string {
	cell = strings.ReplaceAll(cell, "\r\n", "\n")
	if m := cellMagic.FindStringSubmatch(cell); m != nil {
		if !slices.Contains(pythonMagics, m[1]) {
			return ""
		}
		cell = cell[len(m[0]):]
	}
	code := ""
	for line := range strings.Lines(cell) {
		m := lineMagic.FindStringSubmatch(line)
		switch {
		case m == nil || endsInsideStatement(code):
			code += line
		case m[1] != "": // its block may have no other statement
			code += m[1] + "pass\n"
		}
	}
	return strings.TrimRight(code, " \t\n")
}

func endsInsideStatement(code string) bool {
	depth := 0
	for _, at := range textOrBracket.FindAllStringIndex(code, -1) {
		switch {
		case at[1] == len(code): // only an open text takes in the last line end
			return true
		case strings.ContainsRune("([{", rune(code[at[0]])):
			depth++
		case strings.ContainsRune(")]}", rune(code[at[0]])):
			depth--
		}
	}
	return depth > 0 || strings.HasSuffix(code, "\\\n")
}
