package handlers

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/dragon"
)

func (b *browser) dragonWins(stage int) int {
	return b.tab("/dragon").page.Find(fmt.Sprintf(".stages a[href='/dragon/%d'] [data-done]", stage)).Length()
}

func TestEveryStageIsOpenAndDrawsItsIdea(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/dragon")
		assert.Equal(t, "/dragon/1", b.attr("[aria-current=step]", "href"))
		for stage := dragon.Stage(1); stage.Valid(); stage++ {
			path := fmt.Sprint("/dragon/", stage)
			require.True(t, b.has("a[href='"+path+"']"))
			page, cell := b.tab(path), dragon.Game{Stage: stage, Seed: 1}.Start().Cell
			assert.Len(t, page.position(), 36-4*int(stage))
			assert.Equal(t, path+"?seed=1", page.attr("#view", "data-url"))
			assert.Contains(t, words(page.page.Find("#verdict")), fmt.Sprintf("column %d, row %d", cell.Column, cell.Row))
			assert.True(t, page.has(fmt.Sprintf("#cell%d%d.marked", cell.Column, cell.Row)), stage)
		}
		for _, stage := range []string{"0", "10", "one"} {
			b.open("/dragon/" + stage).expectProblem(http.StatusNotFound)
		}
		assert.Equal(t, "/dragon/1?seed=1", b.open("/dragon/1?seed=-4").attr("#view", "data-url"))
	})
}

func TestThreeWinsOnDifferentSeedsPassAStage(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		s.solve(s.solve(b.open("/dragon").follow("Play stage 1")).follow("Start over"))
		assert.Equal(t, 1, b.dragonWins(1))
		s.solve(b.follow("Next game"))
		assert.Contains(t, s.solve(b.open("/dragon/1")).text(), "Stage passed!")
		assert.Len(t, b.follow("Play stage 2").position(), 28)
		s.restart()
		assert.Equal(t, "/dragon/2", b.open("/dragon").attr("[aria-current=step]", "href"))
	})
}

func TestASlipIsStoppedGoesToTrainAndSpoilsItsGame(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		start := dragon.Game{Stage: 1, Seed: 1}.Start()
		slip := strconv.Itoa(int(start.Cell.Column))
		assert.Equal(t, "wrong", b.open("/dragon/1").drop(slip).puzzleStatus())
		assert.True(t, b.has("[data-reason]") && b.has("[data-line]"))
		assert.Contains(t, s.solve(b.press("Try again")).text(), "does not count")
		s.solve(b.follow("Next game").press("Show the answer").press("Now you try"))
		s.solve(b.open("/dragon/1?seed=1"))
		assert.Zero(t, b.dragonWins(1))

		assert.Equal(t, start.Game.String(), b.open("/train").position())
		assert.Equal(t, "wrong", b.drop(slip).puzzleStatus())
	})
}

func TestASlipOnTheEmptyBoardIsTrainedStrictly(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		b.open("/dragon/9").drop("1")
		assert.Equal(t, "open", b.open("/train").puzzleStatus()+b.position())
		assert.Equal(t, "wrong", b.drop("3").puzzleStatus(), "a draw is better than was played, but gives up the win")
		assert.True(t, isPuzzle(s.solve(b.press("Try again")).follow("Next").position()))
	})
}

func TestThePathEndsInARealRoundAsTheFirstSeat(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/").press("New round", "mode=computer", "level=easy", "side=second")
		b.open("/dragon").press("Face Dragon").expect("", "playing")
		assert.Equal(t, "12", b.game("rung"))
	})
}

func TestOnlyARealWinAgainstDragonIsATriumph(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		assert.False(t, s.against(b.open("/"), "hard", "1212121").has(".triumph"))
		assert.True(t, s.against(b, "perfect", "1212121").has(".triumph"))
		assert.Equal(t, "You have beaten Dragon!", words(b.page.Find("#headline")))
		assert.Equal(t, "true", b.tab("/dragon").attr("#real", "data-beaten"))
		assert.False(t, b.press("Undo").has(".triumph"))
		assert.False(t, s.against(b, "perfect", "121212").press("Undo").drop("11").has(".triumph"), "with help")
	})
}
