package web

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
)

// Browsers hold cookies like this one, so it is never made again.
func TestACookieNamedForItsDatabaseIsStillRead(t *testing.T) {
	r := httptest.NewRequest(http.MethodGet, "/", nil)
	r.Header.Set("Cookie", "fourinarow-bd112421=MTc5ODI4ODk5N3xZVzV1fAoYUiif7TeZJK8RoXkK0hWHupFPTOK47lxWAcI56MMO")
	s, _ := NewCookies([]byte("a key of a released database")).read(r)
	assert.Equal(t, [2]string{"ann", ""}, [2]string{s.player, s.device})
}
