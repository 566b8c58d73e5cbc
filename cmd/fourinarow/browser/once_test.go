//go:build browser

package browser

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

// action is one thing that a player can do.
type action struct {
	name    string
	before  func(*site) *tab
	control string
	done    string // what holds once it has happened exactly once
	twice   string // what holds after a double tap, if that counts twice
}

func roundActions() []action {
	computer := func(s *site) *tab { return s.onPhone("/") }
	forLink := func(s *site) *tab {
		p := s.onPhone("/")
		p.click("#mode-link")
		p.settle()
		return p
	}
	after := func(keys string) func(*site) *tab {
		return func(s *site) *tab {
			p := s.onPhone("/").twoPlayers()
			p.press(keys)
			return p
		}
	}
	return []action{
		{name: "drop", before: after("4"), control: "#c7", done: game("playing", "47") + unassisted},
		{name: "drop with a reply", before: computer, control: "#c7", done: game("playing", "7.") + unassisted},
		{name: "winning drop", before: after("121212"), control: "#c1", done: game("won", "1212121") + unassisted},
		{name: "undo", before: after("445"), control: "#undo", done: game("playing", "44"), twice: game("playing", "4")},
		{name: "redo", before: after("445uu"), control: "#redo", done: game("playing", "44"), twice: game("playing", "445")},
		{name: "restart", before: after("44"), control: "#restart", done: game("playing", "")},
		{name: "hint", before: after("121212"), control: "#hint", done: game("playing", "121212") + ` && $("[data-line='1']")`},
		{name: "pause", before: after("4"), control: "#pause", done: game("paused", "4") + ` && $("#resume")` + unassisted},
		{name: "resume", before: after("4p"), control: "#resume", done: game("playing", "4") + unassisted},
		{name: "new round", before: after("44"), control: "#new-round", done: game("playing", "") + unassisted},
		{name: "play again", before: after("1212121"), control: "#again", done: game("playing", "") + unassisted},
		{name: "match-up", before: computer, control: "#side-second", done: game("playing", ".") + ` && $("#side-second").checked` + unassisted},
		{name: "setting", before: after("4"), control: "#theme-dark", done: game("playing", "4") + ` && $("html[data-theme=dark]")`},
		{name: "sound", before: after("4"), control: "#sound", done: game("playing", "4") + ` && $("#game").dataset.sound === "true"`},
		{name: "analyse", before: after("1212123"), control: "#analyse", done: `location.pathname === "/analysis" && ` + discs(7)},
		{name: "animal", before: computer, control: "#level-rung-2", done: game("playing", "") + ` && $("#game").dataset.rung === "2"` + unassisted},
		{name: "two players", before: computer, control: "#two-players", done: game("playing", "") + ` && $("#game[data-queue]")` + unassisted},
		{name: "end sitting", before: after("1212121"), control: "#end-sitting", done: game("won", "1212121") + ` && $(".sitting dd").textContent === "0"`},
		{name: "invite", before: forLink, control: "#invite", done: `$("#invitation")`},
	}
}

func matchActions() []action {
	invited := func(s *site) *tab { return s.onPhone(s.onPhone("/").invite()) }
	inviting := func(s *site) *tab {
		p := s.onPhone("/")
		p.invite()
		return p
	}
	// played is a match that the host has opened.
	played := func(s *site, moves string) (host, guest *tab) {
		host = s.onPhone("/")
		guest = s.onPhone(host.invite())
		guest.click("#join")
		for i, column := range moves {
			p := []*tab{host, guest}[i%2]
			p.wait(`$("#game").dataset.moves === %q && $("[data-row]")`, moves[:i])
			p.press(string(column))
		}
		guest.wait(`$("#game").dataset.moves === %q`, moves)
		return host, guest
	}
	after := func(moves string) func(*site) *tab {
		return func(s *site) *tab {
			_, guest := played(s, moves)
			return guest
		}
	}
	// offered gives whichever player has the button once the host has offered a rematch.
	offered := func(button string) func(*site) *tab {
		return func(s *site) *tab {
			host, guest := played(s, "1212121")
			host.click("#rematch")
			host.wait(`$("#withdraw")`)
			guest.wait(`$("#decline")`)
			if button == "#withdraw" {
				return host
			}
			return guest
		}
	}
	return []action{
		{name: "decline", before: offered("#decline"), control: "#decline", done: game("won", "1212121") + ` && !$("#decline")`},
		{name: "accept", before: offered("#rematch"), control: "#rematch", done: game("playing", "")},
		{name: "cancel", before: inviting, control: "#cancel", done: `$("#new-match") && !$("#invitation")`},
		{name: "end", before: after("4"), control: "#end", done: `$("[data-end=ended]")`},
		{name: "withdraw", before: offered("#withdraw"), control: "#withdraw", done: `$('#rematch[aria-disabled="false"]')`},
		{name: "join", before: invited, control: "#join", done: game("playing", "") + ` && !$("#join") && $("#resign")`},
		{name: "drop", before: after("4"), control: "#c7", done: game("playing", "47")},
		{name: "resign", before: after("445"), control: "#resign", done: game("won", "445")},
		{name: "rematch", before: after("1212121"), control: "#rematch", done: game("won", "1212121") + ` && $("#withdraw")`},
	}
}

