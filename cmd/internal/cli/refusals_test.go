package cli

import (
	"testing"

	"golang.org/x/image/font/gofont/goitalic"
)

func TestBadInputIsRefusedAndLeavesNothing(t *testing.T) {
	inputs := folder{
		"notes.ttf":  []byte("not a font"),
		"empty.ttf":  {},
		"sort.jsonl": projectFile(t, "testdata/traces/v1-sort.jsonl"),
		"half.ttf":   goitalic.TTF[:len(goitalic.TTF)/2],
	}
	for _, test := range []struct{ line, says string }{
		{"lesson -n 0", "from 1 to 64"},
		{"animate -n 65", "from 1 to 64"},
		{"tree -n four", "whole number"},
		{"tree 4", "-n"},
		{"frames --from A --to a", "same peg"},
		{"tree --pegs A,B,A", "two pegs are called"},
		{"tree --pegs A,B", "3 to 6 pegs"},
		{"tree --to D", "A, B, C"},
		{"animate -o new/x.avi", ".gif, .mp4 or .html"},
		{"tree -o tree", ".png"},
		{"frames -o x.png", "without that extension"},
		{"worksheet -o -", "several files"},
		{"tree --accent ffcc33", "is the nearest shade"},
		{"animate --background none", "needs a background"},
		{"tree --accent red", "#rrggbb"},
		{"animate --plain --depth 1", "with --plain"},
		{"worksheet --rules cyclic --questions fix", "cyclic rules"},
		{"moves --format {source}", "{source} is not a placeholder"},
		{"lesson --call f({m})", "{m} is not a placeholder"},
		{"lesson --pegs A,\U0010fff0,C", "(U+10FFF0); give a font that can draw the text (.ttf, .otf or .ttc) with --font"},
		{"animate --trace sort.jsonl --code c", "code panel to show; leave out --code\n"},
		{"animate --trace sort.jsonl --show code,stack", "code panel to show; leave out --show\n"},
		{"tree --lang it", "en, de, en-US"},
		{"tree --roles a,b", "three names"},
		{"tree --roles a,b,a", "its own name"},
		{"tree --words notes.ttf", "notes.ttf: line 1"},
		{"tree --font notes.ttf", "font cannot be used"},
		{"sheet --font empty.ttf", "font cannot be used"},
		{"lesson --font half.ttf", "font cannot be used"},
		{"animate --delay 500", "with its unit"},
		{"animate --delay 1ms", "20ms"},
		{"animate --hold 11m", "655s"},
		{"animate --fps 51", "1 to 50"},
		{"animate --plays 70000", "65536"},
		{"animate --show board,", "choose from"},
		{"frames --show board --code c", "unless --show lists code"},
		{"tree --depth 0", "from 1"},
		{"tree --base 2", "1, 0"},
		{"moves --range 3-16", "1 to 15"},
		{"frames --range 5-2", "smaller number"},
		{"tree --repeats", "other recursions"},
		{"explain --symbolic --start 2/1/", "--symbolic"},
		{"tree --rules cyclic --pegs A,B,C,D", "cyclic rules on 4 pegs"},
		{"tree --rules adjacent --start 2/1/", "with the adjacent rules; leave out --start"},
		{"tree -n 3 --start 2/1/", "leave out -n"},
		{"worksheet --pegs A,B,C,D --questions next", `"next" makes no sense`},
		{"worksheet --versions 201", "1 to 200"},
		{"check x.txt", "needs -n"},
		{"check -n 3", "needs the files"},
		{"check -n 3 --format {from} x.txt", "{from} and {to}"},
		{"check -n 3 --json --csv x.txt", "choose one"},
		{"check -n 3 notes.ttf --size 1x1 -o x.png", "320x180"},
		{"completion sh", "bash, zsh or fish"},
	} {
		inputs.wantRefusal(t, test.line, test.says)
	}
}

func TestNoInputIsWrittenOver(t *testing.T) {
	inputs := folder{"class/ada.txt": []byte("A > C\n"), "mine.toml": nil}
	inputs.wantRefusal(t, "words --words mine.toml -o ./mine.toml", "both read and written")
	inputs.wantRefusal(t, "check -n 1 class -o class/ada.txt", "give -o a name outside")
	inputs.wantRefusal(t, "check -n 1 class --gradebook class/ada.txt", "give --gradebook a name outside")
	inputs.wantRefusal(t, "check -n 1 class --feedback class", "give --feedback a name outside")
}
