package program

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
)

func setApart(*exec.Cmd) {}

// killAll ends a process with its children. One that has been waited for is left alone, since its number may be another's by now.
func killAll(p *os.Process) error {
	return p.WithHandle(func(uintptr) { exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run() })
}

// crashOf takes a status with both top bits set for an exception of the system, as Windows does.
func crashOf(state *os.ProcessState) (cause string, crashed bool) {
	code := uint32(state.ExitCode())
	return fmt.Sprintf("exception %#x", code), code>>28 == 0xc
}
