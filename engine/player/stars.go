package player

import (
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
)

// Stars is a set of stars, combined with the bit operators.
// The values are stored, so they never change.
type Stars uint16

// The stars. Each is earned once.
const (
	FirstDisc Stars = 1 << iota
	Centre
	Block
	FirstResultWin
	BeatNormal
	BeatHard
	UnassistedWin
	ThreeWins
)

var starNames = []string{"first-disc", "centre", "block", "first-result-win", "beat-normal", "beat-hard", "unassisted-win", "three-wins"}

// Names lists the stars of the set by their stable names, such as "first-disc".
func (s Stars) Names() []string {
	names := []string{}
	for i, name := range starNames {
		if s&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

func (p *Player) awardDisc(before engine.Board, column engine.Column) {
	p.Stars |= FirstDisc
	if column == engine.Centre {
		p.Stars |= Centre
	}
	if cell, _ := before.Landing(column); before.Threats(before.Turn().Other()).Has(cell) {
		p.Stars |= Block
	}
}

func (p *Player) awardWin(win attempt.FirstResult, opponent engine.Opponent) {
	p.Stars |= FirstResultWin
	if win.Practice {
		return
	}
	p.Stars |= UnassistedWin
	switch opponent {
	case engine.Normal:
		p.Stars |= BeatNormal
	case engine.Hard:
		p.Stars |= BeatHard
	}
	p.noteWin(win.Game.String())
}

// noteWin counts an unassisted win towards [ThreeWins].
func (p *Player) noteWin(moves string) {
	if !slices.Contains(p.Wins[:], moves) {
		if free := slices.Index(p.Wins[:], ""); free >= 0 {
			p.Wins[free] = moves
		} else {
			p.Stars |= ThreeWins
		}
	}
}
