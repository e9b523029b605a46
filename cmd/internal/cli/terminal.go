package cli

import (
	"fmt"
	"io"
	"math/big"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/dustin/go-humanize"
)

// printable replaces control codes, which a file's name may hold, so that they do not reach the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsGraphic(r):
			return r
		case unicode.IsSpace(r):
			return ' '
		}
		return unicode.ReplacementChar
	}, text)
}

// bigPlural writes a number of things, as "1 move" or "1,023 moves".
func bigPlural(n *big.Int, thing string) string {
	if n.Cmp(big.NewInt(1)) != 0 {
		thing += "s"
	}
	return humanize.BigComma(n) + " " + thing
}

func plural(n int, thing string) string { return bigPlural(big.NewInt(int64(n)), thing) }

// orList writes choices as "a, b or c".
func orList(choices []string) string {
	if len(choices) < 2 {
		return strings.Join(choices, "")
	}
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

// A progressBar shows on a terminal, once the work has taken a while. The zero value shows nothing.
type progressBar struct {
	mu       sync.Mutex
	terminal io.Writer // nil if the bar is not to be drawn
	next     time.Time // it is not drawn before this
	shown    bool
}

const (
	barWidth     = 30 // characters between the brackets
	barLineWidth = barWidth + 9
	barDelay     = 700 * time.Millisecond
	barInterval  = 100 * time.Millisecond
)

func (r *request) newProgressBar() *progressBar {
	bar := &progressBar{next: time.Now().Add(barDelay)}
	if !r.quiet && r.env.Stderr.IsTerminal {
		bar.terminal = r.env.Stderr
	}
	return bar
}

func (b *progressBar) show(done, total int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.terminal == nil || time.Now().Before(b.next) {
		return
	}
	b.next = time.Now().Add(barInterval)
	b.shown = true
	filled := strings.Repeat("#", barWidth*done/total)
	fmt.Fprintf(b.terminal, "\r[%-*s] %3d%%", barWidth, filled, 100*done/total)
}

// clear erases the bar for good.
func (b *progressBar) clear() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.terminal != nil && b.shown {
		fmt.Fprintf(b.terminal, "\r%*s\r", barLineWidth, "")
	}
	b.terminal = nil
}
