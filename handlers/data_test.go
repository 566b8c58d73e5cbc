package handlers

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/views"
)

func TestTheDownloadIsAFileWithThePlayersGames(t *testing.T) {
	inBothModes(t, func(t *testing.T, _ *site, b *browser) {
		file := b.twoPlayers(firstWins).press("Play again").drop("4453").open("/data").follow("Download").last
		assert.Equal(t, `attachment; filename="four-in-a-row-2000-01-01.json"`, file.header.Get("Content-Disposition"))
		var read struct {
			Round   struct{ Moves string }
			History []struct{ Moves string }
		}
		require.NoError(t, json.Unmarshal([]byte(file.body), &read))
		assert.Equal(t, "{{4453} [{1212121}]}", fmt.Sprint(read))
	})
}

// veteran has a download of many chunks, which the test reads at its own pace.
func (s *site) veteran() (download io.Reader) {
	b := s.browser(false).open("/").twoPlayers(firstWins)
	_, err := s.database().Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
		INSERT INTO history (player, began, mode, level, side, linked, game, preset, start, result, practice, assisted, active)
		SELECT id, i, 0, 1, 0, 0, '4453', 0, 0, 0, 0, 0, 0 FROM players, n`)
	require.NoError(s.t, err)
	b.header.Set("Accept-Encoding", "identity")
	response, err := b.client.Do(b.request(s.t.Context(), submission{method: http.MethodGet, action: "/data/export"}))
	require.NoError(s.t, err)
	s.t.Cleanup(func() { response.Body.Close() })
	return response.Body
}

func TestASlowDownloadOutlastsTheLimitOnAnswersButAStalledOneEnds(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		var file strings.Builder
		for download, err := s.veteran(), error(nil); err == nil; time.Sleep(exportTimeout / 3) {
			_, err = io.CopyN(&file, download, exportChunk)
		}
		assert.True(t, json.Valid([]byte(file.String())))
		assert.Greater(t, file.Len(), 5*exportChunk)
	})
	onSite(t, Options{}, func(t *testing.T, s *site) {
		download := s.veteran()
		time.Sleep(2 * exportTimeout)
		_, err := io.ReadAll(download)
		assert.ErrorIs(t, err, io.ErrUnexpectedEOF)
	})
}

func TestADownloadThatFailsIsNeverAWholeAnswer(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		download, b := s.veteran(), s.browser(false).open("/").twoPlayers(firstWins)
		_, err := s.database().Exec(`UPDATE history SET game = 'x'`)
		require.NoError(t, err)
		_, err = io.ReadAll(download)
		require.ErrorIs(t, err, io.ErrUnexpectedEOF)

		b.open("/data/export").expectProblem(http.StatusServiceUnavailable)
		assert.Empty(t, b.last.header.Get("Content-Disposition"))
	})
}

func TestDownloadsAreLimitedForAnAddress(t *testing.T) {
	onSite(t, Options{RateLimit: 4}, func(t *testing.T, s *site) {
		b := s.browser(false).open("/data/export").open("/data/export")
		assert.Equal(t, http.StatusOK, b.last.status)
		b.open("/data/export").expectProblem(http.StatusTooManyRequests)
		assert.Equal(t, http.StatusOK, s.browserAt("192.0.2.2").open("/data/export").last.status)
	})
}

func TestATabOfThePlayerBeforeChangesNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		other := s.browser(false).open("/").twoPlayers(firstWins).press("Play again").drop("44")
		b.twoPlayers(secondWins)
		stats, data := b.tab("/stats"), b.tab("/data")
		old := []submission{stats.form("Reset my stats"), stats.form("Delete all"), data.form("Delete all"), data.form("Detach"), data.form("Get a code"), data.form("Get a key"), data.form("Sign out others")}
		b.useCode(other.getCode()).press("Confirm")
		for _, form := range old {
			assert.False(t, s.writes(func() { b.tab("/stats").send(form).expectNotice(views.OtherPlayer) }), form.action)
		}
		assert.Equal(t, map[string]int{"local-first": 1, "local-second": 1}, b.stats())
	})
}

func TestAGameTabOfThePlayerBeforeDropsNothing(t *testing.T) {
	inBothModes(t, func(t *testing.T, s *site, b *browser) {
		other := s.browser(false).open("/").twoPlayers("44")
		require.Equal(t, other.attr("[name=seen]", "value"), b.twoPlayers("12").attr("[name=seen]", "value"))
		b.tab("/").useCode(other.getCode()).press("Confirm")
		b.drop("7").expectNotice(views.Stale).expect("44", "playing")
		b.drop("5").expect("445", "playing")
	})
}
