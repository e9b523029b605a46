package cli

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/check"
)

// textMarks are for people: feedback on one file, or a line for each of many
// and a summary.
type textMarks struct {
	w                       io.Writer
	say                     check.Words
	details, several, quiet bool
	verdicts                map[check.Verdict]int
	mistakes                []*mistake
}

// A mistake is all the files that go wrong in one way, whatever they call the pegs.
type mistake struct {
	identity [sha256.Size]byte
	says     string
	files    []string
}

func (t *textMarks) add(row *mark) error {
	file := printable(row.file.Path)
	t.count(file, row)
	text := inputName(file) + ": " + row.Summary()
	switch {
	case t.quiet && row.Verdict == check.Shortest:
		return nil
	case t.quiet: // the summary alone
	case t.details:
		text = strings.Join(append([]string{text}, row.Details()...), "\n  ")
	case row.Recursive != nil && !*row.Recursive:
		details := row.Details()
		text += " (" + details[len(details)-1] + ")" // the last says that it does not recurse
	case row.Reading() != "":
		text += " (" + row.Reading() + ")"
	}
	_, err := fmt.Fprintln(t.w, text)
	return err
}

func (t *textMarks) count(file string, row *mark) {
	if t.verdicts == nil {
		t.verdicts = map[check.Verdict]int{}
	}
	t.verdicts[row.Verdict]++
	if row.Verdict == check.Shortest || !t.several {
		return
	}
	says := row.Summary()
	if row.Hint != "" {
		says += "\n    " + t.say("feedback.hint", 0, map[string]string{"hint": row.Hint})
	}
	i := slices.IndexFunc(t.mistakes, func(m *mistake) bool { return m.identity == row.identity })
	if i < 0 {
		i = len(t.mistakes)
		t.mistakes = append(t.mistakes, &mistake{identity: row.identity, says: says})
	}
	t.mistakes[i].files = append(t.mistakes[i].files, file)
}

func (t *textMarks) end() error {
	if !t.several || t.quiet {
		return nil
	}
	var counts []string
	files := 0
	for _, v := range check.Verdicts() {
		if n := t.verdicts[v]; n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, t.say("verdict."+string(v), 0, nil)))
			files += n
		}
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\n%s\n", t.say("feedback.files", files, map[string]string{"verdicts": strings.Join(counts, ", ")}))
	slices.SortStableFunc(t.mistakes, func(a, b *mistake) int { return len(b.files) - len(a.files) })
	for _, m := range t.mistakes {
		where := t.say("feedback.in-files", 0, map[string]string{"files": strings.Join(m.files, ", ")})
		fmt.Fprintf(&text, "  %d × %s\n    %s\n", len(m.files), m.says, where)
	}
	_, err := io.WriteString(t.w, text.String())
	return err
}
