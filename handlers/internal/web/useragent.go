package web

import "strings"

// In each list the first match counts, since most browsers name others too.
var (
	browserTokens = [][2]string{
		{"Edg", "Edge"}, {"OPR/", "Opera"}, {"SamsungBrowser/", "Samsung Internet"}, {"YaBrowser/", "Yandex"},
		{"Firefox/", "Firefox"}, {"FxiOS/", "Firefox"}, {"Chrome/", "Chrome"}, {"CriOS/", "Chrome"}, {"Safari/", "Safari"},
	}
	systemTokens = [][2]string{
		{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"}, {"CrOS", "ChromeOS"},
		{"Windows", "Windows"}, {"Macintosh", "Mac"}, {"Linux", "Linux"},
	}
)

// describeAgent is all that is kept of a User-Agent header: enough to tell one's own devices apart.
func describeAgent(header string) (browser, system string) {
	return firstToken(header, browserTokens), firstToken(header, systemTokens)
}

func firstToken(header string, tokens [][2]string) string {
	for _, token := range tokens {
		if strings.Contains(header, token[0]) {
			return token[1]
		}
	}
	return ""
}
