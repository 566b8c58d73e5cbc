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
	// friendsPageSize is how many matches or rivals one page holds.
	friendsPageSize = 20
	// maxLesser is how many it holds of the matches that matter less on that page.
	maxLesser = 3
)

var errNoSuchRival = errors.New("the player has no such rival")

// describe adds to the game's page what it shows of matches.
func (a *matchArea) describe(r *request, page *views.Round) (err error) {
	f := &page.Friends
	if *f, _, err = a.friends(r, db.ListStart(), match.Sent, match.NewResult); err != nil {
		return err
	}
	if len(f.Matches) == 0 {
		rivals, err := a.Store.Rivals(r.ID, db.Rival{}, 1)
		f.HasRivals = len(rivals) > 0
		return err
	}
	f.Count, err = a.Store.CountMatches(r.ID, match.NewResult, views.MaxCounted)
	return err
}

// friends lists a page of the visitor's matches, down to the lowest group. Of those under
// the main group it takes only a few. next is where the rest begin, if there are any.
func (a *matchArea) friends(r *request, below db.ListCursor, lowest, main match.ListGroup) (f views.Friends, next *db.ListCursor, err error) {
	f = views.Friends{Viewer: r.ID, Now: a.Now()}
	if f.Invitation, err = a.invitation(r); err != nil {
		return f, nil, err
	}
	matches, err := a.Store.Matches(r.ID, below, lowest, friendsPageSize+1)
	lesser := 0
	for i, m := range matches {
		group := m.ListGroup(r.ID)
		if group < main {
			lesser++
		}
		if i == friendsPageSize || lesser > maxLesser {
			return f, &below, nil
		}
		below = db.ListCursor{Group: group, Moved: m.Moved, Link: m.Link}
		f.Matches = append(f.Matches, views.ListedMatch{Link: m.Link, Match: m.Match.Match, Names: m.Names})
	}
	return f, nil, err
}

// The parameters "matches" and "rivals" name the row after which a later page of that list begins.
const (
	matchCursorFormat = "%d.%d.%s"
	rivalCursorFormat = "%d.%d"
)

func matchesAfter(c db.ListCursor) string {
	return "/friends?matches=" + fmt.Sprintf(matchCursorFormat, c.Group, c.Moved.UnixMicro(), c.Link)
}

func rivalsAfter(r db.Rival) string {
	return "/friends?rivals=" + fmt.Sprintf(rivalCursorFormat, r.Played.UnixMicro(), r.Number)
}

// friendsCursors says where the page's two lists begin, and gives its address anew. That repeats
// nothing of the request but numbers and the link of a real match: see [request.typedNickname].
func (a *matchArea) friendsCursors(r *request) (cursor db.ListCursor, rival db.Rival, address string, err error) {
	var micros int64
	switch {
	case r.Form.Has("matches"):
		if _, err = fmt.Sscanf(r.Form.Get("matches"), matchCursorFormat, &cursor.Group, &micros, &cursor.Link); err == nil {
			_, err = a.Store.Match(cursor.Link)
		}
		cursor.Moved = time.UnixMicro(micros)
		return cursor, rival, matchesAfter(cursor), err
	case r.Form.Has("rivals"):
		_, err = fmt.Sscanf(r.Form.Get("rivals"), rivalCursorFormat, &micros, &rival.Number)
		rival.Played = time.UnixMicro(micros)
		return cursor, rival, rivalsAfter(rival), err
	default:
		return db.ListStart(), rival, "/friends", nil
	}
}

func (a *matchArea) showFriends(r *request) error {
	cursor, rival, address, err := a.friendsCursors(r)
	if err != nil {
		return r.SeeOther("/friends", nil)
	}
	page := views.FriendsData{Notice: r.notice(), Self: address}
	var next *db.ListCursor
	if page.Friends, next, err = a.friends(r, cursor, match.Past, match.Past); err != nil {
		return err
	}
	if next != nil {
		page.MoreMatches = matchesAfter(*next)
	}
	if !r.Form.Has("matches") {
		if page.Rivals, page.MoreRivals, err = a.rivals(r.ID, rival); err != nil {
			return err
		}
	}
	if page.Push, err = a.pushData(r); err != nil {
		return err
	}
	page.Paged, page.Refused = address != "/friends", page.Notice == views.NicknameTooLong
	return r.SendPage(http.StatusOK, views.FriendsPage(page), a.Viewer(r.ID).Settings)
}

// rivals lists a page of a player's rivals, and gives the address of the next if there is one.
func (a *matchArea) rivals(id string, below db.Rival) (page []views.Rival, more string, err error) {
	rivals, err := a.Store.Rivals(id, below, friendsPageSize+1)
	for i, r := range rivals {
		if i == friendsPageSize {
			return page, rivalsAfter(below), nil
		}
		below = r
		page = append(page, views.Rival{
			Number: r.Number, Ordinal: r.Ordinal, Name: r.Name, Wins: r.Wins, Losses: r.Losses, Draws: r.Draws, Played: r.Played,
		})
	}
	return page, "", err
}

func (a *matchArea) rename(r *request) error {
	return a.answerFriends(r, views.NicknameSaved, a.admitPlayer(r))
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
	return a.leadToNewMatch(r, rival.ID)
}

func (a *matchArea) leadToNewMatch(r *request, challenged string) error {
	path, err := a.startMatch(r, challenged)
	if err != nil {
		return a.answerFriends(r, "", err)
	}
	return r.Leave(path)
}

func (a *matchArea) forget(r *request) error {
	return a.answerFriends(r, views.RivalForgotten, a.live.Forget(r.Ctx(), r.ID, r.rival()))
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
