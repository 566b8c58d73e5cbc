package views

import (
	"net/url"

	"fourinarow/engine/attempt"
)

// ShowsRound reports whether a form can have been drawn for the attempt since its last decision, after which
// only replies are added. One that does not say what it showed, as release 1's do not, can.
func ShowsRound(form url.Values, a attempt.Attempt) bool {
	matchup, game, ok := ReadShown(form)
	return !ok || matchup.Get("mode") == a.Matchup.Mode.String() && game.Len() <= a.Cursor && game == a.Line.Prefix(game.Len())
}
