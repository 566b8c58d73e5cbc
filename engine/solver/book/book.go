// Package book holds the exact scores of opening positions, and their file format.
//
// A file is the four bytes "4RB1" and then five bytes for each position, sorted
// by key: the [Key], big-endian, and the score as a signed byte.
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
)

//go:embed book.bin
var embedded string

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

// Encode is the contents of the file that holds the scores.
func Encode(scores map[Key]int) []byte {
	file := []byte(magic)
	for _, key := range slices.Sorted(maps.Keys(scores)) {
		file = append(binary.BigEndian.AppendUint32(file, uint32(key)), byte(scores[key]))
	}
	return file
}

// Len is the number of positions.
func (b Book) Len() int { return len(b.records) / recordBytes }

// Score is the score of the board for the side to move, if the book has it.
func (b Book) Score(board engine.Board) (score int, ok bool) {
	if board.Count() > MaxDiscs {
		return 0, false
	}
	key := KeyOf(board)
	i := sort.Search(b.Len(), func(i int) bool { return b.key(i) >= key })
	if i == b.Len() || b.key(i) != key {
		return 0, false
	}
	return b.score(i), true
}

// Scores is a copy of all that the book holds.
func (b Book) Scores() map[Key]int {
	scores := make(map[Key]int, b.Len())
	for i := range b.Len() {
		scores[b.key(i)] = b.score(i)
	}
	return scores
}

func (b Book) key(i int) Key {
	return Key(binary.BigEndian.Uint32([]byte(b.records[i*recordBytes:][:4])))
}

func (b Book) score(i int) int { return int(int8(b.records[i*recordBytes+4])) }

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
			if b.Discs(engine.Second)&(engine.Cell{Column: column, Row: row}).Set() != 0 {
				key |= 1
			}
		}
		key <<= 1
	}
	return key
}
