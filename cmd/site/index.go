package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/hanoi/hanoi/cmd/site/internal/job"
	"github.com/hanoi/hanoi/draw"
)

//go:embed page/index.html
var indexText string

// An example is a program of examples/programs that the page offers.
type example struct{ Name, Phrase string }

var examples = []example{
	{"factorial.py", "factorial"}, {"fib.py", "fibonacci"}, {"search.py", "search"}, {"mergesort.py", "sort"},
	{"maze.py", "maze"}, {"height.py", "height"}, {"koch.py", "turtle"},
}

// phrases are those of the page in one language, by their keys in the section "site".
type phrases map[string]string

// pageData is what the page's script gets.
type pageData struct {
	Words    map[string]phrases `json:"words"`    // by language
	Examples map[string]string  `json:"examples"` // their texts, by their names
}

// indexPage returns index.html. It holds the first film, so that this shows before the engine has loaded.
func indexPage() (folder, error) {
	data, err := readPageData()
	if err != nil {
		return nil, err
	}
	first := job.Make(context.Background(), job.Request{Product: job.Views[0].Name, Subject: job.Hanoi, Discs: "4"}, job.Host{})
	if first.Failure != "" {
		return nil, errors.New(first.Messages)
	}
	policy, err := securityPolicy(first.Data)
	if err != nil {
		return nil, err
	}
	page, err := template.New("index").Funcs(templateFunctions(data.Words["en"])).Parse(indexText)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = page.Execute(&text, struct {
		Data             pageData
		Policy           string
		Languages        []string
		Examples         []example
		Views, Downloads []job.Product
		First            job.Result
		FirstPlayer      string
	}{data, policy, draw.Langs(), examples, job.Views, job.Downloads, first, string(first.Data)})
	return folder{"index.html": text.Bytes()}, err
}

func templateFunctions(english phrases) template.FuncMap {
	return template.FuncMap{
		// say writes an element that holds a phrase. The script puts in that of the visitor's language.
		"say": func(element, key string) (template.HTML, error) {
			if english[key] == "" {
				return "", fmt.Errorf("there is no phrase site.%s", key)
			}
			tag, _, _ := strings.Cut(element, " ")
			return template.HTML(fmt.Sprintf(`<%s data-say="%s">%s</%s>`, element, key, html.EscapeString(english[key]), tag)), nil
		},
		"format": func(name string) string { return strings.ToUpper(strings.TrimPrefix(path.Ext(name), ".")) },
	}
}

func readPageData() (pageData, error) {
	data := pageData{Words: map[string]phrases{}, Examples: map[string]string{}}
	for _, lang := range draw.Langs() {
		words, err := draw.WordsIn(lang)
		if err != nil {
			return data, err
		}
		var file bytes.Buffer
		if err := words.Write(&file); err != nil {
			return data, err
		}
		var catalogue struct{ Site phrases }
		if err := toml.Unmarshal(file.Bytes(), &catalogue); err != nil {
			return data, err
		}
		data.Words[lang] = catalogue.Site
	}
	for _, e := range examples {
		text, err := os.ReadFile(filepath.Join("examples", "programs", e.Name))
		if err != nil {
			return data, err
		}
		data.Examples[e.Name] = string(text)
	}
	return data, nil
}

// securityPolicy lets the page ask only for its own host's files. A player in its frame is bound by the same policy,
// so that names the player's scripts, which are alike in every player, by their hashes.
// Workers may come only from blobs, since only those inherit a policy that no server has sent.
func securityPolicy(player []byte) (string, error) {
	document, err := html.Parse(bytes.NewReader(player))
	if err != nil {
		return "", err
	}
	scripts := "script-src 'self' 'wasm-unsafe-eval'"
	for node := range document.Descendants() {
		isData := slices.Contains(node.Attr, html.Attribute{Key: "type", Val: "application/json"})
		if node.DataAtom == atom.Script && node.FirstChild != nil && !isData {
			sum := sha256.Sum256([]byte(node.FirstChild.Data))
			scripts += " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
		}
	}
	return strings.Join([]string{
		"default-src 'none'", scripts, "worker-src blob:", "connect-src 'self'", "style-src 'self' 'unsafe-inline'",
		"img-src blob: data:", "font-src data:", "base-uri 'none'", "form-action 'none'",
	}, "; "), nil
}
