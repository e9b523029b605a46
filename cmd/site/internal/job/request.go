package job

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kballard/go-shellquote"

	"github.com/hanoi/hanoi/cmd/internal/cli"
)

// A Subject is what the page draws.
type Subject string

// The subjects.
const (
	Hanoi  Subject = "hanoi"
	Python Subject = "python"
	Trace  Subject = "trace"
)

// A Request asks for one product. Its texts are those of the page's controls, and an empty one leaves its flag out.
type Request struct {
	Product string // its name
	Subject Subject

	Discs, Pegs, Rules, Code string // of Hanoi
	Depth, Theme, Lang       string
	Flags                    string // any others, as they are typed in a shell

	Name         string // of the program's file, or the trace's
	File         []byte `json:"-"`
	Entry, Input string // of a program
}

// ChineseFont is a file of the page's folder. A browser does not lend the system's fonts, so it stands in for them.
const ChineseFont = "noto-sans-sc.woff"

func (r Request) needsChineseFont() bool {
	isChinese := func(c rune) bool { return unicode.Is(unicode.Han, c) }
	return r.Lang == "zh" || strings.ContainsFunc(r.Flags+r.Entry+r.Input+string(r.File), isChinese)
}

// args returns the command line that makes a product.
func (r Request) args(p Product) ([]string, error) {
	var flags []string
	add := func(flag, value string) {
		if value != "" {
			flags = append(flags, flag, value)
		}
	}
	switch r.Subject {
	case Hanoi:
		add("-n", r.Discs)
		add("--pegs", r.Pegs)
		add("--rules", r.Rules)
		add("--code", r.Code)
	case Python:
		add("--run", r.Name)
		add("--entry", strings.TrimSpace(r.Entry))
		for line := range strings.Lines(r.Input) {
			flags = append(flags, "--input", strings.TrimSuffix(line, "\n"))
		}
	case Trace:
		add("--trace", r.Name)
	}
	if p.command != "explain" { // as in a lesson, it shows the first call's steps
		add("--depth", r.Depth)
	}
	if !p.isHandout() {
		add("--theme", r.Theme)
	}
	if r.Lang != "en" {
		add("--lang", r.Lang)
	}
	if r.needsChineseFont() {
		add("--font", ChineseFont)
	}
	output := cmp.Or(p.output, p.Name)
	add("-o", output)
	further, err := shellquote.Split(r.Flags)
	if err != nil {
		return nil, fmt.Errorf("the further options cannot be read (%w); close each quote", err)
	}
	return slices.Concat([]string{p.command}, cli.Applicable(p.command, output, append(flags, further...))), nil
}

var plainWord = regexp.MustCompile(`^[\pL\pN_.,/=:+-]+$`)

// commandLine writes arguments as the manual does: in single quotes where they need any.
func commandLine(args []string) string {
	words := []string{"hanoi"}
	for _, arg := range args {
		if !plainWord.MatchString(arg) {
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		words = append(words, arg)
	}
	return strings.Join(words, " ")
}
