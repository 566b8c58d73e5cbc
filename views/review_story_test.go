package views

import (
	"strconv"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// lostAt is a loss whose review starts just before its first key moment.
type lostAt struct {
	moves string
	move  int
}

// opened is the loser's review as it opens, or after Show me.
func (l lostAt) opened(t *testing.T, shown bool) Page {
	t.Helper()
	d := reviewedAt(t, l.moves, l.move-1, len(l.moves))
	d.Asked = false
	require.True(t, d.Settle())
	require.Equal(t, l.move, d.At, l.moves)
	d.Shown = shown
	return Review(d)
}

func (l lostAt) drawn(t *testing.T, shown bool) *goquery.Document {
	t.Helper()
	return draw(t, English(), l.opened(t, shown))
}

var (
	leftOpen     = lostAt{"443234435643533455676522767756622121111177", 29}
	leftBusiest  = lostAt{"44444543665575131557111667333321222", 20}
	openedCell   = lostAt{"53424467354474322222516766766771111133355", 28}
	spoiledOwn   = lostAt{"4532344354364455255222337266671777171111", 27}
	missedThird  = lostAt{"454445655345435121117777766633172622233", 24}
	holdingThird = lostAt{"443256444255646335663222267777337755", 19}
	missedPlan   = lostAt{"454445436355233367565473717776661111122", 30}
	lostRace     = lostAt{"4444354355475336656766651221111177337722", 21}
	blockedLate  = lostAt{"7244275654451543332666", 13}
	leftOther    = lostAt{"444456466555655413333331111166", 9}
)

var _ = exhibit(func(t *testing.T) map[string]Page {
	return map[string]Page{
		"review, a line left open": leftBusiest.opened(t, true),
		"review, an own line":      missedThird.opened(t, true),
	}
})

func TestAKeyMomentFollowsOneLineFromTheMoveToTheHabit(t *testing.T) {
	const couldWin = "With perfect play, you could have won from here. "
	for loss, want := range map[lostAt]struct{ move, advice, course, habit string }{
		leftOpen: {
			"Gold had 2 discs in the marked line, and you could have blocked it here. Later that line decided the game.",
			"Column 6 blocks the marked line. Left open, that line gave Gold the winning cell in column 7, row 6.",
			"At move 29 you left a cell of Gold’s line free, and Gold took it at move 30.",
			"What move 29 teaches: When you go first, watch for lines that your opponent begins with a gap in row 2, 4 or 6.",
		},
		leftBusiest: {
			couldWin + "You left a cell free that lay on 4 lines begun by Red. One of them is marked. Later that line decided the game.",
			"Column 1 blocks 4 lines that Red has begun, and no column blocks more. Your move blocked 1.",
			"and Red took it at move 21. After move 20, Red could win with perfect play.",
			"the free cell that lies on the most lines",
		},
		{"4453673554467645473665331622215", 14}: {
			"You could have taken a cell of the marked line here, before Red built it. Later that line decided the game.",
			"Column 4 blocks the marked line. Left open, that line gave Red the winning cell in column 5, row 6.",
			"Red made both winning cells with one disc, at move 29.",
			"Take the free cell in the middle column",
		},
		openedCell: {
			couldWin + "Your disc let Red play right on top of it, in the marked line. Later that line decided the game.",
			"Column 1 keeps out of column 6, so Red cannot reach the ringed cell that the marked line needs.",
			"At move 28 you played under a cell of Red’s line, and Red took it at once.",
			"look at the cell just above it",
		},
		spoiledOwn: {
			couldWin + "The marked line was yours. You played right under a cell that it needed, and Gold took that cell.",
			"Column 7 keeps out of column 6, so Gold cannot reach the ringed cell that your line needs. " +
				"As the board fills, odd rows tend to go to whoever went first.",
			"By the end you had no winning cell of your own to take safe cells away from Gold.",
			"Do not play right under a cell that your own line needs.",
		},
		missedThird: {
			couldWin + "You had two discs in the marked line. A third would have made its gap a winning cell for you.",
			"Column 3 adds the third disc, so the gap in column 2, row 3 is your winning cell.",
			"At move 24 you could have made three in a line of your own. Red blocked that line at move 29.",
			"Look for lines where you have two discs.",
		},
		holdingThird: {
			"You had two discs in the marked line. A third would have made its gap a winning cell for you.",
			"Column 3 adds the third disc, so the gap in column 2, row 5 is your winning cell. Now Gold has an unsafe cell too: the one under your gap.",
			"Gold blocked that line at move 24.",
			"When you go first, look for a line with two of your discs and a gap in row 3 or 5.",
		},
		missedPlan: {
			couldWin + "You could have built the marked line into a winning cell of your own, and won.",
			"Column 1 starts the numbered discs. They give you a winning cell in column 2, row 6. " +
				"As the board fills, even rows tend to go to whoever went second.",
			"At move 30 you passed up a winning line of your own. Red blocked that line at move 37.",
			"Find your best line that is still open",
		},
		{"7144323243422334147563165776766711221655", 25}: {
			couldWin + "You could have built the marked line into a winning cell of your own, and won.",
			"Column 7 makes Gold block. That gives time to set up a winning cell in column 5, row 3. " +
				"As the board fills, odd rows tend to go to whoever went first.",
			"At move 25 you passed up a winning line of your own.",
			"Look for a disc that makes your opponent block.",
		},
		blockedLate: {
			"You left Gold’s marked line open. Later you blocked it at the ringed cell, and Gold used the cell above to make a winning cell.",
			"Column 5 blocks the marked line now, so you need not block it later at the ringed cell.",
			"At move 13 you left a line open, and blocked it only at move 17.",
			"Block a line early",
		},
		leftOther: {
			"The marked line was a danger, and you left it open to Gold.",
			"Column 7 blocks the marked line, which could give Gold a winning cell in column 5, row 3.",
			"In the end a different line won.",
			"Look for lines that your opponent has begun.",
		},
		lostRace: {
			couldWin + "The marked line could have won for you. After this move, Gold got the chance to block it.",
			"After column 1, best play leaves your line open. Its gap in column 7, row 4 helps you win.",
			"At move 21 you passed up a winning line of your own. Gold blocked that line at move",
			"Find your best line that is still open",
		},
	} {
		page, shown := loss.drawn(t, false), loss.drawn(t, true)
		assert.Equal(t, want.move, page.Find("#why").Text())
		assert.Equal(t, want.advice, shown.Find("#why").Text())
		assert.Contains(t, page.Find("#course").Text(), want.course)
		assert.Contains(t, page.Find("#habit p").Text(), want.habit)

		outline := page.Find(".stage .outline")
		require.Equal(t, 1, outline.Length(), loss.moves)
		assert.Equal(t, outline.AttrOr("transform", ""), shown.Find(".stage .outline").AttrOr("transform", ""), "Show me keeps the line")
		assert.Equal(t, 4, page.Find(".stage td.marked").Length(), "a screen reader hears the line")
		assert.Empty(t, page.Find(".stage [data-frame='0'] text").Text(), "best play leads elsewhere")
	}
}

func TestWhatACauseCountsOrPointsAtIsDrawn(t *testing.T) {
	count := func(l lostAt, shown bool, selector string) int {
		return l.drawn(t, shown).Find(".stage " + selector).Length()
	}
	assert.Equal(t, 4, count(leftBusiest, true, ".outline, .stage .trace"))
	assert.Zero(t, count(leftBusiest, false, ".trace"), "they cross at the better move")
	for _, l := range []lostAt{openedCell, spoiledOwn, blockedLate} {
		assert.Equal(t, 1, count(l, true, "circle.rings"), l.moves)
	}
	assert.Greater(t, count(missedPlan, true, "[data-frame='0'] .ghost"), 1)
	assert.Equal(t, 1, count(leftOpen, false, ".spoken-of .threat"))
	assert.Zero(t, count(leftOpen, true, ".spoken-of .threat"), "a line that is blocked has no winning cell")
	assert.Equal(t, 6, count(leftOpen, false, ".row-numbers text"))
}

func TestShowMeDrawsHowALongWinEnds(t *testing.T) {
	assert.Zero(t, missedThird.drawn(t, false).Find("#payoff").Length(), "it would give the move away")
	payoff := missedThird.drawn(t, true).Find("#payoff")
	assert.Contains(t, payoff.Find("p").Text(), "Red runs out of safe moves, and has to play under a winning cell of yours.")
	assert.Positive(t, payoff.Find(".outline.gold").Length())
	assert.Zero(t, holdingThird.drawn(t, true).Find("#payoff").Length(), "the line does not win")
}

func TestTheStorySaysWhetherTheWinningFourCouldStillBeBlocked(t *testing.T) {
	for loss, want := range map[lostAt]string{
		{"444435645565216624553112277111662277", 11}:       "After move 11 you never got a turn to block the line with which Gold won.",
		{"744445244725362256256656333653327711111177", 19}: "At move 23 you had one last chance to block the line with which Gold won.",
		{"444435212224134515531121266655336667377", 26}:    "Your last chance to save the game came at move 28.",
	} {
		assert.Contains(t, loss.drawn(t, false).Find("#course").Text(), want)
	}
	assert.NotContains(t, holdingThird.drawn(t, false).Find("#course").Text(), "to block the line", "a block at move 25 would have lost too")
	assert.Equal(t, "28", missedThird.drawn(t, false).Find("#course button[name=at]").AttrOr("value", ""), "a last chance leads to its move")
}

func TestTheTurningPointIsAMoveAfterWhichNoChanceCame(t *testing.T) {
	page := lostAt{"44444453673676633555536536221222121171177", 22}.drawn(t, false)
	assert.Equal(t, "The turning point Costly", page.Find("#verdict").Text())
	assert.NotContains(t, page.Find("#course").Text(), "could win with perfect play", "that was so before the move too")

	page = lostAt{"444435212224134515531121266655336667377", 26}.drawn(t, false)
	assert.Equal(t, "Key moment Mistake", page.Find("#verdict").Text())
	assert.NotContains(t, page.Find("#course").Text(), "could win with perfect play")
}

func TestAMomentWithNoCauseSaysWhatBecameOfItsReason(t *testing.T) {
	page := lostAt{"424456155424422112555772631667661177733", 30}.drawn(t, false)
	assert.Contains(t, page.Find("#why").Text(), "In the end, you did lose to that line.")
	assert.Contains(t, page.Find("#course").Text(), "Move 30 is the one to learn from.")
	assert.Contains(t, page.Find("#habit").Text(), "What move 30 teaches: When a winning cell hangs in the air")
	assert.Contains(t, page.Find("#coach .note").Text(), "one more disc there makes four")

	assert.Contains(t, lostAt{"433443454423533271111222727755666", 12}.drawn(t, false).Find("#why").Text(), "did it with another line")
}

func TestADeepOrDistantFaultGivesWayToTheClueOfItsAdvice(t *testing.T) {
	deep := lostAt{"5451755324433213323225256777677666644411", 13}
	assert.Contains(t, deep.drawn(t, false).Find("#why").Text(), "Gold has a winning attack ready. How can you stop it?")

	distant := lostAt{"744324434562633766224763113776555", 14}
	page := distant.drawn(t, false)
	assert.Contains(t, page.Find("#why").Text(), "Red is one disc away from two ways to win.")
	assert.Contains(t, page.Find("#habit").Text(), "where two of your opponent’s lines cross")
	assert.NotContains(t, distant.drawn(t, true).Find("#why").Text(), "no longer wins")
}

func TestAHabitThatWouldNotFindTheAdviceLeavesTheLessonToTheEnding(t *testing.T) {
	page := lostAt{"443521442652323343664223616677777711", 13}.drawn(t, false)
	assert.Contains(t, page.Find("#coach .note").Text(), "A dashed one")
	assert.Equal(t, "When you go first, watch for lines that your opponent begins with a gap in row 2, 4 or 6. "+
		"Block them while you can still reach one of their cells.", page.Find("#habit p").Text())
}

func TestAnObscureMomentLeavesTheLessonToASlipThatShows(t *testing.T) {
	d := reviewedAt(t, "145443342335415553541316767666611777722", 5, 6)
	page := draw(t, English(), Review(d))
	slip := page.Find("#course li:has(circle.rings)")
	assert.Regexp(t, `^At move \d+ you left a cell of Red’s line free, .* Column \d was better\.$`, slip.Find("p").First().Text())
	number := slip.Find("button").AttrOr("value", "")
	assert.Contains(t, page.Find("#course").Text(), "Move 6 was a slip, but the one at move "+number+" is easier to see.")
	assert.Equal(t, 1, page.Find("#course button[value='"+number+"']").Length())
	assert.Contains(t, page.Find("#habit").Text(), "What move "+number+" teaches: When you go second, watch for lines")

	var err error
	d.At, err = strconv.Atoi(number)
	require.NoError(t, err)
	assert.Contains(t, draw(t, English(), Review(d)).Find("#why").Text(), "Red had 2 discs in the marked line")
}

func TestTheWinnersStandingThreatIsDrawnBesideThePlayersLine(t *testing.T) {
	page := spoiledOwn.drawn(t, false)
	assert.Equal(t, 1, page.Find(".stage .spoken-of .threat.red").Length())
	assert.Equal(t, 2, page.Find(".stage .spoken-of .threat.gold").Length())
	assert.Equal(t, 2, page.Find(".stage .trace.gold").Length())
}

func TestChancesAreCertainOnlyWhenTheEndIsNear(t *testing.T) {
	assert.Equal(t, "95%", leftBusiest.drawn(t, false).Find("#odds b").Last().Text())
	assert.Equal(t, "0%100%", lostAt{"424456155424422112555772631667661177733", 30}.drawn(t, false).Find("#odds b").Text())
}

func TestAReasonAboutAnotherLineSaysSo(t *testing.T) {
	page := draw(t, English(), Review(reviewedAt(t, "425645445223545512466766161111223333377", 16, 18)))
	assert.Contains(t, page.Find("#why").Text(), "The game went another way, and you lost to a different line.")
	assert.Contains(t, adviceAt(t, "41536714443335567467522543312117517766", 16, 25), "Gold’s best play no longer wins in column 2, row 5.")
}
