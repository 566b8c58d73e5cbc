package handlers

import (
	"bufio"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/match"
	"fourinarow/engine/room"
	"fourinarow/views"
)

// class is a room with a host who does not play, and pupils by their names.
type class struct {
	*site
	host       *browser
	path, code string
	pupils     map[string]*browser
}

func (s *site) class(names string, terms ...string) *class {
	host := s.browser(false).open("/rooms").press("Open a room", terms...)
	c := &class{s, host, host.url.Path, host.attr("[data-room-code]", "data-room-code"), map[string]*browser{}}
	for name := range strings.FieldsSeq(names) {
		c.pupils[name] = c.join(name)
		require.Equal(s.t, c.path, c.pupils[name].url.Path)
	}
	return c
}

func (c *class) join(name string) *browser {
	return c.browser(false).open("/join").press("Join", "code="+c.code, "nickname="+name)
}

// start starts a round, and gives each game's players by seat. They are on its page.
func (c *class) start() (games [][2]*browser) {
	c.host.open(c.path).press("Start round")
	byPath := map[string][2]*browser{}
	for _, pupil := range c.pupils {
		if path := pupil.open(c.path).url.Path; path != c.path {
			seats := byPath[path]
			seats[map[bool]int{true: 0, false: 1}[pupil.has("[data-your-turn]")]] = pupil
			byPath[path] = seats
		}
	}
	return slices.Collect(maps.Values(byPath))
}

func playRoomGame(game [2]*browser, moves string) {
	for i, column := range moves {
		game[i%2].reload().drop(string(column))
	}
}

func (c *class) points() map[string]string {
	points := map[string]string{}
	for _, row := range c.host.tab(c.path).page.Find("[data-name]").EachIter() {
		points[row.AttrOr("data-name", "")] = row.AttrOr("data-points", "")
	}
	return points
}

func (c *class) nameOf(b *browser) string {
	for name, pupil := range c.pupils {
		if pupil == b {
			return name
		}
	}
	return ""
}

func TestThreePupilsPlayAWholeTournament(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo Cy", "rounds=9")
		for round := range 3 {
			games := c.start()
			require.Len(t, games, 1)
			assert.Contains(t, c.host.text(), fmt.Sprintf("Round %d of 3", round+1))
			playRoomGame(games[0], drawn)
			over := games[0][1]
			assert.False(t, over.offers("Rematch") || over.offers("End match"))
			over.post(over.url.Path+"/rematch", "seen=0.42")
			assert.NotContains(t, games[0][0].reload().text(), "rematch")
			assert.Equal(t, c.path, over.follow("Back to the room").url.Path)
			assert.Contains(t, over.follow("Review your game").url.Path, "/history/")
		}
		assert.Equal(t, map[string]string{"Ann": "2", "Bo": "2", "Cy": "2"}, c.points(), "two draws and a bye each")
		assert.Equal(t, 3, c.host.open(c.path+"/screen").page.Find("#podium li").Length())
		assert.Contains(t, c.host.open(c.path+"/results.csv").last.body, "1,Ann,2,4,")
		assert.Equal(t, http.StatusForbidden, c.pupils["Ann"].open(c.path+"/results.csv").last.status)
		assert.Contains(t, c.join("Di").text(), views.RoomCodeWrong.Text(), "the code ends with the room")
		assert.Equal(t, 2, c.pupils["Ann"].history().Length())
		assert.Zero(t, s.rows("rivals"))
	})
}

func TestTheBigScreenShowsTheLatestToJoinFirstAndNoPlacesBeforeAPoint(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo Cy Di")
		screen := c.host.tab(c.path + "/screen")
		assert.Equal(t, "Di", screen.attr("tbody tr:first-child", "data-name"))
		assert.True(t, c.host.reload().has("#host-tools ~ #standings"), "no long table hides the host's tools")
		games := c.start()
		assert.Empty(t, screen.reload().page.Find("tbody td:first-child").Text())
		playRoomGame(games[0], firstWins)
		assert.Equal(t, "1233", screen.reload().page.Find("tbody td:first-child").Text(), "the loser has met a player with a point")
	})
}

func TestARoomsGameHasNoNumber(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo")
		first := c.start()[0][0]
		watcher := c.host.tab(first.url.Path)
		assert.Contains(t, first.text(), "You are Red")
		assert.Contains(t, watcher.text(), "You are watching")
		assert.NotContains(t, first.text()+watcher.text(), "Game 1")
	})
}

func TestStartRoundSentTwiceStartsOne(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo Cy Di")
		start := c.host.reload().form("Start round")
		for _, game := range c.start() {
			playRoomGame(game, firstWins)
		}
		assert.False(t, c.host.send(start).has("#outcome"))
		assert.Contains(t, c.host.text(), "Round 1 of 3")
		assert.Equal(t, 2, s.rows("matches"))
	})
}

