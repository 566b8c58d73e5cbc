package fact

import (
	"cmp"

	"fourinarow/engine/catalogue"
)

// Kind is a family of reasons. The values are written into pages, so they never change.
type Kind string

// The kinds, in the order in which the coach looks for them. A fault has the kind of what it allowed or missed.
const (
	Wins     Kind = "wins"     // completes four
	Blocks   Kind = "blocks"   // stops the opponent's four
	Double   Kind = "double"   // makes an open three, or two other threats at once
	Stacked  Kind = "stacked"  // wins with one threat directly above another
	Forcing  Kind = "forcing"  // starts a run of threats that wins by force
	Prevents Kind = "prevents" // stops the opponent from doing one of the last three
	Threat   Kind = "threat"   // makes a standing threat that the line uses
	Spoils   Kind = "spoils"   // takes the cell with which the opponent would make such a threat
	Waits    Kind = "waits"    // keeps a zugzwang, or stays out from under a threat
	Opening  Kind = "opening"  // serves the centre, or the lines that are still open
	Deep     Kind = "deep"     // none of these
)

// Idea is one case of a kind, with a sentence of its own. The values are stored, so they never change.
//
// A new idea is a constant and a row of a table here, a sentence in the
// catalogue's reasons.toml, and a finder in package review.
type Idea string

// Kind is empty for an unknown idea.
func (i Idea) Kind() Kind { return i.meaning().kind }

// Faults reports whether the idea says what is wrong with a move.
func (i Idea) Faults() bool { return faults[i].kind != "" }

// What a best move does.
const (
	CompletesFour   Idea = "completes-four"
	BlocksFour      Idea = "blocks-four"
	BlocksOneOfTwo  Idea = "blocks-one-of-two"
	BlocksInVain    Idea = "blocks-in-vain"
	OpenThree       Idea = "open-three"
	TwoThreats      Idea = "two-threats"
	StackedNow      Idea = "stacked-now"
	StackedLater    Idea = "stacked-later"
	Climbs          Idea = "climbs"
	Run             Idea = "run"
	RunToThreat     Idea = "run-to-threat"
	StopsOpenThree  Idea = "stops-open-three"
	StopsTwoThreats Idea = "stops-two-threats"
	StopsStacked    Idea = "stops-stacked"
	StopsRun        Idea = "stops-run"
	Sidesteps       Idea = "sidesteps"
	WinningThreat   Idea = "winning-threat"
	HoldingThreat   Idea = "holding-threat"
	Spoiler         Idea = "spoiler"
	EarlySpoiler    Idea = "early-spoiler"
	Zugzwang        Idea = "zugzwang"
	Rests           Idea = "rests"
	KeepsClear      Idea = "keeps-clear"
	KeepsThreat     Idea = "keeps-threat"
	HoldsOut        Idea = "holds-out"
	TakesCentre     Idea = "takes-centre"
	OpensLines      Idea = "opens-lines"
	ShutsLines      Idea = "shuts-lines"
	OnlyColumn      Idea = "only-column"
	Doomed          Idea = "doomed"
	JoinsFour       Idea = "joins-four"
	TooDeep         Idea = "too-deep"
)

// What a worse move allowed or missed.
const (
	MissedWin          Idea = "missed-win"
	MissedBlock        Idea = "missed-block"
	PlayedUnder        Idea = "played-under"
	AllowedOpenThree   Idea = "allowed-open-three"
	AllowedTwoThreats  Idea = "allowed-two-threats"
	AllowedDoubleLater Idea = "allowed-double-later"
	AllowedStacked     Idea = "allowed-stacked"
	AllowedClimb       Idea = "allowed-climb"
	AllowedRun         Idea = "allowed-run"
	AllowedThreat      Idea = "allowed-threat"
	AllowedZugzwang    Idea = "allowed-zugzwang"
	WastedThreat       Idea = "wasted-threat"
	PutOff             Idea = "put-off"
	MissedOpenThree    Idea = "missed-open-three"
	MissedTwoThreats   Idea = "missed-two-threats"
	MissedStacked      Idea = "missed-stacked"
	MissedRun          Idea = "missed-run"
	MissedThreat       Idea = "missed-threat"
	MissedZugzwang     Idea = "missed-zugzwang"
	LeftCentre         Idea = "left-centre"
	LeftCell           Idea = "left-cell"
	DeepFault          Idea = "deep-fault"
)

