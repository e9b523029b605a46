package words

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/unicode/norm"
)

// An entry is one text of a file, under its whole dotted key.
type entry struct {
	key, text string
	line      int
}

// longestPhrase is in characters.
const longestPhrase = 400

// entries lists the texts of a TOML file.
func entries(file []byte) ([]entry, error) {
	r := entryReader{file: file, line: 1, lineOf: map[string]int{}}
	var parser unstable.Parser
	var table []string // the key of the latest [section]
	parser.Reset(file)
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind != unstable.KeyValue {
			table = r.key(node)
			continue
		}
		if err := r.add(table, node); err != nil {
			return nil, err
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		const fix = `write it as key = "text", with straight quotes, and quote a key that is not in plain letters`
		line := parser.Shape(parser.Range(fault.Highlight)).Start.Line
		return nil, fmt.Errorf("line %d is not TOML (%s); %s", line, fault.Message, fix)
	}
	return r.entries, nil
}

// An entryReader collects the entries of a file, and knows which line it is on.
type entryReader struct {
	file    []byte
	offset  int // of the latest key
	line    int // of that key
	entries []entry
	lineOf  map[string]int // each key so far
}

// key returns the parts of a node's dotted key, and moves on to its line.
func (r *entryReader) key(node *unstable.Node) (parts []string) {
	keys := node.Key()
	for keys.Next() {
		offset := int(keys.Node().Raw.Offset)
		r.line += bytes.Count(r.file[r.offset:offset], []byte("\n"))
		r.offset = offset
		parts = append(parts, norm.NFC.String(string(keys.Node().Data)))
	}
	return parts
}

// add adds the text of a node in a table, or all the texts of an inline table.
func (r *entryReader) add(table []string, node *unstable.Node) error {
	path := slices.Concat(table, r.key(node))
	value := node.Value()
	if value.Kind == unstable.InlineTable {
		children := value.Children()
		for children.Next() {
			if err := r.add(path, children.Node()); err != nil {
				return err
			}
		}
		return nil
	}
	e := entry{key: strings.Join(path, "."), text: norm.NFC.String(string(value.Data)), line: r.line}
	switch {
	case value.Kind != unstable.String:
		return fmt.Errorf(`line %d: %s is not a text; put it in "quotes"`, e.line, e.key)
	case r.lineOf[e.key] > 0:
		return fmt.Errorf("line %d: %s is on line %d too; keep one", e.line, e.key, r.lineOf[e.key])
	case strings.ContainsFunc(e.text, unicode.IsControl) || utf8.RuneCountInString(e.text) > longestPhrase:
		return fmt.Errorf("line %d: keep %s to one line of text, of %d characters at most", e.line, e.key, longestPhrase)
	}
	r.entries = append(r.entries, e)
	r.lineOf[e.key] = e.line
	return nil
}
