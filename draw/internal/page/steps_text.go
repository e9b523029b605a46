package page

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/words"
)

// WriteText writes a sheet as text. It comes in parts, each of which begins with the stop that ends the one before.
func WriteText(ctx context.Context, w io.Writer, parts int, part func(int) (StepSheet, error)) error {
	last, err := part(parts - 1)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	if last.Title != "" {
		fmt.Fprintf(out, "%s\n\n", last.Title)
	}
	last.Extras.writePreface(last, out)
	lastNumber := last.row(len(last.Timeline.Stops) - 1).number
	digits := max(utf8.RuneCountInString(lastNumber), utf8.RuneCountInString(last.Design.Words.Say(words.Start)))
	for p := range parts {
		s, err := part(p)
		err = cmp.Or(err, ctx.Err(), out.Flush())
		if err != nil {
			return err
		}
		for i := min(p, 1); i < len(s.Timeline.Stops) && ctx.Err() == nil; i++ {
			s.writeRow(out, i, digits)
		}
	}
	if remark := last.Narrator.Closing(); remark != "" {
		fmt.Fprintln(out, remark)
	}
	return cmp.Or(ctx.Err(), out.Flush())
}

func (s StepSheet) writeRow(out io.Writer, i, digits int) {
	const deepestIndent = 64
	r := s.row(i)
	event := s.Design.Words.Join(words.RowAside, r.Text, r.Aside)
	line := fmt.Sprintf("%*s  %s%s  %s", digits, r.number, strings.Repeat("  ", min(r.level, deepestIndent)), r.call, event)
	fmt.Fprintln(out, strings.TrimRight(line, " "))
	if s.Extras.hasPicture(s, i) {
		for line := range strings.Lines(s.Extras.sketch(s, i)) {
			fmt.Fprintf(out, "%*s  %s", digits, "", line)
		}
		fmt.Fprintln(out)
	}
}
