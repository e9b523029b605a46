package cli

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"
)

var (
	rightMove = []byte("A > C\n")
	wrongMove = []byte("A > B\n")
)

const upload = "check -n 1 class --roster roster.csv --gradebook marks.csv --points shortest=7.5"

func moodleClass(roster string) folder {
	return folder{
		"roster.csv": []byte(roster),
		"class/Ada Núñez_11_assignsubmission_file/a.txt":   rightMove,
		"class/Bo ONeil_12_assignsubmission_file/a.txt":    wrongMove,
		"class/Cy Stranger_13_assignsubmission_file/a.txt": rightMove,
		"class/Ed Blank_15_assignsubmission_file/a.txt":    nil,
	}
}

// In these sheets, <a|b> is a cell before and after.
func beforeAndAfter(sheet string) (before, after string) {
	for i, part := range strings.FieldsFunc(sheet, func(r rune) bool { return r == '<' || r == '>' }) {
		if i%2 == 0 {
			before += part
			after += part
			continue
		}
		old, filled, _ := strings.Cut(part, "|")
		before += old
		after += filled
	}
	return before, after
}

func TestAMoodleWorksheetChangesOnlyInItsMarks(t *testing.T) {
	for name, sheet := range map[string]string{
		"as exported": "\ufeffIdentifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Last modified (grade)\",\"Feedback comments\"\n" +
			"\"Participant 11\",\"Ada Núñez\",Submitted,<|7.5>,10.00,-,\"two\r\nlines\"\n" +
			"\"Participant 12\",\"Bo O'Neil\",Submitted,<3.00|0>,10.00,-,\n" +
			"\"Participant 13\",\"Di Absent\",None,,10.00,-,\n" +
			"\"Participant 15\",\"Ed Blank\",Submitted,4.00,10.00,-,",
		"German, saved by Excel": "ID;Vollst\xe4ndiger Name;Status;Bewertung;Bestwertung;Zuletzt\r\n" +
			"Teilnehmer/in11;Ada N\xfa\xf1ez;Abgabe;<|7,5>;10,00;-\r\nTeilnehmer/in12;O'Neil Bo;Abgabe;<3,00|0>;10,00;-\r\n" +
			"Teilnehmer/in13;Di Absent;Keine;;10,00;-\r\nTeilnehmer/in15;Ed Blank;Abgabe;;10,00;-\r\n;;;;;\r\n",
		"decimal commas among commas": "Identifiant,Nom,Statut,Note,Maximum,Date\n" +
			"Participant11,Ada Núñez,Remis,<|\"7,5\">,\"10,00\",-\nParticipant12,Bo O'Neil,Remis,<\"3,00\"|\"0\">,\"10,00\",-\n" +
			"Participant13,Di Absent,Non,,\"10,00\",-\nParticipant15,Ed Blank,Remis,,\"10,00\",-\n",
	} {
		before, after := beforeAndAfter(sheet)
		got := moodleClass(before).hanoi(upload)
		if string(got.files["marks.csv"]) != after {
			t.Errorf("%s: got %q\n%s", name, got.files["marks.csv"], got.stderr)
		}
		wantParts(t, name, got.stderr, "in the roster: Cy Stranger 13", "no submission: Di Absent", "to mark: Ed Blank", "replaced: ")
	}
}

func namesInZip(t *testing.T, data []byte) (names []string) {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	return names
}

func TestAGroupsMarkGoesToItsMembersAndNotToItsID(t *testing.T) {
	before, after := beforeAndAfter("Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (grade)\n" +
		"Participant 7,Ada,None,Team B,,10.00,-\n" +
		"Participant 8,Bo_B,Submitted,Team A,<|7.5>,10.00,-\n" +
		"Participant 9,Cy,Submitted,Default group,<|7.5>,10.00,-\n")
	inputs := folder{
		"roster.csv": []byte(before),
		"class/Team A_7_assignsubmission_file/a.txt":      rightMove,
		"class/Default group_assignsubmission_file/a.txt": rightMove,
	}
	got := inputs.hanoi(upload + " --feedback notes.zip")
	want := []string{"Cy_9_assignsubmission_file/feedback.txt", "Bo B_8_assignsubmission_file/feedback.txt"}
	if names := namesInZip(t, got.files["notes.zip"]); string(got.files["marks.csv"]) != after || !slices.Equal(names, want) {
		t.Errorf("got %q and %q", got.files["marks.csv"], names)
	}
	inputs.wantRefusal(t, "check -n 1 class --feedback notes.zip", "--roster")
}

func TestCanvasGetsItsOwnColumnAndPrefixes(t *testing.T) {
	before, after := beforeAndAfter("Student,ID,SIS User ID,SIS Login ID,Section,Quiz (41),Hanoi (42),Current Score\n" +
		",,,,,,Manual Posting,\n    Points Possible,,,,,5.00,7.50,(read only)\n" +
		"\"Núñez, Ada\",11,12,ada,S1,5.00,<|7.5>,100\n\"B, Bo\",12,11,bo,S1,,<|0>,\n\"C, Cy\",13,,cy,S1,,EX,\n")
	inputs := folder{
		"roster.csv":                  []byte(before),
		"class/nunezada_11_901_a.txt": rightMove,
		"class/bbo_LATE_12_902_a.txt": wrongMove,
		"class/ccy_13_text.html":      rightMove,
	}
	inputs.wantRefusal(t, upload, `among "Quiz (41)", "Hanoi (42)"; name one with --column`)
	inputs.wantRefusal(t, "check -n 1 class --roster roster.csv --gradebook roster.csv", "both read and written")
	got := inputs.hanoi(upload + " --column hanoi --feedback notes.zip")
	want := []string{
		"bbo_LATE_12_902_feedback.png", "bbo_LATE_12_902_feedback.txt", "by hand/ccy 13 feedback.txt", "nunezada_11_901_feedback.txt",
	}
	if names := namesInZip(t, got.files["notes.zip"]); string(got.files["marks.csv"]) != after || !slices.Equal(names, want) {
		t.Errorf("got %q and %q", got.files["marks.csv"], names)
	}
	anonymous := folder{"roster.csv": []byte(before), "class/anon_11_901_a.txt": rightMove}
	anonymous.wantRefusal(t, upload+" --column hanoi", "has none of the students")
}