func TestJoiningTakesTheCodeAsItIsTypedAndAFreeName(t *testing.T) {
	onSite(t, Options{RateLimit: usualRateLimit}, func(t *testing.T, s *site) {
		c := s.class("Ann")
		b := s.browser(false).open("/join")
		for fields, notice := range map[[2]string]views.Notice{
			{c.code[1:], "Bo"}: views.RoomCodeMalformed, {c.code, " ａNN "}: views.NameTaken, {c.code, "\u200b"}: views.NameNeeded,
			{c.code, strings.Repeat("x", 25)}: views.NicknameTooLong,
		} {
			assert.Contains(t, b.press("Join", "code="+fields[0], "nickname="+fields[1]).text(), notice.Text())
			kept := [2]string{b.attr("#code", "value"), b.attr("#nickname", "value")}
			assert.Equal(t, fields, kept)
		}
		join := b.form("Join", "code= "+c.code[:4]+"-"+strings.Map(func(r rune) rune { return r - '0' + '٠' }, c.code[4:]), "nickname=<b>Bo")
		assert.Equal(t, c.path, b.send(join).send(join).url.Path)
		assert.Equal(t, c.path, s.browser(false).open(c.path).press("Join", "nickname=Cy").url.Path)
		assert.Equal(t, map[string]string{"Ann": "0", "<b>Bo": "0", "Cy": "0"}, c.points())

		c.host.press("Close the door")
		assert.Contains(t, c.join("Di").text(), views.DoorClosed.Text())
		c.host.press("Open the door")
		time.Sleep(24 * time.Hour)
		c.host.press("Close the door").press("Open the door")
		assert.Contains(t, c.join("Di").text(), views.RoomCodeWrong.Text(), "the code has ended for good")

		guesser, guesses := s.browserAt(otherAddress).open("/join"), 0
		for ; guesser.press("Join", "code="+c.code, "nickname=x").last.status == http.StatusOK; guesses++ {
			require.Less(t, guesses, 200)
		}
		assert.Equal(t, []int{100, http.StatusTooManyRequests}, []int{guesses, guesser.last.status})
	})
}

func TestOnlyTheRoomSeesItsNames(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Zeynep Xavier")
		c.pupils["Zeynep"].open("/friends").press("Save", "nickname=Quentin")
		game := c.start()[0]
		path, stranger := game[0].url.Path, s.browser(false)
		assert.Contains(t, c.pupils["Xavier"].text(), "Zeynep")
		assert.Contains(t, c.host.tab(path).text(), "Zeynep")
		for _, address := range []string{c.path, c.path + "/screen", c.path + "/results.csv", c.path + "/events", path} {
			assert.NotRegexp(t, "Zeynep|Xavier|Quentin|"+c.code, stranger.open(address).last.body, address)
		}
		playRoomGame(game, firstWins)
		assert.Contains(t, c.pupils["Xavier"].open("/history").text(), "Zeynep")

		c.host.open(c.path).follow("Clear away").press("Remove the room")
		assert.NotRegexp(t, "Zeynep|Quentin", c.pupils["Xavier"].open("/history").text()+c.pupils["Xavier"].tab(path).text())
		assert.Equal(t, 1, c.pupils["Xavier"].history().Length())
		assert.Zero(t, s.rows("rooms")+s.rows("room_members")+s.rows("room_games"))
	})
}

func TestOnlyTheHostRunsTheRoom(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo Cy Di")
		games := c.start()
		for action := range strings.FieldsSeq("start door rename remove draw finish delete") {
			form := "player=2&door=closed&nickname=x&game=" + strings.TrimPrefix(games[0][0].url.Path, "/m/")
			assert.False(t, s.writes(func() { c.pupils["Ann"].tab("/rooms").post(c.path+"/"+action, form) }), action)
		}
		unfit := c.nameOf(games[0][0])
		c.host.open(c.path).follow(unfit).press("Replace the name", "nickname=Eve")
		assert.Contains(t, games[0][1].reload().text(), "Eve")
		c.host.follow("Eve").press("Remove player")
		assert.Equal(t, "left", games[0][1].reload().game("end"))
		assert.Contains(t, games[0][0].open(c.path).text(), views.RemovedFromRoom.Text())
		assert.Contains(t, games[0][0].open("/join").press("Join", "code="+c.code, "nickname=New").text(), views.RemovedFromRoom.Text())

		c.host.follow("Stuck").press("End as a draw")
		assert.Contains(t, games[1][0].reload().text(), "The host ended the game as a draw")
		assert.Equal(t, map[string]string{c.nameOf(games[0][1]): "1", c.nameOf(games[1][0]): "0.5", c.nameOf(games[1][1]): "0.5"}, c.points())

		last := c.start()[0]
		c.host.follow("Stop early").press("Finish now")
		assert.Equal(t, "ended", last[0].reload().game("end"))
		assert.Contains(t, c.host.text(), "Final results")
	})
}

