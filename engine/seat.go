package engine

// Seat is one side of a game. Colours are a matter of display.
type Seat uint8

// The first seat opens every game.
const (
	First Seat = iota
	Second
)

// Other is the opposing seat.
func (s Seat) Other() Seat { return s ^ 1 }

// String is "first" or "second".
func (s Seat) String() string { return Win(s).String() }

// Result is how a game ended. The values are stored, so they never change.
type Result uint8

// The ways a game can stand.
const (
	Unfinished Result = iota
	FirstWins
	SecondWins
	Draw
)

// Win is the result in which the seat wins.
func Win(s Seat) Result { return FirstWins + Result(s) }

// Winner is the seat that won, if one did.
func (r Result) Winner() (seat Seat, ok bool) {
	if r != FirstWins && r != SecondWins {
		return First, false
	}
	return Seat(r - FirstWins), true
}

// String is "first", "second", "draw", or empty for an unfinished game.
func (r Result) String() string {
	switch r {
	case FirstWins:
		return "first"
	case SecondWins:
		return "second"
	case Draw:
		return "draw"
	default:
		return ""
	}
}
