package views

import (
	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
)

type star struct {
	bit        player.Stars
	Title, How catalogue.Message
}

// Name is how scripts know the star.
func (s star) Name() string { return s.bit.Names()[0] }

var allStars = []star{
	{player.FirstDisc, catalogue.Say("star.first-disc"), catalogue.Say("star.first-disc.how")},
	{player.Centre, catalogue.Say("star.centre"), catalogue.Say("star.centre.how")},
	{player.Block, catalogue.Say("star.block"), catalogue.Say("star.block.how")},
	{player.FirstResultWin, catalogue.Say("star.first-result-win"), catalogue.Say("star.first-result-win.how")},
	{player.UnassistedWin, catalogue.Say("star.unassisted-win"), catalogue.Say("star.unassisted-win.how")},
	{player.BeatNormal, catalogue.Say("star.beat-normal"), catalogue.Say("star.beat-normal.how")},
	{player.BeatHard, catalogue.Say("star.beat-hard"), catalogue.Say("star.beat-hard.how")},
	{player.ThreeWins, catalogue.Say("star.three-wins"), catalogue.Say("star.three-wins.how")},
}

// starShelf is the view model of the eight stars.
type starShelf player.Stars

// All is every star, earned or not.
func (starShelf) All() []star { return allStars }

// Has reports whether the star is earned.
func (s starShelf) Has(one star) bool { return player.Stars(s)&one.bit != 0 }

// Titles names the stars that are earned.
func (s starShelf) Titles() (titles []catalogue.Message) {
	for _, star := range allStars {
		if s.Has(star) {
			titles = append(titles, star.Title)
		}
	}
	return titles
}

// cheer announces newly earned stars.
func cheer(stars player.Stars) catalogue.Message {
	titles := starShelf(stars).Titles()
	if len(titles) == 0 {
		return catalogue.Message{}
	}
	return catalogue.Say("stars.new").Count(len(titles)).Part("Stars", catalogue.List(titles...))
}
