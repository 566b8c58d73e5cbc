//go:build browser && long

package browser

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fourinarow/engine/match"
)

// pairings waits for so many of the pupils' pages to go to a game by themselves, and gives each game's players by seat.
func pairings(t *testing.T, pupils []*tab, games int) [][2]*tab {
	byPath := map[string][2]*tab{}
	require.Eventually(t, func() bool {
		clear(byPath)
		seated := 0
		for _, p := range pupils {
			place, _ := try[string](p, `document.readyState === "complete" && $("#game")?.dataset.moves === "" && $("#countdown") ? location.pathname + " " + !!$("[data-your-turn]") : ""`)
			if path, opens, ok := strings.Cut(place, " "); ok {
				seats := byPath[path]
				seats[map[string]int{"true": 0, "false": 1}[opens]] = p
				byPath[path], seated = seats, seated+1
			}
		}
		return seated == 2*games
	}, hangTimeout, 200*time.Millisecond)
	return slices.Collect(maps.Values(byPath))
}

// playMoves plays the moves from the index on, in each game.
func playMoves(games [][2]*tab, moves string, from int) {
	for i := from; i < len(moves); i++ {
		for _, game := range games {
			p := game[i%2]
			p.wait(`$("#game").dataset.moves === %q && $("[data-row]")`, moves[:i])
			p.click("#c" + moves[i:i+1])
			p.wait(`$("#game").dataset.moves.length > %d`, i)
		}
	}
}

func TestATournamentOfSevenWithALateArrivalANoShowAndARestart(t *testing.T) {
	const firstWins = "1212121"
	s := newSite(t)
	host := s.visitor().open("/rooms")
	host.tolerate(unreachable...)
	host.resize(1280, 720)
	host.click("#timer-none")
	host.click("#rounds-2")
	host.click("#open-room")
	host.wait(`$("[data-room-code]")`)
	code := eval[string](host, `$("[data-room-code]").dataset.roomCode`)
	host.click("#big-screen")

	var pupils []*tab
	arrive := func() {
		p := s.visitor().open("/join")
		p.tolerate(unreachable...)
		p.name(fmt.Sprint("Pupil ", len(pupils)+1))
		p.run(`$("#code").value = %q`, code)
		p.click("#join")
		p.wait(`$("tr.you")`)
		pupils = append(pupils, p)
		host.wait(`$(".screen") && $$("[data-name]").length === %d`, len(pupils))
	}
	for range 6 {
		arrive()
	}
	pupils[0].click("#puzzle")
	pupils[0].wait(`$("#room-call")`)
	host.click("#start-round")
	games := pairings(t, pupils, 3)
	absent := games[2][0]
	playMoves(games[:2], firstWins[:2], 0)
	host.wait(`$$(".boards [d='M1-1h0']").length === 2`)

	s.stop()
	host.shows("#cut-off", "connection is lost")
	s.start()
	forfeit := time.After(match.FirstDiscTime)
	playMoves(games[:2], firstWins, 2)
	arrive()
	pupils[6].shows("#status", "next round")
	<-forfeit
	absent.shows("#detail", "ran out of time")
	absent.click("#to-room")
	absent.wait(`$("#come-back")`)
	absent.click("#come-back")
	absent.wait(`$("tr.you") && !$("#come-back")`)

	host.wait(`$("#start-round")`)
	host.click("#start-round")
	playMoves(pairings(t, pupils, 3), firstWins, 0)
	host.wait(`$("#podium .place-1")`)
	host.holds(`$$("[data-points]").reduce((sum, row) => sum + Number(row.dataset.points), 0) === 7`) // six games and a bye
}
