//go:build unix

package program

import (
	"fmt"
	"io"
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

// A guard ends the program and removes its folder if hanoi itself is killed. It is a
// shell that reads the program's process group from a pipe, and acts when the pipe closes.
type guard struct {
	shell *exec.Cmd
	pipe  io.Writer
}

const guardScript = `while read line; do group=$line; done; [ -z "$group" ] || kill -s KILL -- "-$group"; command -p rm -rf -- "$1"`

// startGuard returns one that does nothing on a system without a shell.
func startGuard(folder string) *guard {
	shell := exec.Command("/bin/sh", "-c", guardScript, "hanoi-guard", folder)
	setApart(shell)
	pipe, err := shell.StdinPipe()
	if err != nil || shell.Start() != nil {
		return &guard{pipe: io.Discard}
	}
	return &guard{shell, pipe}
}

func (g *guard) watch(p *os.Process) { fmt.Fprintln(g.pipe, p.Pid) }

// release says that the process has ended, so that its number may be another's.
func (g *guard) release() { fmt.Fprintln(g.pipe) }

func (g *guard) dismiss() {
	if g.shell != nil {
		g.shell.Process.Kill()
		g.shell.Wait()
	}
}
