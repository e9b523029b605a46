package job

// A Product is a file that the page shows, or offers to download.
type Product struct {
	Name    string // of the file
	Phrase  string // that labels it, in the section "site" of the catalogue
	command string
	output  string // the -o that makes it, if that is not its name
}

// Views are the products that the page shows.
var Views = []Product{
	{Name: "player.html", Phrase: "film", command: "animate"},
	{Name: "tree.svg", Phrase: "tree", command: "tree"},
	{Name: "explain.svg", Phrase: "explain", command: "explain"},
}

// Downloads are the products that the page saves. A zip is of the folder that its command makes.
var Downloads = []Product{
	{Name: "hanoi.gif", Phrase: "film", command: "animate"},
	{Name: "tree.png", Phrase: "tree", command: "tree"},
	{Name: "explain.png", Phrase: "explain", command: "explain"},
	{Name: "deck.pptx", Phrase: "deck", command: "deck"},
	{Name: "sheet.pdf", Phrase: "sheet", command: "sheet"},
	{Name: "worksheet.pdf", Phrase: "worksheet", command: "worksheet"},
	{Name: "worksheet-key.pdf", Phrase: "key", command: "worksheet", output: "worksheet.pdf"},
	{Name: "hanoi-lesson.zip", Phrase: "lesson", command: "lesson", output: "hanoi-lesson"},
}

// isHandout reports whether it is for paper, which keeps its own colours whatever the theme.
func (p Product) isHandout() bool { return p.command == "sheet" || p.command == "worksheet" }
