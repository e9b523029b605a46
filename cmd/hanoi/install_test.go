package main

import (
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/cmd/internal/cli"
)

// projectCopy returns a folder that holds the project's sources.
func projectCopy(t *testing.T, programs ...string) folder {
	f := newFolder(t, append(programs, "cp")...)
	args := []string{"-R"}
	for _, name := range []string{"cmd", "draw", "trace", "solver", "examples", "testdata", "go.mod", "go.sum"} {
		args = append(args, filepath.Join(project, name))
	}
	f.run("cp", append(args, f.path)...)
	return f
}

func TestInstalledProgramNeedsNothingElse(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	const module = "github.com/hanoi/hanoi"
	clone := projectCopy(t, "git")
	clone.run("git", "init", "-q", "-b", "main")
	clone.run("git", "add", ".")
	clone.run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false", "commit", "-qm", "Test")
	commit := clone.run("git", "rev-parse", "HEAD")[:12]
	cache := strings.TrimSpace(clone.run("go", "env", "GOMODCACHE"))

	for target, from := range map[string]folder{"./cmd/hanoi": clone, module + "/cmd/hanoi@main": newFolder(t)} {
		bin := t.TempDir()
		install := from.command("go", "install", target)
		install.Env = append(os.Environ(), "GOBIN="+bin, "GOFLAGS=-buildvcs=auto -modcacherw")
		if from != clone { // git is sent to the clone, and the other modules come from this machine's cache
			install.Env = append(install.Env, "GOMODCACHE="+t.TempDir(), "GOPROXY=file://"+filepath.ToSlash(cache)+"/cache/download",
				"GONOPROXY="+module, "GOSUMDB=off",
				"GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://"+clone.path+".insteadOf",
				"GIT_CONFIG_VALUE_0=https://"+module)
		}
		r := from.try(install)
		if r.status != cli.Done {
			t.Fatalf("go install %s: %+v", target, r)
		}
		empty := newFolder(t)
		for arg, want := range map[string]string{"lesson": "worksheet-key.pdf", "--version": commit} {
			cmd := empty.command(filepath.Join(bin, "hanoi"), arg)
			cmd.Env = []string{"PATH="}
			r := empty.try(cmd)
			if r.status != cli.Done || !strings.Contains(r.out, want) {
				t.Errorf("%s, %s: %+v", target, arg, r)
			}
		}
	}
}

func TestCompletion(t *testing.T) {
	// Each script prints what its shell offers for the line in $1.
	for shell, script := range map[string]string{
		"bash": `source <(hanoi completion bash); COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]}-1)); _hanoi; echo "${COMPREPLY[@]}"`,
		"fish": `hanoi completion fish | source; complete -C $argv[2]`,
		"zsh": `zmodload zsh/zpty; zpty z zsh -f -i
			zpty -w z 'bindkey -e; autoload compinit; compinit -u -C -d ./dump; source <(hanoi completion zsh); unset zle_bracketed_paste'
			zpty -w z "$1"$'\t\C-aecho E""ND '; zpty -r z out '*END*'$'\n'; zpty -d z; print -r -- "END${out##*END}"`,
	} {
		t.Run(shell, func(t *testing.T) {
			f := newFolder(t, shell)
			for line, want := range map[string]string{"hanoi ani": "animate", "hanoi sheet --pap": "--paper",
				"hanoi tree --theme d": "dark", "hanoi completion z": "zsh"} {
				f.contains(line, f.run(shell, "-c", script, shell, line), want)
			}
			for _, line := range map[string][]string{"bash": {"hanoi tree --theme =", "hanoi tree --theme = d"},
				"fish": {"hanoi tree --theme=d"},
				"zsh":  {"hanoi tree --theme=d"}}[shell] {
				f.contains(line, f.run(shell, "-c", script, shell, line), "dark")
			}
			if got := f.run(shell, "-c", script, shell, "hanoi tree --pap"); strings.Contains(got, "--paper") {
				t.Errorf("tree takes no --paper, and got %q", got)
			}
		})
	}
}

func TestTheNoticesNameEveryModuleThatIsLinked(t *testing.T) {
	f := newFolder(t)
	program, _ := exec.LookPath("hanoi")
	info, err := buildinfo.ReadFile(program)
	notices, _ := os.ReadFile(filepath.Join(project, "NOTICE.md"))
	if err != nil || len(info.Deps) == 0 {
		t.Fatal(err)
	}
	f.contains("NOTICE.md", string(notices), "based in part on the work of the FreeType Team")
	for _, module := range info.Deps {
		f.contains("NOTICE.md", string(notices), "`"+module.Path+"`")
	}
}
