package program

import (
	"path/filepath"
	"regexp"
)

// This file lets C and C++ that was written on Windows build elsewhere.

// writeHeaders writes the tracer's headers, and those that stand in for the ones of Windows.
func writeHeaders(folder string) error {
	if err := writeTracers(folder, "*.h*"); err != nil {
		return err
	}
	return writeFile(filepath.Join(folder, "Windows.h"), tracer("windows.h")) // as Visual Studio spells it
}

var (
	callsConio    = regexp.MustCompile(`\b(getch|clrscr) *\( *\) *;`)
	declaresConio = regexp.MustCompile(`conio|curses|\b(int|char|void|define) +(getch|clrscr)\b`)
	callsVisualC  = regexp.MustCompile(`\b(scanf|printf)_s *\(`)
	// differsFromScanf matches a scanf_s that reads more after a text.
	// It has the text's size among its arguments, which scanf would take for an address.
	differsFromScanf = regexp.MustCompile(`scanf_s *\( *"[^"]*%\d*[cs\[][^"]*%`)
)

// headersLeftOut returns the headers that a program needs here, though on Windows it builds without them.
func headersLeftOut(code string) (headers []string) {
	if callsConio.MatchString(code) && !declaresConio.MatchString(code) {
		headers = append(headers, "conio.h")
	}
	if callsVisualC.MatchString(code) && !differsFromScanf.MatchString(code) {
		headers = append(headers, "visual_c.h")
	}
	return headers
}
