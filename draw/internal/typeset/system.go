package typeset

import (
	"cmp"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// installed lists the system's fonts. The list is kept between runs if there is a place for it.
var installed = sync.OnceValue(func() []fontscan.Footprint {
	scratch, _ := os.MkdirTemp("", "hanoi-fonts-")
	defer os.RemoveAll(scratch)
	folder, err := os.UserCacheDir()
	folder = filepath.Join(folder, "hanoi")
	if err != nil || !isWritable(folder) {
		folder = scratch
	}
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), folder) // it fails if there are none
	return found
})

func isWritable(folder string) bool {
	os.MkdirAll(folder, 0o777)
	probe, err := os.MkdirTemp(folder, "")
	if err == nil {
		err = os.Remove(probe)
	}
	return err == nil
}

// regional has, for a language, parts of the names of the families with its forms of the Chinese characters.
var regional = map[string][]string{
	"zh": {"cjksc", "sanssc", "yahei", "pingfangsc", "sansgb"}, "zh-TW": {"cjktc", "sanstc", "jhenghei", "pingfangtc"},
	"ja": {"cjkjp", "sansjp", "yugothic", "hiraginosans"}, "ko": {"cjkkr", "sanskr", "malgun", "sdgothic"},
}

// borrow returns the system font that suits the first of some characters best, and its bold. It returns nil if none has it.
func borrow(lacking []rune, lang string) (regular, bold *Font) {
	type candidate struct {
		fontscan.Footprint
		rank []int
	}
	base, _, _ := strings.Cut(lang, "-")
	forms := slices.Concat(regional[lang], regional[base])
	if forms == nil {
		forms = regional["zh"]
	}
	var candidates []candidate
	for _, f := range installed() {
		if f.Runes.Contains(lacking[0]) && f.Aspect.Style == font.StyleNormal && !strings.Contains(f.Family, "lastresort") {
			candidates = append(candidates, candidate{f, rank(f, lacking, forms)})
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(slices.Compare(a.rank, b.rank), cmp.Compare(a.Family, b.Family), cmp.Compare(a.Location.File, b.Location.File))
	})
	for _, c := range candidates {
		regular = load(c.Location, false)
		if regular == nil || !regular.has(lacking[:1]) {
			continue
		}
		for _, heavy := range candidates {
			if heavy.Family == c.Family && heavy.Aspect.Weight == font.WeightBold && heavy.Aspect.Stretch == c.Aspect.Stretch {
				return regular, cmp.Or(load(heavy.Location, true), regular)
			}
		}
		return regular, regular
	}
	return nil, nil
}

// rank is lower for a font that has more of the characters, in the right forms, and looks more like the built-in one.
func rank(f fontscan.Footprint, lacking []rune, forms []string) []int {
	named := func(parts ...string) int {
		if slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(f.Family, part) }) {
			return -1
		}
		return 0
	}
	missing := 0
	for _, r := range lacking {
		if !f.Runes.Contains(r) {
			missing++
		}
	}
	weight := int(f.Aspect.Weight - font.WeightNormal)
	stretch := int(100 * (f.Aspect.Stretch - font.StretchNormal))
	return []int{ // what matters most comes first
		missing,
		named(forms...),
		-named("mono", "serif", "unifont"),
		named("notosans"),
		named("sans", "arial", "segoe"),
		weight * weight,
		stretch * stretch,
	}
}

// loaded holds each system font once, since a lesson asks for it many times.
var loaded sync.Map // a location to func() *Font

// load returns nil for a font that cannot be read.
func load(at fontscan.Location, bold bool) *Font {
	once, _ := loaded.LoadOrStore(at, sync.OnceValue(func() *Font {
		file, err := os.Open(at.File)
		if err != nil {
			return nil
		}
		defer file.Close()
		f, _ := open(file, int(at.Index), bold)
		return f
	}))
	return once.(func() *Font)()
}
