package words_test

// The languages have the phrases of feedback too, and the narrator declares those.
import _ "github.com/hanoi/hanoi/draw/internal/narrator"
