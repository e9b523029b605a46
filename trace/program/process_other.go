//go:build !unix && !windows

package program

import (
	"os"
	"os/exec"
)

// A browser has no processes. These let the package build there, where no command ever starts.

func setApart(*exec.Cmd) {}

func killAll(p *os.Process) error { return p.Kill() }

func crashOf(*os.ProcessState) (cause string, crashed bool) { return "", false }

type guard struct{}

func startGuard(string) *guard   { return nil }
func (*guard) watch(*os.Process) {}
func (*guard) release()          {}
func (*guard) dismiss()          {}
