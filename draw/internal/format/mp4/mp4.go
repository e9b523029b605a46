// Package mp4 pipes a film to ffmpeg.
package mp4

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"github.com/hanoi/hanoi/draw/internal/format/raster"
	"github.com/hanoi/hanoi/draw/internal/scene"
)

// Check says how to install ffmpeg if it is missing.
func Check() error {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return errors.New("MP4 needs ffmpeg, which is not on the PATH; install it with `apt install ffmpeg`, " +
			"`brew install ffmpeg` or `winget install ffmpeg`, or write a .gif or .html instead")
	}
	return nil
}

// Frames returns the number of video frames; a pause repeats its picture.
func Frames(shots int, t scene.Timing) int { return framesUntil(shots, shots-1, t.Between(), t) }

func framesUntil(shots, i, f int, t scene.Timing) int {
	return int(math.Round(t.End(shots, i, f).Seconds() * float64(t.FPS)))
}

// Write writes the film as H.264 that PowerPoint, Keynote and browsers play.
func Write(ctx context.Context, w io.Writer, film scene.Film, t scene.Timing, progress func(shots int)) error {
	// Moving the index to the front needs a file that ffmpeg can seek in.
	dir, err := os.MkdirTemp("", "hanoi-mp4-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	name := filepath.Join(dir, "film.mp4")

	first := film.Shot(0)
	width, height := first.Pixels()
	cmd := exec.CommandContext(ctx, "ffmpeg", "-nostdin", "-hide_banner", "-loglevel", "error",
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", width, height),
		"-framerate", strconv.Itoa(t.FPS), "-i", "-",
		"-vf", fmt.Sprintf("pad=ceil(iw/2)*2:ceil(ih/2)*2:color=0x%02x%02x%02x,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p",
			first.Background.R, first.Background.G, first.Background.B),
		"-c:v", "libx264", "-preset", "veryfast", "-tune", "animation", "-crf", "18",
		"-threads", "4", // x264's output depends on this number, so it is fixed
		"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709", "-color_range", "tv",
		"-fflags", "+bitexact", "-movflags", "+faststart", name)
	var messages bytes.Buffer
	cmd.Stderr = &messages
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("ffmpeg did not start: %w", err)
	}
	sent := send(pipe, film, t, image.NewRGBA(image.Rect(0, 0, width, height)), progress)
	pipe.Close()
	if err := cmd.Wait(); ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil || sent != nil {
		return fmt.Errorf("ffmpeg failed (%v): %s", cmp.Or(err, sent), bytes.TrimSpace(messages.Bytes()))
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}

func send(pipe io.Writer, film scene.Film, t scene.Timing, img *image.RGBA, progress func(int)) error {
	var painter raster.Painter
	sent := 0
	for i := range film.Len {
		shot := film.Shot(i)
		for f := range t.Between() + 1 {
			painter.PaintRGBA(shot.At(t.Progress(f)), img)
			for until := framesUntil(film.Len, i, f, t); sent < until; sent++ {
				if _, err := pipe.Write(img.Pix); err != nil {
					return err
				}
			}
		}
		progress(i + 1)
	}
	return nil
}
