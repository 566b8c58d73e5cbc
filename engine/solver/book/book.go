// Package book holds the scores of opening positions, and their file format.
//
// A file is the four bytes "4RB1" and then five bytes for each position, sorted
// by key: the [Key], big-endian, and a signed byte. The byte is the exact score,
// or 64 more than a lower bound.
package book

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"sort"
	"strings"

	"fourinarow/engine"
)

// MaxDiscs is the most discs that a position in a book can have.
const MaxDiscs = 12

const (
	magic       = "4RB1"
	recordBytes = 5
	boundOffset = 64
)

//go:embed book.bin
var embedded string

// Entry is what is known of a position, for the side to move.
type Entry struct {
	Score  int
	OrMore bool // Score is only a lower bound
}

// Book is searched where it lies, with no loading. The zero value is empty.
type Book struct{ records string }

// Embedded is the book that is built into the program.
func Embedded() Book { return Book{embedded[len(magic):]} }

// Parse checks the contents of a book file.
func Parse(file []byte) (Book, error) {
	records, ok := strings.CutPrefix(string(file), magic)
	if !ok || len(records)%recordBytes != 0 {
		return Book{}, errors.New("this is not a whole opening book")
	}
	b := Book{records}
	for i := 1; i < b.Len(); i++ {
		if b.key(i-1) >= b.key(i) {
			return Book{}, errors.New("the opening book is out of order")
		}
	}
	return b, nil
}

// Encode is the contents of the file that holds the entries.
func Encode(entries map[Key]Entry) []byte {
	file := []byte(magic)
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		value := entries[key].Score
		if entries[key].OrMore {
			value += boundOffset
		}
		file = append(binary.BigEndian.AppendUint32(file, uint32(key)), byte(value))
	}
	return file
}

// Len is the number of positions.
func (b Book) Len() int { return len(b.records) / recordBytes }

// Find is the entry for the board, if the book has one.
func (b Book) Find(board engine.Board) (entry Entry, ok bool) {
	if board.Count() > MaxDiscs {
		return Entry{}, false
	}
	key := KeyOf(board)
	i := sort.Search(b.Len(), func(i int) bool { return b.key(i) >= key })
	if i == b.Len() || b.key(i) != key {
		return Entry{}, false
	}
	return b.entry(i), true
}

// Entries is a copy of all that the book holds.
func (b Book) Entries() map[Key]Entry {
	entries := make(map[Key]Entry, b.Len())
	for i := range b.Len() {
		entries[b.key(i)] = b.entry(i)
	}
	return entries
}

func (b Book) key(i int) Key {
	return Key(binary.BigEndian.Uint32([]byte(b.records[i*recordBytes:][:4])))
}

func (b Book) entry(i int) Entry {
	value := int(int8(b.records[i*recordBytes+4]))
	if value > boundOffset/2 {
		return Entry{Score: value - boundOffset, OrMore: true}
	}
	return Entry{Score: value}
}

// Key names a position together with its mirror image.
type Key uint32

// KeyOf takes a board of at most MaxDiscs discs. It spells each column from the
// bottom, with the bits 10 for a disc of the first seat, 11 for one of the second
// and 0 to end the column. The key is the lesser of the board's and its mirror's.
func KeyOf(b engine.Board) Key { return min(spell(b), spell(b.Mirror())) }

func spell(b engine.Board) Key {
	var key Key
	for column := engine.Column(1); column <= engine.Columns; column++ {
		for row := 1; row <= b.Height(column); row++ {
			key = key<<2 | 0b10
			if b.Discs(engine.Second).Has(engine.Cell{Column: column, Row: row}) {
				key |= 1
			}
		}
		key <<= 1
	}
	return key
}
