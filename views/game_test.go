package views

import (
	"fmt"
	"testing"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

const drawnGame = "257771314744647214154617633623313656555222"

var _ = exhibit(func(t *testing.T) map[string]Page {
	pages := map[string]Page{
		"guide": Guide(player.Settings{}), "faq": FAQ(player.Settings{}, Host{}), "problem": Problem{Title: "Ошибка", Text: "Нет."},
	}
	for _, moves := range []string{"", "444444", "445", "1212121", "12121232", drawnGame} {
		for state, vary := range map[string]func(*Round){
			"two players":  func(r *Round) { r.News = News{Discs: 2, Stars: r.Player.Stars, Panels: true} },
			"first":        func(r *Round) { r.Player.Attempt.Matchup = attempt.Matchup{Level: engine.Hard} },
			"second":       func(r *Round) { r.Player.Attempt.Matchup = attempt.Matchup{Side: engine.Second} },
			"paused":       func(r *Round) { r.Player.Attempt.Paused, r.Player.Settings.YellowFirst = true, true },
			"undone":       func(r *Round) { r.Player.Attempt.Cursor, r.Player.Attempt.Practice = 0, true },
			"next choice":  func(r *Round) { r.Player.Choice, r.Full = attempt.Matchup{Level: engine.Perfect}, true },
			"no cookies":   func(r *Round) { r.Saving = CookiesBlocked },
			"unreadable":   func(r *Round) { r.Saving = Unreadable },
			"not writable": func(r *Round) { r.Saving = NotWritable },
		} {
			round := played(t, moves)
			vary(&round)
			pages[fmt.Sprintf("game %q, %s", moves, state)] = Game(round)
		}
	}
	for _, table := range []noticeTable{commonNotices, gameNotices} {
		for notice := range table {
			round := played(t, "44")
			round.News.Notice = notice
			pages["game with the notice "+string(notice)] = Game(round)
		}
	}
	return pages
})
