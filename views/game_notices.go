package views

import (
	"fourinarow/engine"
	"fourinarow/engine/catalogue"
)

// The notices of a round.
const (
	RoundPaused      Notice = "paused"
	ReplyPending     Notice = "pending"
	NothingToUndo    Notice = "no-undo"
	NothingToRedo    Notice = "no-redo"
	NothingToRestart Notice = "no-restart"
	NoSuchRung       Notice = "no-rung"
	BoardChanged     Notice = "changed"
	ReplyHeldUp      Notice = "held-up"
	Undone           Notice = "undone"
	Redone           Notice = "redone"
	Restarted        Notice = "restarted"
	RoundStarted     Notice = "new-round"
	ClockStopped     Notice = "stopped"
	Resumed          Notice = "resumed"
	Hinted           Notice = "hint"
	ChoiceSaved      Notice = "choice"
	SittingEnded     Notice = "sitting"
)

var gameNotices = noticeTable{
	RoundPaused:      shown(catalogue.Say("game.notice.round-paused")),
	ReplyPending:     shown(catalogue.Say("game.notice.reply-pending")),
	NothingToUndo:    shown(catalogue.Say("game.notice.nothing-to-undo")),
	NothingToRedo:    shown(catalogue.Say("game.notice.nothing-to-redo")),
	NothingToRestart: shown(catalogue.Say("game.notice.nothing-to-restart")),
	NoSuchRung:       shown(catalogue.Say("game.notice.no-such-rung").Number("Top", len(engine.Ladder()))),
	BoardChanged:     shown(catalogue.Say("game.notice.board-changed")),
	ReplyHeldUp:      shown(catalogue.Say("game.notice.reply-held-up")),
	Undone:           spoken(catalogue.Say("game.notice.undone")),
	Redone:           spoken(catalogue.Say("game.notice.redone")),
	Restarted:        spoken(catalogue.Say("game.notice.restarted")),
	RoundStarted:     spoken(catalogue.Say("game.notice.round-started")),
	ClockStopped:     spoken(catalogue.Say("game.notice.clock-stopped")),
	Resumed:          spoken(catalogue.Say("game.notice.resumed")),
	Hinted:           spoken(catalogue.Say("game.notice.hinted")),
	ChoiceSaved:      spoken(catalogue.Say("game.notice.choice-saved")),
	SittingEnded:     spoken(catalogue.Say("game.notice.sitting-ended")),
}
