//go:build !js

package program

import (
	"cmp"
	"fmt"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// encodingNamed returns UTF-8 for no name.
func encodingNamed(name string) (encoding.Encoding, error) {
	named, err := htmlindex.Get(cmp.Or(name, "utf-8"))
	if err != nil {
		return nil, &Error{Fault: NoEncoding,
			Reason: fmt.Sprintf("%q is no known encoding; try utf-8, latin1, windows-1251, gbk, big5, shift_jis or euc-kr", name)}
	}
	return named, nil
}
