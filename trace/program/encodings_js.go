package program

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// encodingNamed returns UTF-8. A browser has no file to decode, and is spared the download of the other encodings' tables.
func encodingNamed(string) (encoding.Encoding, error) { return unicode.UTF8, nil }
