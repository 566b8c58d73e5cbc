package views

import "fourinarow/views/i18n"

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
	Stale:         shown(i18n.Say("notice.stale")),
	NotUnderstood: shown(i18n.Say("notice.not-understood")),
	NoSuchColumn:  shown(i18n.Say("notice.no-such-column")),
	ColumnFull:    shown(i18n.Say("notice.column-full")),
	GameOver:      shown(i18n.Say("notice.game-over")),
	CoachBusy:     shown(i18n.Say("notice.coach-busy")),
	NeedsCookies:  shown(i18n.Say("notice.needs-cookies")),
	NotSaved:      shown(i18n.Say("notice.not-saved")),
	DatabaseBusy:  shown(i18n.Say("notice.database-busy")),
	SoundOn:       spoken(i18n.Say("notice.sound-on")),
	SoundOff:      spoken(i18n.Say("notice.sound-off")),
}

type noticeTable map[Notice]noticeWords

var noticeTables = []noticeTable{commonNotices, gameNotices, matchNotices, statsNotices, dataNotices, roomNotices}

type noticeWords struct {
	shown, spoken i18n.Message
}

// shown is for a refusal or other news.
func shown(m i18n.Message) noticeWords { return noticeWords{m, m} }

// spoken is for a confirmation of what the page itself shows.
func spoken(m i18n.Message) noticeWords { return noticeWords{spoken: m} }

func (n Notice) words() noticeWords {
	for _, table := range noticeTables {
		if words, ok := table[n]; ok {
			return words
		}
	}
	return noticeWords{}
}

// Message is the sentence to show, if the notice has one.
func (n Notice) Message() i18n.Message { return n.words().shown }

// Text is Message in English.
func (n Notice) Text() string { return i18n.English().Text(n.Message()) }

func (n Notice) spoken() i18n.Message { return n.words().spoken }
