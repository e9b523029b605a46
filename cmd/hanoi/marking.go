package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/hanoi/hanoi/cmd/hanoi/internal/class"
	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace/program"
)

// A marking goes through a class, and keeps the worst status.
type marking struct {
	*request
	checker *check.Checker
	marks   []*mark
	passed  []string // the files that are not marked
	status  status
}

// A mark is one row of a report. Every student has at least one.
type mark struct {
	student *class.Student
	file    class.File
	*check.Report
	feedback string
	attempt  draw.Attempt      // only if a picture is wanted
	identity [sha256.Size]byte // the same for files that go wrong in one way, whatever they call the pegs
}

// plan chooses the files to mark.
func (m *marking) plan(students []*class.Student) error {
	for _, s := range students {
		before := len(m.marks)
		for _, f := range s.Files {
			if m.runFile != "" && program.CanRun(f.Path) || m.runFile == "" && f.IsOutput() {
				m.marks = append(m.marks, &mark{student: s, file: f})
			} else {
				m.passed = append(m.passed, f.Path)
			}
		}
		// Clutter beside the students' folders is no student, but one that is all a student has is.
		if isNobody := s.ID == "" && s.Files[0].IsClutter() &&
			strings.HasPrefix(s.Files[0].Name(), s.Name); before == len(m.marks) && !isNobody {
			m.marks = append(m.marks, &mark{student: s, file: s.Files[0], Report: m.nothingIn(s)})
		}
	}
	switch {
	case m.marks == nil:
		return ioFailure(fmt.Errorf("there is nothing to mark in %s; name what the programs printed", strings.Join(m.args, ", ")))
	case m.showsAttempt() && len(m.marks) > 1:
		return fmt.Errorf("a picture shows one student's moves, and there are %d files; name one of them, or use --feedback", len(m.marks))
	case m.showsAttempt() || m.request.feedback != "": // a trial finds a bad flag before the work begins
		_, err := draw.Replay(draw.Attempt{Puzzle: puzzle.New(1), Moves: []puzzle.Move{{To: 1}}}, m.pictureFormat(), m.Options)
		return err
	}
	return nil
}

func (m *marking) pictureFormat() draw.Format {
	if m.showsAttempt() {
		return m.format
	}
	return draw.PNG
}

func (m *marking) nothingIn(s *class.Student) *check.Report {
	switch {
	case m.runFile != "":
		return m.checker.Failed(check.Unreadable, "no .py, .java, .c or .cpp file was handed in")
	case slices.ContainsFunc(s.Files, func(f class.File) bool { return program.CanRun(f.Path) }):
		return m.checker.Failed(check.Unreadable, "source code was handed in, and no output; mark it with --run")
	}
	return m.checker.Failed(check.Unreadable, "no output was handed in")
}

// markAll marks files one by one, since each may be large, and runs several programs at once.
func (m *marking) markAll() error {
	group, ctx := errgroup.WithContext(m.ctx)
	group.SetLimit(1)
	if m.runFile != "" {
		group.SetLimit(runtime.GOMAXPROCS(0))
	}
	for _, k := range m.marks {
		group.Go(func() (err error) {
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case k.Report != nil:
			case m.runFile != "":
				k.Report, err = m.runProgram(ctx, k)
			default:
				k.Report = m.read(k.file)
			}
			if err == nil {
				m.keep(k)
			}
			return err
		})
	}
	return group.Wait()
}

func (m *marking) read(f class.File) *check.Report {
	file, err := f.Open()
	if err != nil {
		return m.checker.Failed(check.Unreadable, err.Error())
	}
	defer file.Close()
	return m.checker.Check(file)
}

// keep takes from a report what needs its moves, and lets those go. The advice is for the teacher alone.
func (m *marking) keep(k *mark) {
	const mostMoves = 100_000
	k.feedback = k.Feedback()
	identity := []byte(k.Summary())
	if k.Moves > 0 && k.Moves <= mostMoves || m.showsAttempt() {
		k.attempt.Puzzle, k.attempt.Moves = k.Puzzle, k.List()
		if k.Verdict != check.Mislabelled {
			identity = []byte(k.Verdict)
			for _, move := range k.attempt.Moves {
				identity = append(identity, byte(move.From<<4|move.To))
			}
		}
		k.attempt.Stop, k.attempt.Remark = k.Mistake()
	}
	k.identity = sha256.Sum256(identity)
	if !m.showsAttempt() && m.request.feedback == "" {
		k.attempt = draw.Attempt{}
	}
	k.Forget()
	settle(k.Report, m.request)
}

// deliver marks the class, and writes the report and all else that was asked for.
func (m *marking) deliver() error {
	if err := m.markAll(); err != nil {
		return err
	}
	for _, k := range m.marks {
		if k.Verdict == check.Unreadable {
			m.status = ioFault
		} else if k.Verdict != check.Shortest {
			m.status = max(m.status, wrongAnswer)
		}
	}
	if len(m.passed) > 0 {
		m.warn(fmt.Sprintf("passed over %s that cannot be marked so: %s", few(len(m.passed), "file"), firstFew(m.passed)))
	}
	outputs := m.feedbackFiles()
	if m.gradebook != "" {
		outputs = append(outputs, output{path: m.gradebook, holds: "the gradebook", write: m.writeGradebook})
	}
	if m.out != "-" && !m.showsAttempt() {
		outputs = append(outputs, output{path: m.out, holds: "the marks of " + few(len(m.marks), "file"), write: m.writeReport})
	} else if err := m.writeReport(m.ctx, os.Stdout); err != nil {
		return ioFailure(err)
	}
	if m.showsAttempt() {
		if m.marks[0].Moves == 0 {
			return ioFailure(fmt.Errorf("%s is not written, since no moves were read", m.out))
		}
		out, err := draw.Replay(m.marks[0].attempt, m.format, m.Options)
		if err != nil {
			return err
		}
		outputs = append(outputs, fileOutput(m.out, out))
	}
	return m.deliverFiles(outputs, new(progressBar))
}

func firstFew(names []string) string {
	const most = 5
	if len(names) > most {
		return strings.Join(names[:most], ", ") + " and others"
	}
	return strings.Join(names, ", ")
}

func (m *marking) writeReport(_ context.Context, w io.Writer) error {
	report := m.newReport(w, len(m.marks))
	for _, k := range m.marks {
		if err := report.add(k); err != nil {
			return err
		}
	}
	return report.end()
}

// byStudent returns the marks of each student.
func (m *marking) byStudent() (all [][]*mark) {
	for i, k := range m.marks {
		if i == 0 || k.student != m.marks[i-1].student {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], k)
	}
	return all
}

// decisive returns those of a student's marks that have a verdict, or all if none has.
func decisive(marks []*mark) []*mark {
	if read := slices.DeleteFunc(slices.Clone(marks), func(k *mark) bool { return k.Verdict == check.Unreadable }); len(read) > 0 {
		return read
	}
	return marks
}
