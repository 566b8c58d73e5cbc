package handlers

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/puzzle"
	"fourinarow/engine/train"
	"fourinarow/handlers/internal/compute"
)

const day = 24 * time.Hour

// Games that the first seat loses, and the positions of their first cards.
const (
	missedWin, beforeMissedWin     = "12121272", "121212"
	missedBlock, beforeMissedBlock = "44444456555332535637", "444444565553325356"
)

// lose plays the first seat's moves of a game against Hard, a minute after whatever came before.
func (s *site) lose(b *browser, game string) *browser {
	b.t.Helper()
	time.Sleep(time.Minute)
	return s.against(b.open("/"), "hard", game)
}

func (s *site) rows(table string) (n int) {
	require.NoError(s.t, s.database().QueryRow("SELECT count(*) FROM "+table).Scan(&n))
	return n
}

// holdUpJudging gives the judge no turn on the scheduler.
func (s *site) holdUpJudging() (release func()) {
	return s.judge.Pool.Suspend()
}

func isPuzzle(position string) bool {
	_, ok := puzzle.ByID(position)
	return ok
}

func TestAMissedWinFromASetPositionComesFirst(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.computerFollows(missedWin)
		b.open("/analysis?moves="+beforeMissedWin).press("Play from here", "mode=computer", "level=hard", "side=first").drop("7")
		assert.Equal(t, beforeMissedWin, b.open("/puzzles/mine").position())
		assert.Contains(t, b.text(), "You played column 7 here")
		assert.Equal(t, "wrong", b.drop("7").puzzleStatus())
		assert.True(t, b.has("a[href='/lessons/four-in-a-row']"))
		assert.Equal(t, "solved", b.press("Try again").drop("1").puzzleStatus())
		assert.True(t, isPuzzle(b.follow("Next").position()), "Next does not lead back")

		assert.True(t, isPuzzle(s.browser(false).open("/train").position()))
		s.browser(false).open("/train/" + beforeMissedWin).expectProblem(http.StatusNotFound)
	})
}

func TestTheLatestGameComesFirstAndEmptyRoundsPushNoneAway(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.lose(s.lose(b, missedWin), missedBlock)
		for range 12 {
			b.twoPlayers("4").press("Undo")
			s.against(b, "easy", "44")
		}
		var met []string
		for b.open("/train"); !isPuzzle(b.position()); s.solve(b).follow("Next") {
			time.Sleep(time.Second) // to think, while the older game is judged
			met = append(met, b.position())
		}
		require.NotEmpty(t, met)
		assert.True(t, strings.HasPrefix(missedBlock, met[0]))
		assert.Contains(t, met, beforeMissedBlock)
		assert.NotContains(t, met, "4444", "only a solver could see that one")
		assert.Equal(t, beforeMissedWin, met[len(met)-1])
	})
}

func TestTheComputersBlundersAndTwoPlayersGamesAreNotThePlayers(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.lose(s.browser(false), "1212131").twoPlayers(missedWin)
		assert.True(t, isPuzzle(b.open("/train").position()))
		assert.Equal(t, 1, s.rows("judged_games"))
	})
}

func TestAGameByLinkIsTrainedOnByItsLoser(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		host, guest := pair(s.browser(false).open("/"), s.browser(false))
		for i := 0; i < len(missedWin); i += 2 {
			host.reload().drop(missedWin[i : i+1])
			guest.reload().drop(missedWin[i+1 : i+2])
		}
		assert.Equal(t, beforeMissedWin, host.open("/train").position())
		assert.Equal(t, "12121", guest.open("/train").position(), "the winner had missed a block")
	})
}

func TestRepeatsFollowTheCalendar(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		due := func() bool { return b.open("/train").position() == beforeMissedWin }
		s.lose(b, missedWin)
		for _, fail := range []string{"Column 7", "Show the answer", "Skip"} {
			require.True(t, due(), fail)
			b.press(fail)
			require.False(t, due(), fail)
			time.Sleep(day)
		}
		for _, days := range []time.Duration{3, 7, 21} {
			require.True(t, due(), days)
			assert.Contains(t, s.solve(b).text(), fmt.Sprintf("again in %d days", days))
			time.Sleep((days - 1) * day)
			require.False(t, due(), days)
			time.Sleep(day)
		}
		require.True(t, due())
		assert.NotContains(t, s.solve(b).text(), "ask you this again")
		time.Sleep(25 * day)
		assert.False(t, due())
	})
}

