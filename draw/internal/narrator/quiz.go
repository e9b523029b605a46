package narrator

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
)

// A Question is a prompt of the player, with the moment that the page shows while it waits for the answer.
type Question struct {
	scene.Prompt
	Stop story.Stop // it need not be one of the timeline
}

// A Page is what a student has before her as she answers.
type Page interface {
	// HasCode reports whether it shows the running function.
	HasCode() bool
	// Decides reports whether the code and the values on the page settle what the running call does after a stop.
	Decides(stop story.Stop) bool
	// PartOf returns where the picture of a stop has the part of the data that a call gets.
	PartOf(c *story.Call, stop story.Stop) (area scene.Rect, shown bool)
}
