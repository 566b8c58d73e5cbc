package views

import (
	"cmp"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/catalogue"
	"fourinarow/engine/player"
)

// Saving tells whether a round is being saved, or why not.
type Saving uint8

// The reasons for which a round is not saved follow Saved.
const (
	Saved Saving = iota
	CookiesBlocked
	NotWritable
)

// Problem is Message in English.
func (s Saving) Problem() string { return catalogue.English().Text(s.Message()) }

// Message says why a round is not saved.
func (s Saving) Message() catalogue.Message {
	switch s {
	case CookiesBlocked:
		return catalogue.Say("game.unsaved.cookies")
	case NotWritable:
		return catalogue.Say("game.unsaved.database")
	default:
		return catalogue.Message{}
	}
}

// News is what has happened since the page last showed the round.
type News struct {
	Notice Notice
	Discs  int          // how many of the last discs are new
	Stars  player.Stars // newly earned
	Panels bool         // match-up, settings and stars may all differ from the page's
}

// Round is all that the game page shows.
type Round struct {
	Player player.Player
	Now    time.Time
	News   News
	Saving Saving
	Token  string // an unsaved round, which the page carries itself

	// A partial needs none of these.
	Full    bool
	Invite  string // makes an Invite that is sent twice give one match
	Matches []OpenMatch
}

type gamePage struct {
	Round
	stage
	State    string
	Cheer    catalogue.Message
	Controls controls
}

// controls is the view model of the buttons beside the board.
type controls struct {
	Undo, Redo, Restart, Hint bool
	Paused, Over, Practice    bool
	Sound                     bool
	Saving                    Saving
	FirstResult               firstResult
}

// Game is the page on which a round is played.
func Game(r Round) Live {
	a := r.Player.Attempt
	game := a.Game()
	result := game.Board().Result()
	g := &gamePage{
		Round: r, stage: newStage(game, r.Player.Settings),
		State: gameState(result),
		Controls: controls{
			Undo: a.CanUndo(), Redo: a.CanRedo(), Restart: a.CanRestart(), Hint: a.Ready() == nil,
			Paused: a.Paused, Over: result != engine.Unfinished, Practice: a.Practice,
			Sound: r.Player.Settings.Sound, Saving: r.Saving, FirstResult: firstResultOf(a, paletteOf(r.Player.Settings)),
		},
	}
	g.Board.open, g.Board.falling, g.Board.marked = a.Ready() == nil, r.News.Discs, a.Hint.Cells
	if a.Hint.Column.Valid() {
		g.Board.advised = []engine.Column{a.Hint.Column}
	}
	g.wordTurn(a, result)
	g.wordNews(a, result)
	return g
}

func (g *gamePage) wordTurn(a attempt.Attempt, result engine.Result) {
	g.Detail = catalogue.Say("matchup.local")
	if a.Matchup.Mode == attempt.Computer {
		g.address(a.Matchup.Side, result, catalogue.Say("game.thinking"), catalogue.Say("game.computer-wins"))
		g.Detail = catalogue.Say("game.against").Part("Colour", g.Board.colours[a.Matchup.Side].Name()).Part("Level", levelName(a.Matchup.Level))
	}
	switch {
	case a.Paused:
		g.State, g.Headline = "paused", catalogue.Say("game.paused")
	case a.Pending():
		g.State = "thinking"
	}
}

func (g *gamePage) wordNews(a attempt.Attempt, result engine.Result) {
	var explanation, standing catalogue.Message
	switch {
	case result != engine.Unfinished:
		explanation = g.Controls.FirstResult.Note()
	case a.Paused:
		standing = catalogue.Say("game.waiting")
	case a.Cursor == 0 && !a.Pending():
		standing = catalogue.Say("game.start")
	}
	hint := catalogue.Verbatim(a.Hint.Reason)
	g.Message = cmp.Or(g.News.Notice.Message(), hint, explanation, g.Saving.Message(), standing)
	g.Cheer = cheer(g.News.Stars & g.Player.Stars)

	moves := g.spokenMoves()
	if !moves.Empty() {
		g.Cue = endCue(result, a.Matchup.ComputerHas(a.Board().Turn().Other()))
	}
	if !g.Cheer.Empty() {
		g.Cue += " star"
	}
	switch g.News.Notice {
	case Hinted:
		g.Say = catalogue.Sentences(Hinted.spoken(), hint)
	case SoundOn, SoundOff, SittingEnded:
		g.Say = g.News.Notice.spoken()
	default:
		if said := catalogue.Sentences(g.News.Notice.spoken(), moves); !said.Empty() {
			g.Say = catalogue.Sentences(said, g.spokenHeadline(), explanation, g.Cheer)
		}
	}
	if g.Player.Revision <= 1 || g.News.Notice == RoundStarted {
		g.Say = catalogue.Sentences(g.Say, g.Saving.Message())
	}
}

