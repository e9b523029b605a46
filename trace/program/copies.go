package program

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/dialect"
)

// A program sees only copies of the user's files. They lie in the temporary folder under their
// whole paths, so that a relative path leads from one to another as it does on the user's side.

// Limits of the data that is copied, since the program's folder may hold anything.
const (
	mostNamedBytes = 256 << 20 // of what the program names
	mostOtherBytes = 16 << 20  // of the rest of its folder
	mostEntries    = 1000      // files and folders, of each of the two
)

const temporaryPrefix = "hanoi-run-"

// copies returns the folder that has all copies.
func (j *job) copies() string { return filepath.Join(j.folder, "files") }

// copyOf returns the path of the copy of a file or a folder.
func (j *job) copyOf(path string) string {
	volume := filepath.VolumeName(path)
	return filepath.Join(j.copies(), strings.TrimSuffix(volume, ":"), path[len(volume):])
}

// relative returns the path by which a compiler, which runs in the copy of the program's folder, finds a copy.
func (j *job) relative(path string) string {
	short, _ := filepath.Rel(j.copyOf(j.main.folder()), j.copyOf(path)) // both are absolute
	if strings.HasPrefix(short, "-") || strings.HasPrefix(short, "@") {
		return "./" + short
	}
	return short
}

// writeSources writes the copies of the sources, with some texts in place of their own.
func (j *job) writeSources(changed map[*source]string) error {
	for _, s := range j.sources {
		text, isChanged := changed[s]
		if !isChanged {
			text = s.code
		}
		if err := writeFile(j.copyOf(s.path), text); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o600)
}

var (
	mayUseFiles = regexp.MustCompile(`(?i)open|file|path|[fd]stream|dir|glob\b|os\.walk|load|read_|fromtxt|import_|__import__|new In\b`)
	quotedText  = regexp.MustCompile(`"([^"\n]{1,200})"|'([^'\n]{1,200})'`)
)

// quotedIn returns the short texts that stand between quotes in a source.
func quotedIn(text string) (texts []string) {
	for _, m := range quotedText.FindAllStringSubmatch(text, -1) {
		texts = append(texts, m[1]+m[2])
	}
	return texts
}

// copyData copies what the program may read by a relative path: first what it or its user names, and then its folder, from the top down.
func (j *job) copyData() {
	all := j.sources.joined()
	names := slices.Concat(j.options.Args, j.options.Input)
	usesFiles := mayUseFiles.MatchString(all + j.options.Entry)
	if usesFiles {
		names = slices.Concat(names, quotedIn(j.options.Entry), quotedIn(all))
	}
	var named []string
	for _, name := range names {
		path := filepath.Join(j.main.folder(), name)
		down, _ := filepath.Rel(path, j.main.folder()) // both are absolute
		holdsProgram := filepath.IsLocal(down)
		if !holdsProgram && (filepath.IsLocal(name) || !j.marking) {
			named = append(named, path)
		}
	}
	for _, path := range j.with {
		if j.Language == dialect.Python.Name || isFile(path) && extensionOf(path) != ".jar" { // a Python library may have more than sources
			named = append(named, path)
		}
	}
	j.copyWithin(mostNamedBytes, named)
	if usesFiles {
		j.copyWithin(mostOtherBytes, []string{j.main.folder()})
	}
	if usesFiles && !j.marking {
		j.copyFromProject(names)
	}
}

// copyFromProject copies each named file that is missing beside the program, but lies in a folder above it.
// An editor runs a program in its project's folder, and not in src.
func (j *job) copyFromProject(names []string) {
	const mostLevels = 6
	bytesLeft := int64(mostOtherBytes)
	for _, name := range names {
		wanted := filepath.Join(j.main.folder(), name)
		if !filepath.IsLocal(name) || isFile(wanted) {
			continue
		}
		folder := j.main.folder()
		for range mostLevels {
			folder = filepath.Dir(folder)
			info, err := os.Stat(filepath.Join(folder, name))
			if err == nil && info.Mode().IsRegular() && info.Size() <= bytesLeft {
				bytesLeft -= copyFile(filepath.Join(folder, name), j.copyOf(wanted), info.Size())
				break
			}
		}
	}
}

// copyWithin copies files and folders as far as the limits allow. The program may not need one, so a failure is no reason to stop.
func (j *job) copyWithin(bytesLeft int64, paths []string) {
	given := len(paths)
	for i := 0; i < len(paths); i++ {
		path := paths[i]
		info, err := os.Stat(path)
		switch {
		case err != nil:
		case info.IsDir():
			os.MkdirAll(j.copyOf(path), 0o700)
			entries, _ := os.ReadDir(path)
			for _, entry := range entries {
				isLeftOut := strings.HasPrefix(entry.Name(), temporaryPrefix) || entry.IsDir() && strings.HasPrefix(entry.Name(), ".")
				if !isLeftOut && len(paths) < given+mostEntries {
					paths = append(paths, filepath.Join(path, entry.Name()))
				}
			}
		case info.Mode().IsRegular() && info.Size() <= bytesLeft:
			bytesLeft -= copyFile(path, j.copyOf(path), info.Size())
		}
	}
}

// copyFile returns how many bytes it has copied. It leaves alone a copy that is there.
func copyFile(from, to string, size int64) int64 {
	in, err := os.Open(from)
	if err != nil {
		return 0
	}
	defer in.Close()
	os.MkdirAll(filepath.Dir(to), 0o700)
	out, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return 0
	}
	defer out.Close()
	copied, _ := io.CopyN(out, in, size)
	return copied
}
