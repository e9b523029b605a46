package page

import (
	"fmt"
	"testing"
)

func TestAPageBreakRepeatsTheHead(t *testing.T) {
	head := space(20)
	row := space(300)
	row.head = &head
	var got [][]float64
	for _, p := range flow(A4, []block{head, row, row, row}) {
		var heights []float64
		for _, b := range p.blocks {
			heights = append(heights, b.height)
		}
		got = append(got, heights)
	}
	if fmt.Sprint(got) != "[[20 300 300] [20 300]]" {
		t.Errorf("got %v", got)
	}
}
