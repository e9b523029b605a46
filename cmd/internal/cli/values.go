package cli

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image/color"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// The parsers of flags' values. Each error says what to type instead.

func between(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		switch {
		case err == nil && least <= n && n <= most:
			return n, nil
		case most == math.MaxInt32:
			return 0, fmt.Errorf("give a whole number from %d", least)
		}
		return 0, fmt.Errorf("give a whole number from %d to %d", least, most)
	}
}

func parseSeed(text string) (uint64, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, errors.New("give a whole number from 0, of up to 19 digits")
	}
	return n, nil
}

func parseSwitch(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, errors.New("it takes no value")
	}
	return on, nil
}

func nonEmpty[T ~string](text string) (T, error) {
	if text == "" {
		return "", errors.New("give a value, or leave the flag out")
	}
	return T(text), nil
}

// composed joins letters and their accents, which some keyboards send apart.
func composed(text string) string { return norm.NFC.String(text) }

func parseText(text string) (string, error) { return nonEmpty[string](composed(text)) }

func parseName(text string) (string, error) { return parseText(strings.TrimSpace(text)) }

func splitList(text string) []string {
	items := strings.Split(text, ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}

func parseList[T ~string](text string) (list []T, err error) {
	for _, item := range splitList(text) {
		list = append(list, T(item))
	}
	return list, nil
}

func parseNames(text string) ([]string, error) {
	names := splitList(composed(text))
	return names, puzzle.ValidateNames(names)
}

var (
	rangePattern = regexp.MustCompile(`^\s*(\d{1,40})\s*(?:[-–]\s*(\d{1,40})\s*)?$`)
	sizePattern  = regexp.MustCompile(`^\s*0*([1-9]\d{0,8})\s*[xX×]\s*0*([1-9]\d{0,8})\s*$`)
)

func parseRange(text string) (first, last *big.Int, err error) {
	m := rangePattern.FindStringSubmatch(text)
	if m == nil {
		return nil, nil, errors.New("give the first and the last move, as 5-12, or one move, as 6")
	}
	first, _ = new(big.Int).SetString(m[1], 10)
	last, _ = new(big.Int).SetString(m[2], 10)
	if last == nil {
		last = first
	}
	if first.Sign() == 0 || first.Cmp(last) > 0 {
		return nil, nil, errors.New("moves count from 1, and the smaller number comes first")
	}
	return first, last, nil
}

func parseSize(text string) (w, h int, err error) {
	m := sizePattern.FindStringSubmatch(text)
	if m == nil {
		return 0, 0, errors.New("give the width and the height in pixels, from 320x180 to 8192x8192")
	}
	w, _ = strconv.Atoi(m[1])
	h, _ = strconv.Atoi(m[2])
	return w, h, nil
}

func parseTime(text string) (time.Duration, error) {
	d, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
	if err != nil || d <= 0 {
		return 0, errors.New("give a time from 20ms with its unit, as 1.5s or 800ms")
	}
	return d, nil
}

func parseMemory(text string) (int64, error) {
	const least, most = 16 << 20, 1 << 40
	size, err := humanize.ParseBytes(text)
	if err != nil || size < least || size > most {
		return 0, errors.New("give a size from 16MiB to 1TiB, such as 500MiB or 2GiB")
	}
	return int64(size), nil
}

var colourPattern = regexp.MustCompile(`^\s*#?([0-9a-fA-F]{6})\s*$`)

func parseColour(text string) (color.Color, error) {
	m := colourPattern.FindStringSubmatch(text)
	if m == nil {
		return nil, errors.New("give a colour as '#rrggbb', in quotes or without the #")
	}
	rgb, _ := hex.DecodeString(m[1])
	return color.RGBA{rgb[0], rgb[1], rgb[2], 255}, nil
}

func parseBackground(text string) (color.Color, error) {
	if strings.EqualFold(strings.TrimSpace(text), "none") {
		return color.Transparent, nil
	}
	return parseColour(text)
}

func parseRoles(text string) ([]string, error) {
	names := splitList(composed(text))
	if len(names) != 3 {
		return nil, errors.New("give three names, for the source, the target and the spare, as start,finish,temp")
	}
	return names, nil
}

// texts converts named strings to plain ones.
func texts[T ~string](values []T) (list []string) {
	for _, v := range values {
		list = append(list, string(v))
	}
	return list
}
