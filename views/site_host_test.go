package views

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fourinarow/engine/player"
)

var _ = exhibit(func(*testing.T) map[string]Page {
	return map[string]Page{"faq of a host": FAQ(player.Settings{}, Host{Contact: "Школа", DailyBackups: true})}
})

func TestEveryLanguagesFAQSaysWhatTheHostHasSet(t *testing.T) {
	const notice = `<b>Year 5</b> & "friends"`
	for _, language := range []string{"en", "es", "fr", "de", "ru", "zh", "ar"} {
		assert.Zero(t, draw(t, RendererFor(language), FAQ(player.Settings{}, Host{})).Find("#contact, #daily-backups").Length(), language)
		faq := draw(t, RendererFor(language), FAQ(player.Settings{}, Host{Contact: notice, DailyBackups: true}))
		assert.Equal(t, notice, faq.Find("#data ~ #contact + p").Text(), language)
		assert.Equal(t, 1, faq.Find("#delete ~ p > #daily-backups").Length(), language)
	}
}

func TestOnlyAWholeAddressIsALink(t *testing.T) {
	for contact, want := range map[string]string{
		"admin@four.example":           "mailto:admin@four.example",
		"https://four.example/privacy": "https://four.example/privacy",
		"Write to admin@four.example":  "",
		"Admin <admin@four.example>":   "",
		"https://four.example/ or ask": "",
		"javascript:alert(1)":          "",
	} {
		assert.Equal(t, want, Host{Contact: contact}.ContactLink(), contact)
	}
}
