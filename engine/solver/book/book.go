// Package book holds what is known of the scores of opening positions, and the two
// file formats for it: "4RB2", which [Pack] writes, and the plainer "4RB1" of [Encode].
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
	// At most one of the two holds anything.
	plain  plain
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
	case !b.plain.sound():
		return Book{}, errors.New("the opening book is out of order")
	case !b.packed.sound():
		return Book{}, errors.New("the opening book is damaged")
	}
	return b, nil
}

func open(file string) (b Book, ok bool) {
	if body, found := strings.CutPrefix(file, packedMagic); found {
		b.packed, ok = openPacked(body)
	} else if body, found := strings.CutPrefix(file, plainMagic); found {
		b.plain, ok = plain(body), len(body)%recordBytes == 0
	}
	return b, ok
}

// Len is the number of positions.
func (b Book) Len() int { return b.plain.len() + b.packed.positions }

// Progress is how many positions of its plan the generator had been through when it wrote the book.
func (b Book) Progress() int { return b.packed.progress }

// Bounds is what the book holds for the position, or else [Unknown].
func (b Book) Bounds(p Position) Bounds {
	if b.plain != "" {
		return b.plain.find(p)
	}
	return b.packed.find(p)
}

// All is every position of the book, with its bounds.
func (b Book) All() iter.Seq2[Position, Bounds] {
	return func(yield func(Position, Bounds) bool) {
		for i := range b.plain.len() {
			if !yield(b.plain.key(i).position(), b.plain.bounds(i)) {
				return
			}
		}
		for block := range b.packed.blockCount() {
			if !b.packed.scan(block, yield) {
				return
			}
		}
	}
}
