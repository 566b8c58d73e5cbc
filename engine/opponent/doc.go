// Package opponent chooses the computer's moves. The twelve opponents differ only in their
// row of the table in engine/internal/ladder.
//
// Every rung takes an immediate win, and from Easy up every rung blocks an immediate four. A weaker
// rung sees less far or judges worse, in the same way on every move: none has a rule that throws a game away.
//
//   - Rungs 1 to 3 do not search. The first two overlook some threats, diagonal ones most often.
//   - Rungs 4 to 8 search from one to four discs ahead, with less and less noise.
//   - Rungs 9 and 10 deepen their search until a count of nodes is spent.
//   - Rung 11 asks the solver for the first 13 discs, and then plays as rung 10.
//   - Rung 12 always asks it: the fastest win, else a draw, else the slowest loss.
//
// The search is alpha-beta, and follows forced blocks without counting them as depth. It values a position by the
// rows and diagonals still open to each seat and by each seat's threats, most of all those on its own rows: odd for
// the first seat, even for the second. Noise and the centre bonus never outweigh a forced win or loss that it has found.
//
// Noise comes from the attempt's seed and the position, and the bounds count nodes, not time. So a position
// always gets the same reply within an attempt, on any machine, while another attempt may get another.
//
// # Adding an opponent
//
// Add a row with the next free id. The id is what is stored, so the row can go anywhere in the order.
// Give the opponent a name, its lines and a face in views/game_opponent.go. It should score 58-82% against
// the rung below, with seats alternating, which "go run ./cmd/arena -ladder 1" measures.
package opponent