func TestAnActionInTrainThatIsSentTwiceCountsOnce(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		state := func() (dump string) {
			require.NoError(t, s.database().QueryRow(`SELECT concat_ws(' ', level, run, misses,
				(SELECT group_concat(concat_ws(',', position, due, successes)) FROM cards)) FROM learners`).Scan(&dump))
			return dump
		}
		twice := func(label string) {
			action := b.form(label)
			shown := b.send(action).puzzleStatus() + b.position()
			once := state()
			assert.Equal(t, shown, b.send(action).puzzleStatus()+b.position(), label)
			assert.Equal(t, once, state(), label)
		}
		s.lose(b, missedWin).open("/train")
		twice("Column 1")
		b.follow("Next")
		twice("Skip")
		twice("Show the answer")
	})
}

func TestTrainGoesOnWithoutCookies(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.client.Jar = nil
		first := b.open("/train").position()
		assert.False(t, s.writes(func() { assert.NotEqual(t, first, s.solve(b).follow("Next").position()) }))
	})
}

func TestTrainWaitsForTheLatestGameWhileTheJobGivesWay(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.lose(s.lose(b, missedWin), missedWin)
		release := s.holdUpJudging()
		assert.Contains(t, b.open("/train").text(), "0 of 2")
		assert.True(t, isPuzzle(b.tab("/train").follow("Start without it").position()))
		release()
		synctest.Wait()
		defer s.holdUpJudging()() // after the latest game
		assert.Equal(t, beforeMissedWin, b.askAgain().position())
		assert.Contains(t, b.text(), "your latest games: 1 of 2")
	})
}

func TestJudgingGoesOnAfterARestartAndTakesNoGameTwice(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		for range 3 {
			s.lose(b, missedWin)
		}
		s.solve(b.open("/train"))
		s.restart()
		require.Equal(t, 1, s.rows("judged_games"))

		assert.False(t, b.open("/progress").has("main progress"))
		assert.Equal(t, 3, s.rows("judged_games"))
		s.restart()
		assert.False(t, s.writes(func() { b.open("/progress").open("/train") }))
		assert.Zero(t, s.solver.Nodes())
		assert.True(t, isPuzzle(b.position()), "older games do not bring back what was solved")
	})
}

func TestNothingIsStoredForAPlayerDeletedMeanwhile(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.lose(s.browser(false), missedWin)
		release := s.holdUpJudging()
		require.True(t, b.open("/train").has("main progress"))
		b.open("/stats").press("Delete all my data")
		release()
		time.Sleep(time.Minute)
		assert.Zero(t, s.rows("players")+s.rows("judged_games")+s.rows("cards"))
	})
}

func TestAnUnwritableDatabaseHoldsUpJudgingAndLosesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.lose(b, missedWin)
		repair := s.fillDisk()
		for _, path := range []string{"/progress", "/train"} {
			assert.Contains(t, b.open(path).text(), "not writable")
			assert.Empty(t, b.refresh())
		}
		repair()
		assert.Equal(t, beforeMissedWin, b.press("Try again").position())

		repair = s.fillDisk()
		assert.Contains(t, b.press("Skip").text(), "not writable")
		assert.True(t, isPuzzle(b.position()))
		repair()
		assert.Equal(t, beforeMissedWin, b.open("/train").position())
	})
}

func TestTheQueueOfPlayersIsBoundedAndSaysSo(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.lose(s.lose(b, missedWin), missedWin)
		other := s.lose(s.browser(false), missedWin)
		release := s.holdUpJudging()
		other.open("/train")
		synctest.Wait()
		for i := range compute.MaxQueued {
			require.NoError(t, s.judge.Queue(fmt.Sprint(i), false).Err)
		}
		assert.Contains(t, b.open("/train").text(), "busy")

		release()
		time.Sleep(time.Minute)
		assert.Equal(t, beforeMissedWin, b.press("Try again").position())
	})
}

