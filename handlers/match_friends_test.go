package handlers

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/match"
	"fourinarow/views"
)

func TestANicknameStaysText(t *testing.T) {
	for typed, shown := range map[string]string{
		`<img src=x>"'&amp;`:   `<img src=x>"'&amp;`,
		"a\r\n\r\ndata: {{.}}": "a data: {{.}}",
		"\u202eadA 👩🏽\u200d🚀":  "adA 👩🏽\u200d🚀",
	} {
		onSite(t, Options{}, func(t *testing.T, s *site) {
			host := s.browser(true).open("/").press("Invite", "host=first")
			events := host.listen()
			guest := s.browser(true).open(host.url.Path).press("Join", "nickname="+typed)
			assert.Equal(t, "You "+shown+" Draws", strings.Join(events.next().page.Find(".score dt").Map(func(_ int, dt *goquery.Selection) string { return words(dt) }), " "))
			assert.Contains(t, host.reload().page.Find("title").First().Text(), "against "+shown)
			assert.Contains(t, host.open("/friends").text(), shown)
			assert.False(t, host.has("img[src=x]"))
			assert.Equal(t, shown, guest.open("/friends").attr("#nickname", "value"), "it is remembered")
		})
	}
}

func TestALongNicknameIsRefusedAndKept(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, host *browser) {
		long := strings.Repeat("é", match.MaxNickname+1)
		expectRefusal := func(b *browser) {
			t.Helper()
			assert.Contains(t, words(b.page.Find("#long-nickname")), "at most 24 characters")
			assert.Equal(t, long, b.attr("#nickname[aria-invalid]", "value"))
		}
		expectRefusal(host.press("Invite", "nickname="+long, "timer=60s", "host=second"))
		assert.Empty(t, host.openMatches())
		expectRefusal(host.press("Save nickname"))

		guest := s.browser(host.scripted).open(host.press("Invite", "nickname=Ada").url.Path)
		assert.Regexp(t, "Ada invites you.*going first.*60 seconds", guest.text(), "the other choices were kept too")
		expectRefusal(guest.press("Join", "nickname="+long))
		guest.press("Join", "nickname=Bo").drop("4").expect("4", "playing")
	})
}

func TestANicknameIsChangedOrRemoved(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		ada, bo := s.adaAndBo(b, "none")
		ada.open("/friends").press("Save nickname", "nickname= Lady  Ada ").expectNotice(views.NicknameSaved)
		assert.Contains(t, bo.update().text(), "Lady Ada’s turn")
		ada.press("Save nickname", "nickname=")
		assert.Contains(t, bo.update().text(), "Your friend’s turn")
	})
}

func TestAHeadlineHoldsNoNicknameThatWouldCutItShort(t *testing.T) {
	for name, want := range map[string][2]string{
		"Bartholomew":              {"Bartholomew’s turn", "Bartholomew’s turn"},
		"Maximiliana Featherstone": {"Your friend’s turn", "Maximiliana…’s turn"},
		"四子棋的世界冠军":                 {"Your friend’s turn", "四子棋的世…’s turn"},
	} {
		onSite(t, Options{}, func(t *testing.T, s *site) {
			link := s.browser(true).open("/").press("Invite", "host=first", "nickname="+name).url.Path
			guest := s.browser(true).open(link).press("Join")
			watcher := s.browser(true).open(link)
			assert.Equal(t, want, [2]string{words(guest.page.Find("#headline")), words(watcher.page.Find("#headline"))})
			assert.Contains(t, words(guest.page.Find(".score")), name)
		})
	}
}

