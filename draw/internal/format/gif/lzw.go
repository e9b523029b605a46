package gif

import (
	"encoding/binary"
	"math/bits"
)

// A packer is GIF's LZW, with two things that compress/lzw cannot do. It crosses a run of equal pixels,
// which is most of a frame, in one step. And where a pixel may have either of two values, it takes one that goes on matching.
type packer struct {
	depth int // the bits of a pixel

	out     []byte
	bits    uint32 // that do not yet fill a byte
	pending int    // their number
	width   int    // of a code
	next    uint32 // the first free code

	table    [1 << slotBits]uint32 // a hash table; a slot has a code and a pixel, and below them the code of the two together
	runCodes [256][]uint32         // for each value, the codes of 1, 2, 3… such pixels
	code     uint32                // of the pixels that are not yet written
	first    uint8                 // of those pixels
	run      int                   // their number if all are equal, and else 0
}

const (
	slotBits = 14
	codeBits = 12
	lastCode = 1<<codeBits - 1
	noCode   = 1 << codeBits
)

func (p *packer) begin(depth int) {
	p.depth = depth
	p.out = p.out[:0]
	p.bits = 0
	p.pending = 0
	p.width = p.depth + 1
	p.code = noCode
	p.run = 0
	p.forget()
}

// The two codes after those of the pixels have a meaning of their own.
func (p *packer) clearCode() uint32 { return 1 << p.depth }
func (p *packer) endCode() uint32   { return p.clearCode() + 1 }

// forget empties the table, and tells the reader to do so too.
func (p *packer) forget() {
	p.put(p.clearCode())
	clear(p.table[:])
	p.width = p.depth + 1
	p.next = p.endCode() + 1
	for pixel := range p.clearCode() {
		p.runCodes[pixel] = append(p.runCodes[pixel][:0], pixel)
	}
}

func (p *packer) put(code uint32) {
	p.bits |= code << p.pending
	p.pending += p.width
	for p.pending >= 8 {
		p.out = append(p.out, byte(p.bits))
		p.bits >>= 8
		p.pending -= 8
	}
}

// find returns the slot of the pending pixels with one more. It holds 0 if they have no code.
func (p *packer) find(pixel uint8) *uint32 {
	key := p.code<<8 | uint32(pixel)
	const scatter = 2654435761 // Knuth's multiplier
	for at := key * scatter >> (32 - slotBits); ; at = (at + 1) % uint32(len(p.table)) {
		if entry := p.table[at]; entry == 0 || entry>>codeBits == key {
			return &p.table[at]
		}
	}
}

// row adds pixels. A transparent one may be the picture's as well.
func (p *packer) row(wanted, picture []uint8) {
	for i := 0; i < len(wanted); i++ {
		pixel := wanted[i]
		if p.run > 0 && pixel == p.first && p.run < len(p.runCodes[pixel]) {
			codes := p.runCodes[pixel]
			n := leading(wanted[i:min(len(wanted), i+len(codes)-p.run)], pixel)
			i += n - 1
			p.run += n
			p.code = codes[p.run-1]
			continue
		}
		if p.code != noCode {
			slot := p.find(pixel)
			entry := *slot
			isInGap := p.run > 0 && p.first == transparent
			if entry == 0 && pixel == transparent && !isInGap {
				entry = *p.find(picture[i])
			}
			if entry != 0 {
				p.code = entry & lastCode
				p.run = 0
				continue
			}
			p.put(p.code)
			p.learn(slot, pixel)
		}
		p.code = uint32(pixel)
		p.first = pixel
		p.run = 1
	}
}

// learn gives the next code to the pixels just written and one more.
func (p *packer) learn(slot *uint32, pixel uint8) {
	*slot = (p.code<<8|uint32(pixel))<<codeBits | p.next
	if p.run > 0 && pixel == p.first {
		p.runCodes[pixel] = append(p.runCodes[pixel], p.next)
	}
	p.count()
}

// count uses up a code. Codes grow wider as they are needed.
func (p *packer) count() {
	if p.next == 1<<p.width {
		p.width++
	}
	p.next++
	if p.next > lastCode {
		p.forget()
	}
}

func (p *packer) end() []byte {
	p.put(p.code)
	p.count()
	p.put(p.endCode())
	if p.pending > 0 {
		p.out = append(p.out, byte(p.bits))
	}
	return p.out
}

// leading counts the pixels at the start of a row that have a value.
func leading(row []uint8, value uint8) (n int) {
	eight := uint64(value) * 0x0101010101010101 // so many are compared at once
	for ; n+8 <= len(row); n += 8 {
		if differing := binary.LittleEndian.Uint64(row[n:]) ^ eight; differing != 0 {
			return n + bits.TrailingZeros64(differing)/8
		}
	}
	for n < len(row) && row[n] == value {
		n++
	}
	return n
}
