package engine

// Game is a legal sequence of moves from the empty board.
// It is a comparable value, and its zero value has no moves.
type Game struct {
	moves string
	board Board
}

// String is the game's columns in order, such as "4453".
func (g Game) String() string { return g.moves }

// Board is the position after the last move.
func (g Game) Board() Board { return g.board }

// Len is the number of moves.
func (g Game) Len() int { return len(g.moves) }

// Move is the column of the move with that index, counted from 0.
func (g Game) Move(index int) Column { return Column(g.moves[index] - '0') }

// Last is the cell of the newest disc, if there is one.
func (g Game) Last() (cell Cell, ok bool) {
	if g.moves == "" {
		return Cell{}, false
	}
	column := g.Move(g.Len() - 1)
	return Cell{column, g.board.Height(column)}, true
}

// Drop is the game with one more move. A refused disc leaves it as it was.
func (g Game) Drop(c Column) (Game, error) {
	board, err := g.board.Drop(c)
	if err != nil {
		return g, err
	}
	return Game{g.moves + string(rune('0'+c)), board}, nil
}

// Prefix is the game after its first n moves; n is clamped to the game's length.
func (g Game) Prefix(n int) Game {
	for g.Len() > max(n, 0) {
		last, _ := g.Last()
		g.board.discs[g.board.Turn().Other()] &^= last.Set()
		g.moves = g.moves[:g.Len()-1]
	}
	return g
}
