package main

import (
	"fmt"
	"math/big"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/dustin/go-humanize"
	"golang.org/x/term"
)

// printable keeps control codes, in a file's name for one, from the terminal.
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

// grouped writes a number in groups of three digits.
func grouped(n *big.Int) string { return humanize.BigComma(n) }

func counted(n *big.Int, thing string) string {
	if n.Cmp(big.NewInt(1)) != 0 {
		thing += "s"
	}
	return grouped(n) + " " + thing
}

func few(n int, thing string) string { return counted(big.NewInt(int64(n)), thing) }

// A progressBar shows on a terminal, once the work has taken a while.
type progressBar struct {
	mu      sync.Mutex
	enabled bool
	next    time.Time
	shown   bool
}

const barWidth = 30

func newProgressBar(r *request) *progressBar {
	return &progressBar{enabled: !r.quiet && term.IsTerminal(int(os.Stderr.Fd())), next: time.Now().Add(700 * time.Millisecond)}
}

func (b *progressBar) show(done, total int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.enabled && time.Now().After(b.next) {
		b.next = time.Now().Add(100 * time.Millisecond)
		b.shown = true
		fmt.Fprintf(os.Stderr, "\r[%-*s] %3d%%", barWidth, strings.Repeat("#", barWidth*done/total), 100*done/total)
	}
}

func (b *progressBar) clear() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.enabled = false
	if b.shown {
		fmt.Fprintf(os.Stderr, "\r%*s\r", barWidth+9, "")
	}
}
