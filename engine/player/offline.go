package player

import (
	"errors"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

// The reasons for which a game from the offline board is not counted.
var (
	ErrUnfinished  = errors.New("the game has no result")
	ErrOtherPlayer = errors.New("the game is another player's, or a deleted one's")
	ErrDecided     = errors.New("the round has a first result already")
	ErrOtherRound  = errors.New("the game cannot come from that round")
)

// OfflineGame is the first result of a round that two players finished on the offline board.
type OfflineGame struct {
	ID     int64  // the same each time it is sent
	Owned  bool   // the browser knew its player,
	Origin uint64 // whose [Slate] had this

	Continues time.Time // when the saved attempt that it went on from began, or zero
	Revision  int       // the player's, when it left that attempt

	Game     engine.Game
	Preset   bool
	Start    int
	Practice bool
	Active   time.Duration
	Ended    time.Time
}

// CountOffline counts the game in the head-to-head record and the sitting, and gives the entry
// that the history must hold for it. Listed is the entry of the attempt that it continues, if there is one.
func (p *Player) CountOffline(g OfflineGame, listed Entry) (Entry, error) {
	result := g.Game.Board().Result()
	switch {
	case result == engine.Unfinished:
		return Entry{}, ErrUnfinished
	case g.Owned && g.Origin != p.Slate.Origin:
		return Entry{}, ErrOtherPlayer
	}
	current := !g.Continues.IsZero() && g.Continues.Equal(p.Began)
	entry := listed
	switch {
	case current:
		entry, _ = p.Entry()
	case listed.Began.IsZero():
		entry = g.opening(p.Began)
	}
	switch {
	case entry.Matchup.Mode != attempt.Local || g.Game.Len() <= entry.Start || g.Game.Prefix(entry.Start) != entry.Game.Prefix(entry.Start):
		return Entry{}, ErrOtherRound
	case entry.Result != engine.Unfinished && entry.Game == g.Game: // the last drop had reached the server after all
		return entry, nil
	case entry.Result != engine.Unfinished:
		return Entry{}, ErrDecided
	}

	entry.Game, entry.Result, entry.Active = g.Game, result, max(entry.Active, g.Active)
	entry.Practice = entry.Practice || g.Practice
	entry.Assisted = entry.Practice
	if current {
		p.conclude(entry, g.Revision)
	}
	if !entry.Preset {
		p.Stats.Local.add(result)
		p.Sitting.addLate(result, g.Ended)
	}
	return entry, nil
}

// opening is the game's entry before its first disc, for a round that the history does not list.
// No attempt began after the latest, though a database that was restored from a backup may be told so.
func (g OfflineGame) opening(latest time.Time) Entry {
	entry := Entry{Began: g.Continues, Matchup: attempt.Matchup{Mode: attempt.Local, Level: engine.Normal}}
	if g.Continues.IsZero() || g.Continues.After(latest) {
		entry.Began = g.Ended.Add(-g.Active)
	}
	if g.Preset {
		entry.Game, entry.Preset, entry.Start, entry.Practice = g.Game.Prefix(g.Start), true, g.Start, true
	}
	return entry
}

// conclude gives the current attempt its first result. The board shows that game, unless other moves have been made on it since.
func (p *Player) conclude(entry Entry, leftAt int) {
	a := &p.Attempt
	if p.Revision == leftAt || entry.Game.Prefix(a.Cursor) == a.Game() {
		a.Line, a.Cursor, a.Paused, a.Hint = entry.Game, entry.Game.Len(), false, attempt.Hint{}
	}
	a.First = attempt.FirstResult{Game: entry.Game, Practice: entry.Assisted}
	a.Dropped, a.Practice, a.Active = true, entry.Practice, entry.Active
	p.Revision++
}

// addLate adds a result that was reached at that time, unless that was in an earlier sitting.
func (s *Sitting) addLate(result engine.Result, ended time.Time) {
	if s.Played.Sub(ended) >= SittingGap {
		return
	}
	if s.Tally = s.Score(ended); ended.After(s.Played) {
		s.Played = ended
	}
	s.Tally.add(result)
}
