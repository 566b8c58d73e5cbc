package views

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
	"fourinarow/views/i18n"
)

// The script puts its own values in these places of a sentence.
const firstSlot, secondSlot = "{0}", "{1}"

// offlinePage is an empty board, with the lines and words from which a script draws any other. It is the same for every player.
type offlinePage struct {
	stage
	Sitting sitting
}

// Offline is the page on which two people play with no connection.
func Offline() Page {
	s := newStage(engine.Game{}, player.Settings{})
	return offlinePage{s, sitting{colours: s.Board.colours}}
}

func (offlinePage) head() head {
	return head{template: "offline", Title: i18n.Say("offline.name"), Styles: []string{"css/offline.css"}}
}

// OfflineAddress is where that page is in one language and for this version's scripts, so that it can be cached.
func OfflineAddress(tag string) string {
	return "/offline?" + url.Values{"language": {tag}, "version": {Version()}}.Encode()
}

// Lines is each four that wins, from one end to the other. A cell is its column and its row.
func (offlinePage) Lines() string {
	var lines strings.Builder
	for _, four := range engine.Fours() {
		for c := range four.All() {
			fmt.Fprint(&lines, 10*int(c.Column)+c.Row)
		}
		lines.WriteByte(' ')
	}
	return strings.TrimSpace(lines.String())
}

// SittingGap is in milliseconds.
func (offlinePage) SittingGap() int64 { return player.SittingGap.Milliseconds() }

// Palettes is the seats' colours, by the value of the setting.
func (offlinePage) Palettes() []palette {
	return []palette{paletteOf(player.Settings{}), paletteOf(player.Settings{YellowFirst: true})}
}

// Words is all that the script can say, by its own names for them.
func (offlinePage) Words() map[string]i18n.Message {
	slots := func(m i18n.Message, first, second string) i18n.Message {
		return m.Text(first, firstSlot).Text(second, secondSlot)
	}
	words := map[string]i18n.Message{
		"sentences":    slots(i18n.Say("join.sentences"), "First", "Second"),
		"sentence":     asSentence(i18n.Verbatim(firstSlot)),
		"first":        i18n.Say("game.first-player"),
		"second":       i18n.Say("game.second-player"),
		"draw":         i18n.Say("stage.draw"),
		"stays-draw":   i18n.Say("game.stays.draw"),
		"lands":        slots(i18n.Say("board.lands"), "Column", "Row"),
		"full":         i18n.Say("board.full").Text("Column", firstSlot),
		"column-full":  ColumnFull.spoken(),
		"game-over":    GameOver.spoken(),
		"stale":        Stale.spoken(),
		"undone":       i18n.Say("game.notice.undone"),
		"resumed":      i18n.Say("game.notice.resumed"),
		"started":      RoundStarted.spoken(),
		"sound-on":     SoundOn.spoken(),
		"sound-off":    SoundOff.spoken(),
		"name":         i18n.Say("offline.name"),
		"unreachable":  i18n.Say("offline.unreachable"),
		"reachable":    i18n.Say("offline.reachable"),
		"offer":        i18n.Say("offline.offer"),
		"offer-round":  i18n.Say("offline.offer.round"),
		"offer-resume": i18n.Say("offline.unfinished"),
		"waiting":      i18n.Say("offline.waiting").Text("Number", firstSlot),
		"sent":         i18n.Say("offline.sent").Text("Number", firstSlot),
		"refused":      slots(i18n.Say("offline.refused"), "Moves", "Cause"),
	}
	for _, c := range []colour{red, gold, yellow} {
		for name, m := range map[string]i18n.Message{
			"turn":         i18n.Say("stage.turn").Part("Colour", c.Name()),
			"wins":         i18n.Say("stage.wins").Part("Colour", c.Name()),
			"drops":        slots(i18n.Say("stage.drops"), "Column", "Row"),
			"stays":        i18n.Say("game.stays.colour"),
			"first":        i18n.Say("score.first"),
			"second":       i18n.Say("score.second"),
			"cell":         cell{Disc: c}.Words(),
			"cell-last":    cell{Disc: c, Last: true}.Words(),
			"winning":      cell{Disc: c, Winning: true}.Words(),
			"winning-last": cell{Disc: c, Winning: true, Last: true}.Words(),
		} {
			words[c.String()+"-"+name] = m.Part("Colour", c.Name())
		}
	}
	return words
}

const originBase = 36

// offlineState is what the offline board must know to go on from this page, and its script reads it:
// the player and, in a round for two, the attempt, the revision and the discs of a set position. Each may be empty.
func (g *gamePage) offlineState() string {
	p := &g.Player
	var owner, began, start string
	if g.Saving == Saved && p.Revision > 0 { // a newcomer's origin is not yet fixed
		owner = strconv.FormatUint(p.Slate.Origin, originBase)
	}
	if p.Attempt.Matchup.Mode != attempt.Local {
		return owner
	}
	if owner != "" && (p.Attempt.Dropped || p.Attempt.Preset) {
		began = strconv.FormatInt(p.Began.UnixMicro(), 10)
	}
	if p.Attempt.Preset {
		start = strconv.Itoa(p.Attempt.Start)
	}
	return owner + "." + began + "." + strconv.Itoa(p.Revision) + "." + start
}

// ReadOwner reads the player of an offlineState as their [player.Slate]'s origin.
func ReadOwner(owner string) (origin uint64, err error) {
	return strconv.ParseUint(owner, originBase, 64)
}
