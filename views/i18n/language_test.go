package i18n

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func load(t *testing.T, tag, content string) *Language {
	t.Helper()
	l, err := Load(tag, fstest.MapFS{"test.toml": {Data: []byte(content)}})
	require.NoError(t, err)
	return l
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	russian := load(t, "ru", `"discs" = { one = "{{.Count}} фишка", few = "{{.Count}} фишки", many = "{{.Count}} фишек", other = "" }`)
	for n, want := range map[int]string{1: "1 фишка", 3: "3 фишки", 11: "11 фишек", 21: "21 фишка"} {
		assert.Equal(t, want, russian.Text(Say("discs").Count(n)))
	}
}

func TestAMessageWithOneFormIgnoresACount(t *testing.T) {
	for n := range 6 {
		assert.Equal(t, "ничья", load(t, "ru", `"draws" = "ничья"`).Text(Say("draws").Count(n)))
	}
}

func TestPartsAreNamedAndStayText(t *testing.T) {
	l := load(t, "en", `"red" = "Red"
"drops" = "In column {{.Column}}, {{.Name}} drops {{.Colour}}."`)
	drops := Say("drops").Part("Colour", Say("red")).Number("Column", 4)
	hostile := drops.Text("Name", "<b>{{.Column}}")
	assert.Equal(t, "In column 4, Ada drops Red.", l.Text(drops.Text("Name", "Ada")))
	assert.Equal(t, "In column 4, <b>{{.Column}} drops Red.", l.Text(hostile))
}

func TestWhatIsMissingIsAnError(t *testing.T) {
	l := load(t, "en", `"wins" = "{{.Colour}} wins"`)
	for _, m := range []Message{Say("absent"), Say("wins"), Say("wins").Part("Colour", Say("absent"))} {
		_, err := l.Translate(m)
		require.Error(t, err)
		assert.Equal(t, m.key, l.Text(m))
	}
	_, err := Load("en", fstest.MapFS{"broken.toml": {Data: []byte(`"wins" =`)}})
	assert.ErrorContains(t, err, "broken.toml")
}

func TestListsLeaveOutWhatIsEmpty(t *testing.T) {
	one, two, three := Numeral(1), Numeral(2), Numeral(3)
	for want, m := range map[string]Message{
		"":           Sentences(Message{}, Message{}),
		"1":          Or(Message{}, one),
		"1 or 2":     Or(one, two, Message{}),
		"1, 2 or 3":  Or(one, two, three),
		"1, 2 and 3": And(one, Message{}, two, three),
		"1, 2, 3":    List(one, two, three),
		"1 2 3":      Sentences(one, two, three),
	} {
		assert.Equal(t, want, English().Text(m))
	}
}

func TestMessagesThatAreBuiltAlikeAreEqual(t *testing.T) {
	built := func(column int) Message {
		return Sentences(Say("stage.drops").Part("Colour", Verbatim("Ada")).Number("Column", column), Say("stage.draw"))
	}
	seen := map[Message]bool{built(4): true}
	assert.True(t, seen[built(4)])
	assert.False(t, seen[built(5)])
}
