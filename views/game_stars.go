package views

import (
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

type star struct {
	bit        player.Stars
	Title, How i18n.Message
}

// Name is how scripts know the star.
func (s star) Name() string { return s.bit.Names()[0] }

var allStars = []star{
	{player.FirstDisc, i18n.Say("star.first-disc"), i18n.Say("star.first-disc.how")},
	{player.Centre, i18n.Say("star.centre"), i18n.Say("star.centre.how")},
	{player.Block, i18n.Say("star.block"), i18n.Say("star.block.how")},
	{player.FirstResultWin, i18n.Say("star.first-result-win"), i18n.Say("star.first-result-win.how")},
	{player.UnassistedWin, i18n.Say("star.unassisted-win"), i18n.Say("star.unassisted-win.how")},
	{player.BeatNormal, i18n.Say("star.beat-normal"), i18n.Say("star.beat-normal.how")},
	{player.BeatHard, i18n.Say("star.beat-hard"), i18n.Say("star.beat-hard.how")},
	{player.ThreeWins, i18n.Say("star.three-wins"), i18n.Say("star.three-wins.how")},
}

// starList is the view model of the eight stars.
type starList player.Stars

// All is every star, earned or not.
func (starList) All() []star { return allStars }

// Has reports whether the star is earned.
func (s starList) Has(one star) bool { return player.Stars(s)&one.bit != 0 }

// Titles names the stars that are earned.
func (s starList) Titles() (titles []i18n.Message) {
	for _, star := range allStars {
		if s.Has(star) {
			titles = append(titles, star.Title)
		}
	}
	return titles
}

// cheer announces newly earned stars.
func cheer(stars player.Stars) i18n.Message {
	titles := starList(stars).Titles()
	if len(titles) == 0 {
		return i18n.Message{}
	}
	return i18n.Say("stars.new").Count(len(titles)).Part("Stars", i18n.List(titles...))
}
