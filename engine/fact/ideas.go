package fact

import (
	"cmp"

	"fourinarow/views/i18n"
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
	message i18n.Message
	against i18n.Message // as it is said to the mover's opponent
}

// same stands for a message that suits the opponent as it is.
var same i18n.Message

func (i Idea) meaning() meaning { return cmp.Or(merits[i], faults[i]) }

var merits = map[Idea]meaning{
	CompletesFour:   {Wins, own, i18n.Say("reason.completes-four"), same},
	BlocksFour:      {Blocks, theirs, i18n.Say("reason.blocks-four"), i18n.Say("reason.blocks-four.against")},
	BlocksOneOfTwo:  {Blocks, theirs, i18n.Say("reason.blocks-one-of-two"), i18n.Say("reason.blocks-one-of-two.against")},
	BlocksInVain:    {Blocks, theirs, i18n.Say("reason.blocks-in-vain"), i18n.Say("reason.blocks-in-vain.against")},
	OpenThree:       {Double, own, i18n.Say("reason.open-three"), i18n.Say("reason.open-three.against")},
	TwoThreats:      {Double, own, i18n.Say("reason.two-threats"), i18n.Say("reason.two-threats.against")},
	StackedNow:      {Stacked, own, i18n.Say("reason.stacked-now"), i18n.Say("reason.stacked-now.against")},
	StackedLater:    {Stacked, own, i18n.Say("reason.stacked-later"), i18n.Say("reason.stacked-later.against")},
	Climbs:          {Stacked, own, i18n.Say("reason.climbs"), i18n.Say("reason.climbs.against")},
	Run:             {Forcing, own, i18n.Say("reason.run"), i18n.Say("reason.run.against")},
	RunToThreat:     {Forcing, own, i18n.Say("reason.run-to-threat"), i18n.Say("reason.run-to-threat.against")},
	StopsOpenThree:  {Prevents, theirs, i18n.Say("reason.stops-open-three"), i18n.Say("reason.stops-open-three.against")},
	StopsTwoThreats: {Prevents, theirs, i18n.Say("reason.stops-two-threats"), i18n.Say("reason.stops-two-threats.against")},
	StopsStacked:    {Prevents, theirs, i18n.Say("reason.stops-stacked"), i18n.Say("reason.stops-stacked.against")},
	StopsRun:        {Prevents, theirs, i18n.Say("reason.stops-run"), i18n.Say("reason.stops-run.against")},
	Sidesteps:       {Prevents, theirs, i18n.Say("reason.sidesteps"), i18n.Say("reason.sidesteps.against")},
	WinningThreat:   {Threat, own, i18n.Say("reason.winning-threat"), same},
	HoldingThreat:   {Threat, own, i18n.Say("reason.holding-threat"), i18n.Say("reason.holding-threat.against")},
	Spoiler:         {Spoils, theirs, i18n.Say("reason.spoiler"), i18n.Say("reason.spoiler.against")},
	EarlySpoiler:    {Spoils, theirs, i18n.Say("reason.early-spoiler"), i18n.Say("reason.early-spoiler.against")},
	Zugzwang:        {Waits, own, i18n.Say("reason.zugzwang"), i18n.Say("reason.zugzwang.against")},
	Rests:           {Waits, own, i18n.Say("reason.rests"), same},
	KeepsClear:      {Waits, theirs, i18n.Say("reason.keeps-clear"), i18n.Say("reason.keeps-clear.against")},
	KeepsThreat:     {Waits, own, i18n.Say("reason.keeps-threat"), i18n.Say("reason.keeps-threat.against")},
	HoldsOut:        {Waits, theirs, i18n.Say("reason.holds-out"), i18n.Say("reason.holds-out.against")},
	TakesCentre:     {Opening, own, i18n.Say("reason.takes-centre"), same},
	OpensLines:      {Opening, own, i18n.Say("reason.opens-lines"), same},
	ShutsLines:      {Opening, theirs, i18n.Say("reason.shuts-lines"), i18n.Say("reason.shuts-lines.against")},
	OnlyColumn:      {Deep, own, i18n.Say("reason.only-column"), same},
	Doomed:          {Deep, theirs, i18n.Say("reason.doomed"), i18n.Say("reason.doomed.against")},
	JoinsFour:       {Deep, own, i18n.Say("reason.joins-four"), same},
	TooDeep:         {Deep, own, i18n.Say("reason.too-deep"), same},
}

var faults = map[Idea]meaning{
	MissedWin:          {Wins, own, i18n.Say("reason.missed-win"), i18n.Say("reason.missed-win.against")},
	MissedBlock:        {Blocks, theirs, i18n.Say("reason.missed-block"), i18n.Say("reason.missed-block.against")},
	PlayedUnder:        {Waits, theirs, i18n.Say("reason.played-under"), i18n.Say("reason.played-under.against")},
	AllowedOpenThree:   {Double, theirs, i18n.Say("reason.allowed-open-three"), i18n.Say("reason.allowed-open-three.against")},
	AllowedTwoThreats:  {Double, theirs, i18n.Say("reason.allowed-two-threats"), i18n.Say("reason.allowed-two-threats.against")},
	AllowedDoubleLater: {Double, theirs, i18n.Say("reason.allowed-double-later"), i18n.Say("reason.allowed-double-later.against")},
	AllowedStacked:     {Stacked, theirs, i18n.Say("reason.allowed-stacked"), i18n.Say("reason.allowed-stacked.against")},
	AllowedClimb:       {Stacked, theirs, i18n.Say("reason.allowed-climb"), i18n.Say("reason.allowed-climb.against")},
	AllowedRun:         {Forcing, theirs, i18n.Say("reason.allowed-run"), i18n.Say("reason.allowed-run.against")},
	AllowedThreat:      {Threat, theirs, i18n.Say("reason.allowed-threat"), i18n.Say("reason.allowed-threat.against")},
	AllowedZugzwang:    {Waits, theirs, i18n.Say("reason.allowed-zugzwang"), i18n.Say("reason.allowed-zugzwang.against")},
	WastedThreat:       {Waits, own, i18n.Say("reason.wasted-threat"), i18n.Say("reason.wasted-threat.against")},
	PutOff:             {Prevents, theirs, i18n.Say("reason.put-off"), i18n.Say("reason.put-off.against")},
	MissedOpenThree:    {Double, own, i18n.Say("reason.missed-open-three"), i18n.Say("reason.missed-open-three.against")},
	MissedTwoThreats:   {Double, own, i18n.Say("reason.missed-two-threats"), i18n.Say("reason.missed-two-threats.against")},
	MissedStacked:      {Stacked, own, i18n.Say("reason.missed-stacked"), i18n.Say("reason.missed-stacked.against")},
	MissedRun:          {Forcing, own, i18n.Say("reason.missed-run"), i18n.Say("reason.missed-run.against")},
	MissedThreat:       {Threat, own, i18n.Say("reason.missed-threat"), i18n.Say("reason.missed-threat.against")},
	MissedZugzwang:     {Waits, own, i18n.Say("reason.missed-zugzwang"), i18n.Say("reason.missed-zugzwang.against")},
	LeftCentre:         {Opening, own, i18n.Say("reason.left-centre"), same},
	LeftCell:           {Spoils, theirs, i18n.Say("reason.left-cell"), i18n.Say("reason.left-cell.against")},
	DeepFault:          {Deep, own, i18n.Say("reason.deep-fault"), same},
}
