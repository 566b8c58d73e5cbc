package player

// Absorb adds another player's stars and stats, when the two turn out to be one person.
// Counts are summed and the better streak stands. The round, the settings and Match me stay this player's.
func (p *Player) Absorb(other Player) {
	p.Stars |= other.Stars
	for _, moves := range other.Wins {
		if moves != "" {
			p.noteWin(moves)
		}
	}
	for i, theirs := range other.Stats.Computer {
		r := &p.Stats.Computer[i]
		r.Wins, r.Losses, r.Draws, r.PracticeWins = r.Wins+theirs.Wins, r.Losses+theirs.Losses, r.Draws+theirs.Draws, r.PracticeWins+theirs.PracticeWins
		r.Streak, r.BestStreak = max(r.Streak, theirs.Streak), max(r.BestStreak, theirs.BestStreak)
	}
	local, theirs := &p.Stats.Local, other.Stats.Local
	local.First, local.Second, local.Draws = local.First+theirs.First, local.Second+theirs.Second, local.Draws+theirs.Draws
	if other.Revision > 0 && other.Revision >= p.Revision {
		p.Revision = other.Revision + 1 // so that no page of the other's round passes for one of this
	}
}
