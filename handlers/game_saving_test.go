package handlers

import (
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/fact"
	"fourinarow/engine/player"
	"fourinarow/handlers/internal/web"
	"fourinarow/views"
)

func TestEverythingSurvivesARestart(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "hard", firstWins).press("Undo").press("Save", "theme=dark")
		time.Sleep(4 * time.Second)
		b.press("Undo")
		stats, stars := b.stats(), b.stars()
		require.Contains(t, stars, "beat-hard")

		s.restart()
		b.open("/").expect("1212", "paused")
		assert.Equal(t, []string{"first", "true"}, []string{b.game("first-result"), b.game("practice")})
		assert.Equal(t, []string{"hard", "dark"}, []string{b.checked("level"), b.checked("theme")})
		assert.Equal(t, 4*time.Second, b.clock())
		assert.Equal(t, stats, b.stats())
		assert.Equal(t, stars, b.stars())
		b.press("Resume").press("Redo").press("Redo").expect(firstWins, "won")
	})
}

func TestAnOpenPagePlaysOnAfterARestart(t *testing.T) {
	inBothModes(t, func(_ *testing.T, s *site, b *browser) {
		b.twoPlayers("4")
		s.restart()
		b.drop("5").expect("45", "playing")
	})
}

func TestTheCookieWorksOnPlainHTTPAndIsRenewedByVisits(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/")
		cookie := b.cookie()
		assert.True(t, cookie.HttpOnly)
		assert.False(t, cookie.Secure)
		assert.Equal(t, http.SameSiteLaxMode, cookie.SameSite)
		assert.Equal(t, "/", cookie.Path)

		b.twoPlayers("4")
		for range 3 {
			time.Sleep(365 * 24 * time.Hour)
			b.open("/").expect("4", "paused")
		}
	})
}

func (b *browser) cookie() *http.Cookie {
	b.t.Helper()
	cookie, err := http.ParseSetCookie(b.last.header.Get("Set-Cookie"))
	require.NoError(b.t, err)
	return cookie
}

func TestACookieThatIsNotOursIsANewVisitor(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		cookie := b.twoPlayers("4").client.Jar.Cookies(b.url)[0]
		cookie.Value = strings.ToLower(cookie.Value)
		b.client.Jar.SetCookies(b.url, []*http.Cookie{cookie})

		b.open("/").expect("", "playing").twoPlayers("7").open("/").expect("7", "paused")
		assert.Equal(t, "true", b.game("saved"))
	})
}

func (b *browser) expectUnsaved(why views.Saving) *browser {
	b.t.Helper()
	assert.Equal(b.t, "false", b.game("saved"))
	assert.Contains(b.t, b.text(), views.English().Text(why.Message()))
	return b
}

func TestPlayGoesOnWithCookiesBlocked(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		jar := b.client.Jar
		b.client.Jar = nil
		assert.False(t, s.writes(func() {
			s.computerFollows(firstWins)
			b.drop("11").expect("1212", "playing").expectUnsaved(views.CookiesBlocked)
			b.press("Undo").press("Pause").expect("12", "paused").press("Redo").drop("11").expect(firstWins, "won")
			assert.Equal(t, []string{"first", "true"}, []string{b.game("first-result"), b.game("practice")})
			assert.Empty(t, b.stars())

			b.press("Invite").expect(firstWins, "won").expectNotice(views.NeedsCookies)
			b.twoPlayers(secondWins).press("Play again").drop("4").expect("4", "playing").expectUnsaved(views.CookiesBlocked)
		}))

		b.client.Jar = jar
		b.drop("5").expect("45", "playing").expectUnsaved(views.CookiesBlocked)
		assert.Equal(t, "true", b.twoPlayers("7").game("saved"))
		b.open("/").expect("7", "paused")
	})
}

func TestAnUnsavedRoundCannotBeAltered(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.client.Jar = nil
		token := b.twoPlayers("4").form("Column 1").fields.Get("round")
		round, err := s.readRound(token)
		require.NoError(t, err)
		forged, err := web.NewCookies([]byte("another key")).EncodeField("round", round)
		require.NoError(t, err)
		b.press("Column 1", "round="+forged).expect("", "playing").expectNotice(views.NotUnderstood)
	})
}

func TestPlayGoesOnWithAFullDiskAndNewRoundSavesAgain(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.against(b, "easy", firstWins[:4])
		s.computerFollows(firstWins)
		repair := s.fillDisk()
		b.drop("1").expect(firstWins[:6], "playing").expectUnsaved(views.NotWritable)
		b.press("Invite").expect(firstWins[:6], "playing").expectNotice(views.NotSaved)
		s.against(b, "easy", firstWins[:6]).expectUnsaved(views.NotWritable)

		repair()
		s.computerFollows(firstWins)
		b.drop("1").expect(firstWins, "won").expectUnsaved(views.NotWritable)
		assert.Empty(t, b.stats())
		assert.Equal(t, []string{"first-disc"}, b.stars())
		b.tab("/").expect(firstWins[:4], "paused")

		assert.Equal(t, "true", s.against(b, "easy", firstWins).game("saved"))
		assert.Equal(t, 1, b.stats()["easy-wins"])
		assert.Equal(t, 1, strings.Count(s.logged.String(), "the database failed"), "a full disk must not fill the log")
	})
}

