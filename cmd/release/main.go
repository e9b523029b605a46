// Release builds the archives for Linux, macOS and Windows, each with the
// manual and the licences of all that is linked in. Run it at the project's root:
//
//	go run ./cmd/release
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

func main() {
	out := pflag.StringP("output", "o", "dist", "the folder for the archives")
	version := pflag.String("version", "", "what hanoi --version says (default: from git describe)")
	pflag.Parse()
	log.SetFlags(0)
	if err := release(*out, *version); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(out, version string) (err error) {
	if version == "" {
		version, err = output(nil, "git", "describe", "--tags", "--always", "--dirty")
		if err != nil {
			return fmt.Errorf("%w; outside a clone, give --version", err)
		}
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, archive, err := build(version, system, arch)
			if err == nil {
				err = os.WriteFile(filepath.Join(out, name), archive, 0o666)
			}
			if err != nil {
				return err
			}
			fmt.Println(filepath.Join(out, name))
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		}
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

func build(version, system, arch string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "hanoi-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("hanoi-%s-%s-%s", version, system, arch)
	dir := filepath.Join(stage, name)
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	if _, err := output(env, "go", "build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o",
		dir+string(filepath.Separator), "./cmd/hanoi"); err != nil {
		return "", nil, err
	}
	if err := cmp.Or(addManual(dir), addLicences(dir, env)); err != nil {
		return "", nil, err
	}
	var file bytes.Buffer
	if system == "windows" {
		w := zip.NewWriter(&file)
		err = cmp.Or(w.AddFS(os.DirFS(stage)), w.Close())
		return name + ".zip", file.Bytes(), err
	}
	packed := gzip.NewWriter(&file)
	w := tar.NewWriter(packed)
	err = cmp.Or(w.AddFS(os.DirFS(stage)), w.Close(), packed.Close())
	return name + ".tar.gz", file.Bytes(), err
}

func addManual(dir string) error {
	return cmp.Or(copyFile("README.md", dir), copyFile("LICENSE", dir), copyFile("NOTICE.md", dir),
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")), os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("examples")))
}

var licenceName = regexp.MustCompile(`(?i)^(licen[sc]e|copying|patents|ftl\.txt)`)

// addLicences copies those of each module in the program, and of any package that has its own. Go itself has the
// same licence as the golang.org/x modules.
func addLicences(dir string, env []string) error {
	modules, err := output(env, "go", "list", "-deps", "-f",
		"{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}\n{{$.ImportPath}}/ {{$.Dir}}{{end}}{{end}}", "./cmd/hanoi")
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
			if err := copyFile(path, filepath.Join(dir, "licences", module)); err != nil {
				return err
			}
		}
	}
	return nil
}

func copyFile(path, dir string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return cmp.Or(os.MkdirAll(dir, 0o777), os.WriteFile(filepath.Join(dir, filepath.Base(path)), text, 0o666))
}

func output(env []string, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	text, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return strings.TrimSpace(string(text)), nil
}
