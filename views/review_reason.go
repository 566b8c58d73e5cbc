package views

import (
	"cmp"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/fact"
	"fourinarow/views/i18n"
)

// seatNames is what the coach's sentences call each seat.
type seatNames [2]i18n.Message

// names calls both seats by their colours.
func (p palette) names() seatNames { return seatNames{p.First().Name(), p.Second().Name()} }

// names calls a seat by the name that it was given, or else by its colour.
func (b *board) names() seatNames {
	names := b.colours.names()
	for seat, name := range b.Coaching.names {
		names[seat] = cmp.Or(name, names[seat])
	}
	return names
}

// nameSeat has the coach call a seat by that name on this board.
func (b *board) nameSeat(seat engine.Seat, name i18n.Message) { b.Coaching.names[seat] = name }

// nameComputer has the coach call the computer, if it plays, by its animal.
func (b *board) nameComputer(m attempt.Matchup) {
	if m.Mode == attempt.Computer {
		b.nameSeat(m.Side.Other(), rung{m.Opponent()}.Name())
	}
}

// reasonSentences has each idea as it is said to the mover and, where that differs, to the mover's opponent.
// A fault's never names a better column. A best move's suits any reader.
var reasonSentences = map[fact.Idea]struct{ mover, against i18n.Message }{
	fact.CompletesFour:       {mover: i18n.Say("reason.completes-four")},
	fact.BlocksFour:          {mover: i18n.Say("reason.blocks-four"), against: i18n.Say("reason.blocks-four.against")},
	fact.BlocksOneOfTwo:      {mover: i18n.Say("reason.blocks-one-of-two"), against: i18n.Say("reason.blocks-one-of-two.against")},
	fact.BlocksInVain:        {mover: i18n.Say("reason.blocks-in-vain"), against: i18n.Say("reason.blocks-in-vain.against")},
	fact.OpenThree:           {mover: i18n.Say("reason.open-three"), against: i18n.Say("reason.open-three.against")},
	fact.TwoThreats:          {mover: i18n.Say("reason.two-threats"), against: i18n.Say("reason.two-threats.against")},
	fact.StackedNow:          {mover: i18n.Say("reason.stacked-now"), against: i18n.Say("reason.stacked-now.against")},
	fact.StackedLater:        {mover: i18n.Say("reason.stacked-later"), against: i18n.Say("reason.stacked-later.against")},
	fact.Climbs:              {mover: i18n.Say("reason.climbs"), against: i18n.Say("reason.climbs.against")},
	fact.Run:                 {mover: i18n.Say("reason.run"), against: i18n.Say("reason.run.against")},
	fact.RunToThreat:         {mover: i18n.Say("reason.run-to-threat"), against: i18n.Say("reason.run-to-threat.against")},
	fact.StopsOpenThree:      {mover: i18n.Say("reason.stops-open-three"), against: i18n.Say("reason.stops-open-three.against")},
	fact.StopsTwoThreats:     {mover: i18n.Say("reason.stops-two-threats"), against: i18n.Say("reason.stops-two-threats.against")},
	fact.StopsStacked:        {mover: i18n.Say("reason.stops-stacked"), against: i18n.Say("reason.stops-stacked.against")},
	fact.StopsRun:            {mover: i18n.Say("reason.stops-run"), against: i18n.Say("reason.stops-run.against")},
	fact.Sidesteps:           {mover: i18n.Say("reason.sidesteps"), against: i18n.Say("reason.sidesteps.against")},
	fact.WinningThreat:       {mover: i18n.Say("reason.winning-threat")},
	fact.HoldingThreat:       {mover: i18n.Say("reason.holding-threat"), against: i18n.Say("reason.holding-threat.against")},
	fact.Spoiler:             {mover: i18n.Say("reason.spoiler"), against: i18n.Say("reason.spoiler.against")},
	fact.EarlySpoiler:        {mover: i18n.Say("reason.early-spoiler"), against: i18n.Say("reason.early-spoiler.against")},
	fact.Zugzwang:            {mover: i18n.Say("reason.zugzwang"), against: i18n.Say("reason.zugzwang.against")},
	fact.Rests:               {mover: i18n.Say("reason.rests")},
	fact.KeepsClear:          {mover: i18n.Say("reason.keeps-clear"), against: i18n.Say("reason.keeps-clear.against")},
	fact.KeepsThreat:         {mover: i18n.Say("reason.keeps-threat"), against: i18n.Say("reason.keeps-threat.against")},
	fact.HoldsOut:            {mover: i18n.Say("reason.holds-out"), against: i18n.Say("reason.holds-out.against")},
	fact.TakesCentre:         {mover: i18n.Say("reason.takes-centre")},
	fact.OpensLines:          {mover: i18n.Say("reason.opens-lines")},
	fact.ShutsLines:          {mover: i18n.Say("reason.shuts-lines"), against: i18n.Say("reason.shuts-lines.against")},
	fact.OnlyColumn:          {mover: i18n.Say("reason.only-column")},
	fact.AnyColumn:           {mover: i18n.Say("reason.any-column")},
	fact.Doomed:              {mover: i18n.Say("reason.doomed"), against: i18n.Say("reason.doomed.against")},
	fact.JoinsFour:           {mover: i18n.Say("reason.joins-four")},
	fact.TooDeep:             {mover: i18n.Say("reason.too-deep")},
	fact.MissedWin:           {mover: i18n.Say("reason.missed-win"), against: i18n.Say("reason.missed-win.against")},
	fact.MissedBlock:         {mover: i18n.Say("reason.missed-block"), against: i18n.Say("reason.missed-block.against")},
	fact.PlayedUnder:         {mover: i18n.Say("reason.played-under"), against: i18n.Say("reason.played-under.against")},
	fact.AllowedOpenThree:    {mover: i18n.Say("reason.allowed-open-three"), against: i18n.Say("reason.allowed-open-three.against")},
	fact.AllowedTwoThreats:   {mover: i18n.Say("reason.allowed-two-threats"), against: i18n.Say("reason.allowed-two-threats.against")},
	fact.AllowedDoubleLater:  {mover: i18n.Say("reason.allowed-double-later"), against: i18n.Say("reason.allowed-double-later.against")},
	fact.AllowedStacked:      {mover: i18n.Say("reason.allowed-stacked"), against: i18n.Say("reason.allowed-stacked.against")},
	fact.AllowedClimb:        {mover: i18n.Say("reason.allowed-climb"), against: i18n.Say("reason.allowed-climb.against")},
	fact.AllowedRun:          {mover: i18n.Say("reason.allowed-run"), against: i18n.Say("reason.allowed-run.against")},
	fact.AllowedThreat:       {mover: i18n.Say("reason.allowed-threat"), against: i18n.Say("reason.allowed-threat.against")},
	fact.AllowedZugzwang:     {mover: i18n.Say("reason.allowed-zugzwang"), against: i18n.Say("reason.allowed-zugzwang.against")},
	fact.HastenedZugzwang:    {mover: i18n.Say("reason.hastened-zugzwang"), against: i18n.Say("reason.hastened-zugzwang.against")},
	fact.WastedThreat:        {mover: i18n.Say("reason.wasted-threat"), against: i18n.Say("reason.wasted-threat.against")},
	fact.PutOff:              {mover: i18n.Say("reason.put-off"), against: i18n.Say("reason.put-off.against")},
	fact.MissedOpenThree:     {mover: i18n.Say("reason.missed-open-three"), against: i18n.Say("reason.missed-open-three.against")},
	fact.MissedTwoThreats:    {mover: i18n.Say("reason.missed-two-threats"), against: i18n.Say("reason.missed-two-threats.against")},
	fact.MissedStacked:       {mover: i18n.Say("reason.missed-stacked"), against: i18n.Say("reason.missed-stacked.against")},
	fact.MissedRun:           {mover: i18n.Say("reason.missed-run"), against: i18n.Say("reason.missed-run.against")},
	fact.MissedThreat:        {mover: i18n.Say("reason.missed-threat"), against: i18n.Say("reason.missed-threat.against")},
	fact.MissedZugzwang:      {mover: i18n.Say("reason.missed-zugzwang"), against: i18n.Say("reason.missed-zugzwang.against")},
	fact.MissedDoubleLater:   {mover: i18n.Say("reason.missed-double-later"), against: i18n.Say("reason.missed-double-later.against")},
	fact.MissedHoldingThreat: {mover: i18n.Say("reason.missed-holding-threat"), against: i18n.Say("reason.missed-holding-threat.against")},
	fact.MissedSpoiler:       {mover: i18n.Say("reason.missed-spoiler"), against: i18n.Say("reason.missed-spoiler.against")},
	fact.OpenedCell:          {mover: i18n.Say("reason.opened-cell"), against: i18n.Say("reason.opened-cell.against")},
	fact.LeftCentre:          {mover: i18n.Say("reason.left-centre")},
	fact.LeftCell:            {mover: i18n.Say("reason.left-cell"), against: i18n.Say("reason.left-cell.against")},
	fact.DeepFault:           {mover: i18n.Say("reason.deep-fault")},
}

