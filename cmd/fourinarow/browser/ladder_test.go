//go:build browser

package browser

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/solver"
)

// climber plays the real computer by touch, as well or as badly as a test wants.
type climber struct {
	*tab
	solver *solver.Solver
}

func newClimber(s *site) climber {
	p := s.visitor().phone()
	p.tolerate(unreachable...)
	return climber{p.open("/"), solver.New(solver.Options{TableBytes: 16 << 20})}
}

// aim ranks a move by its score, and by whether it wins at once.
type aim func(score solver.Score, wins bool) int

func toWin(score solver.Score, _ bool) int  { return int(score) }
func toLose(score solver.Score, _ bool) int { return -int(score) }

// toPlayOn keeps a win in hand, and puts it off.
func toPlayOn(score solver.Score, wins bool) int {
	switch {
	case wins:
		return -engine.Cells
	case score > 0:
		return engine.Cells - int(score)
	default:
		return int(score)
	}
}

// play goes on until the game ends or has so many discs. The answer to a winning disc is lost, so it is sent twice.
func (c climber) play(to aim, limit int) {
	c.t.Helper()
	for {
		c.wait(`$("#game").dataset.state !== "thinking"`)
		c.settle()
		played, err := engine.Parse(c.moves())
		require.NoError(c.t, err)
		if played.Board().Over() || played.Len() >= limit {
			return
		}
		column, wins := c.choose(played.Board(), to)
		if wins {
			c.site.losing.Store(&loss{field: "column", answer: true})
		}
		c.tap(columnButton(int(column)))
		if wins {
			c.wait(`%s || $("#game").dataset.state === "won"`, bannerUp)
			c.tryAgain()
		}
		c.wait(`$("#game").dataset.moves.length > %d`, played.Len())
	}
}

func (c climber) choose(b engine.Board, to aim) (column engine.Column, wins bool) {
	rank := map[engine.Cell]int{}
	for cell := range b.Playable().All() {
		next, err := b.Drop(cell.Column)
		require.NoError(c.t, err)
		score := solver.Score(-engine.Cells)
		if !next.Over() {
			score, err = c.solver.Score(c.t.Context(), next)
			require.NoError(c.t, err)
		}
		rank[cell] = to(-score, next.Over())
	}
	best := slices.MaxFunc(slices.Collect(b.Playable().All()), func(a, b engine.Cell) int { return cmp.Compare(rank[a], rank[b]) })
	return best.Column, b.Threats(b.Turn()).Has(best)
}

// begins waits for an empty board on the rung.
func (c climber) begins(rung int, name string) {
	c.t.Helper()
	c.wait(`$("#game")?.dataset.rung === "%d" && $("#game").dataset.moves === ""`, rung)
	c.shows("#versus", name)
	c.settle()
}

func TestMatchMeFollowsANewPlayerOnAPhone(t *testing.T) {
	s := newSite(t)
	c := newClimber(s)
	c.begins(4, "Frog")

	c.play(toWin, engine.Cells)
	c.shows("#live", "You won, so Match me goes up to rung 6: Cat.")
	c.shows(".track", "up to rung 6")
	c.shows("#headline", "First win against Frog!")
	c.shows("#again", "Next: Cat")
	c.fits("#again", "#sound-offer", "#undo")
	c.tap("#undo")
	c.expect("playing", `\d+`)
	c.tap("#redo")
	c.expect("won", `\d+`)
	c.tap("#undo")
	c.expect("playing", `\d+`)
	c.play(toWin, engine.Cells)
	c.doubleClick("#again", func() { c.begins(6, "Cat") })

	s.stop()
	s.start()
	c.open("/")
	c.begins(6, "Cat")
	c.play(toLose, engine.Cells)
	c.shows("#live", "You lost, so Match me goes down to rung 5: Beaver.")
	c.shows(".track", "down to rung 5")
	c.shows("#review", "See why")
	c.holds(`!$("#sound-offer")`)
	c.tap("#again")
	c.begins(5, "Beaver")

	c.play(toPlayOn, 8)
	c.tap("#new-round")
	c.begins(5, "Beaver") // it was left too early to count
	c.play(toPlayOn, 10)
	c.shows("#next", "A new round gives this one up")
	s.losing.Store(&loss{path: "/new", answer: true})
	c.tap("#new-round")
	c.wait(`%s || $("#game").dataset.moves === ""`, bannerUp)
	c.tryAgain()
	c.begins(4, "Frog")
	c.shows("#next", "You gave up a round, so Match me goes down to rung 4: Frog.")

	c.tap("#to-ladder")
	c.wait(`$("#rung-4")?.matches("[aria-current][data-beaten=true]")`)
	assert.Equal(t, []string{"rung-4-wins 1", "rung-4-played 1", "rung-4-streak 1", "rung-4-best-streak 1", "rung-6-losses 1", "rung-6-played 1"},
		eval[[]string](c.tab, `$$("[data-stat]").filter(e => e.textContent !== "0").map(e => e.dataset.stat + " " + e.textContent)`))
	c.tap("#play-rung-9")
	c.begins(9, "Bear")
}

func TestEachResetIsConfirmedAndALostOneSparesLaterResults(t *testing.T) {
	s := newSite(t)
	p := s.onPhone("/stats")
	const reset = `button[value="stats"]`
	for range 2 {
		p.reveal(reset)
		p.wait(`!$("#outcome").checkVisibility({visibilityProperty: true})`)
		p.click(reset)
		p.wait(`!$(".drawers [open]") && document.activeElement.id === "outcome"`)
		p.shows("#outcome", "Your stats are reset.")
	}

	board := p.sibling(false).open("/").twoPlayers()
	board.press("1212121")
	p.open("/stats").shows(`[data-stat="local-first"]`, "1")
	s.losing.Store(&loss{path: "/stats/reset", answer: true})
	p.click(reset)
	p.wait(bannerUp)
	board.press("n1212121")
	board.expect("won", "1212121")
	p.tryAgain()
	p.shows("#outcome", "Your results since then are kept.")
	p.shows(`[data-stat="local-first"]`, "1")
}
