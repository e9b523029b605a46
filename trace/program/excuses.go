package program

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// This file finds why a program that fails here may work for its author.

// An excuse is a reason to give no mark. It applies to a message that its pattern matches.
type excuse struct {
	says    string
	pattern *regexp.Regexp
}

func excuseFor(says string, patterns ...string) excuse {
	return excuse{says, regexp.MustCompile(strings.Join(patterns, "|"))}
}

func firstExcuse(excuses []excuse, text string) string {
	for _, e := range excuses {
		if e.pattern.MatchString(text) {
			return e.says
		}
	}
	return ""
}

const (
	forPython2   = "it seems to be written for Python 2"
	otherVersion = "it may be written for another version of its language, or another compiler"
)

// compilerExcuses match a compiler's message.
var compilerExcuses = []excuse{
	excuseFor(forPython2, `Missing parentheses in call`, `multiple exception types`, `TabError`),
	excuseFor(otherVersion, // of Python
		`f-string`, `(?m:^\s*(match .*:|type \w+.*=.*|except\*.*)\s*$)`, `Non-UTF-8|unicode error|encoding problem`),
	excuseFor(otherVersion, // of Java
		`not supported in -source|preview feature`, `symbol: +method .*\n\s*location: (variable|interface)`,
		`illegal character: '\\ufffd'|unmappable`),
	excuseFor(otherVersion, // of C and C++
		`main. must return|extra qualification|stray .\\|#error`,
		`\b(\w+_s|_\w+|Sleep|itoa|gets|getche|gotoxy|BOOL|DWORD)['’] (was not declared|does not name|undeclared)`,
		`(undeclared identifier|unknown type name) ['‘](\w+_s|_\w+|Sleep|itoa|gets)`,
		`(member of|in namespace) ['‘]std`, `['‘]System['’]`),
}

var (
	// blamesLine matches a message about the text of a program, and not about linking it or about the compiler itself.
	blamesLine = regexp.MustCompile(`:\d+: error|(?m)^\w+Error: `)
	// olderPython matches source that only Python 2 takes.
	// The compiler may not say so, since it can stop earlier, at another error.
	olderPython     = regexp.MustCompile(`(?m)^\s*print +["'\w]|\b(raw_input|xrange)\(`)
	includesWindows = regexp.MustCompile(`(?i)# *include *[<"]windows\.h`)
	// newerJava matches what the oldest JDK that we take does not know.
	newerJava = regexp.MustCompile(`\brecord \w+\(|\bcase [^:\n]*->|"""|\binstanceof \w+ \w|\bsealed\b|\bvoid main\(\)`)
)

// excuseCompiling says why a failed build may be no fault of the program's, or returns "".
func (j *job) excuseCompiling(fault *Error) string {
	isPython := j.Language == dialect.Python.Name
	isJava := j.Language == dialect.Java.Name
	lacksMain := fault.Missing == "main" || !isPython && !strings.Contains(j.sources.joined(), "main")
	switch {
	case lacksMain:
		return "it has no main" // and so may be a snippet, to which an online judge adds the rest
	case fault.Missing != "":
		return "it needs " + fault.Missing + ", which was not found when it was built"
	case isPython && olderPython.MatchString(j.sources.joined()):
		return forPython2
	case len(j.sources) > 1 && strings.Contains(fault.Output, "redefinition of"):
		return "two of its files define the same thing, and one may be left over"
	case includesWindows.MatchString(j.sources.joined()): // ours has little of it
		return "it may need more of windows.h than is here"
	case isJava && newerJava.MatchString(j.sources.joined()):
		return otherVersion
	}
	if says := firstExcuse(compilerExcuses, fault.Output); says != "" {
		return says
	}
	if !blamesLine.MatchString(fault.Output) {
		return "it could not be built here"
	}
	if !isPython && !isMistakeAnywhere(fault.Output, j.Language) {
		return "it does not build here, but another compiler may take it"
	}
	return ""
}

var (
	firstError = regexp.MustCompile(`(?m)error: .*$`)
	// mistakeInC matches the errors that every compiler gives. C and C++ compilers differ in too much else.
	mistakeInC = regexp.MustCompile(`^error: (expected |missing terminating|too (few|many) arguments|lvalue required|.else. without)` +
		`|undeclared|was not declared in this scope`)
	// mistakeInJava matches the errors that every version gives, with any libraries.
	mistakeInJava = regexp.MustCompile(`expected$|^error: (illegal start|reached end of file|unclosed|not a statement|missing return|` +
		`cannot find symbol|incompatible types|non-static|unreachable statement|invalid method declaration|bad operand|variable )|` +
		`cannot be applied`)
	// lacksHeader matches a hint at a header, which another compiler's own headers may include.
	lacksHeader = regexp.MustCompile(`forget to .#include|is defined in header|include the header`)
)

// isMistakeAnywhere reports whether the first error of a compiler for Java, C or C++ is one that any other would give too.
func isMistakeAnywhere(message, language string) bool {
	first := strings.TrimSpace(firstError.FindString(message))
	if language == dialect.Java.Name {
		return mistakeInJava.MatchString(first)
	}
	return mistakeInC.MatchString(first) && !lacksHeader.MatchString(message)
}