// reason is why a move is good or bad, in a sentence or two.
func (n seatNames) reason(r fact.Reason) i18n.Message {
	return n.fill(reasonSentences[r.Idea].mover, r, r.Seat)
}

// reasonAgainst is the reason as it is said to the player against whom the move is made.
func (n seatNames) reasonAgainst(r fact.Reason) i18n.Message {
	return n.fill(cmp.Or(reasonSentences[r.Idea].against, reasonSentences[r.Idea].mover), r, r.Seat.Other())
}

func (n seatNames) fill(m i18n.Message, r fact.Reason, reader engine.Seat) i18n.Message {
	if m.Empty() {
		return m
	}
	m = inCell(m, r.Spot).Number("Column", int(r.Column)).Part("Mover", n[r.Seat]).Part("Other", n[r.Seat.Other()])
	if r.Count > 0 {
		m = m.Count(r.Count)
	}
	if namesRow(r) {
		return i18n.Sentences(m, n.parity(r.Spot.Row, r.Owner(), r.Owner() == reader))
	}
	return m
}

// inCell gives a message the cell that it names.
func inCell(m i18n.Message, spot engine.Cell) i18n.Message {
	return m.Number("SpotColumn", int(spot.Column)).Number("SpotRow", spot.Row)
}

// namesRow reports whether the reason's sentence names the row of a threat that wins.
func namesRow(r fact.Reason) bool {
	return r.Idea == fact.WinningThreat || r.Idea == fact.AllowedThreat
}

