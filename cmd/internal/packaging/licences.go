package packaging

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[sc]e|copying|patents|ftl\.txt)`)

// CopyLicences writes to dir/licences those of each module in a main package, and of any package that has its own.
// Env has the build's variables, such as GOOS. Go itself has the same licence as the golang.org/x modules.
func CopyLicences(dir, mainPackage string, env []string) error {
	// Each package gives two lines of a name and a folder: its module's, and its own, whose name ends in a slash.
	const template = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}\n{{$.ImportPath}}/ {{$.Dir}}{{end}}{{end}}"
	modules, err := Output(env, "go", "list", "-deps", "-f", template, mainPackage)
	if err != nil {
		return err
	}
	lines := strings.FieldsFunc(modules, func(r rune) bool { return r == '\n' })
	slices.Sort(lines)
	for _, line := range slices.Compact(lines) {
		module, source, _ := strings.Cut(line, " ")
		top, _ := filepath.Glob(filepath.Join(source, "*"))
		below, _ := filepath.Glob(filepath.Join(source, "licenses", "*"))
		files := slices.DeleteFunc(append(top, below...), func(path string) bool {
			return !licenceName.MatchString(filepath.Base(path)) || filepath.Base(path) == "licenses"
		})
		if len(files) == 0 && !strings.HasSuffix(module, "/") {
			return fmt.Errorf("no licence was found in %s; teach licenceName its file's name", module)
		}
		for _, path := range files {
			if err := CopyFile(path, filepath.Join(dir, "licences", module)); err != nil {
				return err
			}
		}
	}
	return nil
}
