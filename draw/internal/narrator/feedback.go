package narrator

import (
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/check"
)

// The phrases of feedback are written in package check, which must work without the pictures.
// They join the catalogue here, so that every language has them and captions can give hints.
func init() {
	for _, p := range check.Phrases() {
		words.Declare(words.Key(p.Key), p.One, p.Other)
	}
}