func TestAResultIsNewUntilItsButtonIsPressedOrAWeekPasses(t *testing.T) {
	for name, end := range map[string]func(*testing.T, *browser){
		"open":    func(t *testing.T, b *browser) { assert.Equal(t, "resigned", b.press("Open").game("end")) },
		"dismiss": func(_ *testing.T, b *browser) { b.press("Dismiss") },
		"a week":  func(*testing.T, *browser) { pass(match.UnreadTTL) },
	} {
		t.Run(name, func(t *testing.T) {
			inBothModes(t, func(t *testing.T, s *site, b *browser) {
				ada, bo := s.adaAndBo(b, "none")
				bo.press("Resign")
				assert.Regexp(t, `New results Bo You win! Bo resigned\.`, ada.reload().open("/friends").text())
				assert.NotContains(t, bo.open("/friends").text(), "New results")
				end(t, ada)
				assert.Regexp(t, `Earlier matches Bo You win!`, ada.open("/friends").text())
			})
		})
	}
}

func TestTheGamesPageListsWhatWaitsAndThenWhatIsNew(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		ada := s.browser(false).open("/")
		assert.False(t, ada.has("#waiting-line, #waiting, link[href*=friends]"), "a newcomer is sent none of it")
		s.adaAndBo(ada, "none")
		waiting := ada.url.Path
		_, bo := s.adaAndBo(ada, "none")
		bo.press("Resign")

		assert.Equal(t, "Your turn against Bo, and 1 more", words(ada.open("/").page.Find("#waiting-line")))
		assert.Regexp(t, `^\[Bo Your turn just now Bo You win! Bo resigned`, ada.openMatches())
		assert.Equal(t, waiting, ada.press("Dismiss").attr("#waiting-line", "href"))
	})
}

func TestHistoryAndTheReviewTellTheEndingAndLeadBack(t *testing.T) {
	for moves, label := range map[string]string{"": "Resign", "44": "Resign", "4": "End match"} {
		onSite(t, Options{}, func(t *testing.T, s *site) {
			ada, bo := s.adaAndBo(s.browser(true), "none")
			alternate(ada, bo, moves)
			link, ending := ada.url.Path, words(ada.update().press(label).page.Find("#detail"))
			require.Contains(t, ada.open("/history").text(), ending, "after %q", moves)
			assert.True(t, ada.has("a[href='"+link+"']"))
			if moves != "" {
				assert.Contains(t, ada.open(ada.attr("a[href^='/history/']", "href")).text(), ending)
				assert.True(t, ada.has("a[href='"+link+"']"))
			}
		})
	}
}

func TestTwentyInvitationsAreTheMostAndHideNoMatch(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		ada, _ := s.adaAndBo(s.browser(false), "none")
		for range match.MaxInvitations {
			pass(time.Second)
			ada.open("/friends").press("Invite")
		}
		ada.open("/").press("Invite", "timer=1d").expectNotice(views.TooManyInvitations)
		rows := ada.openMatches()
		assert.Regexp(t, `^Bo Your turn`, rows[0])
		assert.NotEqual(t, rows[1], rows[2], "invitations can be told apart")

		ada.press("Cancel").expectNotice(views.InviteCancelled).press("Invite").expect("", "playing")
	})
}

func TestEveryMatchAndRivalCanBeReached(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		ada, _ := s.adaAndBo(s.browser(false), "none")
		first, err := s.Store.Match(strings.TrimPrefix(ada.url.Path, "/m/"))
		require.NoError(t, err)
		id := first.Players[engine.First].ID
		for i := range friendsPageSize + 4 {
			m := db.Match{Link: fmt.Sprint("link", i), Match: match.Invite(id, engine.Seat(i%2), match.Terms{}, time.Now())}
			require.NoError(t, s.Store.Invite(t.Context(), m))
			s.browser(true).open("/m/" + m.Link).press("Join")
		}
		assert.Len(t, ada.open("/friends").openMatches(), friendsPageSize)
		assert.Len(t, ada.follow("More matches").openMatches(), 5)
		assert.Equal(t, friendsPageSize, ada.open("/friends").buttons("Challenge").Length())
		assert.Equal(t, 5, ada.follow("More rivals").buttons("Challenge").Length())
		assert.Len(t, ada.open("/friends?matches=nonsense").openMatches(), friendsPageSize)
	})
}

