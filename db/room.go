package db

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"fourinarow/engine/room"
)

const (
	// RoomCodeDigits is the length of the code with which players join.
	RoomCodeDigits = 8
	// roomCodeLife is how long after a room's last use its code ends.
	roomCodeLife = 24 * time.Hour
)

// Room is a room, with the link and the code that lead to it.
type Room struct {
	Link string
	Used time.Time
	room.Room

	code string
}

// Code is the digits with which players join, or empty once they have ended.
func (r *Room) Code(now time.Time) string {
	if r.End != room.NotEnded || now.Sub(r.Used) >= roomCodeLife {
		return ""
	}
	return r.code
}

const roomColumns = `link, host, code, timer, rounds, even_start, round, door_closed, ending, used`

func roomFields(r *Room) []any {
	return []any{&r.Link, &r.Host, &r.code, &r.Timer, &r.Rounds, &r.EvenStart, &r.Round, &r.DoorClosed, &r.End, micros{&r.Used}}
}

func memberFields(m *room.Member) []any { return []any{&m.Number, &m.Player, &m.Name, &m.Status} }

func roomGameFields(g *room.Game) []any {
	return []any{&g.Round, &g.First, &g.Second, &g.Result, &g.Link}
}

// Room is the room with that link.
func (s *Store) Room(link string) (Room, error) { return s.reads.room(link) }

// room reads the games before the members, so that outside a transaction every game's players are among them.
func (q *queries) room(link string) (r Room, err error) {
	if err = q.row(roomFields(&r), `SELECT `+roomColumns+` FROM rooms WHERE link = ?`, link); err != nil {
		return r, err
	}
	r.Games, err = list(q, roomGameFields, `SELECT round, first, second, result, link FROM room_games WHERE room = ? AND round <= ? ORDER BY number`, link, r.Round)
	if err == nil {
		r.Members, err = list(q, memberFields, `SELECT number, player, name, status FROM room_members WHERE room = ? ORDER BY number`, link)
	}
	return r, err
}

// RoomByCode is the link of the room that has that code now.
func (s *Store) RoomByCode(code string, now time.Time) (link string, err error) {
	err = s.reads.row([]any{&link}, `SELECT link FROM rooms WHERE code = ? AND code != '' AND used > ?`, code, now.Add(-roomCodeLife).UnixMicro())
	return link, err
}

// Rooms lists up to limit of the rooms that a person hosts or is in, the last used first, without their members and games.
func (s *Store) Rooms(id string, limit int) ([]Room, error) {
	return list(s.reads, roomFields, `SELECT `+roomColumns+` FROM rooms WHERE link IN (
		SELECT link FROM rooms WHERE host = ?1 UNION SELECT room FROM room_members WHERE player = ?1 AND status <= ?2)
		ORDER BY used DESC LIMIT ?3`, id, room.SittingOut, limit)
}

// OpenRoom stores a new room and gives it a code. If the link is taken it does nothing, so a request that comes again succeeds.
func (s *Store) OpenRoom(ctx context.Context, link, host string, terms room.Terms, now time.Time) error {
	return s.writer.do(ctx, func(tx *transaction) error {
		if _, err := tx.room(link); !errors.Is(err, ErrNotFound) {
			return err
		}
		var hosted int
		if err := tx.row([]any{&hosted}, `SELECT count(*) FROM rooms WHERE host = ? AND ending = ?`, host, room.NotEnded); err != nil {
			return err
		} else if hosted >= room.MaxHosted {
			return room.ErrTooManyRooms
		}
		code, err := tx.freeRoomCode()
		if err != nil {
			return err
		}
		r := Room{Link: link, Used: now, Room: room.Room{Host: host, Terms: terms}, code: code}
		return tx.exec(`INSERT INTO rooms (`+roomColumns+`) VALUES (`+slots(roomColumns)+`)`, roomFields(&r)...)
	})
}

func (tx *transaction) freeRoomCode() (string, error) {
	for {
		number, err := rand.Int(rand.Reader, big.NewInt(1e8))
		if err != nil {
			return "", err
		}
		code := fmt.Sprintf("%0*d", RoomCodeDigits, number)
		if err := tx.row([]any{new(int)}, `SELECT 1 FROM rooms WHERE code = ?`, code); err != nil {
			return code, orAbsent(err)
		}
	}
}

// UpdateRoom applies a change to a room. In the same transaction it makes the matches of a new round,
// and ends those that cannot go on. It returns the links of the room and of its latest round's matches.
func (s *Store) UpdateRoom(ctx context.Context, link string, now time.Time, change func(*room.Room) error) (links []string, err error) {
	err = s.writer.do(ctx, func(tx *transaction) (err error) {
		links, err = tx.changeRoom(link, now, change)
		return err
	})
	return links, err
}

