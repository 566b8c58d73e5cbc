package handlers

import (
	"errors"
	"net/http"
	"slices"

	"fourinarow/db"
	"fourinarow/views"
)

// maxListedDevices bounds the page. Sign out others ends those beyond it too.
const maxListedDevices = 100

var errLastBrowser = errors.New("the page promised a way back that has gone since")

// addWaysIn fills in what leads to the player: the devices, of which this one is first, and the recovery key.
func (a *dataArea) addWaysIn(r *request, page *views.AccountData) (err error) {
	devices, devicesErr := a.Store.Devices(r.ID, maxListedDevices)
	page.KeyMade, err = a.Store.KeyMade(r.ID)
	own := r.Device()
	page.Devices = []views.Device{{Browser: own.Browser, System: own.System, Own: true}}
	for _, d := range devices {
		listed := d.Legacy() && slices.ContainsFunc(page.Devices, func(d views.Device) bool { return d.Legacy })
		if d.ID != own.ID && !listed {
			page.Devices = append(page.Devices, views.Device{
				Handle: db.Fingerprint(d.ID), Browser: d.Browser, System: d.System, Added: d.Added, Used: d.Used, Legacy: d.Legacy(),
			})
		}
	}
	return errors.Join(devicesErr, err)
}

// signOut ends the device that the form names, or else all others.
func (a *dataArea) signOut(r *request) error {
	done, err := views.OthersSignedOut, r.ensureDevice()
	if err == nil && r.Form.Has("device") {
		done, err = views.DeviceSignedOut, a.Store.SignOut(r.Ctx(), r.DeviceID(), r.Form.Get("device"), a.Now())
	} else if err == nil {
		err = a.Store.SignOutOthers(r.Ctx(), r.DeviceID(), a.Now())
	}
	a.EndSignedOutStreams(r.ID)
	return a.leaveForData(r, done, err)
}

// makeKey answers in place, since the key is shown once and must pass through no address.
func (a *dataArea) makeKey(r *request) error {
	var key string
	err := r.ensureDevice()
	if err == nil {
		key = a.secrets().NewKey(r.DeviceID(), r.SecretNonce())
		err = a.setKey(r, key)
	}
	if err != nil {
		return a.leaveForData(r, "", err)
	}
	settings := a.Viewer(r.ID).Settings
	return r.SendPage(http.StatusOK, views.RecoveryKey(key, r.Origin()+"/data", settings), settings)
}

func (a *dataArea) revokeKey(r *request) error {
	err := r.ensureDevice()
	if err == nil {
		err = a.setKey(r, "")
	}
	return a.leaveForData(r, views.KeyRevoked, err)
}

// setKey replaces the key that the form's page showed. A form that names none replaces any.
func (a *dataArea) setKey(r *request, key string) error {
	replaces, err := a.Store.KeyMade(r.ID)
	if err != nil {
		return err
	}
	if r.Form.Has("replaces") {
		replaces, _ = parseBegan(r.Form.Get("replaces")) // zero if the page showed none
	}
	return a.Store.SetKey(r.Ctx(), r.DeviceID(), key, replaces, a.Now())
}

func (a *dataArea) detach(r *request) error {
	err := r.samePlayer()
	switch {
	case err == nil:
		err = a.detachDevice(r)
	case r.SignedOut():
		r.StartOver()
		err = nil
	case errors.Is(err, errOtherPlayer) && a.isNewcomer(r): // it has been done
		err = nil
	}
	return a.leaveForData(r, views.Detached, err)
}

func (a *dataArea) isNewcomer(r *request) bool {
	own, err := a.Store.Progress(r.ID)
	return err == nil && !own.Any
}

func (a *dataArea) detachDevice(r *request) error {
	var page views.AccountData
	if err := a.addWaysIn(r, &page); err != nil {
		return err
	}
	if r.Form.Has("way-back") && !page.WayBack() {
		return errLastBrowser
	}
	if err := a.Store.Detach(r.Ctx(), r.DeviceID()); err != nil {
		return err
	}
	a.EndSignedOutStreams(r.ID)
	r.StartOver()
	return nil
}

func (a *dataArea) delete(r *request) error {
	done, err := a.deletePlayer(r)
	return a.leaveForData(r, done, err)
}

// deletePlayer deletes the player for whom the form's page was drawn, unless that has been done.
func (a *dataArea) deletePlayer(r *request) (views.Notice, error) {
	if err := r.samePlayer(); errors.Is(err, errOtherPlayer) {
		return a.deletedBefore(r)
	} else if err != nil {
		return "", err
	}
	if r.Form.Has("slate") { // which names the player too
		shown, err := views.ReadSlate(r.Form.Get("slate"))
		if err != nil {
			return "", errNotUnderstood
		}
		if p, stored, err := a.Store.Player(r.ID); err != nil || stored && !shown.SamePlayer(p.Slate) && !r.Form.Has("who") {
			return views.DataKept, err
		}
	}
	links, err := a.Store.DeletePlayer(r.Ctx(), r.ID, a.Now())
	a.EndSignedOutStreams(r.ID)
	a.matches.live.Changed(links...)
	if err == nil {
		r.StartOver()
	}
	return views.DataDeleted, err
}

// deletedBefore answers a Delete that is for another player than the browser's, as one is that comes again.
func (a *dataArea) deletedBefore(r *request) (views.Notice, error) {
	switch deleted, err := a.Store.WasDeleted(r.Form.Get("who")); {
	case err != nil:
		return "", err
	case !deleted:
		return "", errOtherPlayer
	case r.SignedOut():
		r.StartOver()
	case !a.isNewcomer(r):
		return views.DataKept, nil
	}
	return views.DataDeleted, nil
}
