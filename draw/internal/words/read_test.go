package words

import (
	"bytes"
	"math/big"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
)

func TestEveryLanguageHasEveryPhraseWithItsHoles(t *testing.T) {
	for _, name := range Languages() {
		c, err := Of(name)
		if err != nil {
			t.Fatal(name, err)
		}
		if strings.HasPrefix(name, "en") {
			continue
		}
		file, _ := files.ReadFile("languages/" + name + ".toml")
		list, _ := entries(file)
		for _, key := range declared {
			if !slices.ContainsFunc(list, func(e entry) bool { return strings.TrimSuffix(e.key, ".other") == string(key) }) {
				t.Errorf("%s lacks %s", name, key)
			}
			for _, h := range hole.FindAllString(English.Say(key), -1) {
				if !strings.Contains(c.Phrases[key][plural.Other], h) {
					t.Errorf("%s: %s lacks %s", name, key, h)
				}
			}
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for _, name := range Languages() {
		c, _ := Of(name)
		var file bytes.Buffer
		c.WriteTOML(&file)
		list, _ := entries(file.Bytes())
		again, err := English.Amended(file.Bytes())
		if err != nil || !reflect.DeepEqual(again.Phrases, c.Phrases) || again.Language != c.Language {
			t.Errorf("%s differs: %v", name, err)
		}
		for _, key := range declared {
			if !slices.ContainsFunc(list, func(e entry) bool { return strings.HasPrefix(e.key, string(key)) }) {
				t.Fatalf("%s is not written: its section has no place", key)
			}
		}
	}
}

// The keys and their holes are promised to those who have files of words.
func TestReleasedKeysStay(t *testing.T) {
	released, _ := os.ReadFile("../../../testdata/words/keys.txt")
	lines := strings.Split(strings.TrimSpace(string(released)), "\n")
	for _, line := range lines {
		key, holes, _ := strings.Cut(line, " ")
		if _, err := English.Amended([]byte(key + ` = "` + holes + `"`)); err != nil {
			t.Error(err)
		}
	}
	if len(lines) != len(declared) {
		t.Errorf("keys.txt has %d keys of %d; add the new ones, each with its holes", len(lines), len(declared))
	}
}

func TestAWordIsReplacedWholeAndKeepsItsCapital(t *testing.T) {
	c, err := English.Amended([]byte("[replace]\ndisc = 'ring'\ndiscs = 'rings'\ncall = 'go'"))
	if err != nil {
		t.Fatal(err)
	}
	got := c.Sentences(c.Say(PlayedLegal, With{"disc": "1", "from": "disc", "to": "C"}), c.Few(DiscCount, 2), c.Calls(big.NewInt(2)))
	if want := "Ring 1 moves from disc to C. 2 rings 2 calls"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestAFaultHasItsLineAndItsFix(t *testing.T) {
	for file, want := range map[string]string{
		"\n[stack]\nheadng = 'x'":           `line 3: there is no phrase "stack.headng"; did you mean "stack.heading"?`,
		"caption.calls = '{caler}'":         "line 1: caption.calls has no hole {caler}; did you mean {caller}?",
		"disc = 'ring'":                     "under a line [replace]",
		"[replace]\ndics = 'ring'":          `line 2: no phrase has the word "dics"`,
		"[term]\nmoves.one = '{n} go'":      "line 2: term.moves has no form other",
		"\n\nterm.block = “x”":              "line 3 is not TOML",
		"term.block = 3":                    "is not a text",
		"term.block = 'a'\nterm.block = ''": "line 2: term.block is on line 1 too",
		"role.spare = '{spare}'":            "has no hole",
		"language = 'Italian'":              "not a language tag",
		"term.block =":                      "line 1 is not TOML",
	} {
		if _, err := English.Amended([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestAWordOfARewordedPhraseCanStillBeReplaced(t *testing.T) {
	french, _ := Of("fr")
	if _, err := french.Amended([]byte("[replace]\ngarant = 'posant'")); err != nil {
		t.Error(err)
	}
}
