package cli

import (
	"strings"
	"testing"
)

func TestASavedTraceDrawsTheSameBytes(t *testing.T) {
	t.Parallel()
	puzzles := []string{
		"-n 3 --base 0 --pegs L,M,R --call f({to},{n})",
		"-n 64 --depth 2",
		"-n 2 --rules cyclic",
		"--start 3,1//2",
		"-n 5 --pegs A,B,C,D",
		"-n 10",
	}
	lines := []string{
		"animate --no-motion --steps calls --range 2-3",
		"tree -o x.svg",
		"tree -o x.dot",
		"explain -o x.pdf --depth 1",
		"sheet --range 1-3 -o -",
		"slides --range 3",
	}
	for _, flags := range puzzles {
		saved := folder{}.hanoi("trace -o saved.jsonl " + flags).files
		for _, line := range lines {
			command, rest, _ := strings.Cut(line, " ")
			solved := saved.hanoi(command + " " + flags + " " + rest) // a later --depth wins
			read := saved.hanoi(line + " --trace saved.jsonl")
			if solved.status != Done || read.status != Done || !solved.sameOutput(read) {
				t.Errorf("%s %s differs: %s%s", line, flags, solved.stderr, read.stderr)
			}
		}
	}
}
