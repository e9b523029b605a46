package cli

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/hanoi/hanoi/cmd/internal/class"
	"github.com/hanoi/hanoi/cmd/internal/roster"
	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace/program"
)

// A marking is the work of the check command on one class.
type marking struct {
	*request
	checker    *check.Checker
	marks      []*mark
	extraDiscs int      // see withOneMoreDisc
	passedOver []string // the files that are not marked

	roster *roster.Roster // nil without --roster
	people map[*class.Student][]*roster.Person
}

// A mark is one row of a report. Every student has at least one.
type mark struct {
	student *class.Student
	file    class.File
	*check.Report
	feedback  string            // for the student
	attempt   draw.Attempt      // only if a picture is wanted
	fallbacks []class.File      // other files of the student's to run if this one gets no mark
	identity  [sha256.Size]byte // the same for files that go wrong in one way, whatever they call the pegs
}

// chooseFiles makes an empty mark for each file that can be marked.
func (m *marking) chooseFiles(students []*class.Student) error {
	for _, student := range students {
		m.chooseFilesOf(student)
	}
	if m.marks == nil {
		return ioFailure(fmt.Errorf("there is nothing to mark in %s; name what the programs printed", strings.Join(m.args, ", ")))
	}
	if m.showsAttempt() && len(m.marks) > 1 {
		return fmt.Errorf("a picture shows one student's moves, and there are %d files; name one of them, or use --feedback", len(m.marks))
	}
	return nil
}

func (m *marking) chooseFilesOf(student *class.Student) {
	var starts []class.File
	if m.runFile != "" {
		starts = student.Starts()
	}
	chosen := false
	for _, file := range student.Files {
		isStart := slices.ContainsFunc(starts, func(start class.File) bool { return start.Path == file.Path })
		isBroken := file.Fault != nil && !errors.Is(file.Fault, class.ErrEmpty)
		switch {
		case isBroken:
			m.marks = append(m.marks, &mark{student: student, file: file, Report: m.unreadable(file.Fault.Error())})
			chosen = true
		case isStart || m.runFile == "" && file.IsOutput():
			m.marks = append(m.marks, &mark{student: student, file: file})
			chosen = true
		case len(starts) == 0: // beside a program, any file may be a part of it
			m.passedOver = append(m.passedOver, file.Path)
		}
	}
	if chosen && m.runFile != "" {
		m.marks[len(m.marks)-1].fallbacks = student.OtherStarts()
	}
	// A README beside the students' folders is no student. One in a student's folder is what that student handed in.
	first := student.Files[0]
	isStrayFile := student.ID == "" && first.IsClutter() && strings.HasPrefix(first.Name(), student.Name)
	if !chosen && !isStrayFile {
		m.marks = append(m.marks, &mark{student: student, file: first, Report: m.nothingIn(student)})
	}
}

func (m *marking) wantsPictures() bool { return m.showsAttempt() || m.feedbackPath != "" }

// tryPicture lays out a picture of one move, to find a bad flag before the work begins.
func (m *marking) tryPicture() error {
	if !m.wantsPictures() {
		return nil
	}
	format := draw.PNG
	if m.showsAttempt() {
		format = m.format
	}
	oneMove := draw.Attempt{Puzzle: puzzle.New(1), Moves: []puzzle.Move{{To: 1}}}
	_, err := draw.Replay(oneMove, format, m.Options)
	return err
}

// nothingIn returns the report on a student who has no file to mark.
func (m *marking) nothingIn(s *class.Student) *check.Report {
	switch {
	case m.runFile != "":
		return m.unreadable("no .py, .java, .c or .cpp file was handed in")
	case slices.ContainsFunc(s.Files, func(f class.File) bool { return program.CanRun(f.Path) }):
		return m.unreadable("source code was handed in, and no output; mark it with --run")
	}
	return m.unreadable("no output was handed in")
}

// markAll marks files one by one, since each may be large, and runs several programs at once.
func (m *marking) markAll() error {
	group, ctx := errgroup.WithContext(m.ctx)
	group.SetLimit(1)
	if m.runFile != "" {
		group.SetLimit(runtime.GOMAXPROCS(0))
	}
	bar := m.newProgressBar()
	defer bar.clear()
	var done atomic.Int64
	for _, row := range m.marks {
		group.Go(func() error {
			err := m.markOne(ctx, row)
			bar.show(int(done.Add(1)), len(m.marks))
			return err
		})
	}
	return group.Wait()
}

