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

func TestTheStorySaysWhatBecameOfTheKeyMoment(t *testing.T) {
	told := func(moves, side string) string {
		return firstMoment(t, moves, side, 18, false).Find("#why, #course").Text()
	}
	assert.Contains(t, told("44443565332126553434656531111177", "first"), "lost to a different line")
	assert.NotContains(t, told("164123444724551252452666667525777171133", "second"), "different line", "lost in the same column")
	regained := told("252464544144225622377616676171171733", "first")
	assert.Contains(t, regained, "you did lose to that line")
	assert.Contains(t, regained, "You got another chance later, but it went too.")
}

func TestTheStoryBlamesOneMoveAndDrawsItsLessonFromIt(t *testing.T) {
	opened := func(moves, side string, start int) *goquery.Selection {
		return firstMoment(t, moves, side, start, false).Find("#aside")
	}
	page := opened("252464544144225622377616676171171733", "first", 12)
	assert.Regexp(t, `(?s)at move 14\..*Move 19 is the one to learn from.*safe cells`, page.Find("#course").Text())
	assert.NotRegexp(t, `move (13|23)`, page.Find("#course").Text())
	assert.NotContains(t, page.Find("#course").Text(), "turned", "a chance came back")
	assert.Contains(t, page.Find("#habit").Text(), "What move 19 teaches: When a winning cell hangs in the air")

	page = opened("44444453673676633555536536221222121171177", "second", 14)
	assert.Contains(t, page.Find("#verdict").Text(), "Costly")
	assert.Contains(t, page.Find("#course").Text(), "Move 22 is the one to learn from. It left your chances at about 10%, where a better move gave 70%.")
	assert.NotContains(t, page.Find("#course").Text(), "move 16")
	assert.Contains(t, page.Find("#course").Text(), "The game turned there: Red could force a win")

	assert.Contains(t, opened(lostByZugzwang, "first", 18).Find("#course").Text(), "That made the win easier for Gold", "it was lost already")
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

// firstMoment is a loss's review as it opens, or after Show me.
func firstMoment(t *testing.T, moves, side string, start int, shown bool) *goquery.Document {
	d := reviewedAt(t, moves, start, len(moves))
	d.Side, d.Asked = side, false
	require.True(t, d.Settle())
	d.Shown = shown
	return draw(t, English(), Review(d))
}

func TestAKeyMomentIsExplainedByTheFourThatWon(t *testing.T) {
	const unblocked, opened = "4432443356234334666655565572217771111177", "3447445413426335577553522221327177111"
	page := firstMoment(t, unblocked, "first", 20, false)
	assert.Equal(t, "Gold has begun the marked line, and later it decided the game. You could have blocked it here.", page.Find("#why").Text())
	assert.Contains(t, page.Find("#habit").Text(), "beware of lines whose gap is in row 2, 4 or 6")
	assert.Empty(t, page.Find("[data-frame='0'] text").Text(), "best play leads elsewhere")
	assert.Equal(t, "Column 6 blocks the marked line. That line gave Gold the winning cell in column 7, row 6.",
		firstMoment(t, unblocked, "first", 20, true).Find("#why").Text())

	page = firstMoment(t, opened, "second", 24, false)
	assert.Contains(t, page.Find("#why").Text(), "Your disc let Red play right on top of it")
	assert.Contains(t, page.Find("#habit").Text(), "look at the cell just above it")
}

func TestTheStorySaysWhatBecameOfThePlayersOwnThreat(t *testing.T) {
	page := firstMoment(t, "334512345212241143324425511355677777766", "second", 18, false)
	assert.Regexp(t, `Your own winning cell in column 5, row \d could have won, but Red got to block it at move \d+\.`, page.Find("#course").Text())
}

func TestAFaultTooDeepToSeeGetsTheClueOfItsAdvice(t *testing.T) {
	page := firstMoment(t, "1543444564422551562266522711117776633", "second", 18, false)
	assert.Contains(t, page.Find("#why").Text(), "Red has a winning attack ready. How can you stop it?")
	assert.Contains(t, page.Find("#habit").Text(), "What move 20 teaches: Ask which discs your opponent could force you to block")
}

func TestAThreatThatNeverDecidedGivesWayToWhatTheAdviceDoes(t *testing.T) {
	const ownThreat, leftCell = "34432444321323413125652255556777666677711", "4553565524346443276766637747751111113322"
	page := firstMoment(t, ownThreat, "second", 20, false)
	assert.Equal(t, "You had a won position here. You missed the chance to set up a winning cell of your own, on the marked line.", page.Find("#why").Text())
	assert.Contains(t, page.Find("#habit").Text(), "Look for lines where you have two discs")
	assert.NotContains(t, firstMoment(t, ownThreat, "second", 20, true).Find("#why").Text(), "no longer wins")

	page = firstMoment(t, leftCell, "first", 12, false)
	assert.Equal(t, "You left Gold an important cell on the marked line, and Gold took it at once.", page.Find("#why").Text())
	assert.Contains(t, page.Find("#habit").Text(), "helps whoever takes it first")
}

func TestAnEarlyBlockTeachesBlockingWhateverTheEnding(t *testing.T) {
	page := firstMoment(t, "3437573347745455544533111711176666", "first", 12, false)
	assert.Equal(t, "stacked", page.Find("#ending").AttrOr("data-ending", ""))
	assert.Contains(t, page.Find("#habit").Text(), "Block them before your opponent has three discs there")
}

func TestAnOpeningMomentIsTiedToTheLossOrCounted(t *testing.T) {
	page := firstMoment(t, "33344544367355674745763672655622222", "second", 5, false)
	assert.Contains(t, page.Find("#why").Text(), "Later Red built the marked line")
	assert.NotContains(t, page.Find("#coach .note").Text(), "one more disc", "the line is still empty")

	page = firstMoment(t, "4453455435334345356777717211111722266", "second", 5, false)
	assert.NotContains(t, page.Find("#habit").Text(), "just above it", "the advice lies under the same line")
}

func TestAMissedThreatTeachesTheRowsThatServeThePlayer(t *testing.T) {
	page := firstMoment(t, "44445333537634717714322552217721211655", "first", 20, false)
	assert.Contains(t, page.Find("#habit").Text(), "When you go first, look for a line with two of your discs and a gap in row 3 or 5")
}

func TestTheKeyTellsAThreatThatStandsFromOneToCome(t *testing.T) {
	assert.Contains(t, firstMoment(t, "4453674565355444333532277717111222171266", "first", 20, false).Find("#coach .note").Text(), "one more disc there makes four")
	assert.Contains(t, firstMoment(t, "3534334674565455474737735766616111112222", "first", 12, false).Find("#coach .note").Text(), "becomes a winning cell")
}

func TestAMomentWithNoReasonLeavesTheLessonToTheEnding(t *testing.T) {
	habit := firstMoment(t, "26727527123443565166553451116622331377744", "second", 16, false).Find("#habit p").Text()
	assert.Equal(t, "When you go second, beware of lines whose gap is in row 3 or 5. Block them before your opponent has three discs there.", habit)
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
