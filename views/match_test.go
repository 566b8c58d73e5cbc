package views

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

var matchNoon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// matchAfter plays a script: discs such as "4453", "host:cancel", "guest:leave", or a wait such as "24h".
func matchAfter(t testing.TB, terms match.Terms, script string) match.Match {
	t.Helper()
	actions := map[string]match.Action{
		"join": match.Join, "cancel": match.Cancel, "resign": match.Resign, "end": match.End,
		"rematch": match.Rematch, "withdraw": match.Withdraw, "decline": match.Decline,
	}
	m := match.Invite("host", engine.First, terms, matchNoon)
	for step := range strings.FieldsSeq(script) {
		id, action, acts := strings.Cut(step, ":")
		switch wait, err := time.ParseDuration(step); {
		case action == "leave":
			require.NoError(t, m.Leave(id, m.Moved))
		case acts:
			require.NoError(t, m.Do(id, match.Command{Action: actions[action], Seen: m.Seen()}, m.Moved))
		case err == nil:
			m.Advance(m.Moved.Add(wait))
		default:
			for _, column := range step {
				drop := match.Command{Action: match.Drop, Seen: m.Seen(), Column: engine.Column(column - '0')}
				require.NoError(t, m.Do(m.Players[m.Game.Board().Turn()].ID, drop, m.Moved))
			}
		}
	}
	return m
}

func everyMatch(t *testing.T) map[string]match.Match {
	const won = "guest:join 1212121 "
	all := map[string]match.Match{}
	for terms, scripts := range map[match.Terms][]string{
		{Challenged: "guest"}:                     {"", "guest:decline"},
		{Timer: match.SixtySeconds}:               {"", "guest:join 4", "guest:join 44", "guest:join 44 1m"},
		{Timer: match.ThreeDays, EvenStart: true}: {"", "4", "guest:join 44", "guest:join 44 72h guest:rematch"},
		{}: {
			"", "host:cancel", "168h", "guest:join", "guest:join 44 24h", "guest:join 4 host:end",
			"guest:join 4 guest:resign", "guest:join 4 guest:leave", "guest:join 257771314744647214154617633623313656555222",
			won, won + "host:leave", won + "guest:end", won + "host:rematch", won + "host:rematch 168h",
			won + "host:rematch host:withdraw", won + "host:rematch guest:decline",
		},
	} {
		for _, script := range scripts {
			all[fmt.Sprint(terms, script)] = matchAfter(t, terms, script)
		}
	}
	return all
}

var _ = exhibit(func(t *testing.T) map[string]Page {
	pages := map[string]Page{}
	for _, names := range [][2]string{{}, {"Ада", "عدى"}} {
		guests := FriendsData{
			Friends: Friends{Viewer: "guest", Now: matchNoon}, Notice: RivalForgotten, MoreMatches: "/", MoreRivals: "/",
			Rivals: []Rival{{Number: 1, Name: names[0], Played: matchNoon}},
		}
		hosts := FriendsData{Friends: Friends{Viewer: "host", Now: matchNoon, Invitation: Invitation{Refused: true}, Paged: true}}
		for name, m := range everyMatch(t) {
			for _, viewer := range []string{"host", "guest", "watcher"} {
				pages[fmt.Sprint("match ", name, " for ", viewer, names)] = Match(MatchData{
					Match: m, Names: names, Viewer: viewer, Before: &match.Seen{}, FriendHere: viewer == "host", Push: PushData{Key: names[0]}, Confirming: map[string]string{"host": "resign"}[viewer],
				})
			}
			for _, c := range []*FriendsData{&guests, &hosts} {
				if m.ListGroup(c.Viewer) != match.Unlisted {
					c.Matches = append(c.Matches, ListedMatch{fmt.Sprint(len(c.Matches)), m, names})
				}
			}
		}
		for _, c := range []FriendsData{guests, hosts} {
			slices.SortFunc(c.Matches, func(a, b ListedMatch) int {
				return cmp.Compare(b.Match.ListGroup(c.Viewer), a.Match.ListGroup(c.Viewer))
			})
		}
		pages[fmt.Sprint("friends of the guest", names)], pages[fmt.Sprint("friends of the host", names)] = FriendsPage(guests), FriendsPage(hosts)
	}
	return pages
})

