// Package ownedtest records programs for the tests of their data.
package ownedtest

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// Programs is the folder of the samples, as a package in draw/internal sees it.
const Programs = "../../../testdata/programs/"

// Record runs a file. Without its language's tools the test skips, or fails in CI.
func Record(t testing.TB, file string) *trace.Trace {
	t.Helper()
	recording, err := program.Record(t.Context(), file, program.Options{TimeLimit: time.Minute})
	if fault, is := errors.AsType[*program.Error](err); is && fault.Fault == program.NoCompiler && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return recording
}
