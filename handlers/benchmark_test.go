package handlers

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fourinarow/engine"
	"fourinarow/engine/opponent/arena"
	"fourinarow/handlers/webtest"
)

// program is the real server in a process of its own on loopback, so that the clients
// share neither its memory nor its scheduler. They do share its cores.
type program struct {
	b         *testing.B
	url       string
	pid       int
	transport *http.Transport
}

func startProgram(b *testing.B, flags ...string) program {
	binary := filepath.Join(b.TempDir(), "fourinarow.exe")
	output, err := exec.Command("go", "build", "-o", binary, "fourinarow/cmd/fourinarow").CombinedOutput()
	require.NoError(b, err, "%s", output)

	server := exec.CommandContext(b.Context(), binary, append([]string{"--addr", "127.0.0.1:0", "--db", filepath.Join(b.TempDir(), "game.db"), "--rate-limit", "0"}, flags...)...)
	stdout, err := server.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, server.Start())
	b.Cleanup(func() { _ = server.Wait() }) // the context has killed it
	greeting, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(b, err)
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(greeting)
	require.NotEmpty(b, address, greeting)
	return program{b, address, server.Process.Pid, &http.Transport{MaxIdleConnsPerHost: 32}}
}

func (p program) browser() *browser { return newBrowser(p.b, p.transport, p.url, true) }

// reportMemory gives the most that the server has had resident, on systems that tell.
func (p program) reportMemory() {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.pid))
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status); peak != nil {
		kilobytes, _ := strconv.ParseFloat(string(peak[1]), 64) // it is digits
		p.b.ReportMetric(kilobytes/1024, "server-peak-MB")
	}
}

func reportLatency(b *testing.B, samples []time.Duration) {
	slices.Sort(samples)
	for unit, percent := range map[string]int{"p50-ms": 50, "p99-ms": 99, "max-ms": 100} {
		b.ReportMetric(samples[(len(samples)*percent+99)/100-1].Seconds()*1000, unit)
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkMoveWith2000Streams times a move from its request until the opponent has read
// the whole event. The moves go round 1,000 matches with timers, one at a time.
func BenchmarkMoveWith2000Streams(b *testing.B) {
	const matches = 1000
	p := startProgram(b)
	seats := make([][2]*feed, matches)
	for i := range seats {
		host := p.browser().open("/").press("Invite", "host=first", "timer=1d", "nickname=Ada")
		guest := p.browser().open(host.url.Path).press("Join", "nickname=Bo")
		host.update()
		seats[i] = [2]*feed{host.listen(), guest.listen()}
		require.Equal(b, http.StatusOK, seats[i][1].status)
	}
	update := func(s *feed) (html string) {
		for html == "" {
			var err error
			html, err = s.event()
			require.NoError(b, err)
		}
		return html
	}

	var samples []time.Duration
	for b.Loop() {
		disc := len(samples) / matches
		require.Less(b, disc, len(drawn), "every game is over: ask for fewer moves")
		mover, other := seats[len(samples)%matches][disc%2], seats[len(samples)%matches][1-disc%2]
		move := mover.page.form("Column " + drawn[disc:disc+1])

		start := time.Now()
		finish := mover.page.start(b.Context(), move)
		html := update(other)
		samples = append(samples, time.Since(start))

		other.page.swap("#game", html)
		require.Equal(b, drawn[:disc+1], other.page.game("moves"))
		finish()
		update(mover)
	}
	reportLatency(b, samples)
	p.reportMemory()
}

// BenchmarkHardReplyWhileCoaching times turns against Hard while 20 other pages keep asking
// for reviews and analyses of games that the server has not seen.
func BenchmarkHardReplyWhileCoaching(b *testing.B) {
	p := startProgram(b)
	ctx, stop := context.WithCancel(b.Context())
	var (
		pages          sync.WaitGroup
		seed, answered atomic.Uint64
		failures       = make(chan error, 20)
	)
	for i := range cap(failures) {
		pages.Go(func() {
			for ctx.Err() == nil {
				if err := p.study(ctx, seed.Add(1), i%2 == 0); err == nil {
					answered.Add(1)
				} else if ctx.Err() == nil {
					failures <- err
					return
				}
			}
		})
	}

	var samples []time.Duration
	player := p.browser().open("/").press("New round", "level=hard")
	for b.Loop() {
		if player.game("state") != "playing" {
			player.press("New round", "level=hard")
		}
		open := player.page.Find("button[name=column]:not([aria-disabled=true])")
		drop, start := player.form("Column "+open.Eq(len(samples)%open.Length()).AttrOr("value", "")), time.Now()
		player.send(drop).awaitReply()
		samples = append(samples, time.Since(start))
		require.NotEqual(b, "thinking", player.game("state"))
	}
	stop()
	pages.Wait()
	close(failures)
	require.NoError(b, <-failures)
	reportLatency(b, samples)
	b.ReportMetric(float64(answered.Load()), "studies-done")
	p.reportMemory()
}

// study asks for the review of a seeded game, or the analysis of its opening, until it is ready.
func (p program) study(ctx context.Context, seed uint64, review bool) error {
	game, err := arena.Play(ctx, arena.Opponent(nil, engine.Normal), arena.Opponent(nil, engine.Normal), seed)
	address := p.url + "/analysis?moves=" + game.Prefix(9).String()
	if review {
		address = p.url + "/review?moves=" + game.String()
	}
	page := &browser{client: webtest.Client{Transport: p.transport}}
	for more := ""; err == nil; more = "&wait=1" {
		var request *http.Request
		if request, err = http.NewRequestWithContext(ctx, http.MethodGet, address+more, nil); err != nil {
			break
		}
		a := page.exchange(request)
		if err = a.err; err == nil && a.status != http.StatusOK {
			err = fmt.Errorf("status %d", a.status)
		}
		if !strings.Contains(a.body, `name="wait"`) {
			break
		}
	}
	return err
}
