package fact

import "cmp"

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
// A new idea is a constant and a row of a table here, a finder in package review, and a sentence in package views.
type Idea string

// Kind is empty for an unknown idea.
func (i Idea) Kind() Kind { return i.traits().kind }

// IsFault reports whether the idea says what is wrong with a move.
func (i Idea) IsFault() bool { return faultIdeas[i].kind != "" }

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
	AnyColumn       Idea = "any-column"
	Doomed          Idea = "doomed"
	JoinsFour       Idea = "joins-four"
	TooDeep         Idea = "too-deep"
)

// What a worse move allowed or missed.
const (
	MissedWin           Idea = "missed-win"
	MissedBlock         Idea = "missed-block"
	PlayedUnder         Idea = "played-under"
	AllowedOpenThree    Idea = "allowed-open-three"
	AllowedTwoThreats   Idea = "allowed-two-threats"
	AllowedDoubleLater  Idea = "allowed-double-later"
	AllowedStacked      Idea = "allowed-stacked"
	AllowedClimb        Idea = "allowed-climb"
	AllowedRun          Idea = "allowed-run"
	AllowedThreat       Idea = "allowed-threat"
	AllowedZugzwang     Idea = "allowed-zugzwang"
	HastenedZugzwang    Idea = "hastened-zugzwang"
	WastedThreat        Idea = "wasted-threat"
	PutOff              Idea = "put-off"
	MissedOpenThree     Idea = "missed-open-three"
	MissedTwoThreats    Idea = "missed-two-threats"
	MissedStacked       Idea = "missed-stacked"
	MissedRun           Idea = "missed-run"
	MissedThreat        Idea = "missed-threat"
	MissedZugzwang      Idea = "missed-zugzwang"
	MissedDoubleLater   Idea = "missed-double-later"
	MissedHoldingThreat Idea = "missed-holding-threat"
	MissedSpoiler       Idea = "missed-spoiler"
	OpenedCell          Idea = "opened-cell"
	LeftCentre          Idea = "left-centre"
	LeftCell            Idea = "left-cell"
	DeepFault           Idea = "deep-fault"
)

// threatOwner tells the mover's threats from the opponent's.
type threatOwner bool

const own, theirs threatOwner = true, false

type traits struct {
	kind    Kind
	threats threatOwner
}

func (i Idea) traits() traits { return cmp.Or(bestIdeas[i], faultIdeas[i]) }

var bestIdeas = map[Idea]traits{
	CompletesFour:   {Wins, own},
	BlocksFour:      {Blocks, theirs},
	BlocksOneOfTwo:  {Blocks, theirs},
	BlocksInVain:    {Blocks, theirs},
	OpenThree:       {Double, own},
	TwoThreats:      {Double, own},
	StackedNow:      {Stacked, own},
	StackedLater:    {Stacked, own},
	Climbs:          {Stacked, own},
	Run:             {Forcing, own},
	RunToThreat:     {Forcing, own},
	StopsOpenThree:  {Prevents, theirs},
	StopsTwoThreats: {Prevents, theirs},
	StopsStacked:    {Prevents, theirs},
	StopsRun:        {Prevents, theirs},
	Sidesteps:       {Prevents, theirs},
	WinningThreat:   {Threat, own},
	HoldingThreat:   {Threat, own},
	Spoiler:         {Spoils, theirs},
	EarlySpoiler:    {Spoils, theirs},
	Zugzwang:        {Waits, own},
	Rests:           {Waits, own},
	KeepsClear:      {Waits, theirs},
	KeepsThreat:     {Waits, own},
	HoldsOut:        {Waits, theirs},
	TakesCentre:     {Opening, own},
	OpensLines:      {Opening, own},
	ShutsLines:      {Opening, theirs},
	OnlyColumn:      {Deep, own},
	AnyColumn:       {Deep, own},
	Doomed:          {Deep, theirs},
	JoinsFour:       {Deep, own},
	TooDeep:         {Deep, own},
}

var faultIdeas = map[Idea]traits{
	MissedWin:           {Wins, own},
	MissedBlock:         {Blocks, theirs},
	PlayedUnder:         {Waits, theirs},
	AllowedOpenThree:    {Double, theirs},
	AllowedTwoThreats:   {Double, theirs},
	AllowedDoubleLater:  {Double, theirs},
	AllowedStacked:      {Stacked, theirs},
	AllowedClimb:        {Stacked, theirs},
	AllowedRun:          {Forcing, theirs},
	AllowedThreat:       {Threat, theirs},
	AllowedZugzwang:     {Waits, theirs},
	HastenedZugzwang:    {Waits, theirs},
	WastedThreat:        {Waits, own},
	PutOff:              {Prevents, theirs},
	MissedOpenThree:     {Double, own},
	MissedTwoThreats:    {Double, own},
	MissedStacked:       {Stacked, own},
	MissedRun:           {Forcing, own},
	MissedThreat:        {Threat, own},
	MissedZugzwang:      {Waits, own},
	MissedDoubleLater:   {Double, own},
	MissedHoldingThreat: {Threat, own},
	MissedSpoiler:       {Spoils, theirs},
	OpenedCell:          {Spoils, theirs},
	LeftCentre:          {Opening, own},
	LeftCell:            {Spoils, theirs},
	DeepFault:           {Deep, own},
}
