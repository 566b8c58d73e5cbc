package handlers

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/solver"
	"fourinarow/engine/train"
)

func plausibleGame(b *testing.B, seed int) engine.Game {
	game, err := arena.Play(b.Context(), arena.Opponent(nil, engine.Easy), arena.Opponent(nil, engine.Normal), uint64(seed))
	require.NoError(b, err)
	return game
}

// withGames gives a new player that many different games, none of them judged.
func (s *site) withGames(b *testing.B, n, seed int) (player *browser, id string) {
	player, pool := s.against(s.browser(true).open("/"), "hard", missedWin), s.database()
	require.NoError(b, pool.QueryRow(`SELECT player FROM history ORDER BY began DESC`).Scan(&id))
	tx, err := pool.Begin()
	require.NoError(b, err)
	_, err = tx.Exec(`CREATE TEMP TABLE twin AS SELECT * FROM history WHERE player = ?`, id)
	require.NoError(b, err)
	for i := 1; i < n; i++ {
		game := plausibleGame(b, seed+i)
		_, err = tx.Exec(`UPDATE twin SET began = began - 1e6, game = ?, result = ?; INSERT INTO history SELECT * FROM twin`, game.String(), game.Board().Result())
		require.NoError(b, err)
	}
	require.NoError(b, tx.Commit())
	return player, id
}

// BenchmarkTrainAndProgress times the pages for a player whose every game has been judged and has left a card,
// nine in ten of them retired. Train is its redirect and the position's page.
func BenchmarkTrainAndProgress(b *testing.B) {
	for _, games := range []int{100, 10_000} {
		s := newSite(b, Options{})
		player, _ := s.withGames(b, games, 0)
		_, err := s.database().Exec(`
			INSERT INTO judged_games SELECT player, began, 1, '["blocking"]' FROM history;
			INSERT OR IGNORE INTO cards SELECT player, substr(game, 1, length(game) - 2), 1, began, 0, began / 1000000 % 10 = 0, 0, 0, 0 FROM history`)
		require.NoError(b, err)
		for _, path := range []string{"/train", "/progress"} {
			b.Run(fmt.Sprint(path[1:], "/games=", games), func(b *testing.B) {
				require.True(b, player.open(path).has("[data-puzzle], .plot"))
				for b.Loop() {
					require.NoError(b, player.exchange(player.request(b.Context(), submission{method: "GET", action: path})).err)
				}
			})
		}
	}
}

// BenchmarkPlayWhileJudging times one player's drops and hints in the same games, on a server
// that is otherwise idle and on one whose job has other players' games to judge throughout.
func BenchmarkPlayWhileJudging(b *testing.B) {
	for _, others := range []int{0, 40} {
		b.Run(fmt.Sprint("queued=", others), func(b *testing.B) {
			s := newSite(b, Options{TableBytes: solver.DefaultTableBytes})
			var ids []string
			for i := range others {
				_, id := s.withGames(b, train.Window, (i+1)*1000)
				ids = append(ids, id)
			}
			for _, id := range ids {
				s.judge.Queue(id, false)
			}
			player, took := s.browser(true).open("/"), map[string][]time.Duration{}
			timed := func(name, label string) {
				action := player.form(label)
				began := time.Now()
				answered := player.exchange(player.request(b.Context(), action))
				took[name] = append(took[name], time.Since(began))
				player.show(action, answered)
				time.Sleep(20 * time.Millisecond) // in which the job finds the server idle
			}
			for seed := 0; b.Loop(); seed++ {
				player.twoPlayers("")
				for i, column := range plausibleGame(b, seed).String() {
					if i%2 == 0 {
						timed("hint", "Hint")
					}
					timed("drop", "Column "+string(column))
				}
			}
			require.Less(b, s.rows("judged_games"), max(1, others*train.Window), "the job ran out of games")
			for name, samples := range took {
				slices.Sort(samples)
				var total time.Duration
				for _, sample := range samples {
					total += sample
				}
				b.ReportMetric(samples[len(samples)/2].Seconds()*1000, name+"-p50-ms")
				b.ReportMetric(total.Seconds()*1000/float64(len(samples)), name+"-mean-ms")
			}
			b.ReportMetric(float64(s.rows("judged_games")), "games-judged")
			b.ReportMetric(0, "ns/op")
		})
	}
}
