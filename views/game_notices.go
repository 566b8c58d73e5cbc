package views

import (
	"fourinarow/engine"
	"fourinarow/views/i18n"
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
	WarningWaits     Notice = "warned"
	DiscUnchecked    Notice = "unchecked"
	ScoreEnded       Notice = "score-ended"
)

var gameNotices = noticeTable{
	RoundPaused:      shown(i18n.Say("game.notice.round-paused")),
	ReplyPending:     shown(i18n.Say("game.notice.reply-pending")),
	NothingToUndo:    shown(i18n.Say("game.notice.nothing-to-undo")),
	NothingToRedo:    shown(i18n.Say("game.notice.nothing-to-redo")),
	NothingToRestart: shown(i18n.Say("game.notice.nothing-to-restart")),
	NoSuchRung:       shown(i18n.Say("game.notice.no-such-rung").Number("Top", len(engine.Ladder()))),
	BoardChanged:     shown(i18n.Say("game.notice.board-changed")),
	ReplyHeldUp:      shown(i18n.Say("game.notice.reply-held-up")),
	WarningWaits:     spoken(i18n.Say("warning.waits")),
	DiscUnchecked:    shown(i18n.Say("warning.unchecked")),
	ScoreEnded:       shown(i18n.Say("game.notice.score-ended")),
	Undone:           spoken(i18n.Say("game.notice.undone")),
	Redone:           spoken(i18n.Say("game.notice.redone")),
	Restarted:        spoken(i18n.Say("game.notice.restarted")),
	RoundStarted:     spoken(i18n.Say("game.notice.round-started")),
	ClockStopped:     spoken(i18n.Say("game.notice.clock-stopped")),
	Resumed:          spoken(i18n.Say("game.notice.resumed")),
	Hinted:           spoken(i18n.Say("game.notice.hinted")),
	ChoiceSaved:      spoken(i18n.Say("game.notice.choice-saved")),
	SittingEnded:     spoken(i18n.Say("game.notice.sitting-ended")),
}
