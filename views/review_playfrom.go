package views

import (
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/views/i18n"
)

// playFromForm is the choice of a match-up in which to play on from the analysis board.
type playFromForm struct {
	Mode  choice
	Level choice
	// Mover and Waiter keep their places as the turn changes, so the one that is chosen stays chosen.
	Mover, Waiter sideOption
	Note          i18n.Message
}

type sideOption struct {
	Seat engine.Seat
	Disc colour
}

// PlayFrom starts with the player's usual opponent, and the player to move.
func (p *analysisPage) PlayFrom() playFromForm {
	turn, colours, usual := p.Game.Board().Turn(), p.Board.colours, paletteOf(p.Player.Settings)
	form := playFromForm{
		Mode:  modeChoice(p.Player.Choice),
		Level: everyLevel(p.Player.Choice),
		Mover: sideOption{turn, colours[turn]}, Waiter: sideOption{turn.Other(), colours[turn.Other()]},
		Note: i18n.Say("analysis.play-note"),
	}
	if colours != usual {
		form.Note = i18n.Sentences(form.Note, i18n.Say("analysis.play-colours").Part("Colour", usual.First().Name()))
	}
	return form
}

// everyLevel offers the twelve rungs and Match me.
func everyLevel(m attempt.Matchup) choice {
	levels := choice{Name: "level", Legend: i18n.Say("matchup.level"), Checked: m.LevelName()}
	for _, opponent := range engine.Ladder() {
		levels.Options = append(levels.Options, option{opponent.String(), rung{opponent}.In(i18n.Say("analysis.rung"))})
	}
	levels.Options = append(levels.Options, option{"match", i18n.Say("matchup.match-me")})
	return levels
}
