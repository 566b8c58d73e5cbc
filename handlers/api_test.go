package handlers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

// call GETs an address of the API, and holds the answer to the description that the server gives.
func (b *browser) call(address string, status int) string {
	b.t.Helper()
	description, err := jsonschema.UnmarshalJSON(strings.NewReader(b.open("/api/openapi.json").last.body))
	require.NoError(b.t, err)
	answer := b.open(address).last
	require.Equal(b.t, status, answer.status, answer.body)
	assert.Equal(b.t, "application/json", answer.header.Get("Content-Type"))
	assert.Equal(b.t, "*", answer.header.Get("Access-Control-Allow-Origin"))
	assert.Empty(b.t, answer.header.Values("Set-Cookie"))
	assert.Equal(b.t, status == http.StatusOK, strings.HasPrefix(answer.header.Get("Cache-Control"), "public"))

	path, _, _ := strings.Cut(address, "?")
	response := fmt.Sprintf("#/paths/%s/get/responses/%d", strings.ReplaceAll(path, "/", "~1"), status)
	described := description.(map[string]any)["paths"].(map[string]any)[path].(map[string]any)["get"].(map[string]any)["responses"]
	if shared, ok := described.(map[string]any)[fmt.Sprint(status)].(map[string]any)["$ref"].(string); ok {
		response = shared
	}
	compiler := jsonschema.NewCompiler()
	require.NoError(b.t, compiler.AddResource("openapi.json", description))
	schema, err := compiler.Compile("openapi.json" + response + "/content/application~1json/schema")
	require.NoError(b.t, err)
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader([]byte(answer.body)))
	require.NoError(b.t, err)
	require.NoError(b.t, schema.Validate(body), answer.body)
	return answer.body
}

func TestSolveAnswersAsThePublicServiceDoes(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		assert.False(t, s.writes(func() {
			for address, want := range map[string]string{
				"/solve":                 `{"pos":"","score":[-2,-1,0,1,0,-1,-2]}`,
				"/solve?pos=":            `{"pos":"","score":[-2,-1,0,1,0,-1,-2]}`,
				"/solve?pos=11111144553": `{"pos":"11111144553","score":[100,-15,-15,-15,-15,-15,-15]}`,
			} {
				assert.JSONEq(t, want, b.call(address, http.StatusOK))
			}
		}))
		defer s.api.pool.Suspend()()
		assert.Contains(t, b.call("/solve?pos=11111144553", http.StatusOK), "100", "what it has met needs no search")
	})
}

func TestAPositionHasItsScoresAndTheCoachsReason(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		var got positionAnswer
		require.NoError(t, json.Unmarshal([]byte(b.call("/api/position?moves="+url.QueryEscape("1. d1 d2 2. e1 e2"), http.StatusOK)), &got))
		assert.Equal(t, []any{"4455", "first", []int{3, 6}, 3}, []any{got.Moves.String(), *got.Turn, got.Best, got.Line.Len()})
		assert.EqualValues(t, 18, *got.Score)
		assert.EqualValues(t, "double", got.Reason.Kind)
		assert.Equal(t, got.Reason.Column, got.Line.Column(0))
		assert.Contains(t, got.Reason.Cells, "d1")
		assert.NotContains(t, b.call("/api/position?language=de&moves=4455", http.StatusOK), got.Reason.Text)
		assert.Contains(t, b.call("/api/position?moves="+lateGame, http.StatusOK), "null,")

		for game, result := range map[string]string{firstWins: "first", secondWins: "second", drawn: "draw"} {
			assert.JSONEq(t, fmt.Sprintf(`{"moves":%q,"result":%q,"turn":null,"score":null,"scores":null,"best":[],"reason":null,"line":""}`, game, result),
				b.call("/api/position?moves="+game, http.StatusOK))
		}
	})
}

func TestEveryRungRepliesTheSameForTheSameSeed(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		b := s.browser(false)
		for _, o := range engine.Ladder() {
			assert.JSONEq(t, `{"column":1}`, b.call(fmt.Sprintf("/api/reply?moves=121212&level=%v", o), http.StatusOK))
		}
		columns := map[string]bool{}
		for seed := range 6 {
			answer := b.call(fmt.Sprintf("/api/reply?level=easy&seed=%d", seed), http.StatusOK)
			assert.Equal(t, answer, b.call(fmt.Sprintf("/api/reply?level=3&seed=%d", seed), http.StatusOK))
			columns[answer] = true
		}
		assert.Greater(t, len(columns), 1)
	})
}

func TestTheAPINamesWhatIsWrongWithARequest(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		for address, want := range map[string]string{
			"/solve?pos=4444444":                               `"bad-position","error":"move 7 (\"4\"): the column is full"`,
			"/solve?pos=330":                                   "columns count from 1",
			"/solve?pos=44%":                                   "bad-query",
			"/solve?pos=" + firstWins:                          "game-over",
			"/api/reply?moves=" + firstWins:                    "game-over",
			"/api/reply?level=rung-13":                         "bad-level",
			"/api/reply?seed=-1":                               "bad-seed",
			"/api/position?language=xx":                        "bad-language",
			"/api/position?moves=" + strings.Repeat("4", 5000): "too long",
		} {
			assert.Contains(t, s.browser(false).call(address, http.StatusBadRequest), want)
		}
	})
}

func TestAProgramIsToldToWaitAndLeavesPlayersTheirHints(t *testing.T) {
	onSite(t, Options{RateLimit: 1}, func(t *testing.T, s *site) {
		b := s.browser(false)
		untilLimited(t, func() *browser { return b.open("/api/position?moves=" + lateGame) })
		assert.Contains(t, b.call("/api/reply", http.StatusTooManyRequests), "rate-limit")
		assert.NotEmpty(t, b.last.header.Get("Retry-After"))
		assert.Equal(t, http.StatusOK, b.open("/analysis?moves="+lateGame).last.status)

		defer s.api.pool.Suspend()()
		other := s.browserAt(otherAddress)
		assert.Contains(t, other.call("/solve?pos=4", http.StatusServiceUnavailable), "busy")
		assert.Equal(t, "2", other.last.header.Get("Retry-After"))
	})
}

func TestAScriptOnAnotherSiteMayAddHeaders(t *testing.T) {
	onSite(t, Options{}, func(t *testing.T, s *site) {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodOptions, siteURL+"/solve?pos=4", nil)
		require.NoError(t, err)
		request.Header.Set("Origin", "http://other.test")
		answer := s.browser(false).exchange(request)
		assert.Equal(t, http.StatusNoContent, answer.status)
		assert.Equal(t, "*", answer.header.Get("Access-Control-Allow-Headers"))
	})
}