func TestWhoeverMissesTheFirstDiscForfeitsAndSitsOut(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("A B C D E F G H", "timer=none")
		games := c.start()
		firstAway, secondAway, bothAway, slow := games[0], games[1], games[2], games[3]
		playRoomGame(secondAway, "4")
		playRoomGame(slow, "44")
		time.Sleep(match.FirstDiscTime - time.Second)
		firstAway[1].reload()
		time.Sleep(time.Hour)
		assert.Equal(t, "playing", slow[0].reload().game("state"), "no timer runs after the first discs")
		slow[0].press("Resign")

		points := c.points()
		for pupil, want := range map[*browser][2]any{
			firstAway[0]: {"0", true}, firstAway[1]: {"1", false}, secondAway[0]: {"1", false}, secondAway[1]: {"0", true},
			bothAway[0]: {"0", true}, bothAway[1]: {"0", true}, slow[0]: {"0", false},
		} {
			assert.Equal(t, want[1], strings.Contains(pupil.reload().text(), "sits out until"), "the game's page says so")
			assert.Equal(t, want, [2]any{points[c.nameOf(pupil)], pupil.open(c.path).offers("I am back")})
		}
		bothAway[0].press("I am back")
		c.pupils["Late"] = c.join("Late")
		assert.Len(t, c.start(), 3)
		assert.Equal(t, c.path, bothAway[1].url.Path)
	})
}

func TestARoomGoesOnAfterARestartAndNobodyLosesOnTimeForIt(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo Cy Di", "start=even")
		games := c.start()
		assert.Len(t, games[0][0].game("moves"), match.EvenStartDiscs)
		assert.Equal(t, games[0][0].game("moves"), games[1][0].game("moves"))
		playRoomGame(games[0], "44")
		s.stop()
		time.Sleep(time.Hour)
		s.start()
		time.Sleep(14 * time.Second)
		assert.Equal(t, "playing", games[0][0].reload().game("state"))
		time.Sleep(45 * time.Second)
		assert.Equal(t, []string{"timeout", ""}, []string{games[0][0].reload().game("end"), games[1][0].reload().game("end")})
		assert.Equal(t, "1", c.points()[c.nameOf(games[0][1])])
	})
}

func TestAResultAndItsPointsAreSavedTogether(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo")
		game := c.start()[0]
		playRoomGame(game, firstWins[:6])
		_, err := s.database().Exec(`CREATE TRIGGER full BEFORE INSERT ON room_games BEGIN SELECT RAISE(FAIL, 'disk full'); END`)
		require.NoError(t, err)
		game[0].reload().drop("1").expect(firstWins[:6], "playing")
		assert.Zero(t, s.rows("history"))
		s.logged.reset()
	})
}

func TestDeleteTakesANameOutAndLeavesThePoints(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo Cy Di")
		games := c.start()
		playRoomGame(games[0], secondWins)
		for _, game := range games {
			game[0].open("/data").press("Delete all my data")
		}
		assert.Equal(t, map[string]string{c.nameOf(games[0][1]): "1", c.nameOf(games[1][1]): "1"}, c.points())

		c = s.class("Eve Flo")
		game := c.start()[0]
		c.host.open("/data").press("Delete all my data")
		assert.Equal(t, "ended", game[0].reload().game("end"))
		assert.Contains(t, game[0].follow("Back to the room").text(), "Its host has deleted their data")

		time.Sleep(room.Retention)
		require.NoError(t, s.Store.Maintain(t.Context(), time.Now()))
		assert.Zero(t, s.rows("rooms")+s.rows("room_members"))
	})
}

func TestWhenTwoPlayersInARoomAreJoinedTheLaterSeatLeaves(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo Cy")
		c.pupils["Ann"].useCode(c.pupils["Cy"].getCode()).press("Confirm")
		assert.Equal(t, map[string]string{"Ann": "0", "Bo": "0"}, c.points())
		assert.Equal(t, "Ann", c.pupils["Cy"].open(c.path).attr("tr.you", "data-name"))
	})
}

func TestAPupilWhoWaitsElsewhereIsCalledBack(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo")
		ann := c.pupils["Ann"].follow("Solve a puzzle")
		assert.Equal(t, c.path, ann.attr("#room-call", "href"))
		assert.Contains(t, ann.last.body, `http-equiv="refresh"`)
		assert.Equal(t, http.StatusNoContent, ann.tab("/rooms/call").last.status)
		c.host.reload().press("Start round")
		assert.Equal(t, ann.tab("/rooms/call").last.body, ann.reload().url.Path)
		assert.True(t, ann.has("#countdown"))
	})
}

func TestTheBigScreenHearsOfEachMove(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		c := s.class("Ann Bo")
		game := c.start()[0]
		response, err := c.host.client.Do(c.host.request(t.Context(), submission{method: http.MethodGet, action: c.path + "/events?screen=1"}))
		require.NoError(t, err)
		defer response.Body.Close()
		lines := bufio.NewScanner(response.Body)
		next := func() (event string) {
			for lines.Scan() && lines.Text() != "" {
				event += lines.Text()
			}
			return event
		}
		assert.NotContains(t, next(), "M4-1h0")
		playRoomGame(game, "4")
		assert.Contains(t, next(), "M4-1h0")
		for event := next(); !strings.Contains(event, "podium"); event = next() { // until the second seat forfeits
			require.Contains(t, event, "ping")
		}
	})
}
