// Package train decides what a player should practise: the faults of their own games,
// spaced repeats, new puzzles of the right depth, and what their progress comes to.
//
// # The queue
//
// Train is one endless queue. Cards that are due come first: the player's own, from the newest game, and then
// puzzles. After three in a row comes a new puzzle. A new day or a new game starts that count afresh.
//
// A fault is due at once. A position that is failed, shown or skipped is due the next day. Each success in a row
// puts it off by 3, 7 and then 21 days, and the next retires it. Only a position's first outcome of a day counts,
// which makes recording one idempotent. The positions of the lessons on openings are repeated even if never failed.
//
// A new puzzle is one deeper after a success and one shallower after a failure. Each theme has one lot in the draw,
// gains two with a failure (up to six), and loses one of those with a success.
//
// # Days
//
// A day is the player's own: the caller gives every time in the player's zone. The puzzle of the day adds to the days
// in a row even after its answer was shown, though it then does not count as a solved puzzle until a later day.
package train
