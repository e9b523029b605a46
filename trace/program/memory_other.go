//go:build !linux

package program

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"time"
)

const memoryInterval = 200 * time.Millisecond

// memoryOf returns the resident bytes of a process, or 0 if it has ended. On Windows, which has no ps, it is always 0.
func memoryOf(p *os.Process) int64 {
	var kibibytes int64
	text, _ := exec.Command("/bin/ps", "-o", "rss=", "-p", strconv.Itoa(p.Pid)).Output()
	fmt.Sscan(string(text), &kibibytes)
	return kibibytes << 10
}
