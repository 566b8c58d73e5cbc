package dragon

// Record is how each game that a player has played first went: true for a win with no slip, and false
// for a slip. Asking for the answer is a slip. A game that was only left is not in it.
type Record map[Game]bool

// Wins counts a stage's games that were won with no slip, up to [WinsToPass].
func (r Record) Wins(stage Stage) (n int) {
	for game, clean := range r {
		if clean && game.Stage == stage {
			n++
		}
	}
	return min(n, WinsToPass)
}

// Passed reports whether the stage needs no more wins.
func (r Record) Passed(stage Stage) bool { return r.Wins(stage) == WinsToPass }

// Slipped reports whether the game can no longer count.
func (r Record) Slipped(game Game) bool {
	clean, played := r[game]
	return played && !clean
}

// Current is the player's place on the path: the first stage that is not passed, if there is one.
func (r Record) Current() (stage Stage, ok bool) {
	for stage = 1; stage <= Stages; stage++ {
		if !r.Passed(stage) {
			return stage, true
		}
	}
	return 0, false
}

// Next is the stage's first game after that seed, going round, that is not yet in the record.
// If all are, it is simply the next.
func (r Record) Next(stage Stage, after int) Game {
	for i := range MaxSeed {
		game := Game{stage, (after+i)%MaxSeed + 1}
		if _, played := r[game]; !played {
			return game
		}
	}
	return Game{stage, after%MaxSeed + 1}
}
