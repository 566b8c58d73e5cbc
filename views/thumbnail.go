package views

import (
	"fmt"
	"strings"

	"fourinarow/engine"
)

// thumbnail is a board as a small picture. Its paths are in units of a cell, with row 1 at y = -1.
type thumbnail struct {
	Seats [2]thumbnailDiscs
	Lit   string // the winning discs
}

// thumbnailDiscs is one seat's discs, each a dot of the path.
type thumbnailDiscs struct {
	Colour colour
	Path   string
}

func thumbnailOf(b engine.Board, colours palette) thumbnail {
	t := thumbnail{Lit: dots(b.Winning())}
	for seat := range t.Seats {
		t.Seats[seat] = thumbnailDiscs{colours[seat], dots(b.Discs(engine.Seat(seat)))}
	}
	return t
}

func dots(cells engine.CellSet) string {
	var path strings.Builder
	for cell := range cells.All() {
		fmt.Fprintf(&path, "M%d-%dh0", int(cell.Column), cell.Row)
	}
	return path.String()
}
