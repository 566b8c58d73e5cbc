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
	MissedWin         Idea = "missed-win"
	MissedBlock       Idea = "missed-block"
	PlayedUnder       Idea = "played-under"
	AllowedOpenThree  Idea = "allowed-open-three"
	AllowedTwoThreats Idea = "allowed-two-threats"
	AllowedStacked    Idea = "allowed-stacked"
	AllowedRun        Idea = "allowed-run"
	AllowedThreat     Idea = "allowed-threat"
	AllowedZugzwang   Idea = "allowed-zugzwang"
	WastedThreat      Idea = "wasted-threat"
	MissedOpenThree   Idea = "missed-open-three"
	MissedTwoThreats  Idea = "missed-two-threats"
	MissedStacked     Idea = "missed-stacked"
	MissedRun         Idea = "missed-run"
	MissedThreat      Idea = "missed-threat"
	MissedZugzwang    Idea = "missed-zugzwang"
	LeftCentre        Idea = "left-centre"
	DeepFault         Idea = "deep-fault"
)

// whose tells the mover's threats from the opponent's.
type whose bool

const own, theirs whose = true, false

type meaning struct {
	kind    Kind
	threats whose
	message catalogue.Message
}

func (i Idea) meaning() meaning { return cmp.Or(merits[i], faults[i]) }

var merits = map[Idea]meaning{
	CompletesFour:   {Wins, own, catalogue.Say("reason.completes-four")},
	BlocksFour:      {Blocks, theirs, catalogue.Say("reason.blocks-four")},
	BlocksOneOfTwo:  {Blocks, theirs, catalogue.Say("reason.blocks-one-of-two")},
	BlocksInVain:    {Blocks, theirs, catalogue.Say("reason.blocks-in-vain")},
	OpenThree:       {Double, own, catalogue.Say("reason.open-three")},
	TwoThreats:      {Double, own, catalogue.Say("reason.two-threats")},
	StackedNow:      {Stacked, own, catalogue.Say("reason.stacked-now")},
	StackedLater:    {Stacked, own, catalogue.Say("reason.stacked-later")},
	Climbs:          {Stacked, own, catalogue.Say("reason.climbs")},
	Run:             {Forcing, own, catalogue.Say("reason.run")},
	RunToThreat:     {Forcing, own, catalogue.Say("reason.run-to-threat")},
	StopsOpenThree:  {Prevents, theirs, catalogue.Say("reason.stops-open-three")},
	StopsTwoThreats: {Prevents, theirs, catalogue.Say("reason.stops-two-threats")},
	StopsStacked:    {Prevents, theirs, catalogue.Say("reason.stops-stacked")},
	StopsRun:        {Prevents, theirs, catalogue.Say("reason.stops-run")},
	Sidesteps:       {Prevents, theirs, catalogue.Say("reason.sidesteps")},
	WinningThreat:   {Threat, own, catalogue.Say("reason.winning-threat")},
	HoldingThreat:   {Threat, own, catalogue.Say("reason.holding-threat")},
	Spoiler:         {Spoils, theirs, catalogue.Say("reason.spoiler")},
	EarlySpoiler:    {Spoils, theirs, catalogue.Say("reason.early-spoiler")},
	Zugzwang:        {Waits, own, catalogue.Say("reason.zugzwang")},
	Rests:           {Waits, own, catalogue.Say("reason.rests")},
	KeepsClear:      {Waits, theirs, catalogue.Say("reason.keeps-clear")},
	KeepsThreat:     {Waits, own, catalogue.Say("reason.keeps-threat")},
	HoldsOut:        {Waits, theirs, catalogue.Say("reason.holds-out")},
	TakesCentre:     {Opening, own, catalogue.Say("reason.takes-centre")},
	OpensLines:      {Opening, own, catalogue.Say("reason.opens-lines")},
	ShutsLines:      {Opening, theirs, catalogue.Say("reason.shuts-lines")},
	OnlyColumn:      {Deep, own, catalogue.Say("reason.only-column")},
	Doomed:          {Deep, theirs, catalogue.Say("reason.doomed")},
	JoinsFour:       {Deep, own, catalogue.Say("reason.joins-four")},
	TooDeep:         {Deep, own, catalogue.Say("reason.too-deep")},
}

var faults = map[Idea]meaning{
	MissedWin:         {Wins, own, catalogue.Say("reason.missed-win")},
	MissedBlock:       {Blocks, theirs, catalogue.Say("reason.missed-block")},
	PlayedUnder:       {Waits, theirs, catalogue.Say("reason.played-under")},
	AllowedOpenThree:  {Double, theirs, catalogue.Say("reason.allowed-open-three")},
	AllowedTwoThreats: {Double, theirs, catalogue.Say("reason.allowed-two-threats")},
	AllowedStacked:    {Stacked, theirs, catalogue.Say("reason.allowed-stacked")},
	AllowedRun:        {Forcing, theirs, catalogue.Say("reason.allowed-run")},
	AllowedThreat:     {Threat, theirs, catalogue.Say("reason.allowed-threat")},
	AllowedZugzwang:   {Waits, theirs, catalogue.Say("reason.allowed-zugzwang")},
	WastedThreat:      {Waits, own, catalogue.Say("reason.wasted-threat")},
	MissedOpenThree:   {Double, own, catalogue.Say("reason.missed-open-three")},
	MissedTwoThreats:  {Double, own, catalogue.Say("reason.missed-two-threats")},
	MissedStacked:     {Stacked, own, catalogue.Say("reason.missed-stacked")},
	MissedRun:         {Forcing, own, catalogue.Say("reason.missed-run")},
	MissedThreat:      {Threat, own, catalogue.Say("reason.missed-threat")},
	MissedZugzwang:    {Waits, own, catalogue.Say("reason.missed-zugzwang")},
	LeftCentre:        {Opening, own, catalogue.Say("reason.left-centre")},
	DeepFault:         {Deep, own, catalogue.Say("reason.deep-fault")},
}