// firstResult is a first result that the board no longer shows. The zero value is none.
type firstResult struct {
	words  catalogue.Message
	winner colour
}

func firstResultOf(a attempt.Attempt, colours palette) firstResult {
	switch winner, won := a.First.Result().Winner(); {
	case a.First.Result() == engine.Unfinished || a.First.Game == a.Game():
		return firstResult{}
	case !won:
		return firstResult{words: catalogue.Say("game.stays.draw")}
	case a.Matchup.Mode == attempt.Local:
		return firstResult{catalogue.Say("game.stays.colour"), colours[winner]}
	case winner != a.Matchup.Side:
		return firstResult{words: catalogue.Say("game.stays.loss")}
	case a.First.Practice:
		return firstResult{words: catalogue.Say("game.stays.practice-win")}
	default:
		return firstResult{words: catalogue.Say("game.stays.win")}
	}
}

// Note explains that it is the one that counts.
func (f firstResult) Note() catalogue.Message {
	if f.winner == 0 {
		return f.words
	}
	return f.words.Part("Colour", f.winner.Name())
}

func (g *gamePage) head() head {
	return head{template: "game-page", Section: "/", Full: g.Full, Say: g.Say}
}

func (*gamePage) partial() string { return "game-update" }

// Stars is the shelf of stars.
func (g *gamePage) Stars() starShelf { return starShelf(g.Player.Stars) }

// Seen is the form's account of what the page shows.
func (g *gamePage) Seen() string { return writeSeen(g.Player.Seen()) }

// Elapsed is the round's active time.
func (g *gamePage) Elapsed() time.Duration { return g.Player.Attempt.Elapsed(g.Now) }

// Clock is that time as it is shown.
func (g *gamePage) Clock() string { return clockText(g.Elapsed()) }

// HeldUp reports whether the server had no room for the reply.
func (g *gamePage) HeldUp() bool { return g.News.Notice == ReplyHeldUp }

// Cheering reports whether new stars have the place under the board.
func (g *gamePage) Cheering() bool { return !g.Cheer.Empty() && g.News.Notice.Message().Empty() }

// Review is the address of the review of the game on the board.
func (g *gamePage) Review() string {
	entry, _ := g.Player.Entry()
	if g.Saving == Saved && entry.Game == g.Board.game && g.Player.Attempt.Dropped {
		return entryPath(entry)
	}
	return reviewPath(g.Board.game, entry.Start)
}

// Sitting is the two players' running score, if two are playing.
func (g *gamePage) Sitting() []score {
	if g.Player.Attempt.Matchup.Mode != attempt.Local {
		return nil
	}
	tally, colours := g.Player.Sitting.Score(g.Now), g.Board.colours
	return []score{{
		Sides: [2]side{{colours.First(), colours.First().Name(), tally.First}, {colours.Second(), colours.Second().Name(), tally.Second}},
		Draws: tally.Draws,
	}}
}

// score is a running score between two people.
type score struct {
	Sides [2]side
	Draws int
}

type side struct {
	Disc colour
	Name catalogue.Message
	Wins int
}

// Next names the next round's match-up, if it is not this round's.
func (g *gamePage) Next() catalogue.Message {
	if g.Player.Choice.Same(g.Player.Attempt.Matchup) {
		return catalogue.Message{}
	}
	return matchupName(g.Player.Choice)
}

// Matchup is the choice for the next round.
func (g *gamePage) Matchup() []choice { return matchupChoices(g.Player.Choice) }

// HostSeat is the choice of who starts a match by link.
func (*gamePage) HostSeat() choice {
	return choice{"host", catalogue.Say("matchup.side"), "random", append(seatOptions, option{"random", catalogue.Say("seat.random")})}
}

// SettingChoices is the settings as radio buttons.
func (g *gamePage) SettingChoices() []choice {
	onOff := map[bool]string{true: "on", false: "off"}
	colours := map[bool]string{true: "yellow", false: "red"}
	settings, toggle := g.Player.Settings, []option{{"on", catalogue.Say("settings.on")}, {"off", catalogue.Say("settings.off")}}
	return []choice{
		{"colours", catalogue.Say("settings.colours"), colours[settings.YellowFirst], []option{
			{"red", catalogue.List(red.Name(), gold.Name())}, {"yellow", catalogue.List(yellow.Name(), red.Name())},
		}},
		{"theme", catalogue.Say("settings.theme"), settings.Theme.String(), []option{
			{"system", catalogue.Say("settings.theme.system")}, {"light", catalogue.Say("settings.theme.light")}, {"dark", catalogue.Say("settings.theme.dark")},
		}},
		{"sound", catalogue.Say("settings.sound"), onOff[settings.Sound], toggle},
		{"shortcuts", catalogue.Say("settings.shortcuts"), onOff[!settings.NoShortcuts], toggle},
	}
}
