//go:build browser

package browser

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/stretchr/testify/require"
)

func TestWhatRelease2LeftInABrowserOpensWhole(t *testing.T) {
	file := func(name string) []byte {
		content, err := os.ReadFile("../testdata/release2/" + name)
		require.NoError(t, err)
		return content
	}
	var index struct {
		Players map[string]struct{ Cookie string }
	}
	require.NoError(t, json.Unmarshal(file("index.json"), &index))
	s := newSite(t)
	s.stop()
	s.database = filepath.Join(t.TempDir(), "released.db")
	require.NoError(t, os.WriteFile(s.database, file("fourinarow.db"), 0o600))
	s.start()

	p := s.visitor()
	name, value, _ := strings.Cut(index.Players["commuter"].Cookie, "=")
	call(p, network.SetCookie, network.SetCookieParams{Name: name, Value: value, URL: s.url("/")})
	p.open("/faq").run(`Object.assign(localStorage, %s)`, file("local-storage.json"))

	p.open("/").shows("#outbox", "sent and saved: 2")
	p.counted("2 1 0", 3)
	p.open("/offline").expect("playing", "445")
	p.click("#c6")
	p.expect("playing", "4456")
}
