package views

// Notice is a short answer to an action. It is a code, since it can travel in an
// address: one that is not known shows nothing.
type Notice string

// Refusals and other news, which are shown and spoken.
const (
	Stale            Notice = "stale"
	NotUnderstood    Notice = "not-understood"
	NoSuchColumn     Notice = "no-column"
	ColumnFull       Notice = "full"
	GameOver         Notice = "over"
	RoundPaused      Notice = "paused"
	ReplyPending     Notice = "pending"
	NothingToUndo    Notice = "no-undo"
	NothingToRedo    Notice = "no-redo"
	NothingToRestart Notice = "no-restart"
	ReplyHeldUp      Notice = "held-up"
	CoachBusy        Notice = "busy"
	NeedsCookies     Notice = "cookies"
	NotSaved         Notice = "not-saved"
	SeatTaken        Notice = "taken"
	Seated           Notice = "seated"
	Watching         Notice = "watching"
	NoOpponent       Notice = "no-opponent"
	NotYourTurn      Notice = "not-your-turn"
	Unfinished       Notice = "unfinished"
	StatsReset       Notice = "stats-reset"
	StarsReset       Notice = "stars-reset"
	DataDeleted      Notice = "deleted"
)

// Confirmations, which are only spoken: the page itself shows the change.
const (
	Undone       Notice = "undone"
	Redone       Notice = "redone"
	Restarted    Notice = "restarted"
	RoundStarted Notice = "new-round"
	ClockStopped Notice = "stopped"
	Resumed      Notice = "resumed"
	Hinted       Notice = "hint"
	ChoiceSaved  Notice = "choice"
	SoundOn      Notice = "sound-on"
	SoundOff     Notice = "sound-off"
	SittingEnded Notice = "sitting"
)

var shownNotices = map[Notice]string{
	Stale:            "This page was out of date, so nothing changed. Here is the current board.",
	NotUnderstood:    "That request was not understood, so nothing changed.",
	NoSuchColumn:     "Choose a column from 1 to 7.",
	ColumnFull:       "That column is full. Choose another.",
	GameOver:         "This game is over.",
	RoundPaused:      "The round is paused. Press Resume to play on.",
	ReplyPending:     "The computer had yet to reply, so nothing changed.",
	NothingToUndo:    "There is nothing to undo.",
	NothingToRedo:    "There is nothing to redo.",
	NothingToRestart: "There is nothing to restart.",
	ReplyHeldUp:      "The server is busy, so the computer’s reply is held up.",
	CoachBusy:        "The coach is busy. Try again in a moment.",
	NeedsCookies:     "That needs cookies, and your browser is blocking them for this site.",
	NotSaved:         "The server’s database is not writable, so nothing changed.",
	SeatTaken:        "Both seats are taken. You can watch.",
	Seated:           "You already have a seat in this match.",
	Watching:         "You are watching. Only the two players can act.",
	NoOpponent:       "There is nobody in the other seat.",
	NotYourTurn:      "It is your friend’s turn.",
	Unfinished:       "This game is not over yet.",
	StatsReset:       "Your stats are reset.",
	StarsReset:       "Your stars are reset.",
	DataDeleted:      "All your data is deleted.",
}

var spokenNotices = map[Notice]string{
	Undone:       "Undone.",
	Redone:       "Redone.",
	Restarted:    "Restarted.",
	RoundStarted: "New round.",
	ClockStopped: "The clock is stopped.",
	Resumed:      "Resumed.",
	Hinted:       "Hint:",
	ChoiceSaved:  "Saved.",
	SoundOn:      "Sound on.",
	SoundOff:     "Sound off.",
	SittingEnded: "A new sitting begins.",
}

// Text is the sentence to show, if the notice has one.
func (n Notice) Text() string { return shownNotices[n] }

func (n Notice) spoken() string { return shownNotices[n] + spokenNotices[n] }
