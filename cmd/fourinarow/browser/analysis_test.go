//go:build browser

package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

// analyses waits for the analysis board to show a position, with its work done.
func (p *tab) analyses(moves string) {
	p.t.Helper()
	p.wait(`$("#view")?.dataset.position === %q && !$(".progress")`, moves)
	p.settle()
}

// paste replaces the text of the analysis board's field.
func (p *tab) paste(text string) {
	p.t.Helper()
	p.click("#typed")
	p.run(`$("#typed").select()`)
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

func TestAnalysisKeepsItsPlaceUnderReloadBackAndForward(t *testing.T) {
	withAndWithoutScripts(t, func(_ *testing.T, p *tab) {
		p.open("/analysis?pos="+lateGame[:17]).shows(".verdicts .best", "wins in 1")
		p.click("#back")
		p.analyses(lateGame[:16])
		p.click("#c1")
		p.analyses(lateGame[:16] + "1")
		p.travel(`location.reload()`)
		p.analyses(lateGame[:16] + "1")

		p.travel(`history.back()`)
		p.analyses(lateGame[:16])
		p.travel(`history.back()`)
		p.analyses(lateGame[:17])
		p.travel(`history.go(2)`)
		p.analyses(lateGame[:16] + "1")
		p.click("#return")
		p.analyses(lateGame[:16])
		p.click("#forward")
		p.analyses(lateGame[:17])
	})
}

func TestATypoKeepsTheBoardAndABoardCanBePasted(t *testing.T) {
	withAndWithoutScripts(t, func(t *testing.T, p *tab) {
		p.tolerate("status of 400")
		p.open("/analysis?moves=4455").analyses("4455")
		p.paste("44443554218")
		p.click("#show")
		p.shows("#typed-help", "Move 11")
		p.analyses("4455")
		assert.Equal(t, "44443554218", eval[string](p, `$("#typed").value`))

		p.paste(strings.Repeat("⚪⚪⚪⚪⚪⚪⚪\n", 5) + "⚪⚪⚪🔴🟡⚪⚪")
		p.click("#show")
		p.analyses("45")
		p.click("#swap")
		p.analyses("54")
		p.shows("#headline", "Gold’s turn")
	})
}

func TestEnterShowsALineAndADraftOutlastsStepping(t *testing.T) {
	p := newSite(t).visitor().open("/analysis")
	p.loaded("analysis")
	p.paste("d1d2e1e2")
	p.press(kb.Enter)
	p.analyses("4455")

	p.paste("12")
	p.click("#back")
	p.analyses("445")
	assert.Equal(t, "12", eval[string](p, `$("#typed").value`))
}

func TestPlayFromHereFollowsTheTurnAndKeepsTheChoice(t *testing.T) {
	const side = `$("[name=side]:checked").value`
	p := newSite(t).visitor().open("/analysis?moves=4453")
	p.run(`$("#level").value = "rung-2"`)
	p.press("123")
	p.analyses("4453123")
	assert.Equal(t, "second", eval[string](p, side))

	p.click("#side-waiter")
	p.click("#back")
	p.analyses("445312")
	assert.Equal(t, "second", eval[string](p, side), "the player still lets the computer move")

	p.click("#side-mover")
	p.click("#play-from")
	p.expect("playing", "445312")
	p.holds(`$("#game").dataset.rung === "2" && $("#game").dataset.practice === "true"`)
}

func TestABoardIsSetUpDiscByDisc(t *testing.T) {
	withAndWithoutScripts(t, func(_ *testing.T, p *tab) {
		p.tolerate("status of 400")
		p.open("/analysis").analyses("")
		p.click("#setup")
		for i, column := range []string{"#c4", "#c7"} {
			p.wait(`!!$("#done")`)
			p.click(column)
			p.hasDiscs(i + 1)
		}
		p.click("#done")
		p.shows("#setup-help", "Red has 2 discs more than Gold")
		p.click("#tool-remove")
		p.click("#c7")
		p.hasDiscs(1)
		p.click("#tool-yellow")
		p.click("#c4")
		p.hasDiscs(2)
		p.click("#done")
		p.analyses("44")
	})
}

func TestThePhonesFirstScreenHoldsTheBoardAndItsSteps(t *testing.T) {
	p := newSite(t).onPhone("/analysis?moves=" + lateGame)
	p.analyses(lateGame)
	p.holds(`$("#forward").getBoundingClientRect().bottom <= innerHeight && document.documentElement.scrollWidth <= innerWidth`)
}

func TestTheEditorCountsEveryTap(t *testing.T) {
	p := newSite(t).onPhone("/analysis/setup")
	p.doubleClick("#c4", func() {})
	p.hasDiscs(2)
}
