package handlers

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fourinarow/engine/room"
)

// BenchmarkRoom has a full room on one address join and play five rounds under the default limits. Every pupil holds
// a stream, and each game has a move every half second. It times a move from its request to the big screen.
func BenchmarkRoom(b *testing.B) {
	const rounds, pause = 5, 500 * time.Millisecond
	server := startProgram(b, "--rate-limit", fmt.Sprint(usualRateLimit))
	host := server.browser().open("/rooms").press("Open a room", fmt.Sprint("rounds=", rounds))
	path, code := host.url.Path, host.attr("[data-room-code]", "data-room-code")
	screen := watchScreen(host, path)

	pupils, began := make([]*browser, room.MaxPlayers), time.Now()
	waiting := make([]func(), len(pupils))
	each := func(action func(i int)) {
		var all sync.WaitGroup
		for i := range pupils {
			all.Go(func() { action(i) })
		}
		all.Wait()
	}
	each(func(i int) {
		pupils[i] = server.browser().open("/join").press("Join", "code="+code, fmt.Sprint("nickname=Pupil ", i))
		require.Equal(b, path, pupils[i].url.Path)
		waiting[i] = pupils[i].listenToRoom(path)
	})
	b.ReportMetric(time.Since(began).Seconds(), "join-s")

	var (
		mu      sync.Mutex
		samples []time.Duration
	)
	for range rounds {
		host.open(path).press("Start round")
		each(func(i int) {
			waiting[i]()
			p := pupils[i].open(path)
			feed, seat := p.listen(), 1
			if p.has("[data-your-turn]") {
				seat = 0
			}
			for move := seat; move < len(firstWins); move += 2 {
				for len(p.game("moves")) < move {
					feed.await()
				}
				time.Sleep(pause + time.Duration(i)*time.Millisecond)
				sent := time.Now()
				require.Equal(b, http.StatusOK, p.drop(firstWins[move:move+1]).last.status)
				took := screen.await(strings.TrimPrefix(p.url.Path, "/m/"), move+1).Sub(sent)
				mu.Lock()
				samples = append(samples, took)
				mu.Unlock()
			}
			for p.game("end") == "" {
				feed.await()
			}
			feed.close() // as a page does when it is left
			waiting[i] = p.open(path).listenToRoom(path)
		})
	}
	require.Contains(b, host.open(path).text(), "Final results")
	reportLatency(b, samples)
	server.reportMemory()
}

// listenToRoom holds the stream of a room's page, and reads it, until leave is called.
func (b *browser) listenToRoom(path string) (leave func()) {
	response, err := b.client.Do(b.request(b.t.Context(), submission{method: http.MethodGet, action: path + "/events"})) //nolint:bodyclose // leave closes it
	require.NoError(b.t, err)
	require.Equal(b.t, http.StatusOK, response.StatusCode)
	go func() { _, _ = io.Copy(io.Discard, response.Body) }() // it ends with an error
	return func() { response.Body.Close() }
}

// screenWatcher notes when the big screen first shows each game with so many discs.
type screenWatcher struct {
	changed *sync.Cond
	shown   map[string][]time.Time
}

func watchScreen(host *browser, path string) *screenWatcher {
	response, err := host.client.Do(host.request(host.t.Context(), submission{method: http.MethodGet, action: path + "/events?screen=1"})) //nolint:bodyclose // its reader closes it
	require.NoError(host.t, err)
	w := &screenWatcher{sync.NewCond(&sync.Mutex{}), map[string][]time.Time{}}
	go func() {
		defer response.Body.Close()
		var event strings.Builder
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			if event.Write(lines.Bytes()); len(lines.Bytes()) == 0 {
				w.note(event.String())
				event.Reset()
			}
		}
	}()
	return w
}

func (w *screenWatcher) note(event string) {
	w.changed.L.Lock()
	defer w.changed.L.Unlock()
	for _, board := range strings.Split(event, `<li id="game-`)[1:] {
		link, _, _ := strings.Cut(board, `"`)
		board, _, _ = strings.Cut(board, "</li>")
		for len(w.shown[link]) < min(strings.Count(board, "h0"), len(firstWins)) {
			w.shown[link] = append(w.shown[link], time.Now())
		}
	}
	if strings.Contains(event, "Final results") { // which takes the boards' place
		for link := range w.shown {
			w.shown[link] = append(w.shown[link], time.Now())
		}
	}
	w.changed.Broadcast()
}

func (w *screenWatcher) await(link string, discs int) time.Time {
	w.changed.L.Lock()
	defer w.changed.L.Unlock()
	for len(w.shown[link]) < discs {
		w.changed.Wait()
	}
	return w.shown[link][discs-1]
}

// await is next in real time.
func (f *feed) await() {
	data, err := f.event()
	require.NoError(f.page.t, err)
	if data != "" {
		f.page.swap("#game", data)
	}
}
