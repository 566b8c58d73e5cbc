package views

import (
	"strings"

	"fourinarow/engine/player"
)

type star struct {
	bit              player.Stars
	Name, Title, How string
	Earned           bool
}

var allStars = [...]star{
	{bit: player.FirstDisc, Name: "first-disc", Title: "First disc", How: "Drop a disc."},
	{bit: player.Centre, Name: "centre", Title: "Centre", How: "Drop a disc in column 4."},
	{bit: player.Block, Name: "block", Title: "Block", How: "Fill a cell where your opponent would have won next move."},
	{bit: player.FirstResultWin, Name: "first-result-win", Title: "Winner", How: "Make a win your first result in a computer round, practice or not."},
	{bit: player.UnassistedWin, Name: "unassisted-win", Title: "On your own", How: "Beat any level unassisted."},
	{bit: player.BeatNormal, Name: "beat-normal", Title: "Beat Normal", How: "Beat Normal unassisted."},
	{bit: player.BeatHard, Name: "beat-hard", Title: "Beat Hard", How: "Beat Hard unassisted."},
	{bit: player.ThreeWins, Name: "three-wins", Title: "Three ways", How: "Beat the computer unassisted in three different games."},
}

// starShelf is the view model of the eight stars.
type starShelf player.Stars

var starFragments = newFragments[starShelf]("stars")

// All is every star, earned or not.
func (s starShelf) All() []star {
	stars := allStars
	for i := range stars {
		stars[i].Earned = player.Stars(s)&stars[i].bit != 0
	}
	return stars[:]
}

// Titles names the stars that are earned.
func (s starShelf) Titles() (titles []string) {
	for _, star := range s.All() {
		if star.Earned {
			titles = append(titles, star.Title)
		}
	}
	return titles
}

// cheer announces newly earned stars.
func cheer(stars player.Stars) string {
	switch titles := starShelf(stars).Titles(); len(titles) {
	case 0:
		return ""
	case 1:
		return "New star: " + titles[0] + "."
	default:
		return "New stars: " + strings.Join(titles, ", ") + "."
	}
}
