//go:build browser

package browser

import (
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/stretchr/testify/assert"
)

// winInFive is a shipped puzzle that starts with column 4 twice.
const winInFive = "1633343433475566"

// onPhoneBothWays runs a test on a small phone, with JavaScript and without.
func onPhoneBothWays(t *testing.T, test func(*testing.T, *site, *tab)) {
	t.Helper()
	for _, scripts := range []bool{true, false} {
		t.Run("scripts="+strconv.FormatBool(scripts), func(t *testing.T) {
			s := newSite(t)
			p := s.visitor().phone()
			if !scripts {
				p.withoutScripts()
			}
			test(t, s, p)
		})
	}
}

// exercise waits for a position to solve that stands so, with moves that match the pattern.
func (p *tab) exercise(status, moves string) {
	p.t.Helper()
	p.wait(`$("[data-puzzle=%s]") && /^%s$/.test($("[data-position]").dataset.position)`, status, moves)
	p.settle()
}

// missAWin loses to Hard from a position that column 1 would have won.
func (p *tab) missAWin() {
	p.t.Helper()
	p.open("/analysis?moves=121212").run(`$("#level").value = "hard"`)
	p.tap("#play-from")
	p.expect("playing", "121212")
	p.tap("#c7")
	p.expect("won", "12121272")
}

func TestALossLeadsToItsLessonThenTrainAndProgress(t *testing.T) {
	onPhoneBothWays(t, func(_ *testing.T, s *site, p *tab) {
		p.missAWin()
		p.tap("#review")
		p.tap("#lesson")
		tops := map[float64]bool{}
		for i, exercise := range [][2]string{{"434545", "4"}, {"224455", "3"}, {"324345545", "5"}, {"454545", "4"}} {
			if i > 0 {
				p.tap("#onward")
			}
			p.exercise("open", exercise[0])
			p.holds(`$("#verdict").getBoundingClientRect().bottom <= innerHeight && scrollY === 0`)
			p.fits("#idea")
			tops[eval[float64](p, `$(".board").getBoundingClientRect().top`)] = true
			p.tap("#c" + exercise[1])
			p.exercise("solved", exercise[0]+exercise[1])
		}
		assert.Len(p.t, tops, 1, "the board stays where it is")

		p.tap(`main a[href="/lessons"]`)
		p.tap(`main a[href="/train"]`)
		p.exercise("open", "121212")
		p.tap("#c1")
		p.exercise("solved", "1212121")
		p.shows("#aside", "again in 3 days")
		p.tap(`main a[href="/progress"]`)
		for _, restarted := range []bool{false, true} {
			if restarted {
				s.stop()
				s.start()
				p.open("/progress")
			}
			p.shows("#fault", "Missing a win")
			p.holds(`$("#blunders [role=img]").ariaLabel.endsWith(": 1.") && ` + noSidewaysScroll)
		}
	})
}

func TestAPuzzleKeepsItsPlaceThroughReloadAndBack(t *testing.T) {
	onPhoneBothWays(t, func(_ *testing.T, _ *site, p *tab) {
		p.open("/puzzles/" + winInFive).tap("#c4")
		p.exercise("open", winInFive+"4.")
		p.tap("#c4")
		p.exercise("open", winInFive+"4.4.")
		p.tap("#c1")
		p.exercise("wrong", winInFive+"4.4.1")
		p.travel(`history.back()`)
		p.exercise("open", winInFive+"4.4.")
		p.open(eval[string](p, `location.pathname + location.search`))
		p.exercise("open", winInFive+"4.4.")
	})
}

func TestAPuzzlesAnswerIsANumberedLine(t *testing.T) {
	onPhoneBothWays(t, func(t *testing.T, _ *site, p *tab) {
		ghosts := `$$(".ghost").filter(g => getComputedStyle(g.parentNode).opacity === "1").length === %d`
		p.open("/puzzles/" + winInFive).tap("#reveal")
		p.exercise("shown", winInFive)
		assert.Len(t, eval[string](p, `$("[data-line]").dataset.line`), 9)
		p.wait(ghosts, 1)
		p.tap(".line-steps :checked + p label:last-child")
		p.wait(ghosts, 5)
	})
}

func TestALineOfOneDiscHasNoSteps(t *testing.T) {
	p := newSite(t).visitor().phone().open("/lessons/four-in-a-row?reveal=1")
	p.hasGhosts("1")
	p.holds(`$("[data-line]").dataset.line === "4" && !$("#coaching").checkVisibility()`)
}

func TestAPuzzleIsRefutedThenSolvedAndRemembered(t *testing.T) {
	const moves = "4344444232227765" // a shipped win in 2
	onPhoneBothWays(t, func(_ *testing.T, _ *site, p *tab) {
		p.open("/puzzles/" + moves).tap("#c1")
		p.exercise("wrong", moves+"1")
		p.tap("#again")
		p.exercise("open", moves)
		p.tap("#c6")
		p.exercise("open", moves+"6.")
		p.tap("#c5")
		p.exercise("solved", moves+"6.5")
		p.tap("#onward")
		p.shows("#headline", "Win in 2")
		p.open("/puzzles").shows("#more-puzzles", "1 of")
	})
}

func TestAfterAWrongMoveTheFocusIsOnTryAgainAndTheBoardTakesTheNextTry(t *testing.T) {
	onPhoneBothWays(t, func(_ *testing.T, _ *site, p *tab) {
		p.open("/lessons/four-in-a-row").tap("#c1")
		p.exercise("wrong", "4345451")
		p.wait(`document.activeElement.id === "again" && scrollY === 0`)
		p.tap("#c4")
		p.exercise("solved", "4345454")
	})
}

func TestTheBrowsersZoneIsSavedWithAMove(t *testing.T) {
	p := newSite(t).visitor()
	call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Pacific/Kiritimati"})
	p.open("/lessons/four-in-a-row").click("#c4")
	p.exercise("solved", "4345454")
	p.run(`fetch("/data/export").then(answer => answer.text()).then(text => { window.download = text })`)
	p.wait(`window.download?.includes("Pacific/Kiritimati")`)
}

func tourLearning(t tour) {
	p := t.visitor().phone()
	t.pages(p, "/train", "/progress")
	p.missAWin()
	t.pages(p, "/history", "/train", "/progress", "/lessons", "/lessons/stop-the-open-three",
		"/lessons/seven?at=4&column=1", "/lessons/seven?at=4&column=4", "/dragon", "/dragon/1", "/dragon/9?seed=1&column=1", "/puzzles", "/puzzles/"+winInTwo)
	p.click("#reveal")
	p.wait(`$('[data-puzzle="shown"]')`)
	t.check(p, "a puzzle's answer")
}
