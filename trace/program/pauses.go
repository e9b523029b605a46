package program

import "regexp"

// This file takes the pauses out of a program's source, for [Options.SkipPauses]. Every line keeps its number.

var (
	// sleepCall matches the beginning of a call that sleeps, or of the program's own function of that name.
	sleepCall = regexp.MustCompile(`(\b(?:def|void|int) +)?\b((?:sleep|usleep|Sleep|sleep_for) *\( *)([^ )])`)
	// screenCommand matches a call of C's that clears the screen or waits for a key. Each starts a shell, which is slow.
	screenCommand = regexp.MustCompile(`(?im)(^|[\s;{)])(?:std::)?system *\( *"(?:cls|clear|pause)[^"\n]*" *\) *;`)
)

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
