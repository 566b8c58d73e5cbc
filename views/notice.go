package views

import "fourinarow/engine/catalogue"

// Notice is a short answer to an action. It is a code, since it can travel in an
// address: one that is not known shows nothing.
type Notice string

// The notices that any page may get. Each area lists its own beside its view.
const (
	Stale         Notice = "stale"
	NotUnderstood Notice = "not-understood"
	NoSuchColumn  Notice = "no-column"
	ColumnFull    Notice = "full"
	GameOver      Notice = "over"
	CoachBusy     Notice = "busy"
	NeedsCookies  Notice = "cookies"
	NotSaved      Notice = "not-saved"
	DatabaseBusy  Notice = "locked"
	SoundOn       Notice = "sound-on"
	SoundOff      Notice = "sound-off"
)

var commonNotices = noticeTable{
	Stale:         shown(catalogue.Say("notice.stale")),
	NotUnderstood: shown(catalogue.Say("notice.not-understood")),
	NoSuchColumn:  shown(catalogue.Say("notice.no-such-column")),
	ColumnFull:    shown(catalogue.Say("notice.column-full")),
	GameOver:      shown(catalogue.Say("notice.game-over")),
	CoachBusy:     shown(catalogue.Say("notice.coach-busy")),
	NeedsCookies:  shown(catalogue.Say("notice.needs-cookies")),
	NotSaved:      shown(catalogue.Say("notice.not-saved")),
	DatabaseBusy:  shown(catalogue.Say("notice.database-busy")),
	SoundOn:       spoken(catalogue.Say("notice.sound-on")),
	SoundOff:      spoken(catalogue.Say("notice.sound-off")),
}

type noticeTable map[Notice]noticeWords

var noticeTables = []noticeTable{commonNotices, gameNotices, matchNotices, statsNotices, dataNotices}

type noticeWords struct {
	shown, spoken catalogue.Message
}

// shown is for a refusal or other news.
func shown(m catalogue.Message) noticeWords { return noticeWords{m, m} }

// spoken is for a confirmation of what the page itself shows.
func spoken(m catalogue.Message) noticeWords { return noticeWords{spoken: m} }

func (n Notice) words() noticeWords {
	for _, table := range noticeTables {
		if words, ok := table[n]; ok {
			return words
		}
	}
	return noticeWords{}
}

// Message is the sentence to show, if the notice has one.
func (n Notice) Message() catalogue.Message { return n.words().shown }

// Text is Message in English.
func (n Notice) Text() string { return catalogue.English().Text(n.Message()) }

func (n Notice) spoken() catalogue.Message { return n.words().spoken }
