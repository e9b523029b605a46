package pdf

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/fnv"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// A cluster is the glyphs that stand for some characters together, such as a letter with its marks. Each
// becomes one glyph of the embedded font, so that text is copied as it was typed however it was shaped.
type cluster struct {
	glyphs  []typeset.Glyph
	text    []rune // from left to right
	advance int    // in the embedded font's units
}

// A subset is the clusters that a document takes from one font. Their codes count from 1.
type subset struct {
	font     *typeset.Font
	clusters []cluster
	codes    map[clusterKey]uint16
}

type clusterKey struct {
	text, rest string // the rest is all glyphs after the first
	first      typeset.Glyph
}

// label draws a line. With spaced, a space keeps its last word from the next line's first when they are read out.
func (d *document) label(s *scene.Shape, spaced bool) {
	c := &d.content
	current := -1 // the font whose string is open
	c.use(s.Paint)
	c.put("BT 1 0 0 -1 ")
	c.put("Tm", s.Points[0].X, s.Points[0].Y)
	write := func(text string) {
		var buffer [64]typeset.Glyph
		glyphs := slices.AppendSeq(buffer[:0], s.Face.Glyphs(text))
		for len(glyphs) > 0 {
			n := firstCluster(glyphs)
			font, code := d.code(glyphs[:n], text[glyphs[0].Start:glyphs[0].End])
			if font != current {
				if current >= 0 {
					c.put(">Tj")
				}
				c.put("/F")
				c.put("Tf<", float64(font), s.Size)
			}
			current = font
			c.data = hex.AppendEncode(c.data, binary.BigEndian.AppendUint16(nil, code))
			glyphs = glyphs[n:]
		}
	}
	write(s.Text)
	if spaced && typeset.IsSimple(s.Text) {
		write(" ")
	}
	if current >= 0 {
		c.put(">Tj")
	}
	c.put(" ET\n")
}

// firstCluster returns how many glyphs stand for the same characters as the first.
func firstCluster(glyphs []typeset.Glyph) int {
	n := 1
	for n < len(glyphs) && glyphs[n].Start == glyphs[0].Start {
		n++
	}
	return n
}

// code returns the subset that has a cluster, and its code there.
func (d *document) code(glyphs []typeset.Glyph, text string) (font int, code uint16) {
	key := clusterKey{text: text, first: glyphs[0]}
	key.first.Start = 0 // its place in a line does not matter
	key.first.End = 0
	for _, g := range glyphs[1:] {
		key.rest += fmt.Sprint(g.ID, g.X, g.Y, g.Advance, ";")
	}
	font = slices.IndexFunc(d.fonts, func(s *subset) bool {
		return s.font == key.first.Font && len(s.clusters) < math.MaxUint16-1
	})
	if font < 0 {
		font = len(d.fonts)
		d.fonts = append(d.fonts, &subset{font: key.first.Font, codes: map[clusterKey]uint16{}})
	}
	s := d.fonts[font]
	code = s.codes[key]
	if code == 0 {
		c := cluster{glyphs: slices.Clone(glyphs), text: []rune(typeset.Unmarked(text))}
		advance := 0.0
		for _, g := range glyphs {
			advance += g.Advance
		}
		c.advance = max(units(advance), 0)
		if glyphs[0].Backwards { // readers turn a right-to-left line round, character by character
			slices.Reverse(c.text)
		}
		s.clusters = append(s.clusters, c)
		code = uint16(len(s.clusters))
		s.codes[key] = code
	}
	return font, code
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9]`)

// name is the font's, after six letters that tell this subset from others.
func (s *subset) name(program []byte) string {
	const tagLength, alphabet = 6, 26
	sum := fnv.New64a()
	sum.Write(program)
	tag := ""
	for _, b := range sum.Sum(nil)[:tagLength] {
		tag += string(rune('A' + b%alphabet))
	}
	tag += "+" + notInName.ReplaceAllString(s.font.Family, "")
	if s.font.Bold {
		return tag + "-Bold"
	}
	return tag
}

// embed writes the font, with the characters that each code stands for.
func (s *subset) embed(f *file) ref {
	const longestSection = 100 // of the map from codes to characters
	const widthUnits = 1000    // to the em
	program := trueType(s.clusters)
	var widths, characters strings.Builder
	for start := 0; start < len(s.clusters); start += longestSection {
		section := s.clusters[start:min(start+longestSection, len(s.clusters))]
		fmt.Fprintf(&characters, "%d beginbfchar\n", len(section))
		for i, c := range section {
			fmt.Fprintf(&widths, "%.2f ", float64(c.advance)*widthUnits/em)
			fmt.Fprintf(&characters, "<%04X><%s>\n", start+i+1, hexUTF16(c.text))
		}
		characters.WriteString("endbfchar\n")
	}
	name := s.name(program)
	descriptor := f.add("/Type/FontDescriptor/FontName/%s/Flags 4/FontBBox[-500 -500 2000 1200]/ItalicAngle 0"+
		"/Ascent 905/Descent -212/CapHeight 700/StemV 80/FontFile2 %v", name, f.compressed(fmt.Sprint("/Length1 ", len(program)), program))
	glyphs := f.add("/Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"+
		"/FontDescriptor %v/CIDToGIDMap/Identity/DW 0/W[1[%s]]", name, descriptor, widths.String())
	return f.add("/Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%v]/ToUnicode %v",
		name, glyphs, f.compressed("", fmt.Appendf(nil, toUnicode, characters.String())))
}

const toUnicode = `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def /CMapName/Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000><FFFF> endcodespacerange
%sendcmap CMapName currentdict /CMap defineresource pop end end`
