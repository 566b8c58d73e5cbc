package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
	"fourinarow/engine/opponent/rating"
	"fourinarow/engine/solver"
	"fourinarow/views"
)

const rateUsage = `Usage: fourinarow rate [flags] -- COMMAND [ARGUMENT...]

Plays your program against the ladder, and says which rung it matches. The program is
started once. For each move it reads the game so far on a line, such as 4453, or - for
the empty board, and prints a column from 1 to 7 on a line. It must flush its output.

`

const maxGames = 100_000

func rate(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var command []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, command = args[:i], args[i+1:]
	}
	flags := flag.NewFlagSet("rate", flag.ContinueOnError)
	var (
		games   = flags.Int("games", 100, "play this `number` of games")
		seed    = flags.Uint64("seed", 1, "vary the opponents' play by this `number`")
		timeout = flags.Duration("timeout", 5*time.Second, "wait this `duration` for each move; 0 waits for ever")
		asJSON  = flags.Bool("json", false, "print the result as one JSON object")
	)
	operands, status, ok := parseFlags(flags, rateUsage, args, stdout, stderr)
	switch {
	case !ok:
		return status
	case len(command) == 0 || len(operands) > 0:
		return misuse(stderr, errors.New("name your program after --, as in: fourinarow rate -- python3 bot.py"))
	case *games < 2 || *games > maxGames:
		return misuse(stderr, fmt.Errorf("--games must be from 2 to %d", maxGames))
	case *timeout < 0:
		return misuse(stderr, errors.New("--timeout must not be negative"))
	}

	stderr = &lockedWriter{w: stderr} // the bot writes there too
	result, err := rateCommand(ctx, command, *timeout, *games, *seed, stderr)
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	switch {
	case err != nil && *asJSON:
		_ = json.NewEncoder(stdout).Encode(jsonError{err.Error()}) // the status and stderr say it too
	case *asJSON:
		err = json.NewEncoder(stdout).Encode(reportOf(result))
	case err == nil:
		reportOf(result).print(stdout)
	}
	if err != nil {
		return fail(stderr, err)
	}
	return 0
}

type jsonError struct {
	Error string `json:"error"`
}

func rateCommand(ctx context.Context, command []string, timeout time.Duration, games int, seed uint64, stderr io.Writer) (rating.Rating, error) {
	bot, err := startBot(command, timeout, stderr)
	if err != nil {
		return rating.Rating{}, err
	}
	defer bot.stop()
	return rating.Rate(ctx, solver.New(solver.Options{}), bot.move, games, seed, func(r rating.Rating) {
		if r.Games%max(games/10, 1) == 0 {
			fmt.Fprintf(stderr, "%d of %d games: rung %.1f (%.1f to %.1f)\n", r.Games, games, r.Rung, r.Low, r.High)
		}
	})
}

// report is a rating as it is printed.
type report struct {
	Games     int             `json:"games"`
	Rung      int             `json:"rung"`
	Opponent  string          `json:"opponent"`
	Estimate  float64         `json:"estimate"`
	Interval  [2]float64      `json:"interval"`
	First     seatReport      `json:"first"`
	Second    seatReport      `json:"second"`
	Moves     int             `json:"moves"`
	BestMoves int             `json:"best_moves"`
	Blunders  []blunderReport `json:"blunders"`
}

type seatReport struct {
	Wins   int     `json:"wins"`
	Draws  int     `json:"draws"`
	Losses int     `json:"losses"`
	Score  float64 `json:"score"`
}

type blunderReport struct {
	Game   engine.Game   `json:"game"`
	Move   int           `json:"move"`
	Played engine.Column `json:"played"`
	Better engine.Column `json:"better"`
}

func reportOf(r rating.Rating) report {
	round := func(x float64) float64 { return math.Round(100*x) / 100 }
	seat := func(t arena.Tally) seatReport { return seatReport{t.Wins, t.Draws, t.Losses, round(t.Score())} }
	out := report{
		Games: r.Games, Rung: r.Opponent().Rung(), Opponent: views.English().OpponentName(r.Opponent()),
		Estimate: round(r.Rung), Interval: [2]float64{r.Low, r.High},
		First: seat(r.BySeat[engine.First]), Second: seat(r.BySeat[engine.Second]),
		Moves: r.Moves, BestMoves: r.BestMoves, Blunders: []blunderReport{},
	}
	for _, b := range r.Blunders {
		out.Blunders = append(out.Blunders, blunderReport{b.Game, b.Move.Board.Count() + 1, b.Move.Column, b.Move.Advice.Column})
	}
	return out
}

func (s seatReport) String() string {
	return fmt.Sprintf("%.0f%% (%d won, %d drawn, %d lost)", 100*s.Score, s.Wins, s.Draws, s.Losses)
}

func (r report) print(w io.Writer) {
	fmt.Fprintf(w, "It plays like rung %d of %d, %s.\n\n", r.Rung, engine.Rungs, r.Opponent)
	fmt.Fprintf(w, "Strength     %.1f, and between %.1f and %.1f with 95%% confidence, from %d games\n", r.Estimate, r.Interval[0], r.Interval[1], r.Games)
	fmt.Fprintf(w, "As first     %v\nAs second    %v\n", r.First, r.Second)
	fmt.Fprintf(w, "Best moves   %.0f%% (%d of %d)\n\n", 100*float64(r.BestMoves)/float64(r.Moves), r.BestMoves, r.Moves)
	if len(r.Blunders) == 0 {
		fmt.Fprintln(w, "It made no blunder.")
		return
	}
	fmt.Fprintln(w, "Its worst blunders. To see why, open /review?moves=GAME&at=MOVE on a server:")
	for _, b := range r.Blunders {
		fmt.Fprintf(w, "  %s  move %d: column %d, where %d was best\n", b.Game, b.Move, b.Played, b.Better)
	}
}
