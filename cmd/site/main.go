// Site builds the web page that makes hanoi's pictures in a browser, as a folder for any web host.
// It needs npm. Run it at the project's root:
//
//	go run ./cmd/site -o site
package main

import (
	"bytes"
	"compress/gzip"
	"embed"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"github.com/hanoi/hanoi/cmd/internal/packaging"
)

// own has the page's scripts and style, and the licences that Pyodide's package lacks.
//
//go:embed page/*.js page/*.css page/*.py licences
var own embed.FS

const (
	enginePackage = "./cmd/site/engine"
	engineFile    = "engine.bin"
)

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

// A folder is the contents of files, by their paths.
type folder map[string][]byte

func main() {
	out := pflag.StringP("output", "o", "site", "the folder for the page")
	pflag.Parse()
	log.SetFlags(0)
	if pflag.NArg() > 0 {
		log.Fatal("site: it takes no argument; name the folder with -o")
	}
	if err := build(*out); err != nil {
		log.Fatal("site: ", err)
	}
	fmt.Printf("%s: put it on a web host, or try it with: python3 -m http.server --bind 127.0.0.1 -d %[1]s\n", *out)
}

// build writes nothing until it has every part.
func build(out string) error {
	if _, err := os.Stat(enginePackage); err != nil {
		return fmt.Errorf("%w; run it at the project's root", err)
	}
	if exists(filepath.Join(out, "index.html")) && !exists(filepath.Join(out, engineFile)) {
		return fmt.Errorf("%s has another page, which would be lost; give -o a new folder", out)
	}
	all := folder{}
	for _, part := range []func() (folder, error){pyodide.files, chineseFont.files, ownFiles, indexPage, engine} {
		files, err := part()
		if err != nil {
			return err
		}
		maps.Copy(all, files)
	}
	for name, data := range all {
		path := filepath.Join(out, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return packaging.CopyLicences(out, enginePackage, forBrowser)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func ownFiles() (folder, error) {
	files := folder{}
	names, _ := fs.Glob(own, "*/*") // the pattern is valid
	for _, name := range names {
		files[strings.TrimPrefix(name, "page/")], _ = own.ReadFile(name) // they are compiled in
	}
	// Every host serves a .txt file as text.
	for name, source := range map[string]string{"LICENSE.txt": "LICENSE", "NOTICE.txt": "NOTICE.md"} {
		text, err := os.ReadFile(source)
		if err != nil {
			return nil, err
		}
		files[name] = text
	}
	return files, nil
}

// engine returns the commands as WebAssembly, with the script by which Go runs in a browser.
// The page unpacks it, since many hosts compress no WebAssembly. Its name has no .gz, which some hosts would unpack too.
func engine() (folder, error) {
	scratch, err := os.MkdirTemp("", "hanoi-site-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	built := filepath.Join(scratch, "engine.wasm")
	if _, err := packaging.Output(forBrowser, "go", "build", "-trimpath", "-ldflags", "-s -w", "-o", built, enginePackage); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(built)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	packer.Write(module) // a buffer takes all
	packer.Close()
	root, err := packaging.Output(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	script, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return folder{engineFile: packed.Bytes(), "wasm_exec.js": script}, err
}
