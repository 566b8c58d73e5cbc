//go:build browser

package browser

import "fmt"

const (
	bannerUp = `!$("#trouble").hidden`
	// complaint matches what a page says when it refuses an action.
	complaint = `(?i)out of date|nothing (changed|to)|not your turn|already|is over|is taken|not understood`
)

func game(state, moves string) string {
	return fmt.Sprintf(`$("#game").dataset.state === %q && /^%s$/.test($("#game").dataset.moves)`, state, moves)
}

func discs(n int) string { return fmt.Sprintf(`$$(".stage .grid .disc").length === %d`, n) }

const unassisted = ` && $("#game").dataset.practice === "false"`

// onPhone is a new visitor with a small screen, where most moves under the finger.
func (s *site) onPhone(path string) *tab {
	p := s.visitor()
	p.resize(360, 640)
	p.tolerate(unreachable...)
	p.open(path).wait(`!$('[data-auto="0"]')`)
	p.settle()
	return p
}

// tryAgain presses the banner's button, unless the page has already found out by itself that all is well.
func (p *tab) tryAgain() {
	p.t.Helper()
	p.travel(`$("#trouble:not([hidden]) [data-retry]")?.click()`)
}

func (p *tab) sync() {
	p.t.Helper()
	p.run(`$("[data-sync]").click()`)
	p.settle()
}
