// Package textfile reads a text file as people save it: UTF-8, or UTF-16 with a byte order mark, with any line ends.
package textfile

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLong says that a file has more bytes than its limit.
var ErrTooLong = errors.New("the file is too long")

// Read returns the text of a file of at most limit bytes, as UTF-8 with \n for each line end.
// Bytes that do not decode become U+FFFD.
func Read(r io.Reader, limit int) ([]byte, error) { return ReadIn(unicode.UTF8, r, limit) }

// ReadIn is Read for a file in another encoding. A byte order mark still has the last word.
func ReadIn(declared encoding.Encoding, r io.Reader, limit int) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > limit {
		return nil, ErrTooLong
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(declared.NewDecoder()), raw)
	if bytes.ContainsRune(text, '\r') { // ReplaceAll copies the whole file even if it finds nothing
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return text, err
}
