package program

import (
	"cmp"
	"context"
	"time"
)

// The limits of a probe are low, since a wrong input often makes a program ask again for ever.
const (
	probeTimeOfBinary      = 500 * time.Millisecond
	probeTimeOfInterpreter = 4 * time.Second
)

var probeOutput = outputSize{lines: 10_000, bytes: 1 << 20}

// An Invocation is what one run of a program is given.
type Invocation struct {
	Input []string // the lines of its standard input
	Args  []string // its command line
}

// Probe builds a program for marking once, and runs it briefly with each invocation, with no tracer and no pauses.
// It returns a result for each. The errors are those of [Record].
func Probe(ctx context.Context, file string, o Options, invocations []Invocation) (results []*Result, err error) {
	o.Unattended = true
	settings := job{options: o, ctx: ctx, marking: true, plain: true}
	err = whileBuiltPlain(settings, file, func(j *job, command []string) error {
		j.options.TimeLimit = min(cmp.Or(o.TimeLimit, usualTime), j.language.probeTime)
		for _, given := range invocations {
			j.options.Input = given.Input
			j.options.Args = given.Args
			r, err := j.runPlainOnce(command, probeOutput)
			if err != nil {
				return err
			}
			results = append(results, r)
		}
		return nil
	})
	return results, err
}
