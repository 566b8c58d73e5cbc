//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAViewThatPushesItsAddressFollowsBackAndForward(t *testing.T) {
	p := newSite(t).visitor().open("/analysis?moves=" + lateGame[:15])
	for i, column := range []string{"#c1", "#c2"} {
		p.hasDiscs(15 + i)
		p.run(`$(%q).dataset.push = ""`, column)
		p.click(column)
	}
	p.hasDiscs(17)
	for _, step := range []struct{ by, discs int }{{-1, 16}, {-1, 15}, {2, 17}, {-1, 16}} {
		p.travel(`setTimeout(() => history.go(%d), 50)`, step.by)
		p.hasDiscs(step.discs)
	}
	p.do(chromedp.Reload())
	p.hasDiscs(16)
}
