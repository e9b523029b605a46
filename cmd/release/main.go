// Release builds the archives for Linux, macOS and Windows, each with the
// manual and the licences of all that is linked in, and that of the web page.
// It needs npm for the page. Run it at the project's root:
//
//	go run ./cmd/release
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/hanoi/hanoi/cmd/internal/packaging"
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
		version, err = packaging.Output(nil, "git", "describe", "--tags", "--always", "--dirty")
		if err != nil {
			return fmt.Errorf("%w; outside a clone, give --version", err)
		}
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	save := func(name string, archive []byte) error {
		fmt.Println(filepath.Join(out, name))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		return os.WriteFile(filepath.Join(out, name), archive, 0o666)
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, archive, err := build(version, system, arch)
			if err != nil {
				return err
			}
			if err := save(name, archive); err != nil {
				return err
			}
		}
	}
	name, archive, err := buildSite(version)
	if err != nil {
		return err
	}
	if err := save(name, archive); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// build returns the archive for one system and processor.
func build(version, system, arch string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "hanoi-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("hanoi-%s-%s-%s", version, system, arch)
	dir := filepath.Join(stage, name)
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	linkFlags := "-s -w -X main.version=" + version
	_, err = packaging.Output(env, "go", "build", "-trimpath", "-ldflags", linkFlags, "-o", dir+string(filepath.Separator), "./cmd/hanoi")
	if err != nil {
		return "", nil, err
	}
	if err := addManual(dir); err != nil {
		return "", nil, err
	}
	if err := packaging.CopyLicences(dir, "./cmd/hanoi", env); err != nil {
		return "", nil, err
	}
	if system == "windows" {
		archive, err = zipOf(stage)
		return name + ".zip", archive, err
	}
	archive, err = tarOf(stage)
	return name + ".tar.gz", archive, err
}

// buildSite returns the archive of the web page, whose folder has its own licences.
func buildSite(version string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "hanoi-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("hanoi-%s-site", version)
	if _, err := packaging.Output(nil, "go", "run", "./cmd/site", "-o", filepath.Join(stage, name)); err != nil {
		return "", nil, err
	}
	archive, err = zipOf(stage)
	return name + ".zip", archive, err
}

func zipOf(dir string) ([]byte, error) {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	if err := w.AddFS(os.DirFS(dir)); err != nil {
		return nil, err
	}
	err := w.Close()
	return file.Bytes(), err
}

func tarOf(dir string) ([]byte, error) {
	var file bytes.Buffer
	packed := gzip.NewWriter(&file)
	w := tar.NewWriter(packed)
	if err := w.AddFS(os.DirFS(dir)); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	err := packed.Close()
	return file.Bytes(), err
}

func addManual(dir string) error {
	for _, name := range []string{"README.md", "LICENSE", "NOTICE.md"} {
		if err := packaging.CopyFile(name, dir); err != nil {
			return err
		}
	}
	for _, name := range []string{"docs", "examples"} {
		if err := os.CopyFS(filepath.Join(dir, name), os.DirFS(name)); err != nil {
			return err
		}
	}
	return nil
}
