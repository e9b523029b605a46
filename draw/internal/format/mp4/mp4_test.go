package mp4

import (
	"testing"
	"time"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

func TestAPauseRepeatsItsPicture(t *testing.T) {
	if got := Frames(4, scene.Timing{Delay: time.Second, Hold: 2 * time.Second, FPS: 10, Still: true}); got != 20+10+10+20 {
		t.Errorf("got %d frames", got)
	}
}
