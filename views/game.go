package views

import (
	"cmp"
	"html/template"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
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

// Problem is the message for a round that is not saved.
func (s Saving) Problem() string {
	switch s {
	case CookiesBlocked:
		return "Cookies are blocked or were cleared, so this round is not saved and earns nothing."
	case NotWritable:
		return "The server’s database is not writable, so this round is not saved and earns nothing."
	default:
		return ""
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
	Cheer    string
	controls controls
}

// controls is the view model of the buttons beside the board.
type controls struct {
	Undo, Redo, Restart, Hint bool
	Paused, Over, Practice    bool
	Sound                     bool
	Saving                    Saving
	FirstResult               string // explains one that is not on the board
}

// Game is the page on which a round is played.
func Game(r Round) Live {
	a := r.Player.Attempt
	game := a.Game()
	result := game.Board().Result()
	g := &gamePage{
		Round: r, stage: newStage(game, r.Player.Settings),
		State: gameState(result),
		controls: controls{
			Undo: a.CanUndo(), Redo: a.CanRedo(), Restart: a.CanRestart(), Hint: a.Ready() == nil,
			Paused: a.Paused, Over: result != engine.Unfinished, Practice: a.Practice,
			Sound: r.Player.Settings.Sound, Saving: r.Saving, FirstResult: firstResultNote(a, paletteOf(r.Player.Settings)),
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
	g.Detail = "Two players"
	if a.Matchup.Mode == attempt.Computer {
		g.address(a.Matchup.Side, result, "Computer is thinking", "Computer wins")
		g.Detail = g.Board.colours[a.Matchup.Side].String() + " against " + levelName(a.Matchup.Level)
	}
	switch {
	case a.Paused:
		g.State, g.Headline = "paused", "Paused"
	case a.Pending():
		g.State = "thinking"
	}
}

func (g *gamePage) wordNews(a attempt.Attempt, result engine.Result) {
	var explanation, standing string
	switch {
	case result != engine.Unfinished:
		explanation = g.controls.FirstResult
	case a.Paused:
		standing = "Your round is waiting. Resume when you are ready."
	case a.Cursor == 0 && !a.Pending():
		standing = "Drop a disc in any column. Four in a line wins."
	}
	g.Message = cmp.Or(g.News.Notice.Text(), a.Hint.Reason, explanation, g.Saving.Problem(), standing)
	g.Cheer = cheer(g.News.Stars & g.Player.Stars)

	moves := g.spokenMoves()
	if moves != "" {
		g.Cue = endCue(result, a.Matchup.ComputerHas(a.Board().Turn().Other()))
	}
	if g.Cheer != "" {
		g.Cue += " star"
	}
	switch g.News.Notice {
	case Hinted:
		g.Say = sentences(Hinted.spoken(), a.Hint.Reason)
	case SoundOn, SoundOff, SittingEnded:
		g.Say = g.News.Notice.spoken()
	default:
		if said := sentences(g.News.Notice.spoken(), moves); said != "" {
			g.Say = sentences(said, g.spokenHeadline(), explanation, g.Cheer)
		}
	}
	if g.Player.Revision <= 1 || g.News.Notice == RoundStarted {
		g.Say = sentences(g.Say, g.Saving.Problem())
	}
}

// firstResultNote explains a first result that the board no longer shows.
func firstResultNote(a attempt.Attempt, colours palette) string {
	winner, won := a.First.Result().Winner()
	var result string
	switch {
	case a.First.Result() == engine.Unfinished || a.First.Game == a.Game():
		return ""
	case !won:
		result = "a draw"
	case a.Matchup.Mode == attempt.Local:
		result = "a win for " + colours[winner].String()
	case winner != a.Matchup.Side:
		result = "a loss"
	case a.First.Practice:
		result = "a practice win"
	default:
		result = "a win"
	}
	return "Only a round’s first result counts, so this one stays " + result + "."
}

func (g *gamePage) head() head {
	return head{template: "game-page", Section: "/", Full: g.Full, Say: g.Say}
}

// Stars is the shelf of stars.
func (g *gamePage) Stars() (template.HTML, error) {
	return starFragments.render(starShelf(g.Player.Stars))
}

// review is the address of the review of the game on the board.
func (g *gamePage) review() string {
	entry, _ := g.Player.Entry()
	if g.Saving == Saved && entry.Game == g.Board.game && g.Player.Attempt.Dropped {
		return entryPath(entry)
	}
	return reviewPath(g.Board.game, entry.Start)
}

// sitting is the two players' running score, if two are playing.
func (g *gamePage) sitting() *score {
	if g.Player.Attempt.Matchup.Mode != attempt.Local {
		return nil
	}
	tally, colours := g.Player.Sitting.Score(g.Now), g.Board.colours
	return &score{
		Sides: [2]side{{colours.First(), colours.First().String(), tally.First}, {colours.Second(), colours.Second().String(), tally.Second}},
		Draws: tally.Draws,
	}
}

// score is a running score between two people.
type score struct {
	Sides [2]side
	Draws int
}

type side struct {
	Disc colour
	Name string
	Wins int
}

// next names the next round's match-up, if it is not this round's.
func (g *gamePage) next() string {
	if g.Player.Choice.Same(g.Player.Attempt.Matchup) {
		return ""
	}
	return matchupName(g.Player.Choice)
}

// Matchup is the choice for the next round.
func (g *gamePage) Matchup() []choice { return matchupChoices(g.Player.Choice) }

// HostSeat is the choice of who starts a match by link.
func (*gamePage) HostSeat() choice {
	return newChoice("host", "You play", "random", "first", "First", "second", "Second", "random", "Random")
}

// SettingChoices is the settings as radio buttons.
func (g *gamePage) SettingChoices() []choice {
	onOff := map[bool]string{true: "on", false: "off"}
	colours := map[bool]string{true: "yellow", false: "red"}
	return []choice{
		newChoice("colours", "Colours, first and second", colours[g.Player.Settings.YellowFirst], "red", "Red, Gold", "yellow", "Yellow, Red"),
		newChoice("theme", "Theme", g.Player.Settings.Theme.String(), "system", "Device", "light", "Light", "dark", "Dark"),
		newChoice("sound", "Sound", onOff[g.Player.Settings.Sound], "on", "On", "off", "Off"),
		newChoice("shortcuts", "Letter and digit shortcuts", onOff[!g.Player.Settings.NoShortcuts], "on", "On", "off", "Off"),
	}
}
