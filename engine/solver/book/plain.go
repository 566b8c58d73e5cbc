package book

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
	"sort"

	"fourinarow/engine"
	"fourinarow/engine/internal/bitboard"
)

// The file "4RB1" has five bytes for each position, sorted by key: the [Key], big-endian,
// and a signed byte. The byte is the exact score, or 64 more than a lower bound.
const (
	plainMagic  = "4RB1"
	recordBytes = 5
	boundOffset = 64
)

// MaxDiscs is the most discs that a position with a [Key] can have.
const MaxDiscs = 12

// Entry is what a "4RB1" file knows of a position, for the side to move.
type Entry struct {
	Score  int
	OrMore bool // Score is only a lower bound
}

// Encode is the contents of the "4RB1" file that holds the entries. [Pack] holds more in less.
func Encode(entries map[Key]Entry) []byte {
	file := []byte(plainMagic)
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		value := entries[key].Score
		if entries[key].OrMore {
			value += boundOffset
		}
		file = append(binary.BigEndian.AppendUint32(file, uint32(key)), byte(value))
	}
	return file
}

// Find is the entry for a board of at most [MaxDiscs] discs, if the book has its score
// or a lower bound. [Book.Bounds] tells all that the book has.
func (b Book) Find(board engine.Board) (entry Entry, ok bool) {
	if board.Count() > MaxDiscs {
		return Entry{}, false
	}
	return b.Bounds(PositionOf(board.Discs(engine.First), board.Discs(engine.Second))).entry()
}

// Entries is a copy of all that [Book.Find] can find.
func (b Book) Entries() map[Key]Entry {
	entries := make(map[Key]Entry, b.Len())
	for i := range b.plain.len() {
		entries[b.plain.key(i)], _ = b.plain.bounds(i).entry()
	}
	for p, bounds := range (Book{packed: b.packed}).All() {
		if entry, ok := bounds.entry(); ok && p.Count() <= MaxDiscs {
			entries[keyOf(p.cells())] = entry
		}
	}
	return entries
}

func (b Bounds) entry() (entry Entry, ok bool) {
	if b.Low == -unbounded {
		return Entry{}, false
	}
	return Entry{Score: b.Low, OrMore: !b.Exact()}, true
}

// plain is the records of a "4RB1" file.
type plain string

func (p plain) len() int { return len(p) / recordBytes }

func (p plain) key(i int) Key { return Key(uint32At(string(p), i*recordBytes)) }

func (p plain) bounds(i int) Bounds {
	value := int(int8(p[i*recordBytes+4]))
	if value > boundOffset/2 {
		return Bounds{value - boundOffset, unbounded}
	}
	return Bounds{value, value}
}

func (p plain) find(position Position) Bounds {
	if position.Count() > MaxDiscs {
		return Unknown()
	}
	key := keyOf(position.cells())
	i := sort.Search(p.len(), func(i int) bool { return p.key(i) >= key })
	if i == p.len() || p.key(i) != key {
		return Unknown()
	}
	return p.bounds(i)
}

func (p plain) sound() bool {
	for i := 1; i < p.len(); i++ {
		if p.key(i-1) >= p.key(i) {
			return false
		}
	}
	return true
}

// Key names a position together with its mirror image, in a "4RB1" file.
type Key uint32

// KeyOf takes a board of at most MaxDiscs discs. It spells each column from the
// bottom, with the bits 10 for a disc of the first seat, 11 for one of the second
// and 0 to end the column. The key is the lesser of the board's and its mirror's.
func KeyOf(b engine.Board) Key {
	return keyOf([...]engine.CellSet{b.Discs(engine.First), b.Discs(engine.Second)})
}

func keyOf(seats [2]engine.CellSet) Key {
	occupied, second := uint64(seats[engine.First]|seats[engine.Second]), uint64(seats[engine.Second])
	return min(spell(occupied, second), spell(bitboard.Mirror(occupied), bitboard.Mirror(second)))
}

func spell(occupied, second uint64) Key {
	var key Key
	for column := range engine.Columns {
		for cell := column * columnBits; occupied>>cell&1 != 0; cell++ {
			key = key<<2 | 0b10 | Key(second>>cell&1)
		}
		key <<= 1
	}
	return key
}

// position reads the key from its top bit. The leading zeros, which a number does not
// keep, are empty columns: leaving them out here and shifting at the end restores them.
func (k Key) position() Position {
	var seats [2]engine.CellSet
	column, row := 0, 0
	for bit := bits.Len32(uint32(k)) - 1; bit >= 0; bit-- {
		if k>>bit&1 == 0 || bit == 0 {
			column, row = column+1, 0
			continue
		}
		bit--
		seats[k>>bit&1] |= 1 << (column*columnBits + row)
		row++
	}
	shift := max(engine.Columns-column, 0) * columnBits
	return PositionOf(seats[engine.First]<<shift, seats[engine.Second]<<shift)
}