// parity says that the row of a threat that wins serves its owner, or nothing if it does not.
// The owner is not told their own name.
func (n seatNames) parity(row int, owner engine.Seat, toOwner bool) i18n.Message {
	switch {
	case fact.Serves(row) != owner:
		return i18n.Message{}
	case toOwner:
		return bySeat(owner, i18n.Say("reason.row.odd.own"), i18n.Say("reason.row.even.own"))
	default:
		return bySeat(owner, i18n.Say("reason.row.odd"), i18n.Say("reason.row.even")).Part("Served", n[owner])
	}
}

// outlook tells the player who makes a best move how its line ends. It is empty if the line ends at
// once, and for a loss in theory that would only dishearten someone who has to block or has just begun.
func (n seatNames) outlook(r fact.Reason) i18n.Message {
	switch wins := r.Result == engine.Win(r.Seat); {
	case r.Line.Len() <= 2 && r.Result != engine.Draw, r.Line.Len() <= 1:
		return i18n.Message{}
	case r.Result == engine.Draw:
		return i18n.Say("reason.outlook.draw")
	case wins && r.Distance() <= fact.Near:
		return i18n.Say("reason.outlook.win").Count(r.Distance())
	case wins:
		return i18n.Say("reason.outlook.far-win").Count(r.Distance())
	case r.Distance() <= fact.Near:
		return i18n.Say("reason.outlook.loss").Count(r.Distance()).Part("Other", n[r.Seat.Other()])
	case r.Kind() == fact.Blocks || r.Kind() == fact.Opening:
		return i18n.Message{}
	default:
		return i18n.Say("reason.outlook.far-loss")
	}
}

// hint is a best move as it is told to the player who asked for it.
func (n seatNames) hint(r fact.Reason) i18n.Message { return i18n.Sentences(n.reason(r), n.outlook(r)) }
