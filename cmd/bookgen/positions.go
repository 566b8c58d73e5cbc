package main

import (
	"fourinarow/engine"
	"fourinarow/engine/solver/book"
)

// children is the boards one disc later, from the centre outwards.
func children(b engine.Board) []engine.Board {
	var boards []engine.Board
	for _, column := range [...]engine.Column{4, 3, 5, 2, 6, 1, 7} {
		if next, err := b.Drop(column); err == nil {
			boards = append(boards, next)
		}
	}
	return boards
}

// winsAtOnce marks a position that needs no entry: the solver sees it without a search.
func winsAtOnce(b engine.Board) bool { return b.Threats(b.Turn())&b.Playable() != 0 }

// frontier lists the unfinished positions from root up to that many discs, one of each
// mirror pair. Each comes after its children, and like positions come together, so that
// a search finds much of its work in the table.
func frontier(root engine.Board, discs int) []engine.Board {
	var boards []engine.Board
	seen := map[book.Key]bool{}
	var visit func(engine.Board)
	visit = func(b engine.Board) {
		key := book.KeyOf(b)
		if seen[key] || b.Over() {
			return
		}
		seen[key] = true
		if b.Count() < discs {
			for _, next := range children(b) {
				visit(next)
			}
		}
		if !winsAtOnce(b) {
			boards = append(boards, b)
		}
	}
	visit(root)
	return boards
}

// following is the boards one disc after any of the boards, one of each mirror
// pair, without those that need no entry.
func following(boards []engine.Board) []engine.Board {
	var found []engine.Board
	seen := map[book.Key]bool{}
	for _, b := range boards {
		for _, next := range children(b) {
			if key := book.KeyOf(next); !seen[key] && !next.Over() && !winsAtOnce(next) {
				seen[key], found = true, append(found, next)
			}
		}
	}
	return found
}