func TestEveryEndingIsToldTheSameWayToAll(t *testing.T) {
	for script, want := range map[string][3]string{
		"1212121":        {"You made four in a row.", "Ada made four in a row.", "Ada made four in a row."},
		"44 host:resign": {"You resigned.", "Ada resigned.", "Ada resigned."},
		"443 1m":         {"Your friend ran out of time.", "You ran out of time.", "Player 2 ran out of time."},
		"4 guest:end":    {"The match was ended.", "The match was ended.", "The match was ended."},
	} {
		m := matchAfter(t, match.Terms{Timer: match.SixtySeconds}, "guest:join "+script)
		for i, viewer := range []string{"host", "guest", "watcher"} {
			page := draw(t, English(), Match(MatchData{Match: m, Names: [2]string{"Ada"}, Viewer: viewer, Notice: GameOver}))
			assert.Equal(t, want[i], page.Find("#detail").First().Text(), "a notice does not replace it")
		}
	}
}

func TestAnEndedMatchIsSpokenOfOnce(t *testing.T) {
	m := matchAfter(t, match.Terms{}, "guest:join 4 guest:end")
	page := draw(t, English(), Match(MatchData{Match: m, Viewer: "guest", Before: new(m.Seen())}))
	assert.Equal(t, 1, strings.Count(page.Find("#game").AttrOr("data-say", ""), "ended"))
}

// The engine's own walk shows that a game has one ending. This one shows that every page tells that one.
func TestInARandomWalkAllPagesAndHistoryAgree(t *testing.T) {
	names := map[string]string{"host": "Ada", "guest": "Bo"}
	ended := 0
	for seed := range uint64(40) {
		random, m := rand.New(rand.NewPCG(seed, 15)), matchAfter(t, match.Terms{Timer: match.Timers()[seed%5]}, "guest:join 44")
		now := m.Moved
		for range 200 {
			before := m
			now = now.Add([]time.Duration{time.Second, time.Second, time.Second, time.Minute}[random.IntN(4)])
			c := match.Command{Action: match.Action(1 + random.IntN(int(match.Decline))), Seen: m.Seen()}
			if random.IntN(3) > 0 && !m.Over() {
				c.Action, c.Column = match.Drop, engine.Column(1+random.IntN(engine.Columns))
			}
			_ = m.Do([]string{"host", "guest", "watcher"}[random.IntN(3)], c, now) // most are refused
			if !m.Concludes(before) {
				continue
			}
			ended++
			seated := [2]string{names[m.Players[0].ID], names[m.Players[1].ID]}
			told := func(viewer string) string {
				page := draw(t, English(), Match(MatchData{Match: m, Names: seated, Viewer: viewer}))
				assert.Equal(t, m.Ending().String(), page.Find("#game").AttrOr("data-end", ""))
				return page.Find("#detail").First().Text()
			}
			for seat, p := range m.Players {
				entry := player.Entry{Linked: true, Matchup: attempt.Matchup{Side: engine.Seat(seat)}, Result: m.Result}
				history := LinkedGame{Ending: m.Ending(), Friend: seated[1-seat]}.summary(entry)
				assert.Equal(t, told(p.ID), i18n.English().Text(history.Ending))
				assert.Equal(t, told("watcher"), strings.Replace(told(p.ID), "You", seated[seat], 1))
			}
		}
	}
	assert.Greater(t, ended, 20)
}

func TestANameThatRunsRightToLeftIsIsolated(t *testing.T) {
	assert.Equal(t, "Ada", i18n.English().Text(nickname("Ada")))
	assert.Equal(t, "\u2068עדה 2\u2069", i18n.English().Text(nickname("עדה 2")))
}

func TestTheFirstScreensLineNamesTheFirstAndCountsTheRest(t *testing.T) {
	turn := ListedMatch{"turn", matchAfter(t, match.Terms{}, "guest:join 4"), [2]string{"Ada"}}
	for count, want := range map[int][2]string{
		1:          {"/m/turn", "Your turn against Ada"},
		3:          {"#waiting", "Your turn against Ada, and 2 more"},
		MaxCounted: {"#waiting", "Your turn against Ada, and many more"},
	} {
		line := friendsPart{Friends{Viewer: "guest", Matches: []ListedMatch{turn}, Count: count}}.Line()
		assert.Equal(t, want, [2]string{line.Href, i18n.English().Text(line.Text)})
	}
}

