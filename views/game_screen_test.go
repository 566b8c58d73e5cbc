package views

import (
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"

	"fourinarow/engine/player"
)

const wonByFirst, wonBySecond = "1212121", "12121232"

func textsOf(s *goquery.Selection) []string {
	return s.Map(func(_ int, one *goquery.Selection) string { return strings.Join(strings.Fields(one.Text()), " ") })
}

var _ = exhibit(func(t *testing.T) map[string]Page {
	return map[string]Page{
		"game, a first win":   Game(Round{Player: climber(t, "match", wonByFirst), PuzzleStreak: 3, PuzzleSolved: true}),
		"game, the next up":   Game(Round{Player: climber(t, "easy", wonByFirst)}),
		"game, a second loss": Game(Round{Player: climber(t, "hard", wonBySecond, wonBySecond)}),
	}
})

func TestTheAnimalReactsToWhatHasHappened(t *testing.T) {
	for moves, want := range map[string][4]string{
		"":          {"Your turn", "calm active", "calm animal", "I know a trick or two."},
		"1":         {"Fox is thinking", "calm", "think active animal", ""},
		"121212":    {"Your turn", "calm active", "calm animal", ""}, // both could win at once, and it lets nothing on
		"12121225":  {"Your turn", "calm active", "calm animal", "Sharp eyes, my friend."},
		wonByFirst:  {"First win against Fox!", "glad active", "sad animal", "Outfoxed! I love it."},
		wonBySecond: {"Fox wins", "sad", "glad active animal", "That trick is yours now."},
		drawnGame:   {"A draw", "glad", "glad animal", "Evenly matched, you and I!"},
	} {
		page := render(t, Game(Round{Player: climber(t, "normal", moves)}))
		look := func(disc string) string {
			return strings.TrimPrefix(page.Find(".contestant."+disc).AttrOr("class", ""), "contestant "+disc+" ")
		}
		assert.Equal(t, want, [4]string{page.Find("#headline").Text(), look("red"), look("gold"), page.Find(".bubble").Text()}, moves)
		assert.Equal(t, []string{"You, Red", "Fox, Gold"}, textsOf(page.Find(".contestant")), moves)
	}
}

func TestAFinishedBoardLeadsOnWithOneMainButton(t *testing.T) {
	changed := climber(t, "hard", wonBySecond)
	changed.Choice.MatchMe = true
	for name, c := range map[string]struct {
		player         player.Player
		result, review string
		buttons        []string // the main one is last
	}{
		"a first win":       {climber(t, "easy", wonByFirst), "win first", "Review", []string{"Play again", "Next up Frog"}},
		"a second win":      {climber(t, "easy", wonByFirst, wonByFirst), "win", "Review", []string{"Play again", "Next up Frog"}},
		"a win at the top":  {climber(t, "perfect", wonByFirst), "win first", "Review", []string{"Play again"}},
		"a win in Match me": {climber(t, "match", wonByFirst), "win first", "Review", []string{"Play again Next: Cat"}},
		"a loss":            {climber(t, "hard", wonBySecond), "loss", "Review See why", []string{"Play again"}},
		"a second loss":     {climber(t, "hard", wonBySecond, wonBySecond), "loss", "Review See why", []string{"Play again", "Try Match me"}},
		"a changed choice":  {changed, "loss", "Review See why", []string{"Play again Tiger", "New round Match me"}},
		"a draw":            {climber(t, "match", drawnGame), "draw", "Review", []string{"Play again"}},
		"two players":       {played(t, wonBySecond).Player, "win", "Review", []string{"Play again"}},
	} {
		page := render(t, Game(Round{Player: c.player}))
		assert.Equal(t, "words "+c.result, page.Find(".words").AttrOr("class", ""), name)
		assert.Equal(t, []string{c.review}, textsOf(page.Find("#review")), name)
		assert.Equal(t, c.buttons, textsOf(page.Find(".onward button:not(#sound-offer)")), name)
		assert.Equal(t, c.buttons[len(c.buttons)-1:], textsOf(page.Find("#game .primary, #tools .primary")), name)
		assert.Equal(t, 1, page.Find("#new-round").Length(), name)
	}
}

func TestOnlyAWinThatIsNewsIsAnimated(t *testing.T) {
	round := Round{Player: climber(t, "easy", wonByFirst)}
	assert.False(t, render(t, Game(round)).Find(".words").HasClass("fresh"))
	round.News.Discs = 1
	assert.True(t, render(t, Game(round)).Find(".words").HasClass("fresh"))
}

func TestTheChooserAndTheTrackShowTheLadder(t *testing.T) {
	page := render(t, Game(Round{Player: climber(t, "match", wonByFirst)}))
	assert.Equal(t, []string{
		"Match me Finds you an even game", "Chick", "Mouse", "Rabbit Easy", "Frog Beaten", "Beaver", "Cat",
		"Fox Normal", "Badger", "Bear", "Tiger Hard", "Owl", "Dragon Perfect",
	}, textsOf(page.Find(".animals label")))
	assert.Equal(t, "Match me: up to rung 6", page.Find(".track").Text())
	assert.Equal(t, []int{3, 5}, []int{page.Find(".track .beaten").Index(), page.Find(".track .here").Index()})
	assert.Equal(t, "Hard · Rung 10 of 12", render(t, Game(Round{Player: climber(t, "hard", "")})).Find(".track").Text())
}

func TestEveryPageIsInOnePlaceAtMost(t *testing.T) {
	for section, want := range map[string][]string{
		"/": {"Play"}, "/puzzles": {"Learn"}, "/analysis": {"Learn"}, "/friends": {"Friends"}, "/history": {"You"}, "/data": {"You"}, "": nil,
	} {
		var holders []string
		for _, p := range places {
			if p.Holds(section) {
				holders = append(holders, English().Text(p.Text))
			}
		}
		assert.Equal(t, want, holders, section)
	}
}
