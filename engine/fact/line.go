package fact

import "fourinarow/engine"

// Line is the columns of some moves in order, such as "5364".
type Line string

// Len is the number of moves.
func (l Line) Len() int { return len(l) }

// Column is the move with that index, counted from 0.
func (l Line) Column(index int) engine.Column { return engine.Column(l[index] - '0') }

// Then is the line with one more move.
func (l Line) Then(column engine.Column) Line { return l + Line(rune('0'+column)) }

// Rest is the line without its first move.
func (l Line) Rest() Line { return l[min(1, len(l)):] }

// Boards is the board, and then the board after each move. It stops at a move that is refused.
func (l Line) Boards(b engine.Board) []engine.Board {
	boards := append(make([]engine.Board, 0, len(l)+1), b)
	for i := range l.Len() {
		next, err := boards[i].Drop(l.Column(i))
		if err != nil {
			break
		}
		boards = append(boards, next)
	}
	return boards
}

// Cells is where each disc lands if the line is played on the board.
func (l Line) Cells(b engine.Board) []engine.Cell {
	boards := l.Boards(b)
	cells := make([]engine.Cell, len(boards)-1)
	for i := range cells {
		cells[i] = Leftmost(boards[i+1].Occupied() &^ boards[i].Occupied())
	}
	return cells
}