func (m *marking) markOne(ctx context.Context, row *mark) (err error) {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case row.Report != nil: // there is no file to mark
	case m.runFile != "":
		err = m.runOrFallBack(ctx, row)
	default:
		row.Report = m.read(row.file)
	}
	if err != nil {
		return err
	}
	row.feedback = row.Feedback() // before the advice on flags, which is for the teacher alone
	m.keepWhatNeedsMoves(row)
	row.Forget()
	m.addFlagAdvice(row.Report)
	return nil
}

func (m *marking) read(f class.File) *check.Report {
	file, err := f.Open()
	if err != nil {
		return m.unreadable(err.Error())
	}
	defer file.Close()
	return m.checker.Check(file)
}

// keepWhatNeedsMoves sets a mark's identity and attempt, so that its report can forget the moves.
func (m *marking) keepWhatNeedsMoves(row *mark) {
	const mostMoves = 100_000
	row.identity = sha256.Sum256([]byte(row.Summary()))
	if (row.Moves == 0 || row.Moves > mostMoves) && !m.showsAttempt() {
		return
	}
	attempt := draw.Attempt{Puzzle: row.Puzzle, Moves: row.List()}
	attempt.Stop, attempt.Remark = row.Mistake()
	// A mislabelled file has the right moves, so only its summary tells it from another.
	if row.Verdict != check.Mislabelled {
		identity := []byte(row.Verdict)
		for _, move := range attempt.Moves {
			identity = append(identity, byte(move.From), byte(move.To))
		}
		row.identity = sha256.Sum256(identity)
	}
	if m.wantsPictures() {
		row.attempt = attempt
	}
}

// worstStatus returns the command's status, once all is marked.
func (m *marking) worstStatus() Status {
	worst := Done
	for _, row := range m.marks {
		if row.Verdict == check.Unreadable {
			return IOFault
		}
		if row.Verdict != check.Shortest {
			worst = WrongAnswer
		}
	}
	return worst
}

// deliver writes the report, and all else that was asked for.
func (m *marking) deliver() error {
	if len(m.passedOver) > 0 {
		count := plural(len(m.passedOver), "file")
		m.warn(fmt.Sprintf("passed over %s that cannot be marked so: %s", count, listFirstFew(m.passedOver)))
	}
	outputs := m.feedbackFiles()
	if m.gradebook != "" && m.roster != nil {
		outputs = append(outputs, m.filledRoster())
	} else if m.gradebook != "" {
		outputs = append(outputs, output{path: m.gradebook, holds: "the gradebook", write: m.writeGradebook})
	}
	if m.out == "-" || m.showsAttempt() {
		if err := m.writeReport(m.ctx, m.env.Stdout); err != nil {
			return ioFailure(err)
		}
	} else {
		outputs = append(outputs, output{path: m.out, holds: "the marks of " + plural(len(m.marks), "file"), write: m.writeReport})
	}
	if m.showsAttempt() {
		if m.marks[0].Moves == 0 {
			return ioFailure(fmt.Errorf("%s is not written, since no moves were read", m.out))
		}
		picture, err := draw.Replay(m.marks[0].attempt, m.format, m.Options)
		if err != nil {
			return err
		}
		outputs = append(outputs, fileOutput(m.out, picture))
	}
	return m.deliverFiles(outputs, new(progressBar))
}

func listFirstFew(names []string) string {
	const most = 5
	if len(names) > most {
		return strings.Join(names[:most], ", ") + " and others"
	}
	return strings.Join(names, ", ")
}

func (m *marking) writeReport(_ context.Context, w io.Writer) error {
	out := m.newMarkWriter(w, len(m.marks))
	for _, row := range m.marks {
		if err := out.add(row); err != nil {
			return err
		}
	}
	return out.end()
}

// byStudent returns the marks of each student.
func (m *marking) byStudent() (all [][]*mark) {
	for i, row := range m.marks {
		if i == 0 || row.student != m.marks[i-1].student {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], row)
	}
	return all
}

// marksThatCount returns those of a student's marks that could be read, or all if none could.
// A program that could not be marked may be the student's real answer, so it also counts unless another is right.
func (m *marking) marksThatCount(marks []*mark) []*mark {
	readable := slices.DeleteFunc(slices.Clone(marks), func(row *mark) bool { return row.Verdict == check.Unreadable })
	hasRightOne := slices.ContainsFunc(readable, func(row *mark) bool { return row.Verdict == check.Shortest })
	if len(readable) == 0 || m.runFile != "" && !hasRightOne {
		return marks
	}
	return readable
}
