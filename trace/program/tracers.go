package program

import (
	"embed"
	"io/fs"
	"path"
	"path/filepath"
)

//go:embed tracers
var tracers embed.FS

// writeTracers puts the tracers' files that match a pattern into a folder.
func writeTracers(folder, pattern string) error {
	names, _ := fs.Glob(tracers, "tracers/"+pattern) // our patterns are valid
	for _, name := range names {
		name = path.Base(name)
		if err := writeFile(filepath.Join(folder, name), tracer(name)); err != nil {
			return err
		}
	}
	return nil
}

// tracer returns the text of one of the tracers' files.
func tracer(name string) string {
	text, _ := tracers.ReadFile("tracers/" + name) // they are compiled in
	return string(text)
}
