package views

import (
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/engine/review"
	"fourinarow/engine/solver"
)

// In lostByZugzwang, Red blunders with disc 23.
const lostByZugzwang = "4453444347553335575773227722"

// reviewedAt is a finished review at a step, with every reason found.
func reviewedAt(t *testing.T, moves string, start, at int) ReviewData {
	t.Helper()
	game, err := engine.Parse(moves)
	require.NoError(t, err)
	r, s := review.New(game, start), solver.New(solver.Options{TableBytes: 1 << 20})
	require.NoError(t, r.Advance(t.Context(), s))
	for _, seat := range []engine.Seat{engine.First, engine.Second} {
		require.NoError(t, r.FindStory(t.Context(), s, seat))
	}
	for index := range game.Len() {
		require.NoError(t, r.Explain(t.Context(), s, index))
	}
	return ReviewData{Entry: player.Entry{Game: game, Start: start}, Review: r, At: at, Asked: true}
}

func resigned(t *testing.T) ReviewData {
	s := reviewedAt(t, lostByZugzwang[:23], 20, 23)
	s.Owned, s.Entry.Linked, s.Entry.Result = true, true, engine.SecondWins
	s.Linked = LinkedGame{Link: "1", Ending: match.Resignation, Friend: "Ада"}
	return s
}

var _ = exhibit(func(t *testing.T) map[string]Page {
	lost := reviewedAt(t, lostByZugzwang, 18, 23)
	with := func(change func(*ReviewData)) Page {
		s := lost
		change(&s)
		return Review(s)
	}
	return map[string]Page{
		"review, key moment":      Review(lost),
		"review, better move":     with(func(s *ReviewData) { s.Shown, s.Threats = true, true }),
		"review, start":           with(func(s *ReviewData) { s.At = 18 }),
		"review, opponent's move": with(func(s *ReviewData) { s.At = 24 }),
		"review, winner's":        with(func(s *ReviewData) { s.Side = "second" }),
		"review, own":             with(func(s *ReviewData) { s.Owned, s.Entry.Matchup.Mode = true, attempt.Computer }),
		"review, reason waits":    with(func(s *ReviewData) { s.Work = Working }),
		"review, working":         with(func(s *ReviewData) { s.Review, s.Work = review.New(s.Entry.Game, 0), Working }),
		"review, busy":            with(func(s *ReviewData) { s.Review, s.Work = review.New(s.Entry.Game, 0), Busy }),
		"review, resigned":        Review(resigned(t)),
		"review, draw":            Review(reviewedAt(t, "455715766453412323366462221472341561135777", 28, 42)),
		"review, empty":           Review(reviewedAt(t, "", 0, 0)),
	}
})

func TestAResignedGameSaysSoAndLeadsBackToItsMatch(t *testing.T) {
	page := draw(t, English(), Review(resigned(t)))
	assert.Contains(t, page.Find("#ending").Text(), "How you lost")
	assert.Contains(t, page.Find("#ending").Text(), "resigned")
	assert.Equal(t, "/m/1", page.Find("#match").AttrOr("href", ""))
	assert.Zero(t, page.Find("[data-ending]").Length())
}

func TestTheOpponentsMovesAreToldToThePlayer(t *testing.T) {
	s := reviewedAt(t, lostByZugzwang, 18, 23)
	assert.Contains(t, draw(t, English(), Review(s)).Find("#why").Text(), "you will run out of safe moves")
	s.Side = "second"
	assert.Contains(t, draw(t, English(), Review(s)).Find("#why").Text(), "Red will run out of safe moves, and have to play under your")
}

func TestAWinOpensOnTheMoveThatWonItAndNamesTheDangerSurvived(t *testing.T) {
	d := reviewedAt(t, "4444435555332211667", 14, 19) // Gold misses a win in column 5 with disc 18
	d.Side, d.Asked = "first", false
	require.True(t, d.Settle())
	page := draw(t, English(), Review(d))
	assert.Contains(t, page.Find("#verdict").Text(), "The move that won it")
	assert.Equal(t, "19", page.Find("[aria-current=step]").AttrOr("data-move", ""))
	assert.Regexp(t, `After your move 1[57], Gold could have won`, page.Find("#course").Text())
}

func TestAReviewThatIsUnderWayNamesTheAnimalThatWon(t *testing.T) {
	game, err := engine.Parse(lostByZugzwang)
	require.NoError(t, err)
	dragon := engine.Perfect
	d := ReviewData{Entry: player.Entry{Game: game}, Review: review.New(game, 0), At: game.Len(), Side: "first", Against: &dragon, Work: Working}
	assert.Contains(t, draw(t, English(), Review(d)).Find(".turn").Text(), "Dragon wins")
}

func TestABestMoveInALostPositionIsNoSuccess(t *testing.T) {
	page := draw(t, English(), Review(reviewedAt(t, lostByZugzwang, 18, 25)))
	assert.Equal(t, "best", page.Find("#move-25").AttrOr("data-label", ""))
	assert.Equal(t, "defence own", page.Find("#move-25").AttrOr("class", ""))
	assert.Contains(t, page.Find("#verdict").Text(), "The longest defence")
}

func TestALineIsDrawnAFewDiscsAtATime(t *testing.T) {
	s := reviewedAt(t, lostByZugzwang, 18, 23)
	s.Shown = true
	page := draw(t, English(), Review(s))
	numbers := page.Find("[data-frame]").Map(func(_ int, frame *goquery.Selection) string { return frame.Find("text").Text() })
	assert.Equal(t, []string{"1", "2345", "6789", "10"}, numbers)
	assert.Len(t, page.Find("[data-line]").AttrOr("data-line", ""), 10)
	assert.Equal(t, 1, page.Find("[data-frame='3'] .four").Length())
	assert.Regexp(t, `^Gold in column \d · Gold wins$`, page.Find(".line-steps input").Last().AttrOr("aria-label", ""))
}

func TestThreatsAreToldApartByShapeAndSpoken(t *testing.T) {
	page := draw(t, English(), Review(reviewedAt(t, lostByZugzwang, 18, 23)))
	shapes := map[string]string{}
	page.Find(".stage .all-threats .threat").Each(func(_ int, mark *goquery.Selection) {
		shapes[mark.AttrOr("transform", "")[:15]] = mark.Children().First().AttrOr("d", "")
	})
	assert.Equal(t, shapes["translate(2 -4)"], shapes["translate(6 -2)"])
	assert.Equal(t, shapes["translate(2 -5)"], shapes["translate(6 -3)"])
	assert.NotEqual(t, shapes["translate(2 -4)"], shapes["translate(2 -5)"])
	assert.Contains(t, page.Find("#threat-key").Text(), "Gold wins in column 2, row 4.")
}

// adviceAt is the reason that Show me gives for one of the first seat's moves.
func adviceAt(t *testing.T, moves string, start, at int) string {
	d := reviewedAt(t, moves, start, at)
	d.Side, d.Shown = "first", true
	page := draw(t, English(), Review(d))
	assert.Contains(t, page.Find("#verdict").Text(), "Better: column")
	return page.Find("#why").Text()
}

func TestAdviceIsNotCreditedWithALineThatTheMoveBlocksToo(t *testing.T) {
	assert.NotContains(t, adviceAt(t, "347575455164517771122343233445137166", 18, 21), "takes a cell")
}

func TestAdviceIsNotPraisedForFewerLinesThanTheMoveHas(t *testing.T) {
	assert.NotContains(t, adviceAt(t, "365444545536453345331722771117177122", 4, 5), "ways to make four")
}
