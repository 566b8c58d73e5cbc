package book

import (
	"encoding/binary"
	"maps"
	"slices"
	"sort"
)

// The file "4RB2" is a header, an index and the blocks. The package comment has the layout.
const (
	packedMagic    = "4RB2"
	headerBytes    = 8  // the number of positions, and the progress
	indexBytes     = 12 // a block's first position, and where the block ends
	blockPositions = 128

	scoreBits   = 6
	scoreOffset = 1 << (scoreBits - 1)
)

// What the score in a record's byte is, told by the byte's top two bits.
const (
	exact = iota
	orMore
	orLess
	orMoreUpToNext // the next byte is the upper bound
)

// packed is the parts of a "4RB2" file.
type packed struct {
	positions, progress int
	index, blocks       string
}

// Pack is the contents of the file that holds the bounds. progress is kept for [Book.Progress].
func Pack(known map[Position]Bounds, progress int) []byte {
	positions := slices.Sorted(maps.Keys(known))
	file := binary.BigEndian.AppendUint32([]byte(packedMagic), uint32(len(positions)))
	file = binary.BigEndian.AppendUint32(file, uint32(progress))
	var blocks []byte
	for block := range slices.Chunk(positions, blockPositions) {
		previous := block[0]
		for _, p := range block {
			blocks = appendBounds(binary.AppendUvarint(blocks, uint64(p-previous)), known[p])
			previous = p
		}
		file = binary.BigEndian.AppendUint64(file, uint64(block[0]))
		file = binary.BigEndian.AppendUint32(file, uint32(len(blocks)))
	}
	return append(file, blocks...)
}

func appendBounds(block []byte, b Bounds) []byte {
	low, high := byte(b.Low+scoreOffset), byte(b.High+scoreOffset)
	switch {
	case b.Exact():
		return append(block, exact<<scoreBits|low)
	case b.High == unbounded:
		return append(block, orMore<<scoreBits|low)
	case b.Low == -unbounded:
		return append(block, orLess<<scoreBits|high)
	default:
		return append(block, orMoreUpToNext<<scoreBits|low, high)
	}
}

// openPacked splits what follows the magic. It looks no further than the index.
func openPacked(body string) (p packed, ok bool) {
	if len(body) < headerBytes {
		return p, false
	}
	p.positions, p.progress = uint32At(body, 0), uint32At(body, 4)
	indexEnd := headerBytes + (p.positions+blockPositions-1)/blockPositions*indexBytes
	if indexEnd < headerBytes || indexEnd > len(body) {
		return packed{}, false
	}
	p.index, p.blocks = body[headerBytes:indexEnd], body[indexEnd:]
	return p, p.end(p.blockCount()-1) == len(p.blocks)
}

// sound reports whether the blocks hold as many positions as the header says, in
// order, and each with a possible shape and bounds.
func (p packed) sound() bool {
	count, last := 0, Position(0)
	for i := range p.blockCount() {
		if start, end := p.end(i-1), p.end(i); start >= end || end > len(p.blocks) {
			return false
		}
		whole := p.scan(i, func(position Position, b Bounds) bool {
			inOrder := count == 0 || position > last
			count, last = count+1, position
			return inOrder && position.wellFormed() && -unbounded <= b.Low && b.Low <= b.High && b.High <= unbounded
		})
		if !whole {
			return false
		}
	}
	return count == p.positions
}

func (p Position) wellFormed() bool {
	seats := p.cells()
	return p.Count() <= Deepest && seats[1].Len() == p.Count()/2 && p == PositionOf(seats[0], seats[1])
}

func (p packed) blockCount() int { return len(p.index) / indexBytes }

func (p packed) first(block int) Position {
	return Position(binary.BigEndian.Uint64([]byte(p.index[block*indexBytes:][:8])))
}

func (p packed) end(block int) int {
	if block < 0 {
		return 0
	}
	return uint32At(p.index, block*indexBytes+8)
}

func uint32At(s string, offset int) int { return int(binary.BigEndian.Uint32([]byte(s[offset:][:4]))) }

func (p packed) find(wanted Position) Bounds {
	found := Unknown()
	if after := sort.Search(p.blockCount(), func(i int) bool { return p.first(i) > wanted }); after > 0 {
		p.scan(after-1, func(position Position, b Bounds) bool {
			if position == wanted {
				found = b
			}
			return position < wanted
		})
	}
	return found
}

// scan yields a block's records, and reports whether it came to the end of them.
func (p packed) scan(block int, yield func(Position, Bounds) bool) bool {
	position, rest := p.first(block), []byte(p.blocks[p.end(block-1):p.end(block)])
	for len(rest) > 0 {
		step, n := binary.Uvarint(rest)
		if n <= 0 || n == len(rest) {
			return false
		}
		kind, score := rest[n]>>scoreBits, int(rest[n]&(1<<scoreBits-1))-scoreOffset
		b := Bounds{score, score}
		switch rest = rest[n+1:]; kind {
		case orMore:
			b.High = unbounded
		case orLess:
			b.Low = -unbounded
		case orMoreUpToNext:
			if len(rest) == 0 {
				return false
			}
			b.High, rest = int(rest[0])-scoreOffset, rest[1:]
		}
		if position += Position(step); !yield(position, b) {
			return false
		}
	}
	return true
}
