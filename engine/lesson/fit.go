package lesson

import "fourinarow/engine/fact"

var (
	// byIdea is the ideas that have a lesson of their own, apart from that of their kind.
	byIdea = map[fact.Idea]Name{
		fact.OpenThree: OpenThree, fact.MissedOpenThree: OpenThree,
		fact.StopsOpenThree: StopOpenThree, fact.AllowedOpenThree: StopOpenThree,
		fact.KeepsClear: UnderThreat, fact.PlayedUnder: UnderThreat,
		fact.StopsTwoThreats: DoubleThreat, fact.StopsStacked: StackedThreats, fact.StopsRun: ForcingRuns,
		fact.LeftCell: Centre, // which teaches to count the lines through a cell
	}
	byKind = map[fact.Kind]Name{
		fact.Wins: FourInARow, fact.Blocks: Blocking, fact.Double: DoubleThreat, fact.Stacked: StackedThreats,
		fact.Forcing: ForcingRuns, fact.Threat: OddAndEven, fact.Spoils: OddAndEven, fact.Waits: Zugzwang, fact.Opening: Centre,
	}
)

// ForReason is the lesson that teaches a move's idea, or how to avoid its fault. A deep reason has none.
func ForReason(r fact.Reason) (name Name, ok bool) {
	if name, ok = byIdea[r.Idea]; !ok {
		name, ok = byKind[r.Kind()]
	}
	return name, ok
}