func TestARivalIsChallengedWithNoLink(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		ada, bo := s.adaAndBo(b, "none")
		bo.press("Resign")
		challenge := ada.open("/friends").form("Challenge", "host=second", "timer=60s")
		link := ada.send(challenge).url.Path
		assert.False(t, ada.has("#share"))
		assert.Equal(t, link, ada.open("/friends").send(challenge).url.Path, "sent twice")
		assert.Equal(t, link, ada.tab("/friends").press("Challenge", "timer=60s").url.Path, "asked for twice")
		assert.Equal(t, link, bo.open("/friends").press("Challenge", "host=first", "timer=60s").url.Path, "asked for by both")
		assert.False(t, s.browser(false).open(link).offers("Join"))

		assert.Regexp(t, `^Ada Challenges you. You go first. 60 seconds`, bo.open("/friends").openMatches()[0])
		bo.press("Decline")
		assert.Contains(t, ada.update().text(), "Bo declined the challenge")

		ada.open("/friends").press("Challenge", "host=first")
		assert.Contains(t, words(bo.open("/").page.Find("#waiting-line")), "Ada challenges you")
		bo.open("/friends").press("Join")
		alternate(ada.update(), bo, firstWins)
		bo.press("Rematch")
		ada.open("/friends").press("Rematch").expect("", "playing")
		assert.Contains(t, ada.open("/friends").text(), "Bo Won 2, lost 0, drawn 0")
		assert.Contains(t, bo.open("/friends").text(), "Ada Won 0, lost 2, drawn 0")
	})
}

func TestForgetStopsChallengesUntilTheTwoPlayByLink(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		ada, bo := s.adaAndBo(b, "none")
		ada.open("/friends").press("Challenge")
		challenge, forget := bo.open("/friends").form("Challenge"), bo.form("Forget")
		bo.send(forget).send(forget).expectNotice(views.RivalForgotten)
		assert.False(t, bo.offers("Challenge") || bo.offers("Decline"))
		bo.send(challenge).expectNotice(views.NoSuchRival)
		ada.open("/friends").send(challenge).expectNotice(views.NoSuchRival)
		ada.press("Challenge").expectNotice(views.NoChallenges)

		bo.open(ada.press("Invite").url.Path).press("Join")
		assert.True(t, bo.open(ada.open("/friends").press("Challenge").url.Path).offers("Join"))
	})
}

func TestAListThatIsOutOfDateChangesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, host *browser) {
		link := host.press("Invite").url.Path
		host.open("/friends")
		guest := s.browser(false).open(link).press("Join")
		host.press("Cancel").expectNotice(views.MatchChanged)
		assert.Empty(t, guest.update().game("end"))
	})
}

func TestFinishedMatchesAreFoldedBelowTheRivalsAndCanBePutAway(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, ada *browser) {
		_, bo := s.adaAndBo(ada, "none")
		ada.press("Resign").open("/friends")
		assert.True(t, ada.has("#start:has(#rivals) ~ form details:not([open]) a[href^='/m/']"))
		assert.Empty(t, ada.press("Put away").openMatches())
		bo.update().press("Rematch")
		assert.Len(t, ada.open("/friends").openMatches(), 1)
	})
}

func TestRivalsWithNoNicknameAreToldApart(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		ada := s.browser(false)
		s.match(ada.open("/"))
		pass(time.Hour)
		s.match(ada.open("/"))
		assert.Regexp(t, "Friend 2 .*Last played just now.*Friend 1 .*Last played 1 hour ago", ada.open("/friends").text())
	})
}

func TestAForgottenRivalOffersNoRematch(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		ada, bo := s.adaAndBo(b, "none")
		bo.press("Resign").tab("/friends").press("Forget")
		ada.update().press("Rematch").expectNotice(views.NoChallenges)
		assert.False(t, bo.tab("/").has("#waiting-line"))
	})
}
