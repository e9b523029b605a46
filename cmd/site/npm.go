package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/hanoi/hanoi/cmd/internal/packaging"
	"github.com/hanoi/hanoi/cmd/site/internal/job"
)

// An npmPackage is one version of a package, of which the page takes some files. None of its scripts is run.
type npmPackage struct {
	spec      string
	integrity string            // as `npm view SPEC dist.integrity` prints it
	wanted    map[string]string // a file's place in the page's folder, by its path in the package
}

var pyodide = npmPackage{
	spec:      "pyodide@314.0.8",
	integrity: "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
	wanted: map[string]string{
		"pyodide.mjs":       "pyodide/pyodide.js", // not every host knows that an .mjs file is a script
		"pyodide.asm.mjs":   "pyodide/pyodide.asm.js",
		"pyodide.asm.wasm":  "pyodide/pyodide.asm.wasm",
		"pyodide-lock.json": "pyodide/pyodide-lock.json",
		"python_stdlib.zip": "pyodide/python_stdlib.zip",
	},
}

var chineseFont = npmPackage{
	spec:      "@fontsource/noto-sans-sc@5.3.1",
	integrity: "sha512-YxZ/VWAWo9FWzH08Q6fGTzIW6vYNP2TMhUFCnfhlimbhdXnWrxJLrzX3KWt2FKnV0s8XiM5vjpGHQiyFRlTj0w==",
	wanted: map[string]string{
		"files/noto-sans-sc-chinese-simplified-400-normal.woff": job.ChineseFont,
		"LICENSE": "licences/noto-sans-sc.txt",
	},
}

// files has npm fetch the package, or take it from its cache.
func (p npmPackage) files() (folder, error) {
	scratch, err := os.MkdirTemp("", "hanoi-site-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	name, err := packaging.Output(nil, "npm", "pack", "--loglevel=error", "--ignore-scripts", "--prefer-offline",
		"--pack-destination", scratch, p.spec)
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("it needs npm on the PATH; install Node.js, or take the page from a release")
	}
	if err != nil {
		return nil, err
	}
	archive, err := os.ReadFile(filepath.Join(scratch, name))
	if err != nil {
		return nil, err
	}
	return p.unpack(archive)
}

func (p npmPackage) unpack(archive []byte) (folder, error) {
	sum := sha512.Sum512(archive)
	if got := "sha512-" + base64.StdEncoding.EncodeToString(sum[:]); got != p.integrity {
		return nil, fmt.Errorf("%s has the hash %s, which is not the pinned one; check npm's registry and cache", p.spec, got)
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, err
	}
	entries := tar.NewReader(unzipped)
	files := folder{}
	for len(files) < len(p.wanted) {
		entry, err := entries.Next()
		if err != nil {
			return nil, fmt.Errorf("%s lacks a file that the page needs: %w", p.spec, err)
		}
		if place, isWanted := p.wanted[strings.TrimPrefix(entry.Name, "package/")]; isWanted {
			files[place], err = io.ReadAll(entries)
			if err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}