func puzzleActions() []action {
	after := func(keys string) func(*site) *tab {
		return func(s *site) *tab {
			p := s.onPhone("/puzzles/" + winInTwo)
			p.press(keys)
			return p
		}
	}
	is := func(status string) string { return fmt.Sprintf(`$("[data-puzzle=%s]")`, status) }
	return []action{
		{name: "right move", before: after(""), control: "#c6", done: is("open") + " && " + discs(len(winInTwo)+2)},
		{name: "wrong move", before: after(""), control: "#c1", done: is("wrong")},
		{name: "last move", before: after("6"), control: "#c5", done: is("solved")},
		{name: "try again", before: after("1"), control: "#again", done: is("open") + " && " + discs(len(winInTwo))},
		{name: "show the answer", before: after(""), control: "#reveal", done: is("shown")},
	}
}

// lossOf describes the request that a control makes.
func (p *tab) lossOf(control string) *loss {
	p.t.Helper()
	request := eval[[2]string](p, fmt.Sprintf(`(c => {
		const button = c.matches("button") ? c : document.getElementById(c.closest("[data-submit]").dataset.submit);
		return [new URL(button.getAttribute("formaction") ?? button.form.getAttribute("action"), location).pathname, button.name];
	})($(%q))`, control))
	return &loss{path: request[0], field: request[1]}
}

func TestAnActionHappensOnce(t *testing.T) {
	mishaps := map[string]func(*tab, action) (outcome string){
		"request and then answer lost": func(p *tab, a action) string {
			request := p.lossOf(a.control)
			answer := *request
			answer.answer, request.then = true, &answer

			p.site.losing.Store(request)
			p.click(a.control)
			p.site.awaitLoss(request)
			p.wait(bannerUp+` && !$("#trouble.waiting") || %s`, a.done) // a match's page sends a drop again by itself
			p.settle()
			p.tryAgain()
			p.site.awaitLoss(&answer)
			p.settle()
			p.tryAgain()
			return a.done
		},
		"double tap": func(p *tab, a action) string {
			p.doubleClick(a.control, func() { p.wait("%s", a.done) })
			if a.twice != "" {
				return a.twice
			}
			return a.done
		},
	}
	for place, actions := range map[string][]action{"round": roundActions(), "match": matchActions(), "puzzle": puzzleActions()} {
		for _, a := range actions {
			for name, mishap := range mishaps {
				t.Run(place+"/"+a.name+"/"+name, func(t *testing.T) {
					s := newSite(t)
					p := a.before(s)
					outcome := mishap(p, a)
					p.wait(`%s && $("#trouble").hidden`, outcome)
					p.settle()
					p.holds("%s", outcome)
					assert.Nil(t, s.losing.Load(), "nothing was lost")
					assert.NotRegexp(t, complaint, p.text("#live")+p.text(".stage"))
				})
			}
		}
	}
}

func TestALostAnswerNeverPlaysOnALaterPosition(t *testing.T) {
	s := newSite(t)
	host, guest, link := s.joinedMatch()
	guest.tolerate(unreachable...)
	host.press("4")
	guest.wait(`$("[data-row]")`)

	s.losing.Store(&loss{path: link, field: "column", answer: true})
	guest.click("#c7")
	host.expect("playing", "47")
	host.press("4")
	guest.expect("playing", "474")
	guest.tryAgain()
	guest.wait(`$("#trouble").hidden`)
	guest.settle()
	assert.Equal(t, "474", guest.moves())
	assert.NotRegexp(t, complaint, guest.text(".stage"))
	assert.Equal(t, "474", host.open(link).moves())
}

func TestTheBannerGoesOnceThePageSeesThatTheMoveWasSaved(t *testing.T) {
	p := newSite(t).onPhone("/").twoPlayers()
	p.site.losing.Store(&loss{field: "column", answer: true})
	p.press("7")
	p.sync()
	p.wait(`$("#trouble").hidden`)
	p.expect("playing", "7")
	assert.NotRegexp(t, complaint, p.text(".stage"))
}
