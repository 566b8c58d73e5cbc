package db

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"time"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/player"
)

// The types here store a field that has no SQL form of its own.
// Each serves both as an argument and as the destination of a scan.

func scanned[T any](src any) (T, error) {
	value, ok := src.(T)
	if !ok {
		return value, fmt.Errorf("found a %T, expected a %T", src, value)
	}
	return value, nil
}

// micros stores a time as microseconds since 1970, and the zero time as 0.
type micros struct{ time *time.Time }

func toMicros(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMicro()
}

func (m micros) Value() (driver.Value, error) { return toMicros(*m.time), nil }

func (m micros) Scan(src any) error {
	n, err := scanned[int64](src)
	if *m.time = (time.Time{}); n != 0 {
		*m.time = time.UnixMicro(n)
	}
	return err
}

// bits stores 64 bits in SQLite's signed integer.
type bits struct{ n *uint64 }

func (b bits) Value() (driver.Value, error) { return int64(*b.n), nil }

func (b bits) Scan(src any) error {
	n, err := scanned[int64](src)
	*b.n = uint64(n)
	return err
}

// moves stores a game as its columns.
type moves struct{ game *engine.Game }

func (m moves) Value() (driver.Value, error) { return m.game.String(), nil }

func (m moves) Scan(src any) error {
	text, err := scanned[string](src)
	if err == nil {
		*m.game, err = engine.Parse(text)
	}
	return err
}

// reason stores one of the coach's reasons, and none as empty text.
type reason struct{ fact *fact.Reason }

func (r reason) Value() (driver.Value, error) {
	text, err := r.fact.MarshalText()
	return string(text), err
}

func (r reason) Scan(src any) error {
	text, err := scanned[string](src)
	if err != nil {
		return err
	}
	return r.fact.UnmarshalText([]byte(text))
}

// counters stores stats as a JSON object of the counts that are not 0.
type counters struct{ stats *player.Stats }

// counterNames is in the order of [counters.fields]. The names are stored, so they never change.
var counterNames = func() []string {
	names := []string{"local-first", "local-second", "local-draws"}
	for o := range engine.Opponent(engine.Rungs) {
		opponent := o.String()
		if !o.IsLevel() {
			opponent = fmt.Sprint("opponent-", int(o)) // by its value: its rung may change
		}
		for _, kind := range []string{"wins", "losses", "draws", "practice-wins", "streak", "best-streak"} {
			names = append(names, opponent+"-"+kind)
		}
	}
	return names
}()

func (c counters) fields() []*int {
	local := &c.stats.Local
	fields := append(make([]*int, 0, len(counterNames)), &local.First, &local.Second, &local.Draws)
	for i := range c.stats.Computer {
		r := &c.stats.Computer[i]
		fields = append(fields, &r.Wins, &r.Losses, &r.Draws, &r.PracticeWins, &r.Streak, &r.BestStreak)
	}
	return fields
}

func (c counters) Value() (driver.Value, error) {
	counts := map[string]int{}
	for i, count := range c.fields() {
		if *count != 0 {
			counts[counterNames[i]] = *count
		}
	}
	text, err := json.Marshal(counts)
	return string(text), err
}

func (c counters) Scan(src any) error {
	text, err := scanned[string](src)
	if err != nil {
		return err
	}
	var counts map[string]int
	err = json.Unmarshal([]byte(text), &counts)
	for i, count := range c.fields() {
		*count = counts[counterNames[i]]
	}
	return err
}
