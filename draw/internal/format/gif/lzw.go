package gif

import (
	"encoding/binary"
)

// A packer is GIF's LZW, with two things that compress/lzw cannot do. It crosses a run of transparent pixels,
// which is most of a frame, in one step. And where a pixel may have either of two values, it takes one that goes on matching.
type packer struct {
	depth int

	out     []byte
	bits    uint32
	pending int // bits
	width   int // of a code
	next    uint32

	table [1 << 14]uint32 // a code and a pixel, and below them the code of the two together
	runs  []uint32        // the codes of 1, 2, 3… transparent pixels
	code  uint32          // of the pixels that are not yet written
	run   int             // their number, if all are transparent
}

const (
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

func (p *packer) forget() {
	p.put(1 << p.depth)
	clear(p.table[:])
	p.width = p.depth + 1
	p.next = 1<<p.depth + 2
	p.runs = append(p.runs[:0], transparent)
}

func (p *packer) put(code uint32) {
	p.bits |= code << p.pending
	for p.pending += p.width; p.pending >= 8; p.pending -= 8 {
		p.out = append(p.out, byte(p.bits))
		p.bits = p.bits >> 8
	}
}

// find returns the slot of the pending pixels with one more. It holds 0 if they have no code.
func (p *packer) find(pixel uint8) *uint32 {
	key := p.code<<8 | uint32(pixel)
	for at := key * 2654435761 >> 18; ; at = (at + 1) % uint32(len(p.table)) {
		if entry := p.table[at]; entry == 0 || entry>>codeBits == key {
			return &p.table[at]
		}
	}
}

// row adds pixels. A transparent one may be the picture's as well.
func (p *packer) row(wanted, picture []uint8) {
	for i := 0; i < len(wanted); i++ {
		pixel := wanted[i]
		if p.run > 0 && p.run < len(p.runs) && pixel == transparent {
			n := leading(wanted[i:min(len(wanted), i+len(p.runs)-p.run)], pixel)
			i = i + n - 1
			p.run = p.run + n
			p.code = p.runs[p.run-1]
			continue
		}
		if p.code != noCode {
			slot := p.find(pixel)
			entry := *slot
			if entry == 0 && p.run == 0 && pixel == transparent {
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
		p.run = 0
		if pixel == transparent {
			p.run = 1
		}
	}
}

// learn gives the next code to the pixels just written and one more.
func (p *packer) learn(slot *uint32, pixel uint8) {
	*slot = (p.code<<8|uint32(pixel))<<codeBits | p.next
	if p.run > 0 && pixel == transparent {
		p.runs = append(p.runs, p.next)
	}
	p.count()
}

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
	p.put(1<<p.depth + 1)
	if p.pending > 0 {
		p.out = append(p.out, byte(p.bits))
	}
	return p.out
}

// leading counts the pixels at the start of a row that have a value.
func leading(row []uint8, value uint8) (n int) {
	for eight := uint64(value) * 0x0101010101010101; n+8 <= len(row) && binary.LittleEndian.Uint64(row[n:]) == eight; {
		n += 8
	}
	for n < len(row) && row[n] == value {
		n++
	}
	return n
}
