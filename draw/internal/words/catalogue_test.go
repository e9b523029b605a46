package words

import (
	"math/big"
	"testing"
)

type discsUpTo int

func (d discsUpTo) Range() (lo, hi int) { return 1, int(d) }

func TestHolesAreFilledOnce(t *testing.T) {
	got := English.Say(CallCalls, With{"caller": "{call}", "call": "f({})"})
	if want := "{call} calls f({})."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	russian, _ := Of("ru")
	for digits, want := range map[string]string{
		"1": "1 ход", "3": "3 хода", "11": "11 ходов", "31": "31 ход",
		"18446744073709551621": "18\u00a0446\u00a0744\u00a0073\u00a0709\u00a0551\u00a0621 ход",
	} {
		n, _ := new(big.Int).SetString(digits, 10)
		if got := russian.Moves(n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := English.Moves(big.NewInt(1_000_001)); got != "1,000,001 moves" {
		t.Errorf("got %q", got)
	}
	if got := russian.Discs(discsUpTo(21)); got != "диски 1–21" {
		t.Errorf("got %q", got)
	}
}

func TestJoinPassesOverEmptyTexts(t *testing.T) {
	if got := English.Join(Clauses, "", "a", "", "b", "c"); got != "a; b; c" {
		t.Errorf("got %q", got)
	}
}
