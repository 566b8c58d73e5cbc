// Package room is a tournament for a class or a club: who is in it, its rounds, and what its host may do.
// Package swiss pairs and ranks the players, and each game is a match of package match.
//
// A change that is made twice has the effect of one, so a request may be sent again.
package room

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"fourinarow/engine/match"
	"fourinarow/engine/swiss"
)

const (
	// MaxPlayers is how many a room holds.
	MaxPlayers = 100
	// maxMembers also counts those who have been removed or have gone, whose rows stay.
	maxMembers = 3 * MaxPlayers
	// MaxHosted is how many unfinished rooms one person may host.
	MaxHosted = 10
	// Retention is how long a room is kept after it was last used.
	Retention = 30 * 24 * time.Hour
)

// Terms is what the host chooses when opening a room.
type Terms struct {
	Timer     match.Timer
	Rounds    int
	EvenStart bool
}

// Timers lists those that a room may have.
func Timers() []match.Timer {
	return []match.Timer{match.FifteenSeconds, match.SixtySeconds, match.NoTimer}
}

// Valid reports whether a room can be opened on these terms.
func (t Terms) Valid() bool {
	return slices.Contains(Timers(), t.Timer) && 1 <= t.Rounds && t.Rounds <= swiss.MaxRounds
}

// Ending is why a room has ended. The values are stored, so they never change.
type Ending uint8

// The endings.
const (
	NotEnded Ending = iota
	Finished        // after its last round, or early
	HostLeft        // the host's data was deleted
)

// Status is a member's part in the room. The values are stored, so they never change.
type Status uint8

// The statuses.
const (
	Playing    Status = iota
	SittingOut        // has missed a first disc, and has not said that they are back
	Removed           // by the host, and cannot return
	Gone              // the id is forgotten
)

// Member is somebody who has joined. Only one who is in the room has a name.
type Member struct {
	Number swiss.ID // one more than the index in [Room.Members]
	Player string
	Name   string
	Status Status
}

// In reports whether the member is still in the room.
func (m Member) In() bool { return m.Number > 0 && m.Status <= SittingOut }

// Room is a tournament.
type Room struct {
	Host string // empty once the host has gone
	Terms
	Round      int // how many have been started
	DoorClosed bool
	End        Ending
	Members    []Member
	Games      []Game // in the order of their rounds
}

// The reasons for which a room refuses a change.
var (
	ErrNotHost      = errors.New("only the host can do that")
	ErrEnded        = errors.New("the room has ended")
	ErrDoorClosed   = errors.New("the room's door is closed")
	ErrFull         = errors.New("the room is full")
	ErrRemoved      = errors.New("the host has removed this player")
	ErrNoName       = errors.New("a name is needed")
	ErrNameTaken    = errors.New("somebody in the room has that name")
	ErrNoSuchMember = errors.New("the room has no such player")
	ErrInPlay       = errors.New("the round's games are not all over")
	ErrTooFew       = errors.New("a round needs two players")
	ErrTooManyRooms = errors.New("the host has too many rooms")
)

// IsHost reports whether that person runs the room.
func (r *Room) IsHost(id string) bool { return id != "" && id == r.Host }

// MemberOf is that person as a member, or the zero value.
func (r *Room) MemberOf(id string) Member {
	if i := slices.IndexFunc(r.Members, func(m Member) bool { return id != "" && m.Player == id }); i >= 0 {
		return r.Members[i]
	}
	return Member{}
}

// Member is the one with that number, or the zero value.
func (r *Room) Member(number swiss.ID) Member {
	if number < 1 || int(number) > len(r.Members) {
		return Member{}
	}
	return r.Members[number-1]
}

// Admits reports whether that person may see the room's names.
func (r *Room) Admits(id string) bool { return r.IsHost(id) || r.MemberOf(id).In() }

// Players lists those who are in the room, in the order in which they joined.
func (r *Room) Players() (numbers []swiss.ID) {
	for _, m := range r.Members {
		if m.In() {
			numbers = append(numbers, m.Number)
		}
	}
	return numbers
}

// CanJoin is nil if that person may join, or has.
func (r *Room) CanJoin(id string) error {
	switch m := r.MemberOf(id); {
	case m.In():
		return nil
	case m.Status == Removed:
		return ErrRemoved
	case r.End != NotEnded:
		return ErrEnded
	case r.DoorClosed && !r.IsHost(id):
		return ErrDoorClosed
	case len(r.Players()) >= MaxPlayers || len(r.Members) >= maxMembers:
		return ErrFull
	default:
		return nil
	}
}

// Join adds a player, who takes part from the next round. One who is in the room keeps their name.
func (r *Room) Join(id, typed string) error {
	if err := r.CanJoin(id); err != nil || r.MemberOf(id).In() {
		return err
	}
	number := swiss.ID(len(r.Members) + 1)
	name, err := r.freeName(typed, number)
	if err == nil {
		r.Members = append(r.Members, Member{Number: number, Player: id, Name: name})
	}
	return err
}

// freeName is the name that was typed, unless another member's differs from it only in case or width.
func (r *Room) freeName(typed string, own swiss.ID) (string, error) {
	name, err := match.Nickname(typed)
	fold := func(name string) string { return cases.Fold().String(norm.NFKC.String(name)) }
	switch folded := fold(name); {
	case err != nil:
		return "", err
	case name == "":
		return "", ErrNoName
	case slices.ContainsFunc(r.Members, func(m Member) bool { return m.Number != own && fold(m.Name) == folded }):
		return "", ErrNameTaken
	default:
		return name, nil
	}
}

// Rename replaces a player's name.
func (r *Room) Rename(number swiss.ID, typed string) error {
	if !r.Member(number).In() {
		return ErrNoSuchMember
	}
	name, err := r.freeName(typed, number)
	if err == nil {
		r.Members[number-1].Name = name
	}
	return err
}

// Remove takes a player out for good. The others keep the points that they won against them.
func (r *Room) Remove(number swiss.ID) {
	if r.Member(number).In() {
		r.Members[number-1].Name, r.Members[number-1].Status = "", Removed
		r.finishIfDone()
	}
}

// Return has a player who sits out take part again.
func (r *Room) Return(id string) {
	if m := r.MemberOf(id); m.Status == SittingOut {
		r.Members[m.Number-1].Status = Playing
	}
}

// Leave forgets a person. If that is the host, the room ends.
func (r *Room) Leave(id string) {
	if r.IsHost(id) {
		if r.Host = ""; r.End == NotEnded {
			r.End = HostLeft
		}
	}
	r.forget(r.MemberOf(id).Number)
}

func (r *Room) forget(number swiss.ID) {
	if number > 0 {
		r.Members[number-1] = Member{Number: number, Status: Gone}
		r.finishIfDone()
	}
}

// Substitute gives one person's part to another, when the two turn out to be the same. If both have joined, the later leaves.
func (r *Room) Substitute(id, keeper string) {
	if r.IsHost(id) {
		r.Host = keeper
	}
	other, own := r.MemberOf(id), r.MemberOf(keeper)
	if other.Number == 0 {
		return
	}
	r.Members[other.Number-1].Player = keeper
	if own.Number > 0 {
		r.forget(max(other.Number, own.Number))
	}
}

// Abandoned reports whether everybody who was ever in the room has gone.
func (r *Room) Abandoned() bool {
	return r.Host == "" && !slices.ContainsFunc(r.Members, func(m Member) bool { return m.Player != "" })
}
