// Package book holds what is known of the scores of opening positions. The built-in book has the exact score of
// every position of up to 8 discs, those of 9 to 11 whose game lasts 18 more discs, and costly bounds up to 14.
// cmd/bookgen makes it.
//
// In the file, numbers are big-endian, and of a position and its mirror image the lesser is stored:
//
//   - The header is "4RB2", four bytes for the count of positions, and four for the generator's progress.
//   - The index has, for each block, eight bytes for its first [Position] and four for where it ends.
//   - A block is 128 records in order: the step from the last position as a varint, and a byte. Its low six bits
//     are a score plus 32. The top two say that it is exact (0), a lower bound (1), an upper bound (2), or a lower
//     bound with the upper in one more byte (3).
package book

import (
	_ "embed"
	"errors"
	"iter"
	"strings"
)

//go:embed book.bin
var embedded string

// unbounded is beyond every score.
const unbounded = 22

// Bounds is the least and the most that a score can be, for the side to move.
type Bounds struct{ Low, High int }

// Unknown is the bounds that every score lies strictly within.
func Unknown() Bounds { return Bounds{-unbounded, unbounded} }

// Exact reports whether the bounds leave one score.
func (b Bounds) Exact() bool { return b.Low == b.High }

// And is what both bounds tell together.
func (b Bounds) And(other Bounds) Bounds {
	return Bounds{max(b.Low, other.Low), min(b.High, other.High)}
}

// Book is searched where it lies, with no loading. The zero value is empty.
type Book struct {
	packed packed
}

// Embedded is the book that is built into the program.
func Embedded() Book {
	b, _ := open(embedded) // a test parses it
	return b
}

// Parse checks the contents of a book file.
func Parse(file []byte) (Book, error) {
	b, ok := open(string(file))
	switch {
	case !ok:
		return Book{}, errors.New("this is not a whole opening book")
	case !b.packed.sound():
		return Book{}, errors.New("the opening book is damaged")
	}
	return b, nil
}

func open(file string) (b Book, ok bool) {
	if body, found := strings.CutPrefix(file, packedMagic); found {
		b.packed, ok = openPacked(body)
	}
	return b, ok
}

// Len is the number of positions.
func (b Book) Len() int { return b.packed.positions }

// Progress is how many positions of its plan the generator had been through when it wrote the book.
func (b Book) Progress() int { return b.packed.progress }

// Bounds is what the book holds for the position, or else [Unknown].
func (b Book) Bounds(p Position) Bounds {
	return b.packed.find(p)
}

// All is every position of the book, with its bounds.
func (b Book) All() iter.Seq2[Position, Bounds] {
	return func(yield func(Position, Bounds) bool) {
		for block := range b.packed.blockCount() {
			if !b.packed.scan(block, yield) {
				return
			}
		}
	}
}
