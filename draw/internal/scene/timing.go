package scene

import "time"

// Timing says how long the pictures of a film are shown.
type Timing struct {
	Delay time.Duration // one step, motion and pause together
	Hold  time.Duration // the first and the last picture
	FPS   int
	Still bool // no motion: one frame for each shot

	ends []time.Duration // when each shot ends; nil unless Lengthened has set them
}

// UsualDelay is the shortest that a step lasts unless the user says otherwise.
const UsualDelay = 1200 * time.Millisecond

// Flight returns how long a motion takes. A longer step only has a longer pause.
func (t Timing) Flight() time.Duration {
	if t.Still {
		return 0
	}
	const percentInMotion = 60
	return min(t.Delay, UsualDelay) * percentInMotion / 100
}

// Lengthened returns the timing with each of so many shots lasting at least some time.
func (t Timing) Lengthened(shots int, least func(shot int) time.Duration) Timing {
	ends := make([]time.Duration, shots)
	end := time.Duration(0)
	for i := range ends {
		end += max(t.Length(shots, i), least(i))
		ends[i] = end
	}
	t.ends = ends
	return t
}

// Between returns the number of frames between two shots.
func (t Timing) Between() int { return max(int(t.Flight()*time.Duration(t.FPS)/time.Second)-1, 0) }

// Frames returns the number of frames in a film of so many shots.
func (t Timing) Frames(shots int) int { return shots + (shots-1)*t.Between() }

// Progress returns how far frame f of a step has come. Frame Between() is the pause.
func (t Timing) Progress(f int) float64 { return float64(f+1) / float64(t.Between()+1) }

// Length returns how long shot i lasts, with the motion that leads to it.
func (t Timing) Length(shots, i int) time.Duration {
	return t.shotEnd(shots, i) - t.shotEnd(shots, i-1)
}

// End returns the time at which frame f of shot i ends, in a film of so many shots.
func (t Timing) End(shots, i, f int) time.Duration {
	if i > 0 && f < t.Between() {
		return t.shotEnd(shots, i-1) + time.Duration(f+1)*t.tick()
	}
	return t.shotEnd(shots, i)
}

// tick returns how long one frame of a motion lasts.
func (t Timing) tick() time.Duration { return time.Second / time.Duration(t.FPS) }

func (t Timing) shotEnd(shots, i int) time.Duration {
	switch {
	case i < 0:
		return 0
	case t.ends != nil:
		return t.ends[i]
	case i > 0 && i == shots-1: // the last shot is held, after the motion that leads to it
		return 2*t.Hold + time.Duration(i-1)*t.Delay + time.Duration(t.Between())*t.tick()
	}
	return t.Hold + time.Duration(i)*t.Delay
}
