//go:build unix

package program

import (
	"os"
	"os/exec"
	"syscall"
)

// setApart gives a command a process group of its own.
func setApart(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killAll(p *os.Process) error { return syscall.Kill(-p.Pid, syscall.SIGKILL) }

func crashOf(state *os.ProcessState) (cause string, crashed bool) {
	status, ok := state.Sys().(syscall.WaitStatus)
	return status.Signal().String(), ok && status.Signaled()
}
