package roster

import (
	"bytes"
	"encoding/csv"
	"io"
	"slices"
	"strings"
)

// A cell knows where it stands in its file, so that it can be replaced while every other byte stays.
type cell struct {
	text       string
	start, end int // with its quotes
}

type row []cell

// text returns the text in a column, or nothing if the row is shorter.
func (r row) text(column int) string {
	if column < 0 || column >= len(r) {
		return ""
	}
	return r[column].text
}

const byteOrderMark = "\ufeff"

// parseRows returns the rows of a CSV file that are not blank.
func parseRows(data []byte, separator rune) (rows []row, err error) {
	// Carriage returns and the byte order mark become newlines, so every cell keeps its offset. The reader skips empty lines.
	plain := bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	if bytes.HasPrefix(plain, []byte(byteOrderMark)) {
		copy(plain, strings.Repeat("\n", len(byteOrderMark)))
	}
	lineStarts := []int{0}
	for line := range bytes.Lines(plain) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	reader := csv.NewReader(bytes.NewReader(plain))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	for {
		texts, err := reader.Read()
		if err == io.EOF {
			return rows, nil
		}
		if err != nil {
			return nil, err
		}
		cells := make(row, len(texts))
		end := len(bytes.TrimSuffix(plain[:reader.InputOffset()], []byte("\n")))
		for i, text := range slices.Backward(texts) {
			line, column := reader.FieldPos(i)
			cells[i] = cell{text: strings.TrimSpace(text), start: lineStarts[line-1] + column - 1, end: end}
			end = cells[i].start - 1
		}
		if slices.ContainsFunc(cells, func(c cell) bool { return c.text != "" }) {
			rows = append(rows, cells)
		}
	}
}

// replaced returns a file with other texts in some of its cells. The cells must be in the order of the file.
func replaced(data []byte, separator rune, cells []cell) []byte {
	var out bytes.Buffer
	done := 0
	for _, c := range cells {
		out.Write(data[done:c.start])
		wasQuoted := c.start < c.end && data[c.start] == '"'
		if wasQuoted || strings.ContainsRune(c.text, separator) {
			out.WriteString(`"` + c.text + `"`)
		} else {
			out.WriteString(c.text)
		}
		done = c.end
	}
	out.Write(data[done:])
	return out.Bytes()
}