// BenchmarkMatchUpdate draws what a move sends to each page of a match.
func BenchmarkMatchUpdate(b *testing.B) {
	m := matchAfter(b, match.Terms{Timer: match.SixtySeconds}, "guest:join 44536")
	data := MatchData{Match: m, Names: [2]string{"Ada", "Bo"}, Viewer: "guest", Before: &match.Seen{Discs: 4}}
	for b.Loop() {
		require.NoError(b, English().RenderPartial(io.Discard, Match(data)))
	}
}

func TestAMatchSpeaksOfPeopleAndNotOfColoursThatChangeHands(t *testing.T) {
	won := matchAfter(t, match.Terms{}, "guest:join 1212121")
	assert.Regexp(t, `^Ada needed`, draw(t, English(), Match(MatchData{Match: won, Names: [2]string{"Ada"}, Viewer: "guest"})).Find("#message").First().Text())

	again := matchAfter(t, match.Terms{}, "guest:join 1212121 host:rematch guest:rematch")
	assert.Equal(t, "Player 11", draw(t, English(), Match(MatchData{Match: again})).Find(".score div").First().Text())
}

func TestATapOnAnInvitationsBoardPointsToJoin(t *testing.T) {
	page := draw(t, English(), Match(MatchData{Match: matchAfter(t, match.Terms{Timer: match.OneDay}, ""), Viewer: "guest", Notice: Watching}))
	assert.Regexp(t, `^Press Join.*A day a move`, page.Find("#message").First().Text())
}

func TestAWatcherKnowsEachPlayerByOneName(t *testing.T) {
	for _, script := range []string{"guest:join 4", "guest:join 1212121", "guest:join 44 host:resign"} {
		page := draw(t, English(), Match(MatchData{Match: matchAfter(t, match.Terms{}, script), Before: &match.Seen{}}))
		told := page.Find(".words, .standing, .score").Text() + page.Find("#game").AttrOr("data-say", "")
		assert.Contains(t, page.Find("#headline").Text(), "Player")
		assert.NotRegexp(t, "Red|Gold", told)
	}
}

func TestANicknameIsNeverTakenForTheReader(t *testing.T) {
	m := matchAfter(t, match.Terms{}, "guest:join")
	assert.Equal(t, "“You” is away.", draw(t, English(), Match(MatchData{Match: m, Names: [2]string{"You"}, Viewer: "guest"})).Find("#presence").First().Text())
	for _, locale := range i18n.Locales() {
		assert.Contains(t, pronouns, strings.ToLower(locale.Language().Text(i18n.Say("match.you"))))
	}
}

func TestARowTellsAnUnseenResultBeforeTheOfferAndASlowMatchsTimeLeft(t *testing.T) {
	text := func(script string, later time.Duration) [3]string {
		m := matchAfter(t, match.Terms{Timer: match.ThreeDays}, "guest:join "+script)
		row := newMatchRow(ListedMatch{Match: m, Names: [2]string{"", "Bo"}}, "host", m.Moved.Add(later))
		return [3]string{i18n.English().Text(row.Status), i18n.English().Text(row.line), i18n.English().Text(row.About)}
	}
	lost := text("44 72h guest:rematch", 0)
	assert.Equal(t, "Bo wins. You ran out of time. Bo wants a rematch.", lost[0])
	assert.Equal(t, "You ran out of time. Bo wants a rematch", lost[1])
	for later, want := range map[time.Duration]string{time.Minute: "2 days left", 30 * time.Hour: "42 hours left", 71*time.Hour + time.Second: "59 minutes left"} {
		assert.Equal(t, "Three days a move · "+want, text("44", later)[2])
	}
}

func TestEveryNotificationFitsInAPushMessage(t *testing.T) {
	const room = 1900 // what a padded record leaves for the text
	for _, name := range []string{strings.Repeat("<", 24), strings.Repeat("👩🏽", 20), strings.Repeat("👨\u200d👩\u200d👧\u200d👦", 24)} {
		for script, m := range everyMatch(t) {
			for _, locale := range i18n.Locales() {
				n, _ := RendererFor(locale.Tag).Notification(ListedMatch{strings.Repeat("l", 24), m, [2]string{name, name}}, "host", matchNoon)
				text, err := json.Marshal(n)
				require.NoError(t, err)
				assert.Less(t, len(text), room, script)
			}
		}
	}
}
