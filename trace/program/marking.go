package program

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
)

// A Result is what a stranger's program did.
type Result struct {
	Output    string
	Ending    trace.Ending
	Trace     *trace.Trace // nil if no recursion was recorded
	Recursive *bool        // nil if that is not known
}

// Run runs a program for marking: also one that has no recursion, or whose recursion cannot be traced, and
// with none of the caller's environment but what compilers need. It is no sandbox either. The errors are those of [Record].
func Run(ctx context.Context, file string, o Options) (*Result, error) {
	r, err := mark(ctx, file, o, false)
	if fault, is := errors.AsType[*Error](err); is && (fault.Fault == Untraceable || fault.Fault == NoRecursion) {
		r, err = mark(ctx, file, o, true)
		if err == nil && fault.Fault == Untraceable {
			r.Recursive = nil
		}
	} else if err == nil && r.Ending.How == trace.TooLong && *r.Recursive { // it may still stop by itself
		r, err = mark(ctx, file, o, true)
		if err == nil {
			*r.Recursive = true
		}
	}
	return r, err
}

func mark(ctx context.Context, file string, o Options, untraced bool) (*Result, error) {
	j, s, err := execute(job{options: o, ctx: ctx, marking: true, untraced: untraced}, file)
	if err != nil {
		return nil, err
	}
	r := &Result{Output: string(s.printer.all), Recursive: new(bool)}
	r.Trace, err = j.finish(s)
	if fault, is := errors.AsType[*Error](err); is && (fault.Fault == NoCompile || fault.Fault == Untraceable && fault.Line > 0) {
		return nil, err
	}
	for level := range r.Trace.Calls() {
		*r.Recursive = *r.Recursive || level > 0
	}
	r.Ending = j.Ending
	r.Ending.Starved = r.Ending.Starved || s.starvedFirst && s.called // its arguments are then nothing that it meant
	return r, nil
}

// needed are the variables by which compilers and interpreters are found, and find their own files.
var needed = []string{
	"PATH", "PATHEXT", "SYSTEMROOT", "WINDIR", "COMSPEC", "JAVA_HOME", "SDKROOT", "DEVELOPER_DIR", "PYENV_ROOT", "PYENV_VERSION",
	"LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "LANG", "LC_ALL",
}

func (j *job) environment() []string {
	if !j.marking {
		return os.Environ()
	}
	return append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return !slices.Contains(needed, strings.ToUpper(name))
	}), "HOME="+j.folder, "HANOI_MARKING=1")
}
