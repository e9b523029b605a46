package program

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"unsafe"

	"golang.org/x/sys/windows"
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

// A guard ends the program if hanoi itself is killed. It is a job object, whose processes end when its last handle closes.
type guard struct{ job windows.Handle }

func startGuard(string) *guard {
	job, _ := windows.CreateJobObject(nil, nil) // without one, the calls below fail and do no harm
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	return &guard{job}
}

func (g *guard) watch(p *os.Process) {
	p.WithHandle(func(process uintptr) { windows.AssignProcessToJobObject(g.job, windows.Handle(process)) })
}

func (g *guard) release() {}

func (g *guard) dismiss() { windows.CloseHandle(g.job) }
