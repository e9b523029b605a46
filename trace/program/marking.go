package program

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/hanoi/hanoi/trace"
)

// A Result is what a stranger's program did. Its output and its ending are those of a run with no tracer.
type Result struct {
	Output    string
	Ending    trace.Ending // it is Starved if the program wanted more input, even if it then ended normally
	Trace     *trace.Trace // of another run; nil if no recursion was recorded
	Recursive *bool        // nil if that is not known

	// Excuse says why a bad ending may be no fault of the program's, such as a library that is missing here. It is empty if there is none.
	Excuse         string
	TookInput      bool // it has read from its standard input
	ReadsArguments bool // its source looks at its command line
}

// Run runs a program for marking: also one that has no recursion, or whose recursion cannot be traced, and
// with none of the caller's environment but what compilers need. It is no sandbox either. The errors are those of [Record].
// The program may be run three times.
func Run(ctx context.Context, file string, o Options) (*Result, error) {
	r, err := runPlain(job{options: o, ctx: ctx, marking: true, plain: true}, file)
	if err != nil {
		return nil, err
	}
	if r.Ending.How == trace.TimeUp || r.Ending.How == trace.TooLong {
		const enoughForFirstCalls = 2 * time.Second
		o.TimeLimit = min(cmp.Or(o.TimeLimit, usualTime), enoughForFirstCalls)
	}
	o.Unattended = true // pauses show nothing in a trace
	r.addTrace(job{options: o, ctx: ctx, marking: true}, file)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return r, nil
}

// addTrace adds what a traced run shows. If that fails, the result stays as it is.
func (r *Result) addTrace(settings job, file string) {
	j, s, err := runTraced(settings, file)
	if err == nil {
		r.Trace, err = j.finish(s)
		endedBadly := r.Ending.How != ""
		r.Ending.Starved = r.Ending.Starved || s.starvedFirst && s.called || s.starved && endedBadly
		if r.Ending.How == trace.Crash && j.Ending.How == trace.Crash {
			r.Ending.At = j.Ending.At
		}
	}
	for level := range r.Trace.Calls() {
		if level > 0 {
			r.Recursive = new(true)
			return
		}
	}
	fault, isRefusal := errors.AsType[*Error](err)
	didItsWork := r.Ending == trace.Ending{} && r.Output != "" && !r.ReadsArguments
	if isRefusal && (fault.Fault == NoRecursion || fault.Fault == NotCalled && didItsWork && j != nil && j.Ending.How == "") {
		r.Recursive = new(false)
	}
}

// toolVariables are those by which compilers and interpreters are found, and find their own files.
var toolVariables = []string{
	"PATH", "PATHEXT", "SYSTEMROOT", "WINDIR", "COMSPEC", "JAVA_HOME", "SDKROOT", "DEVELOPER_DIR", "PYENV_ROOT", "PYENV_VERSION",
	"LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "LANG", "LC_ALL",
}

// environment returns the program's. One that is being marked gets only what its tool needs.
func (j *job) environment() []string {
	if !j.marking {
		return os.Environ()
	}
	kept := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return !slices.Contains(toolVariables, strings.ToUpper(name))
	})
	return slices.Concat(kept, j.extraVariables, []string{"HOME=" + j.folder, "HANOI_MARKING=1"})
}
