package words

import (
	"math/big"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

func TestHolesAreFilledOnce(t *testing.T) {
	got := English.Say(CallCalls, With{"caller": "{call}", "call": "f({})"})
	if want := "{call} calls f({})."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	russian := &Catalogue{language.Russian, map[Key]Phrase{moves: {plural.One: "{n} ход", plural.Few: "{n} хода",
		plural.Other: "{n} ходов"}}}
	for digits, want := range map[string]string{
		"1": "1 ход", "3": "3 хода", "11": "11 ходов", "31": "31 ход", "18446744073709551621": "18,446,744,073,709,551,621 ход",
	} {
		n, _ := new(big.Int).SetString(digits, 10)
		if got := russian.Moves(n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := English.Moves(big.NewInt(1_000_001)); got != "1,000,001 moves" {
		t.Errorf("got %q", got)
	}
	if got := russian.Say(Stack); got != "Call stack" {
		t.Errorf("a missing phrase is %q", got)
	}
}

func TestJoinPassesOverEmptyTexts(t *testing.T) {
	if got := English.Join(Clauses, "", "a", "", "b", "c"); got != "a; b; c" {
		t.Errorf("got %q", got)
	}
}
