// Package download is the format of the file in which players take their data away: one JSON object, of which
// db/testdata/download.json is a full example. Fields can be added, and none changes its meaning.
//
//	format, downloaded               1, and when
//	settings, nickname, next_round   what the player has chosen
//	round                            the round on the board, with undone moves, its first_result and a hint
//	stars, stats, match_me           what is earned, the record against each opponent, and where Match me stands
//	lessons_finished, puzzles_solved, training, cards
//	                                 learning; a card is a position to repeat
//	history                          every game, oldest first; one by link is dated by its end and names its match
//	matches, rivals                  each match with its latest game, and the score against each friend
//	codes, recovery_keys, devices    when the ways in were made and used
//	joined_players                   when other players were joined to this one
//	bookkeeping                      the counters that tell an old page, and the seeds of the computer's choices
//
// Smaller lists come straight from their tables, as db's playerTables names them.
//
// Games and positions are columns, such as "4453". Times are UTC. A result is "first", "second", "draw" or "none".
// Most fields that are false or empty are left out, and a visitor of whom nothing is stored gets only empty lists.
//
// The file holds nothing that lets its reader act as anybody: no id, no match's link, no code and no key.
// Nor does it say what is a friend's own, such as whether they have seen a result.
package download

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"iter"
	"time"

	"fourinarow/engine/train"
)

const format = 1

// File is a JSON object that is being written. It writes nothing after its first error, which End returns.
type File struct {
	ctx context.Context
	w   io.Writer
	err error
}

// Begin starts a file, which fails once the context ends.
func Begin(ctx context.Context, w io.Writer, now time.Time) *File {
	f := &File{ctx: ctx, w: w}
	f.write("{\n  \"format\": ", format, "")
	f.Field("downloaded", moment(now))
	return f
}

// Field adds a small value, with a line for each of its parts.
func (f *File) Field(name string, value any) { f.write(",\n  \""+name+"\": ", value, "  ") }

// List adds any number of rows, with a line for each.
func List[T any](f *File, name string, rows iter.Seq2[T, error]) {
	if f.text(",\n  \"" + name + "\": ["); f.err != nil {
		return
	}
	before, end := "\n    ", "]"
	for row, err := range rows {
		f.err = err
		if f.write(before, row, ""); f.err != nil {
			return
		}
		before, end = ",\n    ", "\n  ]"
	}
	f.text(end)
}

// End closes the object, unless anything has failed.
func (f *File) End() error {
	f.text("\n}\n")
	return f.err
}

func (f *File) write(before string, value any, indent string) {
	text := bytes.NewBufferString(before)
	encoder := json.NewEncoder(text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(indent, indent)
	f.err = cmp.Or(f.err, encoder.Encode(value))
	f.text(string(bytes.TrimSuffix(text.Bytes(), []byte("\n"))))
}

func (f *File) text(text string) {
	if f.err = cmp.Or(f.err, f.ctx.Err()); f.err == nil {
		_, f.err = io.WriteString(f.w, text)
	}
}

// moment is a time in UTC, or empty for never.
func moment(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

// date is a day as 2026-01-31, or empty for never.
func date(day train.Day) string {
	if day == train.Never {
		return ""
	}
	return time.Unix(0, 0).UTC().AddDate(0, 0, int(day)).Format(time.DateOnly)
}

func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

func colours(yellowFirst bool) string {
	if yellowFirst {
		return "yellow-red"
	}
	return "red-gold"
}
