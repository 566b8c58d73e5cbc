package views

import (
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/lesson"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// manual is a page of text with example boards.
type manual struct {
	palette
	page head
}

// faq is the manual that also speaks of the host.
type faq struct {
	manual
	Host Host
}

// Guide is the page that teaches the game.
func Guide(settings player.Settings) Page {
	return manual{paletteOf(settings), head{template: "guide", Styles: []string{"css/site.css"}, Title: i18n.Say("menu.guide"), Section: "/guide"}}
}

// FAQ is the page of questions and answers.
func FAQ(settings player.Settings, host Host) Page {
	return faq{manual{paletteOf(settings), head{template: "faq", Styles: []string{"css/site.css"}, Title: i18n.Say("menu.faq"), Section: "/guide"}}, host}
}

func (m manual) head() head { return m.page }

// Animal is the opponent on a rung.
func (manual) Animal(n int) rung { return rung{engine.OnRung(n)} }

// Lesson is a lesson's title.
func (manual) Lesson(name lesson.Name) i18n.Message { return lessonTitle(name) }

// Example is a game with cells marked, each written as its column and row: "21 61".
func (m manual) Example(moves, marks string) (board, error) {
	game, err := engine.Parse(moves)
	b := board{game: game, colours: m.palette}
	for mark := range strings.FieldsSeq(marks) {
		b.marked |= engine.Cell{Column: engine.Column(mark[0] - '0'), Row: int(mark[1] - '0')}.Set()
	}
	return b, err
}

// Problem is the page for a request that cannot be served, worded by its caller.
type Problem struct {
	Title, Text string
}

func (p Problem) head() head {
	return head{template: "problem", Styles: []string{"css/site.css"}, Title: i18n.Verbatim(p.Title)}
}
