package db

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/lesson"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
)

// addDevice stores a browser of that player, and returns its id.
func addDevice(t *testing.T, s *Store, id, name string) string {
	t.Helper()
	require.NoError(t, s.SaveDevice(t.Context(), Device{ID: name, Player: id, Added: noon, Used: noon}, false))
	return name
}

func TestACodeWorksOnceWithinItsLife(t *testing.T) {
	last, late := noon.Add(codeLife-time.Microsecond), noon.Add(codeLife)
	live := Code{Player: "ann", Made: noon}
	used, cancelled := live, live
	used.Used, cancelled.Cancelled = last, true
	assert.Equal(t,
		[]error{nil, ErrCodeExpired, ErrCodeOwn, ErrCodeCancelled, ErrCodeUsed, ErrCodeDone, ErrCodeExpired},
		[]error{
			live.Check("bob", last), live.Check("bob", late), live.Check("ann", noon), cancelled.Check("bob", noon),
			used.Check("bob", last), used.Check("ann", late), Code{}.Check("bob", noon),
		})
}

func TestOneOfManyBrowsersAtOnceGetsACode(t *testing.T) {
	s := open(t, newPath(t))
	require.NoError(t, s.MakeCode(t.Context(), addDevice(t, s, "ann", "laptop"), "1", "", noon))
	var (
		group sync.WaitGroup
		won   atomic.Int32
	)
	for i := range 16 {
		device := addDevice(t, s, fmt.Sprint("new", i), fmt.Sprint("phone", i))
		group.Go(func() {
			if done, err := s.UseCode(t.Context(), "1", SignIn{Device: device, Now: noon}); done.Player == "ann" {
				won.Add(1)
			} else {
				assert.ErrorIs(t, err, ErrCodeUsed)
			}
		})
	}
	group.Wait()
	assert.EqualValues(t, 1, won.Load())
}

func TestAPlayerHasOneLiveCodeAndFewOthers(t *testing.T) {
	path := newPath(t)
	s := open(t, path)
	laptop := addDevice(t, s, "ann", "laptop")
	for i := range 2 * maxCodes {
		require.NoError(t, s.MakeCode(t.Context(), laptop, fmt.Sprint(i), "", noon))
	}
	require.NoError(t, s.MakeCode(t.Context(), addDevice(t, s, "bob", "phone"), "9", "", noon), "digits that are taken")
	assert.Equal(t, maxCodes, answer[int](t, path, `SELECT count(*) FROM codes`))
	assert.Equal(t, "ann 9", answer[string](t, path, `SELECT group_concat(player || ' ' || digits) FROM codes WHERE NOT cancelled`))
}

func TestARequestThatOutlastsItsSignOutWritesNothing(t *testing.T) {
	s, ctx := open(t, newPath(t)), t.Context()
	laptop, phone := addDevice(t, s, "ann", "laptop"), addDevice(t, s, "ann", "phone")
	require.NoError(t, s.SignOutOthers(ctx, laptop, noon))
	for _, err := range []error{
		s.SignOutOthers(ctx, phone, noon), s.SignOut(ctx, phone, Fingerprint(laptop), noon), s.MakeCode(ctx, phone, "1", "", noon),
		s.SetKey(ctx, phone, "2", time.Time{}, noon), s.SaveDevice(ctx, Device{ID: phone, Player: "ann", Added: noon}, false),
	} {
		require.ErrorIs(t, err, ErrSignedOut)
	}

	addDevice(t, s, "bob", "tablet")
	joinPlayers(t, s, "ann", "bob")
	_, err := s.DeletePlayer(ctx, "ann", noon)
	require.NoError(t, err)
	for _, id := range []string{"ann", "bob"} {
		_, err := s.UpdatePlayer(ctx, id, bump)
		require.ErrorIs(t, err, ErrSignedOut)
		assert.False(t, isStored(t, s, id))
	}
}

func TestAnythingButSettingsIsProgress(t *testing.T) {
	s, ctx := open(t, newPath(t)), t.Context()
	playRound(t, s, "a disc", "4", noon)
	require.NoError(t, s.FinishLesson(ctx, "a lesson", lesson.All()[0].Name))
	require.NoError(t, s.SolvePuzzle(ctx, "a puzzle", "44"))
	require.NoError(t, s.Invite(ctx, Match{"link", match.Invite("a host", engine.First, match.Terms{}, noon)}))
	require.NoError(t, s.UpdateMatch(ctx, "link", func(m *match.Match) error { return m.Do("a guest", match.Command{Action: match.Join}, noon) }))
	update(t, s, "settings", func(p *player.Player) error {
		p.Settings.Language = "de"
		return nil
	})
	for id, want := range map[string]bool{"a disc": true, "a lesson": true, "a puzzle": true, "a host": true, "a guest": true, "settings": false, "nobody": false} {
		sum, err := s.Progress(id)
		require.NoError(t, err)
		assert.Equal(t, want, sum.Any, id)
	}
}