// whose tells the mover's threats from the opponent's.
type whose bool

const own, theirs whose = true, false

type meaning struct {
	kind    Kind
	threats whose
	message catalogue.Message
	against catalogue.Message // as it is said to the mover's opponent
}

// same stands for a message that suits the opponent as it is.
var same catalogue.Message

func (i Idea) meaning() meaning { return cmp.Or(merits[i], faults[i]) }

var merits = map[Idea]meaning{
	CompletesFour:   {Wins, own, catalogue.Say("reason.completes-four"), same},
	BlocksFour:      {Blocks, theirs, catalogue.Say("reason.blocks-four"), catalogue.Say("reason.blocks-four.against")},
	BlocksOneOfTwo:  {Blocks, theirs, catalogue.Say("reason.blocks-one-of-two"), catalogue.Say("reason.blocks-one-of-two.against")},
	BlocksInVain:    {Blocks, theirs, catalogue.Say("reason.blocks-in-vain"), catalogue.Say("reason.blocks-in-vain.against")},
	OpenThree:       {Double, own, catalogue.Say("reason.open-three"), catalogue.Say("reason.open-three.against")},
	TwoThreats:      {Double, own, catalogue.Say("reason.two-threats"), catalogue.Say("reason.two-threats.against")},
	StackedNow:      {Stacked, own, catalogue.Say("reason.stacked-now"), catalogue.Say("reason.stacked-now.against")},
	StackedLater:    {Stacked, own, catalogue.Say("reason.stacked-later"), catalogue.Say("reason.stacked-later.against")},
	Climbs:          {Stacked, own, catalogue.Say("reason.climbs"), catalogue.Say("reason.climbs.against")},
	Run:             {Forcing, own, catalogue.Say("reason.run"), catalogue.Say("reason.run.against")},
	RunToThreat:     {Forcing, own, catalogue.Say("reason.run-to-threat"), catalogue.Say("reason.run-to-threat.against")},
	StopsOpenThree:  {Prevents, theirs, catalogue.Say("reason.stops-open-three"), catalogue.Say("reason.stops-open-three.against")},
	StopsTwoThreats: {Prevents, theirs, catalogue.Say("reason.stops-two-threats"), catalogue.Say("reason.stops-two-threats.against")},
	StopsStacked:    {Prevents, theirs, catalogue.Say("reason.stops-stacked"), catalogue.Say("reason.stops-stacked.against")},
	StopsRun:        {Prevents, theirs, catalogue.Say("reason.stops-run"), catalogue.Say("reason.stops-run.against")},
	Sidesteps:       {Prevents, theirs, catalogue.Say("reason.sidesteps"), catalogue.Say("reason.sidesteps.against")},
	WinningThreat:   {Threat, own, catalogue.Say("reason.winning-threat"), same},
	HoldingThreat:   {Threat, own, catalogue.Say("reason.holding-threat"), catalogue.Say("reason.holding-threat.against")},
	Spoiler:         {Spoils, theirs, catalogue.Say("reason.spoiler"), catalogue.Say("reason.spoiler.against")},
	EarlySpoiler:    {Spoils, theirs, catalogue.Say("reason.early-spoiler"), catalogue.Say("reason.early-spoiler.against")},
	Zugzwang:        {Waits, own, catalogue.Say("reason.zugzwang"), catalogue.Say("reason.zugzwang.against")},
	Rests:           {Waits, own, catalogue.Say("reason.rests"), same},
	KeepsClear:      {Waits, theirs, catalogue.Say("reason.keeps-clear"), catalogue.Say("reason.keeps-clear.against")},
	KeepsThreat:     {Waits, own, catalogue.Say("reason.keeps-threat"), catalogue.Say("reason.keeps-threat.against")},
	HoldsOut:        {Waits, theirs, catalogue.Say("reason.holds-out"), catalogue.Say("reason.holds-out.against")},
	TakesCentre:     {Opening, own, catalogue.Say("reason.takes-centre"), same},
	OpensLines:      {Opening, own, catalogue.Say("reason.opens-lines"), same},
	ShutsLines:      {Opening, theirs, catalogue.Say("reason.shuts-lines"), catalogue.Say("reason.shuts-lines.against")},
	OnlyColumn:      {Deep, own, catalogue.Say("reason.only-column"), same},
	Doomed:          {Deep, theirs, catalogue.Say("reason.doomed"), catalogue.Say("reason.doomed.against")},
	JoinsFour:       {Deep, own, catalogue.Say("reason.joins-four"), same},
	TooDeep:         {Deep, own, catalogue.Say("reason.too-deep"), same},
}

