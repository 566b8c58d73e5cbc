package views

import (
	"fmt"

	"fourinarow/engine"
	"fourinarow/engine/dragon"
	"fourinarow/engine/exercise"
	"fourinarow/engine/fact"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

const dragonPath = "/dragon"

func stagePath(stage dragon.Stage) string { return fmt.Sprintf("%s/%d", dragonPath, stage) }

// DragonGamePath is the address of one game of a stage.
func DragonGamePath(g dragon.Game) string {
	return fmt.Sprintf("%s?seed=%d", stagePath(g.Stage), g.Seed)
}

func playStage(stage dragon.Stage) link {
	return link{stagePath(stage), i18n.Say("dragon.play").Number("Stage", int(stage))}
}

// ideaWords has each idea as a heading, and as it is told of a start's cell.
var ideaWords = map[dragon.Idea]struct{ title, told i18n.Message }{
	dragon.KeepThreat:  {i18n.Say("dragon.keep"), i18n.Say("dragon.keep.told")},
	dragon.AvoidThreat: {i18n.Say("dragon.avoid"), i18n.Say("dragon.avoid.told")},
	dragon.MakeThreat:  {i18n.Say("dragon.make"), i18n.Say("dragon.make.told")},
	dragon.AnswerOnTop: {i18n.Say("dragon.on-top"), i18n.Say("dragon.on-top.told")},
	dragon.OnlyColumn:  {i18n.Say("dragon.only"), i18n.Say("dragon.only.told")},
}

func stageTitle(stage dragon.Stage) i18n.Message {
	if stage == dragon.Stages {
		return i18n.Say("dragon.whole")
	}
	return ideaWords[stage.Idea()].title
}

func stageWins(r dragon.Record, stage dragon.Stage) i18n.Message {
	return i18n.Say("dragon.wins").Number("Wins", r.Wins(stage)).Number("Total", dragon.WinsToPass)
}

type dragonPage struct {
	record dragon.Record
	player player.Player
}

// Dragon is the path through the stages of Beat the Dragon, to a real round against it.
func Dragon(r dragon.Record, p player.Player) Page { return dragonPage{r, p} }

func (dragonPage) head() head {
	return head{template: "dragon", Styles: learnStyles, Title: i18n.Say("dragon.name"), Section: learnSection}
}

// Opponent is Dragon.
func (dragonPage) Opponent() rung { return rung{engine.Perfect} }

// Next leads to the player's stage. It is empty once all are passed.
func (p dragonPage) Next() link {
	if stage, ok := p.record.Current(); ok {
		return playStage(stage)
	}
	return link{}
}

// Beaten reports whether the player has won a real round.
func (p dragonPage) Beaten() bool { return p.player.Stats.Computer[engine.Perfect].Beaten() }

// Warning says what starting the real round would do to one that is under way.
func (p dragonPage) Warning() i18n.Message { return startWarning(p.player) }

// stageStop is a stage on the path.
type stageStop struct {
	link
	Place, Wins     i18n.Message
	Pips            []pip
	Passed, Current bool
	Holes           []hole // of a small picture of a start
}

// hole is a cell in a small picture of a board.
type hole struct {
	engine.Cell
	Disc colour
}

// Stops is the stages in order.
func (p dragonPage) Stops() (stops []stageStop) {
	current, _ := p.record.Current()
	for stage := dragon.Stage(1); stage.Valid(); stage++ {
		stops = append(stops, stageStop{
			link:  link{stagePath(stage), stageTitle(stage)},
			Place: i18n.Say("dragon.stage").Number("Stage", int(stage)), Wins: stageWins(p.record, stage),
			Pips: pips(p.record.Wins(stage), dragon.WinsToPass), Passed: p.record.Passed(stage), Current: stage == current,
			Holes: holesOf(dragon.Game{Stage: stage, Seed: 1}.Start().Game.Board(), paletteOf(p.player.Settings)),
		})
	}
	return stops
}

func holesOf(b engine.Board, colours palette) (holes []hole) {
	for i := range engine.Cells {
		h := hole{Cell: engine.Cell{Column: engine.Column(i%engine.Columns + 1), Row: i/engine.Columns + 1}}
		for seat, disc := range colours {
			if b.Discs(engine.Seat(seat)).Has(h.Cell) {
				h.Disc = disc
			}
		}
		holes = append(holes, h)
	}
	return holes
}

// DragonGame is the page of one game of a stage.
func DragonGame(state ExerciseState, game dragon.Game, r dragon.Record) Page {
	cell := game.Start().Cell
	f := exerciseOptions{
		Title: i18n.Say("dragon.name"), Task: i18n.Say("dragon.go-on"), Opponent: &rung{engine.Perfect}, Replay: true,
		Place: i18n.Say("dragon.stage").Number("Stage", int(game.Stage)), Pips: pips(r.Wins(game.Stage), dragon.WinsToPass),
		Ask:   ideaWords[game.Stage.Idea()].told.Number("Column", int(cell.Column)).Number("Row", cell.Row),
		Cheer: i18n.Say("stage.you-win"),
		Skip:  DragonGamePath(r.Next(game.Stage, game.Seed)),
		Links: []link{{dragonPath, i18n.Say("dragon.all")}},
	}
	if state.Game == state.Start {
		f.Task = stageTitle(game.Stage)
	}
	f.Onward = link{f.Skip, i18n.Say("dragon.again")}
	switch slipped := r.Slipped(game); {
	case state.Status == exercise.Solved && r[game] && r.Passed(game.Stage):
		f.Cheer, f.Onward = i18n.Say("dragon.passed"), link{dragonPath + "#real", i18n.Say("dragon.face")}
		if game.Stage < dragon.Stages {
			f.Onward = playStage(game.Stage + 1)
		}
	case slipped && state.Status == exercise.Wrong:
		f.Notes = []i18n.Message{i18n.Sentences(i18n.Say("dragon.slipped"), i18n.Say("dragon.to-train"))}
	case slipped:
		f.Notes = []i18n.Message{i18n.Say("dragon.slipped")}
	case state.Status == exercise.Solved:
		f.Notes = []i18n.Message{stageWins(r, game.Stage)}
	case !r.Passed(game.Stage):
		f.Notes = []i18n.Message{i18n.Say("dragon.counts")}
	}
	p := newExercisePage(state, f)
	if state.Status == exercise.Open {
		p.drawPlan(game.Stage.Idea(), cell)
	}
	return p
}

// drawPlan draws a start's idea, and after that the standing threats of both seats.
func (p *exercisePage) drawPlan(idea dragon.Idea, cell engine.Cell) {
	b := p.Game.Board()
	switch {
	case p.Game != p.Start:
		p.Board.mark(0, b.Threats(engine.Second)&^b.Threats(engine.First)&^b.Playable(), engine.Second)
		p.Board.mark(0, b.Threats(engine.First)&^b.Playable(), engine.First)
	case idea == dragon.KeepThreat:
		p.Board.mark(fact.Fours(b.Discs(engine.First), cell.Set()), cell.Set(), engine.First)
	case idea == dragon.AvoidThreat:
		p.Board.mark(fact.Fours(b.Discs(engine.Second), cell.Set()), cell.Set(), engine.Second)
	default:
		p.Board.mark(cell.Set(), 0, engine.First)
	}
}

// triumph reports whether the board shows a real win against Dragon: from the empty board, and with no help.
func (g *gamePage) triumph() bool {
	a := g.Player.Attempt
	return a.Matchup.ComputerHas(a.Matchup.Side.Other()) && a.Matchup.Opponent() == engine.Perfect && !a.Preset &&
		a.First.Game == a.Game() && a.First.Result() == engine.Win(a.Matchup.Side) && !a.First.Practice
}
