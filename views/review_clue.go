package views

import (
	"fourinarow/engine/fact"
	"fourinarow/views/i18n"
)

// clue is a hint's first step: what to look for. It names no column and points at nothing on the board.
func (n seatNames) clue(r fact.Reason) i18n.Message {
	if r.Idea == "" {
		return i18n.Message{}
	}
	return clueFor(r.Idea).Part("Other", n[r.Seat.Other()])
}

func clueFor(idea fact.Idea) i18n.Message {
	switch idea {
	case fact.CompletesFour:
		return i18n.Say("clue.wins")
	case fact.BlocksFour, fact.BlocksOneOfTwo, fact.BlocksInVain:
		return i18n.Say("clue.blocks")
	case fact.OpenThree:
		return i18n.Say("clue.open-three")
	case fact.TwoThreats:
		return i18n.Say("clue.two-threats")
	case fact.StackedNow, fact.StackedLater:
		return i18n.Say("clue.stacked")
	case fact.Climbs:
		return i18n.Say("clue.climbs")
	case fact.Run, fact.RunToThreat:
		return i18n.Say("clue.forcing")
	case fact.StopsOpenThree:
		return i18n.Say("clue.stop-open-three")
	case fact.StopsTwoThreats, fact.StopsStacked:
		return i18n.Say("clue.stop-two-threats")
	case fact.StopsRun:
		return i18n.Say("clue.stop-run")
	case fact.Sidesteps:
		return i18n.Say("clue.trap")
	case fact.WinningThreat, fact.HoldingThreat:
		return i18n.Say("clue.threat")
	case fact.Spoiler, fact.EarlySpoiler:
		return i18n.Say("clue.spoils")
	case fact.Zugzwang, fact.Rests, fact.KeepsThreat:
		return i18n.Say("clue.keep-threat")
	case fact.KeepsClear, fact.HoldsOut:
		return i18n.Say("clue.keep-clear")
	case fact.TakesCentre, fact.OpensLines:
		return i18n.Say("clue.open-lines")
	case fact.ShutsLines:
		return i18n.Say("clue.shut-lines")
	case fact.OnlyColumn:
		return i18n.Say("clue.only-column")
	case fact.AnyColumn:
		return i18n.Say("clue.any-column")
	case fact.Doomed:
		return i18n.Say("clue.doomed")
	default:
		return i18n.Say("clue.deep")
	}
}
