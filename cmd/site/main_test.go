package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/hanoi/hanoi/cmd/internal/packaging"
)

var (
	givenSite = flag.String("site", "", "test the page in this folder, in place of building it")
	update    = flag.Bool("update", false, "remake the picture of docs/web.md")
	scratch   string // lasts for all tests
)

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "hanoi-site-test-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	if err := os.Chdir("../.."); err != nil { // the page is built at the project's root
		log.Fatal(err)
	}
	m.Run()
}

// buildOnce builds the page and the command for all tests.
var buildOnce = sync.OnceValue(func() error {
	if _, err := packaging.Output(nil, "go", "build", "-ldflags=-s -w", "-o", scratch, "./cmd/hanoi"); err != nil || *givenSite != "" {
		return err
	}
	return build(filepath.Join(scratch, "site"))
})

// builtSite returns the page's folder. Outside CI it skips the test.
func builtSite(t testing.TB) string {
	t.Helper()
	if os.Getenv("CI") != "true" {
		t.Skip("it is slow, and needs npm and browsers; set CI=true to run it")
	}
	if err := buildOnce(); err != nil {
		t.Fatal(err)
	}
	if *givenSite != "" {
		return *givenSite
	}
	return filepath.Join(scratch, "site")
}

func TestTheFolderHasItsLicences(t *testing.T) {
	site := builtSite(t)
	for name, words := range map[string]string{
		"NOTICE.txt":                "Pyodide",
		"licences/pyodide.txt":      "Mozilla Public License",
		"licences/python.txt":       "PYTHON SOFTWARE FOUNDATION",
		"licences/noto-sans-sc.txt": "SIL OPEN FONT LICENSE",
		"licences/github.com/kballard/go-shellquote/LICENSE": "Permission is hereby granted",
	} {
		if !strings.Contains(string(read(t, site, name)), words) {
			t.Errorf("%s lacks %q", name, words)
		}
	}
}

func TestAPackageWithAnotherHashIsRefused(t *testing.T) {
	_, err := pyodide.unpack([]byte("another package"))
	if err == nil || !strings.Contains(err.Error(), "not the pinned one") {
		t.Errorf("got %v", err)
	}
}

func TestWithoutNpmNothingIsWritten(t *testing.T) {
	t.Setenv("PATH", "")
	out := t.TempDir()
	err := build(out)
	written, _ := os.ReadDir(out)
	if err == nil || !strings.Contains(err.Error(), "it needs npm") || len(written) > 0 {
		t.Errorf("got %v and %v", err, written)
	}
}

func TestAnotherPageIsNotReplaced(t *testing.T) {
	out := t.TempDir()
	write(t, filepath.Join(out, "index.html"), []byte("her course"))
	err := build(out)
	if err == nil || !strings.Contains(err.Error(), "give -o a new folder") || string(read(t, out, "index.html")) != "her course" {
		t.Errorf("got %v", err)
	}
}
