//go:build browser

// Package browser tests the whole site in a real Chromium.
package browser

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// host is not a loopback name, since browsers trust those with cookies that they
// would drop on a home network.
const host = "four.test"

// secureHost is trusted as a site on https is, so it gets a service worker.
const secureHost = "four.localhost"

var shared struct {
	sync.Once
	ctx  context.Context
	stop func()
	err  error
}

func TestMain(m *testing.M) {
	m.Run()
	if shared.stop != nil {
		shared.stop()
	}
}

// skipWithout skips a test for want of a tool, which in CI is a failure.
func skipWithout(t testing.TB, message string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(message)
	}
	t.Skip(message)
}

func findChromium(t testing.TB) string {
	t.Helper()
	for _, name := range []string{
		os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	skipWithout(t, "no Chromium or Chrome was found: install one, or set CHROMIUM to its path")
	return ""
}

// launch starts a browser that can reach the tests' hosts and no other.
func launch(path string, extra ...chromedp.ExecAllocatorOption) (ctx context.Context, stop func(), err error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], extra, []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("host-resolver-rules", "MAP "+host+" 127.0.0.1, MAP "+secureHost+" 127.0.0.1, MAP * ~NOTFOUND"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("disable-component-update", true),
		// Each new window would start renderers for the browser's own toolbar, which cost more than most tests.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"+
			"WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// Chromium drops a tap that comes before a new page's first frame, which only a test is quick enough to make.
		chromedp.Flag("allow-pre-commit-input", true),
		// A headless browser has no mouse unless it is told so.
		chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"),
	})
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ = chromedp.NewContext(allocator)
	return ctx, func() {
		_ = chromedp.Cancel(ctx) // it may have ended already
		stopAllocator()
	}, chromedp.Do(ctx)
}

// chromium is the one browser that the tests share, each with cookies of its own.
func chromium(t testing.TB) context.Context {
	t.Helper()
	path := findChromium(t)
	shared.Do(func() { shared.ctx, shared.stop, shared.err = launch(path) })
	require.NoError(t, shared.err)
	return shared.ctx
}