func TestPlayAgainAfterAnUnsavedRoundKeepsThatRoundsMatchup(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		repair := s.fillDisk()
		b.twoPlayers(firstWins).expectUnsaved(views.NotWritable)
		repair()
		assert.Equal(t, "true", b.press("Play again").drop("4").expect("4", "playing").game("saved"))
	})
}

func TestAReplyThatCannotBeSavedStillLands(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		_, reply, finish := searching(t.Context(), s)
		s.fillDisk()
		reply <- 2
		finish().expect("4152", "playing").expectUnsaved(views.NotWritable)
	})
}

func TestTheGameIsPlayableWithNoDatabaseAtAll(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		require.NoError(t, s.Store.Close())
		b.open("/").expectUnsaved(views.Unreadable).twoPlayers(firstWins).expect(firstWins, "won").expectUnsaved(views.Unreadable)
		assert.Equal(t, http.StatusOK, b.open("/guide").last.status)
		for _, path := range []string{"/stats", "/history", "/puzzles", "/m/link"} {
			b.open(path).expectProblem(http.StatusServiceUnavailable)
		}
	})
}

// expectProblem checks for a page that a person can read, and leave.
func (b *browser) expectProblem(status int) *browser {
	b.t.Helper()
	require.Equal(b.t, status, b.last.status, b.text())
	assert.Contains(b.t, b.last.header.Get("Content-Type"), "text/html")
	assert.NotEmpty(b.t, words(b.page.Find("main h1")))
	assert.True(b.t, b.has("main a[href='/']"))
	return b
}

func (s *site) readRound(token string) (round unsavedRound, err error) {
	err = s.Cookies.DecodeField("round", token, &round)
	return round, err
}

func TestTwoPlayersKeepTheirScoreWhileNothingIsSaved(t *testing.T) {
	for why, block := range map[views.Saving]func(*site, *browser){
		views.CookiesBlocked: func(_ *site, b *browser) { b.client.Jar = nil },
		views.NotWritable:    func(s *site, _ *browser) { s.fillDisk() },
	} {
		inBothModes(t, func(t *testing.T, s *site, b *browser) {
			block(s, b)
			b.twoPlayers(firstWins).press("Play again").drop(firstWins).twoPlayers(secondWins).expectUnsaved(why)
			round, err := s.readRound(b.form("Undo").fields.Get("round"))
			require.NoError(t, err)
			assert.Equal(t, [3]int{2, 1, 0}, round.Score)
			assert.Regexp(t, `First \(Red\) ?2`, b.text())
		})
	}
}

func TestAnUnsavedRoundKeepsAllThatCanChangeInIt(t *testing.T) {
	reason := fact.Reason{Idea: fact.MissedBlock, Seat: engine.Second, Column: 7, Line: "72", Result: engine.FirstWins, Cells: 3}
	matchup, moment := attempt.Matchup{Mode: attempt.Local, Level: engine.Hard, Side: engine.Second, MatchMe: true}, time.Unix(9, 0).UTC()
	p := player.Player{
		Revision: 1, Resumes: 2, LastAction: 1 << 63, Choice: matchup, SoundOffered: true,
		Settings: player.Settings{YellowFirst: true, Theme: player.Dark, Sound: true, Warn: true, NoShortcuts: true, Language: "de"},
		Sitting:  player.Sitting{Tally: player.Tally{First: 3, Second: 4, Draws: 5}, Played: moment},
		Attempt: attempt.Attempt{
			Matchup: matchup, Seed: 1<<64 - 1, Line: mustParse(t, "4453"), Cursor: 3, Preset: true, Start: 1, Dropped: true, Practice: true,
			Paused: true, First: attempt.FirstResult{Game: mustParse(t, firstWins), Practice: true},
			Hint: attempt.HintOf(reason), Warning: reason, Active: time.Minute, Ticked: moment,
		},
	}
	for field, value := range reflect.ValueOf(p.Attempt).Fields() {
		require.False(t, value.IsZero(), "this test leaves out %s", field.Name)
	}
	text, err := json.Marshal(unsavedRoundOf(p, views.CookiesBlocked))
	require.NoError(t, err)
	var carried unsavedRound
	require.NoError(t, json.Unmarshal(text, &carried))
	read, err := carried.onto(player.Player{})
	require.NoError(t, err)
	assert.Equal(t, p, read)
}

func TestAnUnsavedRoundOfAnotherVersionGoesOnFromWhatThePageShows(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.client.Jar = nil
		b.press("Save", "theme=dark").twoPlayers("445")
		token, err := s.Cookies.EncodeField("round", json.RawMessage(`{"Player":{"Revision":4},"Why":1}`))
		require.NoError(t, err)
		b.press("Column 3", "round="+token).expect("4453", "playing").expectUnsaved(views.CookiesBlocked)
		assert.Equal(t, "dark", b.checked("theme"))
	})
}

func TestANewcomerWithCookiesBlockedStaysWithMatchMe(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		b.client.Jar = nil
		assert.Equal(t, []string{"4", "match"}, []string{b.drop("4").game("rung"), b.checked("level")})
	})
}
