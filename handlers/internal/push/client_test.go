package push

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/db"
	"fourinarow/handlers/pushtest"
)

// Check reads the address and sends nothing.
func TestOnlyTheBrowsersPushServicesAreAccepted(t *testing.T) {
	keys := pushtest.New(t)
	check := func(endpoint string) error {
		return Check(db.Subscription{Endpoint: endpoint, P256dh: keys.P256dh, Auth: keys.Auth})
	}
	for _, host := range []string{"fcm.googleapis.com", "updates.push.services.mozilla.com", "web.push.apple.com", "wns2-par02p.notify.windows.com"} {
		require.NoError(t, check("https://"+host+"/w/?token=1"))
	}
	for _, endpoint := range []string{
		"", "/push", "http://fcm.googleapis.com/1", "https://fcm.googleapis.com:8443/1", "https://user@fcm.googleapis.com/1",
		"https://push.test/fcm.googleapis.com", "https://fcm.googleapis.com.push.test/1", "https://fcm.googleapis.com@push.test/1",
		"https://push.test#.push.apple.com", "https://push.test\\.push.apple.com/1", "https://notpush.apple.com/1", "https://localhost/1",
		"https://fcm.googleapis.com/" + strings.Repeat("1", maxEndpointBytes),
	} {
		assert.ErrorIs(t, check(endpoint), ErrUnknownService, endpoint)
	}
}

func TestKeysThatCannotEncryptAreRefused(t *testing.T) {
	keys := pushtest.New(t)
	for _, bad := range [][2]string{{"", keys.Auth}, {keys.P256dh, "c2hvcnQ"}, {"B" + strings.Repeat("A", 86), keys.Auth}, {keys.P256dh, "not base64 at all!!!!!"}} {
		assert.ErrorIs(t, Check(db.Subscription{Endpoint: "https://fcm.googleapis.com/1", P256dh: bad[0], Auth: bad[1]}), ErrBadKeys, bad)
	}
}
