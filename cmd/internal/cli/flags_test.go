package cli

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw"
)

func TestEachFlagsRowIsWhole(t *testing.T) {
	seen := map[string]bool{}
	for _, f := range allFlags() {
		if f.commands == 0 || f.help == "" || f.set == nil {
			t.Errorf("--%s lacks its commands, its help or its setter", f.name)
		}
		for _, name := range []string{f.name, f.alias, f.short} {
			if name != "" && seen[name] {
				t.Errorf("two flags are called %s", name)
			}
			seen[name] = true
		}
	}
}

func TestEveryOptionHasItsFlag(t *testing.T) {
	declared := regexp.MustCompile(` Option = "(.*)"`).FindAllSubmatch(projectFile(t, "draw/problem.go"), -1)
	if len(declared) == 0 {
		t.Fatal("no options were found")
	}
	for _, match := range declared {
		if flagFor(draw.Option(match[1])) == nil {
			t.Errorf("the option %s has no flag", match[1])
		}
	}
}

func TestHelpHasEachFlagOfACommandOnce(t *testing.T) {
	for _, c := range commands() {
		text := folder{}.hanoi("help " + c.name).stdout
		for _, name := range c.flagNames() {
			lines := regexp.MustCompile(`(?m)^  (-., |    )--`+name+` `).FindAllString(text, -1)
			if len(lines) != 1 {
				t.Errorf("%s has --%s %d times", c.name, name, len(lines))
			}
		}
	}
	overview := folder{}.hanoi("").stdout
	if lines := strings.Count(overview, "\n"); lines > 30 {
		t.Errorf("the overview has %d lines", lines)
	}
}

func TestManualNamesEveryFlagAndCommand(t *testing.T) {
	reference := string(projectFile(t, "docs/commands.md"))
	for _, f := range allFlags() {
		wantParts(t, "docs/commands.md", reference, "`--"+f.name)
	}
	for _, c := range commands() {
		wantParts(t, "docs/commands.md", reference, "`"+c.name)
	}
}

func TestLibrariesNameNoFlag(t *testing.T) {
	fs.WalkDir(os.DirFS(projectRoot), ".", func(name string, _ fs.DirEntry, _ error) error {
		if name == "cmd" || name == "examples" {
			return fs.SkipDir
		}
		isWebPage := name == "draw/internal/words/site.go" // it tells a visitor which command to run
		if !strings.HasSuffix(name, ".go") || isWebPage {
			return nil
		}
		text := string(projectFile(t, name))
		for _, f := range allFlags() {
			if strings.Contains(text, "--"+f.name) {
				t.Errorf("%s names --%s", name, f.name)
			}
		}
		return nil
	})
}

func TestALongFlagWithOneDashIsRefused(t *testing.T) {
	folder{}.wantRefusal(t, "lesson -output=week5", "--output=week5?")
	folder{}.wantRefusal(t, "tree -n 2 -out x.png", "--out?")
	folder{}.wantRefusal(t, "tree -q -theme dark", "--theme?")
	wantParts(t, "the summary", folder{}.hanoi("tree -n2 --title -output -oout.svg").stdout, "out.svg")
	wantParts(t, "the summary", folder{}.hanoi("animate -n 1 --hold 30ms --no-motion").stdout, "60ms")
}

func TestAMisspellingGetsTheNearestName(t *testing.T) {
	for line, meant := range map[string]string{
		"animat": "animate", "animation": "animate", "tree --sid": "--sideways", "tree --word": "--words", "tree --thme": "--theme",
	} {
		folder{}.wantRefusal(t, line, "did you mean "+meant+"?")
	}
	folder{}.wantRefusal(t, "tree --paper a4", "that flag is for lesson, sheet, worksheet")
}
