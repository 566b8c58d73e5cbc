package db

import (
	"crypto/rand"
	"strings"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/engine/room"
	"fourinarow/engine/swiss"
)

// callWindow is how long after a room's last use its players' other pages still lead back to it.
const callWindow = 2 * time.Hour

// SetPresence tells the store how to learn whether a person has a match's or a room's link open, which is not stored.
// Call it before the first write. Until then everybody counts as present.
func (s *Store) SetPresence(present func(link, id string) bool) { s.writer.tx.present = present }

func (tx *transaction) createRoomMatch(r *Room, g *room.Game, now time.Time) error {
	if g.Result == swiss.Bye {
		return nil
	}
	g.Link = strings.ToLower(rand.Text()[:24])
	return tx.createMatch(Match{g.Link, r.NewMatch(r.Link, *g, now)})
}

// settleGames ends the games that the room no longer lets go on, and returns the links of the latest round's matches.
func (tx *transaction) settleGames(r Room, now time.Time) (links []string, err error) {
	for _, g := range r.Current() {
		if g.Link != "" {
			links = append(links, g.Link)
		}
		if g.Result != swiss.Unfinished || r.End == room.NotEnded && r.Member(g.First).In() && r.Member(g.Second).In() {
			continue
		}
		_, err := tx.changeMatches(func(m *match.Match) { r.Settle(g, m, now) }, selectMatch+` WHERE link = ?`, g.Link)
		if err != nil {
			return nil, err
		}
	}
	return links, nil
}

// scoreInRoom counts a room's game that has just ended, in the transaction that stores its result.
func (tx *transaction) scoreInRoom(m *Match) error {
	second := m.Players[engine.Second].ID
	if m.NoShow(engine.First) && tx.present != nil && !tx.present(m.Link, second) && !tx.present(m.Terms.Room, second) {
		m.BothAbsent()
	}
	_, err := tx.saveRoom(m.Terms.Room, m.Moved, func(r *room.Room) error {
		r.Record(m.Link, m.Match)
		return nil
	})
	return orAbsent(err)
}

// RoomMatches is the matches of a round, in no order.
func (s *Store) RoomMatches(link string, round int) ([]Match, error) {
	return list(s.reads, matchFields, selectMatch+` WHERE link IN (SELECT link FROM room_games WHERE room = ? AND round = ?)`, link, round)
}

// RoomOfMatch is the link of the room whose game a match is, or empty.
func (s *Store) RoomOfMatch(link string) (roomLink string, err error) {
	err = s.reads.row([]any{&roomLink}, `SELECT room FROM matches WHERE link = ?`, link)
	return roomLink, orAbsent(err)
}

// InRoom reports whether a person hosts a room or is in it, as [room.Room.Admits] does.
func (s *Store) InRoom(link, id string) (in bool, err error) {
	err = s.reads.row([]any{&in}, `SELECT host = ?2 OR EXISTS (SELECT 1 FROM room_members WHERE player = ?2 AND room = ?1 AND status <= ?3)
		FROM rooms WHERE link = ?1`, link, id, room.SittingOut)
	return in, orAbsent(err)
}

// RoomCall is the room in which a player is taking part just now, if any, and the game there that waits for their first disc.
func (s *Store) RoomCall(id string, now time.Time) (roomLink, matchLink string, err error) {
	err = s.reads.row([]any{&roomLink, &matchLink}, `SELECT rooms.link, ifnull((
			SELECT link FROM room_games g WHERE g.room = m.room AND result = '' AND m.number IN (first, second)), '')
		FROM room_members m CROSS JOIN rooms ON rooms.link = m.room
		WHERE player = ? AND status <= ? AND ending = ? AND used > ? ORDER BY used DESC LIMIT 1`,
		id, room.SittingOut, room.NotEnded, now.Add(-callWindow).UnixMicro())
	if err != nil || matchLink == "" {
		return roomLink, "", orAbsent(err)
	}
	m, err := s.Match(matchLink)
	if !m.Awaits(id) {
		matchLink = ""
	}
	return roomLink, matchLink, err
}
