// Package ladder is the table of the computer's opponents. Package engine reads
// their order from it, and package opponent how they play.
package ladder

// Rung is one opponent.
type Rung struct {
	ID uint8 // is stored, so it never changes: 0-3 are the levels, and a new row takes the next one free
	Style
}

// Style is the limits and tastes of an opponent. The zero value takes a win, else
// blocks a four, else plays loosely.
type Style struct {
	Overlooks Lapses
	Scatters  bool // it drops away from its own discs and likes the sides, and so builds few lines

	Depth  int // discs looked ahead, at most; forced blocks are free
	Nodes  int // positions visited, at most
	Noise  int // each column's value is raised by a random amount below this
	Centre int // and column 4's by this much more

	Exact int // it asks the solver while the board holds fewer discs than this
}

// Lapses is how many of 100 threats go unseen, by the way that their line runs.
type Lapses struct{ Upright, Level, Diagonal int }

const wholeGame = 42

// Rungs is the ladder, from the weakest. cmd/arena measures the steps.
var Rungs = [...]Rung{
	{4, Style{Overlooks: Lapses{60, 70, 92}, Scatters: true}}, // Chick
	{5, Style{Overlooks: Lapses{40, 55, 85}}},                 // Mouse
	{0, Style{}}, // Easy
	{6, Style{Depth: 1, Nodes: 2_000, Noise: 600, Centre: 8}},                     // Frog
	{7, Style{Depth: 1, Nodes: 2_000, Noise: 56, Centre: 8}},                      // Beaver
	{8, Style{Depth: 2, Nodes: 2_000, Noise: 56, Centre: 8}},                      // Cat
	{1, Style{Depth: 2, Nodes: 2_000, Noise: 24, Centre: 8}},                      // Normal
	{9, Style{Depth: 4, Nodes: 2_000, Noise: 18, Centre: 12}},                     // Badger
	{10, Style{Depth: wholeGame, Nodes: 5_000, Noise: 8, Centre: 20}},             // Bear
	{2, Style{Depth: wholeGame, Nodes: 40_000, Noise: 8, Centre: 20}},             // Hard
	{11, Style{Depth: wholeGame, Nodes: 40_000, Noise: 8, Centre: 20, Exact: 13}}, // Owl
	{3, Style{Exact: wholeGame}},                                                  // Perfect
}
