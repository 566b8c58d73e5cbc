//go:build browser

package browser

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"fourinarow/handlers/pushtest"
)

// The browser reaches no push service, so the test stands in for its subscription and delivers the message itself.
func TestANotificationIsAskedForByATapAndShownByTheWorker(t *testing.T) {
	s, service := newSite(t), pushtest.New(t)
	s.stop()
	s.host, s.push = secureHost, service.Loopback()
	s.start()
	host, guest, link := s.joinedMatch()

	registered := make(chan serviceworker.RegistrationID, 100)
	require.NoError(t, chromedp.Listen(guest.ctx, func(event any) {
		if e, ok := event.(*serviceworker.EventWorkerRegistrationUpdated); ok && len(e.Registrations) > 0 {
			registered <- e.Registrations[0].RegistrationID
		}
	}))
	call(guest, serviceworker.Enable, cdp.Empty{})
	_, err := chromedp.CallBrowser(guest.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "notifications"}, Setting: browser.PermissionSettingGranted,
		Origin: s.url(""), BrowserContextID: chromedp.FromContext(guest.ctx).BrowserContextID,
	})
	require.NoError(t, err)

	guest.open(link).loaded("push")
	guest.run(`PushManager.prototype.getSubscription = async () => null, PushManager.prototype.subscribe = async () => (window.asked = true,
		{toJSON: () => ({endpoint: "https://fcm.googleapis.com/fcm/send/guest", keys: {p256dh: %q, auth: %q}})})`, service.P256dh, service.Auth)
	guest.sync()
	guest.holds(`!window.asked`)
	guest.click("#push-switch")
	guest.shows("#push-switch", "Turn off")

	guest.sibling(true).open("/guide") // which hides the match
	guest.wait(`document.hidden`)
	time.Sleep(time.Second) // if its stream has yet to say so, the notification is only later
	host.press("4")
	select {
	case message := <-service.Messages:
		guest.open("/guide")
		call(guest, serviceworker.DeliverPushMessage, serviceworker.DeliverPushMessageParams{Origin: s.url(""), RegistrationID: <-registered, Data: string(message.Text)})
	case <-time.After(3 * time.Minute):
		t.Fatal("nothing was sent")
	}
	guest.wait(`navigator.serviceWorker.ready.then(r => r.getNotifications()).then(all => { window.shown = all }) && window.shown?.length === 1`)
	guest.holds(`shown[0].title === "Your turn against a friend" && shown[0].tag === %q && shown[0].data === %[1]q`, link)
}

func TestWhereNotificationsCannotWorkThePageSaysWhy(t *testing.T) {
	s := newSite(t)
	s.stop()
	s.push = pushtest.New(t)
	s.start()
	p := s.player()
	p.invite()
	p.click("#notifications summary")
	p.shows(`#push [data-when="insecure"]`, "secure address")
	p.holds(`$("#push-switch").hidden`)
}
