package class

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// asPlainText returns a text entry, which comes as a web page, as the lines that its student typed.
func asPlainText(page File) File {
	text := page
	text.Open = func() (io.ReadCloser, error) {
		data, err := page.Read(mostFileBytes)
		if err != nil {
			return nil, err
		}
		root, err := html.Parse(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		var lines strings.Builder
		writeText(&lines, root)
		return io.NopCloser(strings.NewReader(lines.String())), nil
	}
	return text
}

var (
	notTyped   = []string{"head", "script", "style", "h1"} // Canvas puts the assignment's name into a heading
	endingLine = []string{"br", "p", "div", "li", "tr", "pre"}
)

func writeText(lines *strings.Builder, node *html.Node) {
	if node.Type == html.TextNode {
		lines.WriteString(strings.ReplaceAll(node.Data, "\u00a0", " "))
		return
	}
	if slices.Contains(notTyped, node.Data) {
		return
	}
	for child := range node.ChildNodes() {
		writeText(lines, child)
	}
	if node.Data == "td" {
		lines.WriteString(" ")
	} else if slices.Contains(endingLine, node.Data) {
		lines.WriteString("\n")
	}
}
