package gif

import (
	"bytes"
	"compress/lzw"
	"io"
	"math/rand/v2"
	"testing"
)

func TestTheStandardLibraryUnpacksWhatIsPacked(t *testing.T) {
	rng := rand.New(rand.NewPCG(18, 1))
	var p packer
	for range 300 {
		depth := 2 + rng.IntN(7)
		width := 1 + rng.IntN(700)
		rows := 1 + rng.IntN(60)
		busy := rng.Float64() * rng.Float64()
		var wanted, picture []uint8
		for range width * rows {
			picture = append(picture, uint8(rng.IntN(1<<depth)))
			wanted = append(wanted, transparent)
			if rng.Float64() < busy {
				wanted[len(wanted)-1] = picture[len(picture)-1]
			}
		}
		p.begin(depth)
		for y := range rows {
			p.row(wanted[y*width:][:width], picture[y*width:])
		}
		got, err := io.ReadAll(lzw.NewReader(bytes.NewReader(p.end()), lzw.LSB, depth))
		if err != nil || len(got) != len(wanted) {
			t.Fatalf("%d pixels of %d: %v", len(got), len(wanted), err)
		}
		for i := range got {
			if got[i] != wanted[i] && got[i] != picture[i] {
				t.Fatalf("pixel %d is %d", i, got[i])
			}
		}
	}
}