func TestOnlyTheLatestGamesAreJudged(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.lose(s.browser(true), missedWin)
		s.copyHistory(train.Window + 20)
		for b.open("/progress"); b.has("main progress"); {
			b.askAgain()
		}
		assert.Equal(t, train.Window, s.rows("judged_games"))
		assert.Equal(t, 10, b.page.Find("#blunders rect").Length())
	})
}

// copyHistory gives every entry that many older twins.
func (s *site) copyHistory(times int) {
	_, err := s.database().Exec(`
		CREATE TEMP TABLE twins AS SELECT history.*, n FROM history,
			(WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?) SELECT n FROM numbers);
		UPDATE twins SET began = began - n * 86400000000;
		ALTER TABLE twins DROP COLUMN n;
		INSERT INTO history SELECT * FROM twins`, times)
	require.NoError(s.t, err)
}

func TestProgressSaysWhatToDoAndPlotsWhatThereIs(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.NotRegexp(t, `\b0\b`, b.open("/progress").text())
		assert.False(t, b.has(".plot"))
		assert.True(t, b.has("main a[href='/']"))

		s.against(b.open("/"), "match", "1212131")
		time.Sleep(time.Minute)
		s.against(b, "match", missedWin).open("/progress")
		assert.Contains(t, b.attr("#blunders [role=img]", "aria-label"), "oldest first: 0, 1.")
		assert.Contains(t, b.attr("#rungs [role=img]", "aria-label"), "4, 6, 5.")
		assert.Equal(t, "/lessons/four-in-a-row", b.open("/lessons").attr("#next", "href"))

		s.takeLesson(b.follow("Take the lesson"))
		assert.Equal(t, "/train", b.open("/lessons").attr("#next", "href"))
		assert.Contains(t, words(b.open("/progress").page.Find("#fault")), "in your latest 2 games Missing a win Lesson: Making four once")
		assert.Equal(t, "/lessons/four-in-a-row", b.attr("#fault a", "href"))
		assert.Contains(t, b.open("/lessons").text(), "1 position is waiting")
	})
}

func TestJudgingGoesOnAfterAPanic(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.lose(s.browser(false), missedWin)
		s.judge.Store = nil
		assert.Contains(t, b.open("/train").text(), "busy")
		time.Sleep(time.Minute)
		synctest.Wait()
		require.Contains(t, s.logged.String(), "a job failed")
		s.logged.reset()

		s.judge.Store = s.Store
		assert.Equal(t, beforeMissedWin, b.press("Try again").position())
	})
}

func TestProgressCountsRoundsGivenUpInItsChartAndItsText(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.lose(s.browser(false), "1212131")
		for range 2 {
			s.lose(b, "12121273").press("New round")
		}
		assert.Contains(t, b.open("/progress").attr("#blunders [role=img]", "aria-label"), "oldest first: 0, 1, 1.")
		assert.Regexp(t, "latest 3 games .* 2 times", words(b.page.Find("#fault")))
	})
}

func TestABlunderThatWasTakenBackComesToTrain(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.lose(b, missedWin[:6]+"73").press("Undo").drop("1")
		assert.Equal(t, beforeMissedWin, b.open("/train").position())
		assert.Contains(t, b.text(), "You played column 7 here")
		assert.Zero(t, s.rows("taken_back"))
	})
}

func TestTrainAndTryAgainJudgeByOneRule(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		assert.Equal(t, "solved", b.open("/review/4463754336535655474466773352122/try/4").drop("7").puzzleStatus())

		s.lose(b, "1212131")
		_, err := s.database().Exec(`INSERT INTO cards (player, position, played, began, rank, due, successes, marked, shown)
			SELECT id, column1, 1, 1, 0, 1, 0, 0, 0 FROM players, (VALUES ('3642265543'), ('3552234342'))`)
		require.NoError(t, err)
		assert.Equal(t, "wrong", b.open("/train/3642265543").drop("6").puzzleStatus(), "a win becomes a loss in 5")
		assert.Equal(t, "solved", b.open("/train/3552234342").drop("5").puzzleStatus())
		assert.Contains(t, b.text(), "column 4 does better")
		assert.True(t, b.has("#c4.advised"))
	})
}
