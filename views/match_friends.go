package views

import (
	"cmp"
	"time"

	"fourinarow/engine/match"
	"fourinarow/views/i18n"
)

// Nickname is the field in which a player types one.
type Nickname struct {
	Typed string
	Saved string // the form sends it back, so that a field that was not changed changes nothing
}

// Invitation is the fields that go with Invite and Challenge.
type Invitation struct {
	Seat      string // "first", "second", or else random
	Timer     match.Timer
	EvenStart bool
	Nickname  Nickname
	Refused   bool   // the nickname is too long
	Nonce     string // makes a form that is sent twice give one match
}

// Friends is what the game's page shows of matches by link.
type Friends struct {
	Invitation
	Viewer  string
	Now     time.Time
	Matches []ListedMatch // in the order of their groups
	// Count is how many wait for the viewer or have a new result, listed or not, up to [MaxCounted].
	Count int
	// HasRivals is true if a challenge or a rematch may come although no match is listed.
	HasRivals bool
	// Paged is true for a later page of the matches or the rivals.
	Paged bool
}

// friendsPart is the view model of the templates that the game's page and the friends' page share.
type friendsPart struct{ Friends }

// Shared is for those templates.
func (f Friends) Shared() friendsPart { return friendsPart{f} } //nolint:revive // no other package has a use for it

// MaxCounted is the count from which [Friends] says only that there are many.
const MaxCounted = 100

// Choices is the seat, the timer and the start.
func (f friendsPart) Choices() []choice {
	seats := choice{Name: "host", Legend: i18n.Say("friends.seat"), Checked: cmp.Or(f.Seat, "random")}
	seats.Options = append([]option{{Value: "random", Label: i18n.Say("seat.random")}}, seatOptions...)
	return []choice{seats, timerChoice(f.Timer, match.Timers()), startChoice(f.EvenStart)}
}

func timerChoice(chosen match.Timer, offered []match.Timer) choice {
	labels := [...]i18n.Message{
		match.NoTimer: i18n.Say("friends.timer.none"), match.FifteenSeconds: i18n.Say("friends.timer.15s"),
		match.SixtySeconds: i18n.Say("friends.timer.60s"), match.OneDay: i18n.Say("friends.timer.1d"),
		match.ThreeDays: i18n.Say("friends.timer.3d"),
	}
	timers := choice{Name: "timer", Legend: i18n.Say("friends.timer"), Checked: chosen.String()}
	for _, timer := range offered {
		timers.Options = append(timers.Options, option{timer.String(), labels[timer]})
	}
	return timers
}

func startChoice(even bool) choice {
	starts := choice{Name: "start", Legend: i18n.Say("friends.board"), Checked: "empty", Options: []option{
		{"empty", i18n.Say("friends.board.empty")}, {"even", i18n.Say("friends.board.even")},
	}}
	if even {
		starts.Checked = "even"
	}
	return starts
}

// nicknameField is where a player types a nickname.
type nicknameField struct {
	Nickname
	Refused  bool
	Saveable bool // it has a button of its own, which Enter presses
}

// Field is the nickname's.
func (f friendsPart) Field(saveable bool) nicknameField {
	return nicknameField{f.Nickname, f.Refused, saveable}
}

// Expecting reports whether a match may come to wait for the viewer while the page is open.
func (f Friends) Expecting() bool { return len(f.Matches) > 0 || f.HasRivals }

// Waiting reports whether the first screen has a line for matches.
func (f Friends) Waiting() bool { return f.Count > 0 && len(f.Matches) > 0 }

// Line leads to the one match that waits, or else to the list.
func (f friendsPart) Line() link {
	first := newMatchRow(f.Matches[0], f.Viewer, f.Now)
	switch {
	case f.Count >= MaxCounted:
		return link{"#waiting", i18n.Say("friends.line.many").Part("First", first.line)}
	case f.Count > 1:
		return link{"#waiting", i18n.Say("friends.line.more").Part("First", first.line).Count(f.Count - 1)}
	case first.New:
		return link{"#waiting", first.line}
	default:
		return link{first.Path, first.line}
	}
}

