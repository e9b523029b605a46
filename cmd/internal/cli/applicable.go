package cli

import (
	"slices"
	"strings"
)

// Applicable returns args without the flags that are only for other commands, or for other formats than that of output.
// So one list of flags can serve for all the files of a subject. What is no known flag stays, for Run to refuse.
func Applicable(commandName, output string, args []string) (kept []string) {
	c, err := findCommand(commandName)
	if err != nil {
		return args
	}
	for len(args) > 0 && args[0] != "--" {
		name, _, hasValue := strings.Cut(args[0], "=")
		f := findFlag(func(f *flagSpec) bool { return name == "--"+f.name || f.short != "" && name == "-"+f.short })
		length := 1
		if f != nil && !f.isSwitch() && !hasValue {
			length = min(2, len(args))
		}
		if f == nil || c.takes(f) && !slices.Contains(formatOf(output).Ignores(), f.option) {
			kept = append(kept, args[:length]...)
		}
		args = args[length:]
	}
	return append(kept, args...)
}
