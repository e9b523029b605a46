package program

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// A tool is the compiler or the interpreter of a language.
type tool struct {
	variable string   // that may name it
	names    []string // to look for on the PATH
	advice   string   // how to get one
	// check returns what is wrong with one that has been found, to follow its path; or nothing.
	check func(j *job, command []string) string
}

const cAdvice = "install one with `apt install build-essential` or `xcode-select --install`, or on Windows from msys2.org"

var (
	pythonTool = tool{names: []string{"python3", "python", "py"}, check: checkPython,
		advice: "install Python 3 from python.org, or with `apt install python3` or `brew install python`"}
	javaTool = tool{names: []string{"javac"}, check: checkJava,
		advice: "install a JDK, as with `apt install default-jdk`, `brew install openjdk` or from adoptium.net"}
	cTool         = tool{variable: "CC", names: []string{"cc", "gcc", "clang"}, check: checkC, advice: cAdvice}
	cPlusPlusTool = tool{variable: "CXX", names: []string{"c++", "g++", "clang++"}, check: checkC, advice: cAdvice}
)

// find returns the command in the tool's variable, or else the first of its names that is on the PATH.
func (t tool) find() ([]string, error) {
	if command := strings.Fields(os.Getenv(t.variable)); len(command) > 0 {
		if _, err := exec.LookPath(command[0]); err != nil {
			return nil, &Error{Fault: NoCompiler,
				Reason: fmt.Sprintf("$%s names %s, which is not on the PATH; correct or unset it", t.variable, command[0])}
		}
		return command, nil
	}
	for _, name := range t.names {
		if path, err := exec.LookPath(name); err == nil && !isStoreStub(path) {
			return []string{path}, nil
		}
	}
	return nil, &Error{Fault: NoCompiler, Reason: fmt.Sprintf("it needs %s on the PATH; %s", strings.Join(t.names, " or "), t.advice)}
}

// isStoreStub reports whether a path is one of Windows' stand-ins for Python, which only open the Microsoft Store.
func isStoreStub(path string) bool {
	return strings.Contains(path, "WindowsApps") && exec.Command(path, "--version").Run() != nil
}

// probed has what is wrong with each command that has been checked, or nothing.
var probed = struct {
	sync.Mutex
	faults map[string]string
}{faults: map[string]string{}}

// blameTool returns an error if the tool cannot run any program. It is asked only
// after a failure, and checks each tool once, so a run that works pays nothing.
func (j *job) blameTool() error {
	probed.Lock()
	defer probed.Unlock()
	key := j.Language + " " + strings.Join(j.tool, " ")
	fault, known := probed.faults[key]
	if !known {
		fault = j.language.tool.check(j, j.tool)
	}
	if j.ctx.Err() != nil {
		return j.ctx.Err()
	}
	probed.faults[key] = fault
	if fault == "" {
		return nil
	}
	return &Error{Fault: NoCompiler, Reason: fmt.Sprintf("%s %s; %s", strings.Join(j.tool, " "), fault, j.language.tool.advice)}
}

func checkPython(j *job, command []string) string {
	said, _ := j.runTool(command, "--version")
	return checkVersion(said, "Python", "Python", 3, 8)
}

func checkJava(j *job, command []string) string {
	said, _ := j.runTool(command, "-version")
	return checkVersion(strings.Replace(said, "javac 1.", "javac ", 1), "javac", "JDK", 11, 0) // JDK 8 calls itself 1.8
}

// checkVersion reads the version that follows a word in what a tool has said.
func checkVersion(said, word, product string, major, minor int) string {
	needed := strings.TrimSuffix(fmt.Sprintf("%s %d.%d", product, major, minor), ".0")
	m := regexp.MustCompile(`(?m)^` + word + ` ((\d+)(?:\.(\d+))?)`).FindStringSubmatch(said)
	if m == nil {
		return fmt.Sprintf("is no working %s (it says %q), and %s or later is needed", product, firstLine(said), needed)
	}
	hasMajor, _ := strconv.Atoi(m[2])
	hasMinor, _ := strconv.Atoi(m[3])
	if hasMajor < major || hasMajor == major && hasMinor < minor {
		return fmt.Sprintf("is %s %s, and %s or later is needed", product, strings.TrimSuffix(m[1], ".0"), needed)
	}
	return ""
}

func checkC(j *job, command []string) string {
	path := filepath.Join(j.folder, "probe"+cLanguages[j.Language].extension)
	if writeFile(path, "#include <stdio.h>\nint main(void) { return 0; }\n") != nil {
		return ""
	}
	said, ok := j.runTool(command, path, "-o", path+".exe")
	if !ok {
		return fmt.Sprintf("cannot compile even an empty program (it says %q)", firstLine(said))
	}
	return ""
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return strings.TrimSpace(line)
}
