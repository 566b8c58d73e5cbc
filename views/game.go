package views

import (
	"cmp"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// Saving tells whether a round is being saved, or why not.
type Saving uint8

// The reasons for which a round is not saved follow Saved.
const (
	Saved Saving = iota
	CookiesBlocked
	NotWritable
	Unreadable // the stored player cannot be read, so the page must not pass a newcomer off for them
)

// Saved reports whether the round is.
func (s Saving) Saved() bool { return s == Saved }

// Message says why a round is not saved.
func (s Saving) Message() i18n.Message {
	switch s {
	case CookiesBlocked:
		return i18n.Say("game.unsaved.cookies")
	case NotWritable:
		return i18n.Say("game.unsaved.database")
	case Unreadable:
		return i18n.Say("game.unsaved.unreadable")
	default:
		return i18n.Message{}
	}
}

// News is what has happened since the page last showed the round.
type News struct {
	Notice  Notice
	Discs   int          // how many of the last discs are new
	Stars   player.Stars // newly earned
	Panels  bool         // match-up, settings and stars may all differ from the page's
	Chosen  bool         // the page has changed some of them itself
	Unsaved bool         // the round was being saved until now

	ToolsShown string // from [Shown]
}

// Round is all that the game page shows.
type Round struct {
	Player player.Player
	Now    time.Time
	News   News
	Saving Saving
	Token  string // an unsaved round, which the page carries itself

	// A partial needs none of these.
	Full       bool
	AtLanguage bool   // the page opens at the setting with which its language has just been chosen
	Newcomer   bool   // no cookie came, so they may be blocked
	Invite     string // makes an Invite that is sent twice give one match
	Friends    Friends

	PuzzleStreak int  // days in a row with the daily puzzle solved
	PuzzleSolved bool // today's is
}

type gamePage struct {
	Round
	stage
	state    string
	Cheer    i18n.Message
	Controls controls
	Help     help

	Stage gameStage
	Tools tools
}

// Game is the page on which a round is played.
func Game(r Round) Live {
	a := r.Player.Attempt
	game := a.Game()
	result := game.Board().Result()
	g := &gamePage{Round: r, stage: newStage(game, r.Player.Settings), state: gameState(result), Controls: controlsOf(r)}
	g.Board.open, g.Board.falling = a.Ready() == nil, r.News.Discs
	g.Board.nameComputer(a.Matchup)
	g.Help = g.Board.drawHelp(a)
	g.Friends.Nonce = cmp.Or(g.Friends.Nonce, r.Invite)
	g.Controls.NewLeads = !g.next().Empty() && !a.Paused
	g.wordTurn(a, result)
	g.wordNews(a, result)
	g.Tools = g.tools()
	g.Stage = g.gameStage()
	return g
}

func (g *gamePage) wordTurn(a attempt.Attempt, result engine.Result) {
	if a.Matchup.Mode == attempt.Computer {
		named := func(m i18n.Message) i18n.Message { return m.Part("Name", rung{a.Matchup.Opponent()}.Name()) }
		g.address(a.Matchup.Side, result, named(i18n.Say("game.animal-thinks")), named(i18n.Say("game.animal-wins")))
		if g.triumph() {
			g.exclaim(i18n.Say("dragon.beaten"))
		} else if g.Player.FirstWin() {
			g.exclaim(named(i18n.Say("game.first-win")))
		}
	}
	if a.Warned() {
		g.Disc = g.Board.colours[a.Matchup.Side]
	}
	switch {
	case a.Paused:
		g.state, g.Headline = "paused", i18n.Say("game.paused")
	case a.Warned():
		g.exclaim(i18n.Say("warning.headline"))
	case a.Pending():
		g.state = "thinking"
	}
}

func (g *gamePage) wordNews(a attempt.Attempt, result engine.Result) {
	var explanation, standing i18n.Message
	switch {
	case g.triumph():
		explanation = i18n.Say("dragon.triumph")
	case result != engine.Unfinished:
		explanation = cmp.Or(g.Controls.FirstResult.Note(), g.ending(a))
	case a.Warned():
		explanation = g.Help.first
	case a.Paused:
		standing = i18n.Say("game.waiting")
	case a.Cursor == 0 && !a.Pending():
		standing = i18n.Say("game.start")
	}
	g.Message = cmp.Or(g.News.Notice.Message(), g.Help.first, explanation, g.Saving.Message(), standing)
	if g.News.Notice == GameOver {
		g.Message = i18n.Sentences(g.Message, explanation)
	}
	g.Cheer = cheer(g.News.Stars & g.Player.Stars)

	moves := g.spokenMoves()
	if !moves.Empty() {
		g.Cue = endCue(result, a.Matchup.ComputerHas(a.Board().Turn().Other()))
	}
	if !g.Cheer.Empty() {
		g.Cue += " star"
	}
	if !g.Cheer.Empty() && !g.Controls.Over && !g.Help.Warns && g.News.Notice == "" {
		g.Message = i18n.Message{}
	}
	switch notice := g.News.Notice; notice {
	case Hinted:
		g.Say = i18n.Sentences(notice.spoken(), g.Help.first)
	case SoundOn, SoundOff, SittingEnded:
		g.Say = notice.spoken()
	default:
		if said := i18n.Sentences(notice.spoken(), moves); !said.Empty() {
			g.Say = i18n.Sentences(said, g.spokenHeadline(), explanation, g.Cheer, g.spokenNotes())
		}
	}
	if g.Player.Revision <= 1 || g.News.Notice == RoundStarted || g.News.Unsaved {
		g.Say = i18n.Sentences(g.Say, g.Saving.Message())
	}
}

// notes is what the page has to tell of the next round, beyond what its buttons and its ladder show.
func (g *gamePage) notes() i18n.Message {
	if g.Controls.Over && g.track().moved != 0 {
		return i18n.Message{}
	}
	var next i18n.Message
	if !g.Controls.Over {
		next = g.nextNote()
	}
	return i18n.Sentences(matchMeNews(g.Player), matchMeOffer(g.Player), next, matchMeWarning(g.Player), g.scoreNote())
}

// nextNote says that a choice waits for the next round, if one does.
func (g *gamePage) nextNote() i18n.Message {
	if matchup := g.next(); !matchup.Empty() {
		return i18n.Say("game.next").Part("Matchup", matchup)
	}
	return i18n.Message{}
}

// spokenNotes is all that there is to tell of the next round, at the moments when it can have changed.
func (g *gamePage) spokenNotes() i18n.Message {
	if g.Controls.Over || g.News.Notice == RoundStarted || g.News.Notice == ChoiceSaved {
		return i18n.Sentences(matchMeNews(g.Player), matchMeOffer(g.Player), g.nextNote(), matchMeWarning(g.Player), g.scoreNote())
	}
	return i18n.Message{}
}

func (g *gamePage) head() head {
	return head{template: "game-page", Section: "/", Full: g.Full, Say: g.Say}
}

func (g *gamePage) partial() string {
	if g.onlyStageChanged() {
		return "game-drop"
	}
	return "game-update"
}

// Stars is the eight stars, if they are known.
func (g *gamePage) Stars() []starList {
	if g.Saving == Unreadable {
		return nil
	}
	return []starList{starList(g.Player.Stars)}
}
