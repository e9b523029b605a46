package program

import (
	"fmt"
	"os"
	"time"
)

const memoryInterval = 10 * time.Millisecond

// memoryOf returns the resident bytes of a process, or 0 if it has ended.
func memoryOf(p *os.Process) int64 {
	var size, resident int64
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.Pid))
	fmt.Sscan(string(text), &size, &resident)
	return resident * int64(os.Getpagesize())
}
