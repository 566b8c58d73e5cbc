package handlers

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"fourinarow/db"
	"fourinarow/engine/match"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

const (
	// listed is how many matches or rivals one page holds.
	listed = 20
	// few is how many it holds of the matches that matter less on that page.
	few = 3
)

var errNoSuchRival = errors.New("the player has no such rival")

// describe adds to the game's page what it shows of matches.
func (a *matchArea) describe(r *request, page *views.Round) (err error) {
	f := &page.Friends
	if *f, _, err = a.friends(r, db.Top(), match.Sent, match.NewResult); err != nil {
		return err
	}
	if len(f.Matches) == 0 {
		rivals, err := a.Store.Rivals(r.ID, db.Rival{}, 1)
		f.HasRivals = len(rivals) > 0
		return err
	}
	f.Count, err = a.Store.CountMatches(r.ID, match.NewResult, views.MostCounted)
	return err
}

// friends lists a page of the visitor's matches, down to the lowest shelf. Of those under
// the main shelf it takes only a few. next is where the rest begin, if there are any.
func (a *matchArea) friends(r *request, below db.Place, lowest, main match.Shelf) (f views.Friends, next *db.Place, err error) {
	f = views.Friends{Viewer: r.ID, Now: a.Now()}
	if f.Invitation, err = a.invitation(r); err != nil {
		return f, nil, err
	}
	matches, err := a.Store.Matches(r.ID, below, lowest, listed+1)
	lesser := 0
	for i, m := range matches {
		shelf := m.Shelf(r.ID)
		if shelf < main {
			lesser++
		}
		if i == listed || lesser > few {
			return f, &below, nil
		}
		below = db.Place{Shelf: shelf, Moved: m.Moved, Link: m.Link}
		f.Matches = append(f.Matches, views.ListedMatch{Link: m.Link, Match: m.Match.Match, Names: m.Names})
	}
	return f, nil, err
}

// The parameters "matches" and "rivals" name the row after which a later page of that list begins.
const (
	placeFormat = "%d.%d.%s"
	rivalFormat = "%d.%d"
)

func (a *matchArea) showFriends(r *request) (err error) {
	var (
		place, rival = db.Top(), db.Rival{}
		main         = match.Sent
		micros       int64
		page         = views.Circle{Notice: r.notice()}
	)
	page.Self = web.Address("/friends", map[string]string{"matches": r.Form.Get("matches"), "rivals": r.Form.Get("rivals")})
	moreMatches := r.Form.Has("matches")
	if moreMatches {
		_, err = fmt.Sscanf(r.Form.Get("matches"), placeFormat, &place.Shelf, &micros, &place.Link)
		place.Moved, main, page.Paged = time.UnixMicro(micros), match.Past, true
	} else if r.Form.Has("rivals") {
		_, err = fmt.Sscanf(r.Form.Get("rivals"), rivalFormat, &micros, &rival.Number)
		rival.Played, place, page.Paged = time.UnixMicro(micros), db.Place{}, true
	}
	if err != nil {
		return r.SeeOther("/friends", nil)
	}

	var next *db.Place
	if page.Friends, next, err = a.friends(r, place, match.Past, main); err != nil {
		return err
	}
	if next != nil {
		page.MoreMatches = "/friends?matches=" + fmt.Sprintf(placeFormat, next.Shelf, next.Moved.UnixMicro(), next.Link)
	}
	if !moreMatches {
		if page.Rivals, page.MoreRivals, err = a.rivals(r.ID, rival); err != nil {
			return err
		}
	}
	page.Refused = page.Notice == views.NicknameTooLong
	return r.SendPage(http.StatusOK, views.FriendsPage(page), a.Viewer(r.ID).Settings)
}

// rivals lists a page of a player's rivals, and gives the address of the next if there is one.
func (a *matchArea) rivals(id string, below db.Rival) (page []views.Rival, more string, err error) {
	rivals, err := a.Store.Rivals(id, below, listed+1)
	for i, r := range rivals {
		if i == listed {
			return page, "/friends?rivals=" + fmt.Sprintf(rivalFormat, below.Played.UnixMicro(), below.Number), nil
		}
		below = r
		page = append(page, views.Rival{Number: r.Number, Name: r.Name, Wins: r.Wins, Losses: r.Losses, Draws: r.Draws, Played: r.Played})
	}
	return page, "", err
}

func (a *matchArea) rename(r *request) error {
	err := r.EnsurePlayer()
	if err == nil {
		err = a.saveNickname(r)
	}
	if err == nil {
		r.Form.Del("nickname") // the page shows it as it was saved
	}
	return a.answerFriends(r, views.NicknameSaved, err)
}

func (a *matchArea) inviteFromFriends(r *request) error { return a.leadToNewMatch(r, "") }

func (a *matchArea) challenge(r *request) error {
	rival, err := a.Store.Rival(r.ID, r.rival())
	if errors.Is(err, db.ErrNotFound) {
		err = errNoSuchRival
	}
	if err != nil {
		return a.answerFriends(r, "", err)
	}
	if link := a.likeChallenge(r, rival.ID); link != "" {
		return r.Leave(views.MatchPath(link))
	}
	return a.leadToNewMatch(r, rival.ID)
}

// likeChallenge is the link of an open challenge between the two, from either, on the terms that the form asks for.
func (a *matchArea) likeChallenge(r *request, rival string) string {
	if saved, err := a.Store.Nickname(r.ID); err != nil || r.Form.Has("nickname") && saved != r.Form.Get("nickname") {
		return "" // the form has more to do
	}
	wanted, chosen := seats[r.Form.Get("host")]
	for _, shelf := range []match.Shelf{match.Asked, match.Sent} {
		open, _ := a.Store.Matches(r.ID, db.Place{Shelf: shelf + 1}, shelf, listed) // without them there is one more
		for _, m := range open {
			seat := m.Host()
			if shelf == match.Asked {
				seat = seat.Other()
			}
			if m.Inviting() && m.Friend(r.ID) == rival && m.Terms.Timer == timers[r.Form.Get("timer")] && (!chosen || seat == wanted) {
				return m.Link
			}
		}
	}
	return ""
}

func (a *matchArea) leadToNewMatch(r *request, challenged string) error {
	path, err := a.startMatch(r, challenged)
	if err != nil {
		return a.answerFriends(r, "", err)
	}
	return r.Leave(path)
}

func (a *matchArea) forget(r *request) error {
	links, err := a.Store.Forget(r.Ctx(), r.ID, r.rival(), a.Now())
	a.streams.wake(links...)
	return a.answerFriends(r, views.RivalForgotten, err)
}

// rival is the form's rival, or a number that none has.
func (r *request) rival() int64 {
	number, _ := strconv.ParseInt(r.Form.Get("rival"), 10, 64)
	return number
}

// answerFriends shows the friends' page after an action that ended with err.
func (a *matchArea) answerFriends(r *request, done views.Notice, err error) error {
	path, err := a.friendsAddress(r, done, err)
	if err != nil {
		return err
	}
	return r.SeeOther(path, nil)
}

// friendsAddress keeps what was chosen and typed.
func (a *matchArea) friendsAddress(r *request, done views.Notice, err error) (string, error) {
	notice, err := a.noticeFor(err, done)
	fields := a.inviteDraft(r)
	fields["notice"] = string(notice)
	return web.Address("/friends", fields), err
}
