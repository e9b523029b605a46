package svg

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
)

func TestGroupsKeepTheirNamesAndWords(t *testing.T) {
	s := storytest.Design().Blank(100, 100, 1)
	design := storytest.Design()
	s.Group("disc-1", scene.Figure, `<a> & "b"`, func() { s.Text(0, 50, scene.Left, design.Note(), "1 < 2") })
	var file bytes.Buffer
	var got struct {
		G struct {
			Name  string `xml:"data-name,attr"`
			Label string `xml:"aria-label,attr"`
			Text  string `xml:"text"`
		} `xml:"g"`
	}
	if err := cmp.Or(Write(&file, &s), xml.Unmarshal(file.Bytes(), &got)); err != nil || fmt.Sprint(got.G) != `{disc-1 <a> & "b" 1 < 2}` {
		t.Errorf("got %v, %v", got, err)
	}
}
