package program

import "regexp"

// This file changes a program's source for [Options.Unattended]. Every line keeps its number.

var (
	// sleepCall matches the beginning of a call that sleeps, or of the program's own function of that name.
	sleepCall = regexp.MustCompile(`(\b(?:def|void|int) +)?\b((?:sleep|usleep|Sleep|sleep_for) *\( *(?:\w+ *= *)?)([^ )*=])`)
	// screenCommand matches a call of C's that clears the screen or waits for a key. Each starts a shell, which is slow.
	screenCommand = regexp.MustCompile(`(?im)(^|[\s;{)])(?:std::)?system *\( *"(?:cls|clear|pause)[^"\n]*" *\) *;`)
	// javaReader matches where a Java program begins to read its input.
	javaReader = regexp.MustCompile(`\b((?:Scanner|InputStreamReader) *\( *)System\.in\b`)
)

// byteByByte is Java's standard input, with no reading ahead.
// From a pipe, a program's first Scanner would take the lines of its second too.
const byteByByte = "new java.io.FilterInputStream(System.in) { public int available() { return 0; } " +
	"public int read(byte[] to, int at, int most) throws java.io.IOException { return super.read(to, at, 1); } }"

func unattended(code string) string {
	return javaReader.ReplaceAllString(withoutPauses(code), "${1}"+byteByByte)
}

// withoutPauses multiplies the length of each pause by 0, which reads alike in all four languages.
func withoutPauses(code string) string {
	code = screenCommand.ReplaceAllString(code, "${1}0;")
	return sleepCall.ReplaceAllStringFunc(code, func(call string) string {
		isDefinition := sleepCall.FindStringSubmatch(call)[1] != ""
		if isDefinition {
			return call
		}
		return sleepCall.ReplaceAllString(call, "${2}0*${3}")
	})
}
