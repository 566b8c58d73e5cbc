package handlers

import (
	"crypto/rand"
	"net/http"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"fourinarow/engine/match"
	"fourinarow/views"
)

const (
	maxDrafts     = 1024
	maxDraftBytes = 4096
)

// typedNickname is the form's nickname, if the visitor has changed it. The address never gives one: text that another
// site can put on a page would let it guess the page's links from the compressed size.
func (r *request) typedNickname() (typed string, changed bool) {
	if r.Request().Method != http.MethodPost || !r.Form.Has("nickname") {
		return "", false
	}
	typed = r.Form.Get("nickname")
	return typed, !r.Form.Has("saved-nickname") || typed != r.Form.Get("saved-nickname")
}

// admitPlayer stores a visitor who is to take a seat, with their browser and the form's nickname.
func (a *matchArea) admitPlayer(r *request) error {
	if err := r.EnsurePlayer(); err != nil {
		return err
	}
	if err := a.saveNickname(r); err != nil {
		return err
	}
	return r.SaveDevice()
}

// saveNickname names the visitor as the form does. A field that is absent or was not changed changes nothing.
func (a *matchArea) saveNickname(r *request) error {
	typed, changed := r.typedNickname()
	if !changed {
		return nil
	}
	name, err := match.Nickname(typed)
	if err == nil {
		err = a.live.Rename(r.Ctx(), r.ID, name)
	}
	if err == nil {
		r.Form.Del("nickname") // the next page shows it as it was saved
	}
	return err
}

func (a *matchArea) savedNickname(id string) (views.Nickname, error) {
	name, err := a.Store.Nickname(id)
	return views.Nickname{Typed: name, Saved: name}, err
}

// nicknameDrafts carries a nickname that was typed but not saved across a redirect, whose address has only its key.
type nicknameDrafts struct {
	cache *lru.Cache[string, nicknameDraft]
}

type nicknameDraft struct {
	player, typed string
}

func newNicknameDrafts() nicknameDrafts {
	cache, _ := lru.New[string, nicknameDraft](maxDrafts) // the size is positive
	return nicknameDrafts{cache}
}

// keep returns the value of the next address's field "draft", which is empty if there is nothing to carry.
func (d nicknameDrafts) keep(r *request) (key string) {
	typed, changed := r.typedNickname()
	if !changed {
		return ""
	}
	key = rand.Text()
	typed = strings.ToValidUTF8(typed[:min(len(typed), maxDraftBytes)], "")
	d.cache.Add(key, nicknameDraft{r.ID, strings.Clone(typed)})
	return key
}

// apply fills the field with what the visitor has typed, in this request or the one that led to it.
func (d nicknameDrafts) apply(r *request, field views.Nickname) views.Nickname {
	if typed, changed := r.typedNickname(); changed {
		field.Typed = strings.ToValidUTF8(typed, "")
	} else if draft, ok := d.cache.Get(r.Form.Get("draft")); ok && (draft.player == r.ID || r.Cookieless) {
		field.Typed = draft.typed
	}
	return field
}
