// Package puzzle holds positions with one right first move, their themes, and the order of the puzzles of the day.
// A search that is stopped fails with solver.ErrUnknown.
//
// In a puzzle of grade win-2 to win-7, only one first move wins at all; later, any move that still wins in time is right.
// In a save, only one move does not lose.
//
// # The file
//
// puzzles.txt has a line for each puzzle: its grade, moves, depth and any theme, as in
//
//	win-2 34444434335563653276 2 stacked
//
// It holds no answers. The moves are the puzzle's ID, so addresses and solved marks stay valid when the set grows.
// The puzzle of the day follows a fixed shuffle of the whole set, which a new puzzle changes.
//
// `go generate ./engine/puzzle` keeps every shipped puzzle, and adds more until each theme has 60, of which 15 are easy.
// It takes at most one position from a game, and only one that has at least 16 discs (so that it solves in
// milliseconds), has at least four columns that do not lose at once (two for a zugzwang), is not in the set already,
// mirrored or not, and has a depth of at most 7. The package's tests have the solver confirm every puzzle and its theme.
package puzzle