// exceptionExcuses match the cause of an ending.
var exceptionExcuses = []excuse{
	excuseFor("it needs a library that is not installed here",
		`^(ModuleNotFound|Import|NoClassDefFound|UnsatisfiedLink|UnsupportedClassVersion)Error`, `^ClassNotFound`),
	excuseFor("it needs a display or a terminal", `(?i:TclError|Headless|AWTError|\bDISPLAY\b[^'"(]|curses|termios|pygame|ioctl|console)`),
	excuseFor("it needs a file or a service that it does not find here",
		`^(FileNotFound|NoSuchFile|Permission|OS|IO|Unicode\w+|Connection\w*)(Error|Exception)`, `^(urllib|socket|subprocess)\.`),
	excuseFor(forPython2, `name '(raw_input|xrange|unicode|long|reduce|reload)'`,
		`attribute '(has_key|iteritems|maxint|clock)'`, `'range' (object|and)|for \+: 'range'`),
	excuseFor(otherVersion,
		`'(type|ABCMeta)' object is not subscriptable`, `for \|: '(type|_Generic|types\.)`, `^AttributeError: module `),
	excuseFor("the system has ended it", `^killed$`),
}

var (
	// misreadInput matches the exceptions of a program that wants its input in another form.
	misreadInput = regexp.MustCompile(`^(ValueError: (not enough values|invalid literal|could not convert)|InputMismatch|NumberFormat)`)
	// takesForText matches what Python 3 says where Python 2 would have read a number.
	takesForText = regexp.MustCompile(`^TypeError: .*'str'`)
	hasWindow    = regexp.MustCompile(`(?i)\b(tkinter|turtle|pygame|pyglet|matplotlib|PyQt\d|swing|awt|javafx|glut|SDL|SFML)\b`)
	readsKeys    = regexp.MustCompile(`termios|curses|msvcrt|kbhit|(switch *\(|=) *_?getch`)
	readsFile    = regexp.MustCompile(`\b(freopen|fopen) *\([^()]*"r|` +
		`\b(ifstream|FileReader|FileInputStream|Files\.(read\w*|lines))\b|Scanner\(new File`)
	// manyDiscs matches a number for which a right solution may take too long.
	manyDiscs = regexp.MustCompile(`[=(,<] *(1[3-9]|[2-6]\d)\b`)
	pauses    = regexp.MustCompile(`(?i)sleep|\bdelay\b|\bwait`)
	// buffersOutput matches the ways to keep output in a buffer, which is lost when the program is stopped.
	buffersOutput = regexp.MustCompile(`sync_with_stdio|_IOFBF|BufferedWriter|BufferedOutputStream|PrintWriter`)
)

// excuseEnding says why a bad ending may be no fault of the program's, or returns "". Worked is its time on a processor.
func (j *job) excuseEnding(r *Result, worked time.Duration) string {
	leastWorkOfALoop := min(cmp.Or(j.options.TimeLimit, usualTime)/4, time.Second)
	code := j.sources.joined()
	mayHavePrinted := r.Output != "" || buffersOutput.MatchString(code)
	switch {
	case r.Ending.How == trace.TimeUp && hasWindow.MatchString(code):
		return "it may be waiting for its window to be closed"
	case r.Ending.How == trace.TimeUp && pauses.MatchString(code) && mayHavePrinted:
		return "it pauses, and its time ran out"
	case r.Ending.How == trace.TimeUp && !pauses.MatchString(code) && worked < leastWorkOfALoop:
		return "its time ran out while it was waiting, or the computer was busy"
	case r.Ending.How == trace.TimeUp && !r.TookInput && manyDiscs.MatchString(code):
		return "its time ran out, and it may be solving a large puzzle"
	case readsFile.MatchString(code): // a file that is missing shows only later, as a crash or a loop
		return "it reads a file, which may not be here"
	case readsKeys.MatchString(code):
		return "it reads keys from a terminal"
	case misreadInput.MatchString(r.Ending.Cause):
		return "it wants its input in another form"
	case r.TookInput && takesForText.MatchString(r.Ending.Cause):
		return "it uses its input as a number, as Python 2 allows"
	case r.TookInput && assignsUnknownName(code, r.Ending.Cause):
		return "it uses a variable that other input may set"
	}
	says := firstExcuse(exceptionExcuses, r.Ending.Cause)
	if says == "" && hasWindow.MatchString(code) {
		return "it opens a window, and may need a display"
	}
	return says
}

var unknownName = regexp.MustCompile(`^NameError: name '(\w+)'`)

// assignsUnknownName reports whether Python has missed a name that the program sets somewhere, so that it is no misspelling.
func assignsUnknownName(code, cause string) bool {
	match := unknownName.FindStringSubmatch(cause)
	return match != nil && regexp.MustCompile(`\b`+match[1]+` *=[^=]`).MatchString(code)
}