func (tx *transaction) changeRoom(link string, now time.Time, change func(*room.Room) error) (links []string, err error) {
	r, err := tx.saveRoom(link, now, change)
	if err != nil {
		return nil, err
	}
	if links, err = tx.settleGames(r, now); err == nil && r.Abandoned() {
		err = tx.deleteRoom(link)
	}
	return append(links, link), err
}

// saveRoom applies a change, and writes the rows that it has touched.
func (tx *transaction) saveRoom(link string, now time.Time, change func(*room.Room) error) (Room, error) {
	before, err := tx.room(link)
	if err != nil {
		return before, err
	}
	r := before
	r.Members, r.Games = slices.Clone(r.Members), slices.Clone(r.Games)
	if err := change(&r.Room); err != nil {
		return r, err
	}
	for i := 0; i < len(r.Members) && err == nil; i++ {
		if m := r.Members[i]; i >= len(before.Members) || m != before.Members[i] {
			err = tx.exec(`REPLACE INTO room_members VALUES (?, ?, ?, ?, ?)`, link, m.Number, m.Player, m.Name, m.Status)
		}
	}
	for i := 0; i < len(r.Games) && err == nil; i++ {
		g := &r.Games[i]
		if i >= len(before.Games) {
			err = tx.createRoomMatch(&r, g, now)
		}
		if err == nil && (i >= len(before.Games) || *g != before.Games[i]) {
			err = tx.exec(`REPLACE INTO room_games VALUES (?, ?, ?, ?, ?, ?, ?)`, link, i, g.Round, g.First, g.Second, g.Result, g.Link)
		}
	}
	if err != nil {
		return r, err
	}
	r.code, r.Used = r.Code(now), now
	return r, tx.exec(`UPDATE rooms SET (`+roomColumns+`) = (`+slots(roomColumns)+`) WHERE link = ?1`, roomFields(&r)...)
}

// RemoveRoom ends a room's games and deletes it with its names, if that person hosts it. It returns links as UpdateRoom does.
func (s *Store) RemoveRoom(ctx context.Context, link, id string, now time.Time) (links []string, err error) {
	err = s.writer.do(ctx, func(tx *transaction) (err error) {
		links, err = tx.removeRoom(link, now, func(r *room.Room) bool { return r.IsHost(id) })
		return err
	})
	return links, err
}

func (tx *transaction) removeRoom(link string, now time.Time, allowed func(*room.Room) bool) ([]string, error) {
	links, err := tx.changeRoom(link, now, func(r *room.Room) error {
		if !allowed(r) {
			return room.ErrNotHost
		}
		r.Finish()
		return nil
	})
	if err != nil {
		return nil, err
	}
	return links, tx.deleteRoom(link)
}

func (tx *transaction) deleteRoom(link string) error {
	if err := tx.markDeleted(); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM rooms WHERE link = ?`, link)
}

// removeOldRooms removes those that have not been used for [room.Retention], each in a transaction of its own.
func (s *Store) removeOldRooms(ctx context.Context, now time.Time) error {
	links, err := list(s.reads, func(link *string) []any { return []any{link} },
		`SELECT link FROM rooms WHERE used <= ?`, now.Add(-room.Retention).UnixMicro())
	for i := 0; i < len(links) && err == nil; i++ {
		err = s.writer.do(ctx, func(tx *transaction) error {
			_, err := tx.removeRoom(links[i], now, func(*room.Room) bool { return true })
			return orAbsent(err)
		})
	}
	return err
}

// changeRoomsOf applies a change to every room that knows a person, and returns links as UpdateRoom does.
func (tx *transaction) changeRoomsOf(id string, now time.Time, change func(*room.Room)) (links []string, err error) {
	rooms, err := list(tx.queries, func(link *string) []any { return []any{link} },
		`SELECT link FROM rooms WHERE host = ?1 UNION SELECT room FROM room_members WHERE player = ?1`, id)
	for i := 0; i < len(rooms) && err == nil; i++ {
		var changed []string
		changed, err = tx.changeRoom(rooms[i], now, func(r *room.Room) error {
			change(r)
			return nil
		})
		links = append(links, changed...)
	}
	return links, err
}

func (tx *transaction) mergeRooms(j *join) error {
	links, err := tx.changeRoomsOf(j.other, j.now, func(r *room.Room) { r.Substitute(j.other, j.keeper) })
	j.links = append(j.links, links...)
	return err
}