var faults = map[Idea]meaning{
	MissedWin:          {Wins, own, catalogue.Say("reason.missed-win"), catalogue.Say("reason.missed-win.against")},
	MissedBlock:        {Blocks, theirs, catalogue.Say("reason.missed-block"), catalogue.Say("reason.missed-block.against")},
	PlayedUnder:        {Waits, theirs, catalogue.Say("reason.played-under"), catalogue.Say("reason.played-under.against")},
	AllowedOpenThree:   {Double, theirs, catalogue.Say("reason.allowed-open-three"), catalogue.Say("reason.allowed-open-three.against")},
	AllowedTwoThreats:  {Double, theirs, catalogue.Say("reason.allowed-two-threats"), catalogue.Say("reason.allowed-two-threats.against")},
	AllowedDoubleLater: {Double, theirs, catalogue.Say("reason.allowed-double-later"), catalogue.Say("reason.allowed-double-later.against")},
	AllowedStacked:     {Stacked, theirs, catalogue.Say("reason.allowed-stacked"), catalogue.Say("reason.allowed-stacked.against")},
	AllowedClimb:       {Stacked, theirs, catalogue.Say("reason.allowed-climb"), catalogue.Say("reason.allowed-climb.against")},
	AllowedRun:         {Forcing, theirs, catalogue.Say("reason.allowed-run"), catalogue.Say("reason.allowed-run.against")},
	AllowedThreat:      {Threat, theirs, catalogue.Say("reason.allowed-threat"), catalogue.Say("reason.allowed-threat.against")},
	AllowedZugzwang:    {Waits, theirs, catalogue.Say("reason.allowed-zugzwang"), catalogue.Say("reason.allowed-zugzwang.against")},
	WastedThreat:       {Waits, own, catalogue.Say("reason.wasted-threat"), catalogue.Say("reason.wasted-threat.against")},
	PutOff:             {Prevents, theirs, catalogue.Say("reason.put-off"), catalogue.Say("reason.put-off.against")},
	MissedOpenThree:    {Double, own, catalogue.Say("reason.missed-open-three"), catalogue.Say("reason.missed-open-three.against")},
	MissedTwoThreats:   {Double, own, catalogue.Say("reason.missed-two-threats"), catalogue.Say("reason.missed-two-threats.against")},
	MissedStacked:      {Stacked, own, catalogue.Say("reason.missed-stacked"), catalogue.Say("reason.missed-stacked.against")},
	MissedRun:          {Forcing, own, catalogue.Say("reason.missed-run"), catalogue.Say("reason.missed-run.against")},
	MissedThreat:       {Threat, own, catalogue.Say("reason.missed-threat"), catalogue.Say("reason.missed-threat.against")},
	MissedZugzwang:     {Waits, own, catalogue.Say("reason.missed-zugzwang"), catalogue.Say("reason.missed-zugzwang.against")},
	LeftCentre:         {Opening, own, catalogue.Say("reason.left-centre"), same},
	LeftCell:           {Spoils, theirs, catalogue.Say("reason.left-cell"), catalogue.Say("reason.left-cell.against")},
	DeepFault:          {Deep, own, catalogue.Say("reason.deep-fault"), same},
}
