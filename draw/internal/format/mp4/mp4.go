// Package mp4 pipes a film to ffmpeg.
package mp4

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// An Encoder is ffmpeg's options for one of its H.264 encoders.
type Encoder []string

// encoders are the best first. Their output depends on the number of threads, so that is fixed.
var encoders = []Encoder{
	{"libx264", "-preset", "veryfast", "-crf", "18", "-bf", "0", "-threads", "4"},
	{"libopenh264", "-b:v", "6M", "-threads", "1"},
}

// Find returns the encoder to use, or says what to install.
func Find() (Encoder, error) {
	const instead = "or write a .gif or .html instead"
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return nil, errors.New("MP4 needs ffmpeg, which is not on the PATH; install it with `apt install ffmpeg`, " +
			"`brew install ffmpeg` or `winget install ffmpeg`, " + instead)
	}
	listed, err := exec.Command("ffmpeg", "-nostdin", "-hide_banner", "-encoders").CombinedOutput()
	for _, e := range encoders {
		if err != nil || slices.Contains(strings.Fields(string(listed)), e[0]) { // an ffmpeg that fails says why when it is run
			return e, nil
		}
	}
	return nil, errors.New("MP4 needs an ffmpeg with libx264 or libopenh264, and this one has neither; install another, " + instead)
}

// PlaysEverywhere reports whether a video is within level 5.1 of H.264, the highest that Windows decodes.
func PlaysEverywhere(width, height, fps int) bool {
	const mostBlocks, mostBlocksASecond, longestSide = 36_864, 983_040, 543
	const block = 16 // pixels a side
	across := (width + block - 1) / block
	down := (height + block - 1) / block
	return across*down <= mostBlocks && across*down*fps <= mostBlocksASecond && max(across, down) <= longestSide
}

// Frames returns the number of video frames; a pause repeats its picture.
func Frames(shots int, t scene.Timing) int { return framesUntil(shots, shots-1, t.Between(), t) }

func framesUntil(shots, i, f int, t scene.Timing) int {
	return int(math.Round(t.End(shots, i, f).Seconds() * float64(t.FPS)))
}

// Write writes the film as H.264 that PowerPoint, Keynote and browsers play.
func (e Encoder) Write(ctx context.Context, w io.Writer, film scene.Film, t scene.Timing, progress func(shots int)) error {
	// Moving the index to the front needs a file that ffmpeg can seek in.
	dir, err := os.MkdirTemp("", "hanoi-mp4-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	name := filepath.Join(dir, "film.mp4")

	frame := newFrame(film.Shot(0))
	cmd := exec.CommandContext(ctx, "ffmpeg", e.arguments(Frames(film.Len, t), t.FPS, name)...)
	var messages bytes.Buffer
	cmd.Stderr = &messages
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("ffmpeg did not start: %w", err)
	}
	sendErr := send(pipe, film, t, frame, progress)
	pipe.Close()
	err = cmd.Wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil || sendErr != nil {
		return fmt.Errorf("ffmpeg failed (%v): %s", cmp.Or(err, sendErr), bytes.TrimSpace(messages.Bytes()))
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

// arguments tell ffmpeg to encode so many frames from its input into a file.
func (e Encoder) arguments(frames, fps int, name string) []string {
	input := []string{"-nostdin", "-hide_banner", "-loglevel", "error", "-f", "ivf", "-i", "-", "-frames:v", strconv.Itoa(frames)}
	// A newer ffmpeg takes the colour tags from the frames, and an older one from the options.
	filter := []string{"-vf", fmt.Sprint("setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709,fps=", fps)}
	tags := []string{"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv"}
	output := []string{"-fflags", "+bitexact", "-movflags", "+faststart", name}
	return slices.Concat(input, filter, []string{"-c:v"}, e, tags, output)
}

// An ivfHeader begins the stream. So many frames take so many seconds.
type ivfHeader struct {
	magic                 [4]byte
	_, size               uint16
	codec                 [4]byte
	width, height         uint16
	frames, seconds, _, _ uint32
}

// send writes each picture once, with the number of its first frame. IVF is the plainest container that has such numbers.
func send(pipe io.Writer, film scene.Film, t scene.Timing, frame *frame, progress func(int)) error {
	err := binary.Write(pipe, binary.LittleEndian, ivfHeader{
		magic:   [4]byte([]byte("DKIF")),
		size:    uint16(binary.Size(ivfHeader{})),
		codec:   [4]byte([]byte("I420")),
		width:   uint16(frame.width),
		height:  uint16(frame.height),
		frames:  uint32(t.FPS),
		seconds: 1,
	})
	picture := func(at int) {
		if err == nil {
			binary.Write(pipe, binary.LittleEndian, [3]uint32{uint32(len(frame.planes)), uint32(at)}) // the next write fails too
			_, err = pipe.Write(frame.planes)
		}
	}
	sent := 0
	for i := 0; i < film.Len && err == nil; i++ {
		shot := film.Shot(i)
		for f := range t.Between() + 1 {
			if until := framesUntil(film.Len, i, f, t); sent < until {
				frame.show(shot.At(t.Progress(f)))
				picture(sent)
				sent = until
			}
		}
		progress(i + 1)
	}
	picture(sent) // ends the last pause
	return err
}
