package views

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"

	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// pronouns is what a page calls its reader, or a reader calls themselves, in any of the languages.
var pronouns = strings.Fields("you i me du ich tú tu yo toi moi je vous вы ты я 你 您 我 أنت انت أنا انا")

// nickname is a player's own text, or says nothing if there is none. One that runs right to left is
// isolated, so that it cannot reorder the words around it. One that could be taken for the reader is quoted.
func nickname(name string) i18n.Message {
	if name == "" {
		return i18n.Message{}
	}
	pronoun := slices.Contains(pronouns, strings.ToLower(name))
	rightToLeft := func(r rune) bool {
		properties, _ := bidi.LookupRune(r)
		class := properties.Class()
		return class == bidi.R || class == bidi.AL || class == bidi.AN
	}
	if strings.ContainsFunc(name, rightToLeft) {
		name = "\u2068" + name + "\u2069"
	}
	if pronoun {
		return i18n.Say("match.quoted").Text("Name", name)
	}
	return i18n.Verbatim(name)
}

// person is one side of a match, as a page speaks of it. With no name it is "your friend".
type person struct {
	you  bool
	name i18n.Message
}

// about chooses the wording of a sentence that is about somebody else. The named one has the part Name.
func (p person) about(friend, named i18n.Message) i18n.Message {
	if p.name.Empty() {
		return friend
	}
	return named.Part("Name", p.name)
}

// did chooses the wording of a sentence that may be about the reader.
func (p person) did(you, friend, named i18n.Message) i18n.Message {
	if p.you {
		return you
	}
	return p.about(friend, named)
}

// label heads the person's side of a score.
func (p person) label() i18n.Message {
	if p.you {
		return i18n.Say("match.you")
	}
	return cmp.Or(p.name, i18n.Say("match.friend"))
}

func (p person) turn() i18n.Message {
	return p.did(i18n.Say("stage.your-turn"), i18n.Say("match.turn.friend"), i18n.Say("match.turn.named"))
}

func (p person) wins() i18n.Message {
	return p.did(i18n.Say("stage.you-win"), i18n.Say("match.wins.friend"), i18n.Say("match.wins.named"))
}

func (p person) left() i18n.Message {
	return p.about(i18n.Say("match.left.friend"), i18n.Say("match.left.named"))
}

// people is the two sides, by seat.
type people [2]person

// seatedPeople is the two as the player in that seat reads of them.
func seatedPeople(seat engine.Seat, friend string) (both people) {
	both[seat], both[seat.Other()] = person{you: true}, person{name: nickname(friend)}
	return both
}

// watchedPeople is the two as a watcher reads of them. One with no nickname has a
// number, the host first, since a colour would pass to the other player with each rematch.
func watchedPeople(m match.Match, names [2]string) (both people) {
	for i, seat := range []engine.Seat{m.Host(), m.Host().Other()} {
		both[seat].name = cmp.Or(nickname(names[seat]), i18n.Say("match.player").Number("Number", i+1))
	}
	return both
}

// ending says how a game ended. The match's page, the lists and History all tell it by this.
func (both people) ending(how match.Ending, result engine.Result) i18n.Message {
	seat, _ := result.Winner()
	winner, loser := both[seat], both[seat.Other()]
	switch how {
	case match.FourInARow:
		return winner.did(i18n.Say("match.four.you"), i18n.Say("match.four.friend"), i18n.Say("match.four.named"))
	case match.FullBoard:
		return i18n.Say("match.full")
	case match.Resignation:
		return loser.did(i18n.Say("match.resigned.you"), i18n.Say("match.resigned.friend"), i18n.Say("match.resigned.named"))
	case match.Timeout:
		return loser.did(i18n.Say("match.timeout.you"), i18n.Say("match.timeout.friend"), i18n.Say("match.timeout.named"))
	case match.Departure:
		return loser.left()
	case match.Absence:
		return i18n.Say("room.ending.absent")
	case match.Removal:
		return loser.did(RemovedFromRoom.Message(), i18n.Say("match.left.friend"), i18n.Say("match.left.named"))
	case match.DeclaredDraw:
		return i18n.Say("room.ending.draw")
	case match.NoResult:
		return i18n.Say("match.ended")
	default:
		return i18n.Message{}
	}
}

// LinkedGame is what is known of a history entry's game by link. It is the zero value for one of release 1.
type LinkedGame struct {
	Link   string
	Ending match.Ending
	Friend string // the other player's nickname
}

// linkedSummary is a game by link in words.
type linkedSummary struct {
	Against, Ending i18n.Message
	Path            string // of the match, if it is known
}

func (g LinkedGame) summary(e player.Entry) linkedSummary {
	both := seatedPeople(e.Matchup.Side, g.Friend)
	friend := both[e.Matchup.Side.Other()]
	s := linkedSummary{
		Against: bySeat(e.Matchup.Side,
			friend.about(i18n.Say("match.as-first.friend"), i18n.Say("match.as-first.named")),
			friend.about(i18n.Say("match.as-second.friend"), i18n.Say("match.as-second.named"))),
		Ending: both.ending(g.Ending, e.Result),
	}
	if g.Link != "" {
		s.Path = MatchPath(g.Link)
	}
	return s
}

// MatchPath is the address of the match with that link.
func MatchPath(link string) string { return "/m/" + link }

// matchColours is the same for everybody: the host's when inviting.
func matchColours(m match.Match) palette {
	return paletteOf(player.Settings{YellowFirst: m.Terms.YellowFirst})
}

func timerName(t match.Timer) i18n.Message {
	return [...]i18n.Message{
		match.NoTimer: i18n.Say("match.timer.none"), match.FifteenSeconds: i18n.Say("match.timer.15s"),
		match.SixtySeconds: i18n.Say("match.timer.60s"), match.OneDay: i18n.Say("match.timer.1d"),
		match.ThreeDays: i18n.Say("match.timer.3d"),
	}[t]
}
