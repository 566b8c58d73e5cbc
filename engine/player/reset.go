package player

// Slate tells a player's records from those that they had before a reset or a deletion. A page
// that offers a reset carries it, so that a request that is sent again spares what was earned since.
type Slate struct {
	Origin       uint64 // differs from one newcomer to the next
	Stats, Stars int    // how often each has been reset
}

// SameStats reports whether the stats have been neither reset nor deleted between the two.
func (s Slate) SameStats(other Slate) bool { return s.SamePlayer(other) && s.Stats == other.Stats }

// SameStars is the same for the stars.
func (s Slate) SameStars(other Slate) bool { return s.SamePlayer(other) && s.Stars == other.Stars }

// SamePlayer reports whether the player has not been deleted between the two.
func (s Slate) SamePlayer(other Slate) bool { return s.Origin == other.Origin }

// ResetStats forgets every result. The current attempt keeps its first result, so it
// cannot count again. Match me stays on its rung.
func (p *Player) ResetStats() {
	p.Stats, p.Sitting, p.Run = Stats{}, Sitting{}, Run{}
	p.Slate.Stats++
}

// ResetStars forgets the stars, and the wins that led towards one.
func (p *Player) ResetStars() {
	p.Stars, p.Wins = 0, [2]string{}
	p.Slate.Stars++
}
