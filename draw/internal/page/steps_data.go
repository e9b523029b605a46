package page

import (
	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// DataPictures adds the picture of a recursion's data to each step of a sheet on paper.
type DataPictures struct {
	WordsOnly
	Run *owned.Run
}

// dataPictureSize has the measures of those pictures.
var dataPictureSize = struct {
	eventShare, pictureShare float64 // of the width
	heightShare, tallest     float64 // of the height that a board wants, and the most that it gets
}{
	eventShare: 0.25, pictureShare: 0.44,
	heightShare: 0.65, tallest: 145,
}

func (DataPictures) columns(s StepSheet, width float64) (event, picture column) {
	w := s.Design.Words
	return column{head: w.Say(words.EventHead), w: width * dataPictureSize.eventShare},
		column{head: w.Say(words.DataHead), w: width * dataPictureSize.pictureShare}
}

func (d DataPictures) hasPicture(s StepSheet, i int) bool {
	return databoard.At(d.Run, s.Timeline.Stops[i]).Running.Recursion.Data != nil
}

func (d DataPictures) pictures(s StepSheet, width, times float64) (func(*sheet, float64, float64, int), float64) {
	size := dataPictureSize
	boards := databoard.OfRun(d.Run, databoard.Options{Design: s.Design.InOneGrey(), Depth: s.Timeline.Depth})
	least, want := boards.Height(width)
	height := max(min(want*size.heightShare, size.tallest), least) * times
	boards.Place(scene.At(0, 0, width, height))
	return func(sh *sheet, x, y float64, i int) {
		now := databoard.At(d.Run, s.Timeline.Stops[i])
		picture := &scene.Shot{}
		boards.Draw(picture, sh.groupName("data"), now, now)
		sh.Add(&picture.Scene, scene.Pt(x, y))
	}, height
}
