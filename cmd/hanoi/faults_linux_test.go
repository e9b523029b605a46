package main

import (
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hanoi/hanoi/cmd/internal/cli"
)

// earlier returns a folder that holds the results of an earlier run.
func earlier(t *testing.T) (folder, map[string]string) {
	f := newFolder(t, "sh")
	for _, name := range []string{"hanoi.gif", "hanoi.mp4", "frames/frame-0001.png", "frames/frame-9999.png",
		"hanoi-lesson/tree.png", "list.txt"} {
		f.write(name, "earlier")
	}
	return f, f.contents()
}

func (f folder) unchanged(what string, before map[string]string) {
	f.Helper()
	if after := f.contents(); !maps.Equal(before, after) {
		f.Errorf("%s changed the folder: it had %d entries and has %d", what, len(before), len(after))
	}
}

func TestInterruptLeavesTheEarlierFiles(t *testing.T) {
	f, before := earlier(t)
	for _, line := range []string{"animate -n 13", "frames -n 14", "lesson -n 8", "moves -n 64 -o list.txt",
		"animate -n 13 -o new/folder/x.gif"} {
		cmd := f.command("hanoi", strings.Fields(line)...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		for tries := 0; len(f.contents()) == len(before) && tries < 6000; tries++ {
			time.Sleep(5 * time.Millisecond)
		}
		cmd.Process.Signal(os.Interrupt)
		cmd.Wait()
		if cmd.ProcessState.ExitCode() != int(cli.Interrupted) {
			t.Errorf("%s: %v", line, cmd.ProcessState)
		}
		f.unchanged(line, before)
	}
}

func TestFullDiskLeavesTheEarlierFiles(t *testing.T) {
	f, before := earlier(t)
	for _, line := range []string{"animate", "frames", "lesson -n 2", "worksheet -o new/w.pdf", "moves -n 20 -o list.txt",
		"moves > /dev/full", "tree -o - > /dev/full"} {
		r := f.try(f.command("sh", "-c", "ulimit -f 20; exec hanoi "+line))
		if r.status != cli.IOFault || !strings.Contains(r.messages, "cannot write") || strings.Contains(r.messages, ".tmp") {
			t.Errorf("%s: %+v", line, r)
		}
		f.unchanged(line, before)
	}
}

func TestUnwritableFolderLeavesTheEarlierFiles(t *testing.T) {
	f, _ := earlier(t)
	f.write("hanoi-lesson/frames/frame-0000.png", "earlier")
	f.run("chmod", "-R", "a+rwX", "..")
	f.run("chmod", "a-w", "hanoi-lesson/frames", "hanoi.gif")
	defer f.run("chmod", "-R", "u+w", ".")
	before := f.contents()
	for _, line := range []string{"lesson -n 2", "animate", "tree -o list.txt/tree.png"} {
		cmd := f.command("hanoi", strings.Fields(line)...)
		if os.Getuid() == 0 { // who may write anywhere
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		r := f.try(cmd)
		if r.status != cli.IOFault || !strings.Contains(r.messages, "cannot write") {
			t.Errorf("%s: %+v", line, r)
		}
		f.unchanged(line, before)
	}
}

func TestReplacingKeepsLinksAndModes(t *testing.T) {
	f, _ := earlier(t)
	f.run("chmod", "600", "list.txt")
	f.run("ln", "-s", "list.txt", "link.txt")
	f.hanoi("moves -n 1 -o link.txt")
	if got := f.run("stat", "-c", "%a %F", "list.txt", "link.txt"); got != "600 regular file\n777 symbolic link\n" ||
		f.read("list.txt") != "A > C\n" {
		t.Errorf("got %q", got)
	}
}

func TestClosedPipeIsSilent(t *testing.T) {
	f := newFolder(t, "sh")
	for _, line := range []string{"moves -n 64", "trace -n 14", "animate -n 12 -q -o -", "sheet -n 12 -o -"} {
		r := f.try(f.command("sh", "-c", "(hanoi "+line+"; echo $? >&2) | head -c 5"))
		if len(r.out) != 5 || r.messages != "141\n" {
			t.Errorf("%s: %+v", line, r)
		}
	}
}

func TestATerminalGetsNoBinaryData(t *testing.T) {
	f := newFolder(t, "script")
	r := f.try(f.command("script", "-qec", "hanoi animate -o -", "/dev/null"))
	if r.status != cli.BadUsage ||
		!strings.Contains(r.out, "would garble the terminal") {
		t.Errorf("%.200v", r)
	}
}

func TestFFmpegMissingOrFailing(t *testing.T) {
	f, _ := earlier(t)
	f.write("bin/ffmpeg", "#!/bin/sh\necho no such encoder >&2; exit 1\n")
	f.run("chmod", "+x", "bin/ffmpeg")
	before := f.contents()
	for path, want := range map[string]result{"": {messages: "apt install ffmpeg", status: cli.BadUsage},
		filepath.Join(f.path, "bin"): {messages: "no such encoder", status: cli.IOFault}} {
		cmd := f.command("hanoi", "animate", "-o", "hanoi.mp4")
		cmd.Env = []string{"PATH=" + path, "TMPDIR=" + f.path}
		r := f.try(cmd)
		if r.status != want.status || !strings.Contains(r.messages, want.messages) {
			t.Errorf("%+v", r)
		}
		f.unchanged("ffmpeg", before)
	}
}

// The cap is on data: Go reserves far more address space than it uses.
const capped = "ulimit -d 1048576; exec hanoi "

func limitFiles(t *testing.T) folder {
	f := newFolder(t, "sh")
	const call, back = `{"call":"f"}` + "\n", `{"return":1}` + "\n"
	f.write("deep.jsonl", strings.Repeat(call, 10_001))
	f.write("deepest.jsonl", strings.Repeat(call, 10_000))
	f.write("long.jsonl", strings.Repeat(call+back, 500_000)+call)
	f.write("longest.jsonl", strings.Repeat(call+back, 500_000))
	f.write("huge", "")
	os.Truncate(filepath.Join(f.path, "huge"), 64<<20+1)
	return f
}

func TestLimitsRefuse(t *testing.T) {
	f := limitFiles(t)
	before := f.contents()
	for _, test := range []struct{ line, says string }{
		{"animate -n 14", "294,895 animation frames are over the limit of 200,000; use --no-motion, --depth"},
		{"animate -n 18 --no-motion", "262,144"},
		{"animate -n 64", "200,000"},
		{"animate -n 64 --range 1-99999999999", "200,000"},
		{"animate -n 13 -o x.mp4", "200,000"},
		{"animate -n 11 -o x.html", "2,048"},
		{"frames -n 15 --range 1-20000", "20,001 frame files are over the limit of 20,000; use --depth"},
		{"frames -n 13 --steps calls", "20,000"},
		{"slides -n 11 --range 1-2000", "2,001 pages"},
		{"sheet -n 14", "pages are over the limit of 2,000"},
		{"sheet -n 64", "2,000 pages"},
		{"lesson -n 64", "--depth"},
		{"tree -n 12 --depth 11", "4,095 drawn calls are over the limit of 2,047"},
		{"tree -n 64 -o x.dot", "2,047"},
		{"explain -n 64 --depth 40", "64; use a smaller --depth"},
		{"frames --size 319x180", "320x180"},
		{"tree --size 320x179", "320x180"},
		{"animate --size 8193x720", "8192"},
		{"trace -n 19", "1,000,000"},
		{"tree --trace deep.jsonl", "line 10001"},
		{"tree --trace long.jsonl", "1,000,000"},
		{"tree --trace huge", "64 MiB"},
		{"tree --font huge", "64 MiB"},
	} {
		r := f.try(f.command("sh", "-c", capped+test.line))
		f.refused(test.line, r, before, test.says)
	}
}

func TestWorkJustUnderTheLimitsFinishes(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	f := limitFiles(t)
	const small = " --size 320x180 --show caption"
	for line, says := range map[string]string{
		"animate -n 14 --range 1-11111" + small: "199,999 frames", "frames -n 15 --range 1-19999" + small: "20,000 frames",
		"slides -n 11 --range 1-1999": "2,000 pages",
		"sheet -n 13 --range 1-7990":  "on 1,99", "tree -n 11 --depth 11": "2,047 calls", "frames -n 1 --size 8192x8192": "2 frames",
		"tree --trace deepest.jsonl": "10,000 calls", "animate --trace deepest.jsonl --range 10000": "1 step",
		"tree --trace longest.jsonl": "500,000 calls",
	} {
		f.contains(line, f.run("sh", "-c", capped+line), says)
	}
}

func TestMemoryStaysUnder64MiB(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	f := newFolder(t, "time")
	for _, command := range []string{"animate", "frames"} {
		cmd := f.command("time", "-f", "%M", "hanoi", command, "-q", "-n", "9")
		cmd.Env = append(os.Environ(), "GOMAXPROCS=16")
		r := f.try(cmd)
		if kib, err := strconv.Atoi(strings.TrimSpace(r.messages)); err != nil || kib > 64<<10 {
			t.Errorf("%s: %+v", command, r)
		}
	}
}

func TestMarkingTakesAtMostEightTimesTheInput(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	const size = 16 << 20
	f := newFolder(t, "time")
	for _, piece := range []string{"A C ", "A C\n", "AC\n", "1 3 ", "\n\nx", "ring 1 from A to C; "} {
		f.write("loop.txt", strings.Repeat(piece, size/len(piece)))
		r := f.try(f.command("time", "-q", "-f", "%M", "hanoi", "check", "-q", "-n", "3", "loop.txt"))
		if kib, err := strconv.Atoi(strings.TrimSpace(r.messages)); err != nil || kib > 8*size>>10 {
			t.Errorf("%q: %+v", piece, r)
		}
	}
}

// startFrames returns a long command, once it has begun to write.
func (f folder) startFrames() *exec.Cmd {
	cmd := f.command("hanoi", "frames", "-q", "-n", "8")
	cmd.Start()
	eventually(f.T, "it writes", func() bool {
		found, _ := filepath.Glob(filepath.Join(f.path, "frames/.hanoi-*"))
		return found != nil
	})
	return cmd
}

func TestAHangUpSparesARunUnderNohup(t *testing.T) {
	cmd := newFolder(t, "nohup").command("nohup", "hanoi", "moves", "-n", "18")
	out, _ := cmd.StdoutPipe()
	cmd.Start()
	out.Read(make([]byte, 1)) // it has begun, and cannot end until the rest is read
	cmd.Process.Signal(syscall.SIGHUP)
	io.Copy(io.Discard, out)
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestALaterRunRemovesWhatAKilledOneLeft(t *testing.T) {
	f := newFolder(t)
	cmd := f.startFrames()
	cmd.Process.Kill()
	cmd.Wait()
	f.write("frames/.hanoi-notes.tmp", "the user's")
	f.hanoi("frames -n 1")
	if len(f.contents()) != 5 {
		t.Errorf("got %v", slices.Collect(maps.Keys(f.contents())))
	}
}

func TestOutputFollowsADanglingLinkAndRefusesAFolder(t *testing.T) {
	f := newFolder(t)
	f.write("folder.txt/x", "")
	os.Symlink("folder.txt/moves.txt", filepath.Join(f.path, "link.txt"))
	f.hanoi("moves -n 1 -o link.txt")
	f.contains("the link's file", f.read("folder.txt/moves.txt"), "A > C")
	f.contains("the error", f.try(f.command("hanoi", "moves", "-o", "folder.txt")).messages, "it is a folder")
}

func TestTheEncoderIsChosenBeforeTheWork(t *testing.T) {
	f := newFolder(t)
	for has, want := range map[string]string{"mpeg4": "has neither", "libopenh264": "-c:v libopenh264"} {
		f.write("ffmpeg", "#!/bin/sh\ncase $* in *-encoders) echo ' V..... "+has+" ';; *) echo $* >&2; exit 1;; esac\n")
		f.run("chmod", "+x", "ffmpeg")
		cmd := f.command("hanoi", "animate", "-n", "1", "--size", "4200x2400", "-o", "x.mp4")
		cmd.Env = []string{"PATH=" + f.path}
		r := f.try(cmd)
		if !strings.Contains(r.messages, want) || strings.Contains(r.messages, "level 5.1") != (has != "mpeg4") {
			t.Errorf("%+v", r)
		}
	}
}

func TestLongOutputsAndWideTracesNeedLittleMemory(t *testing.T) {
	onlyInCI(t)
	t.Parallel()
	f := newFolder(t, "time")
	call := func(args int) string { return `{"call":"f","args":[` + strings.Repeat("1,", args-1) + "1]}\n" }
	f.write("one.jsonl", call(33_000_000))
	f.write("many.jsonl", strings.Repeat(call(100_000), 330))
	for line, most := range map[string]int{"sheet -n 18 -o x.txt": 100, "slides -n 11 --range 1-1999": 100,
		"tree --trace one.jsonl": 512, "tree --trace many.jsonl": 512} {
		r := f.try(f.command("time", append([]string{"-q", "-o", "peak", "-f", "%M", "hanoi"}, strings.Fields(line)...)...))
		refused := r.status == cli.BadUsage && strings.Contains(r.messages, "limit")
		if kib, _ := strconv.Atoi(strings.TrimSpace(f.read("peak"))); kib == 0 || kib > most<<10 ||
			refused != strings.HasPrefix(line, "tree") {
			t.Errorf("%s: %d kB, %+v", line, kib, r)
		}
	}
}