// matchGroup is the matches under one heading.
type matchGroup struct {
	Group        match.ListGroup
	Title        i18n.Message
	Rows, Folded []matchRow // the second are shown on request
}

// Urgent is the groups of matches that wait for the viewer or have news.
func (f friendsPart) Urgent() []matchGroup { return f.groups(match.NewResult, match.YourTurn) }

// Groups is all of them.
func (f friendsPart) Groups() []matchGroup { return f.groups(match.Past, match.YourTurn) }

// groups folds most results and all earlier matches, so that they bury nothing.
func (f friendsPart) groups(lowest, highest match.ListGroup) (groups []matchGroup) {
	const shownResults = 2
	titles := [...]i18n.Message{
		match.YourTurn: i18n.Say("friends.yours"), match.Asked: i18n.Say("friends.yours"),
		match.NewResult: i18n.Say("friends.results"), match.TheirTurn: i18n.Say("friends.theirs"),
		match.Sent: i18n.Say("friends.sent"), match.Past: i18n.Say("friends.past"),
	}
	for _, m := range f.Matches {
		group := m.Match.ListGroup(f.Viewer)
		if group < lowest || group > highest {
			continue
		}
		if len(groups) == 0 || groups[len(groups)-1].Title != titles[group] {
			groups = append(groups, matchGroup{Group: group, Title: titles[group]})
		}
		last, row := &groups[len(groups)-1], newMatchRow(m, f.Viewer, f.Now)
		if !f.Paged && (group == match.Past || group == match.NewResult && len(last.Rows) == shownResults) {
			last.Folded = append(last.Folded, row)
		} else {
			last.Rows = append(last.Rows, row)
		}
	}
	return groups
}

// Rival is somebody whom the viewer has played, with the viewer's score over all their matches.
type Rival struct {
	Number              int64
	Name                string
	Ordinal             int // among the viewer's rivals, in the order in which they met
	Wins, Losses, Draws int
	Played              time.Time
}

// FriendsData is one page of a player's matches and rivals.
type FriendsData struct {
	Friends
	Rivals []Rival
	Push   PushData
	Notice Notice
	Self   string // the page's address

	MoreMatches, MoreRivals string // the addresses of the next pages, if there are any
}

type friendsPage struct{ FriendsData }

// FriendsPage lists them, and starts new matches.
func FriendsPage(c FriendsData) Page { return friendsPage{c} }

func (p friendsPage) head() head {
	return head{
		template: "friends", Title: i18n.Say("friends.name"), Section: "/friends",
		Styles: []string{"css/site.css", "css/friends.css", "css/thumbnail.css", "css/push.css"}, Say: p.Say(),
	}
}

// Say is what has just happened.
func (p friendsPage) Say() i18n.Message { return p.Notice.spoken() }

// Others is the groups of matches that need nothing of the viewer.
func (p friendsPage) Others() []matchGroup { return p.Shared().groups(match.Past, match.TheirTurn) }

type rivalRow struct {
	Rival
	Title, When, Score i18n.Message
}

// RivalRows is the rivals in words.
func (p friendsPage) RivalRows() []rivalRow {
	rows := make([]rivalRow, len(p.Rivals))
	for i, r := range p.Rivals {
		rows[i] = rivalRow{
			Rival: r, Title: cmp.Or(nickname(r.Name), i18n.Say("friends.numbered").Number("Number", r.Ordinal)),
			When:  i18n.Say("friends.played").Part("When", ago(r.Played, p.Now)),
			Score: i18n.Say("friends.score").Number("Wins", r.Wins).Number("Losses", r.Losses).Number("Draws", r.Draws),
		}
	}
	return rows
}
