package push

import (
	"context"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"fourinarow/db"
)

const (
	requestTimeout   = 10 * time.Second
	maxEndpointBytes = 2048
	authBytes        = 16
	// recordBytes is what every message is padded to. It leaves a service room to wrap it within the 4096 bytes of RFC 8030.
	recordBytes = 2048
	// messageTTL is how long a service keeps a message for a browser that is off: as long as anything waits in a list.
	messageTTL    = 7 * 24 * time.Hour
	maxRetryAfter = 24 * time.Hour
)

// services is the hosts of the push services of Chrome, Chromium, Firefox, Safari and Edge. A leading dot stands for any subdomain.
var services = []string{"fcm.googleapis.com", "jmt17.google.com", ".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"}

// The reasons for which a subscription is refused.
var (
	ErrUnknownService = errors.New("the endpoint is not an https address of a known push service")
	ErrBadKeys        = errors.New("the subscription's keys are not valid")
)

// Check refuses a subscription to which nothing may or can be sent.
func Check(sub db.Subscription) error {
	if _, err := serviceOf(sub.Endpoint); err != nil {
		return err
	}
	point, pointErr := base64.RawURLEncoding.DecodeString(strings.TrimRight(sub.P256dh, "="))
	auth, authErr := base64.RawURLEncoding.DecodeString(strings.TrimRight(sub.Auth, "="))
	if _, err := ecdh.P256().NewPublicKey(point); errors.Join(err, pointErr, authErr) != nil || len(auth) != authBytes {
		return ErrBadKeys
	}
	return nil
}

// serviceOf is the entry of [services] that an endpoint belongs to. One with a port belongs to none.
func serviceOf(endpoint string) (string, error) {
	u, err := url.Parse(endpoint)
	if err != nil || u.Scheme != "https" || u.User != nil || len(endpoint) > maxEndpointBytes {
		return "", ErrUnknownService
	}
	i := slices.IndexFunc(services, func(service string) bool {
		return u.Host == service || service[0] == '.' && strings.HasSuffix(u.Host, service)
	})
	if i < 0 {
		return "", ErrUnknownService
	}
	return services[i], nil
}

// client sends encrypted messages (RFC 8291), signed with the server's key (RFC 8292).
type client struct {
	http                  *http.Client
	privateKey, publicKey string
}

// newClient derives its key from the database's secret, so that subscriptions outlast a restart and a restore.
func newClient(transport http.RoundTripper, secret []byte) client {
	for attempt := 0; ; attempt++ { // one scalar in 2^32 is too large for the curve
		scalar, _ := hkdf.Key(sha256.New, secret, nil, fmt.Sprint("web push ", attempt), 32) // the length is allowed
		if key, err := ecdh.P256().NewPrivateKey(scalar); err == nil {
			noRedirect := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
			return client{
				&http.Client{Transport: transport, Timeout: requestTimeout, CheckRedirect: noRedirect},
				base64.RawURLEncoding.EncodeToString(scalar), base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes()),
			}
		}
	}
}

// answer is what a push service said.
type answer struct {
	status     int
	retryAfter time.Duration
}

// errUnreachable marks a request that got no answer.
var errUnreachable = errors.New("the push service cannot be reached")

// send has a message replace any for the same match that the service still holds. No error names the endpoint, which is a secret.
func (c client) send(ctx context.Context, n db.Notification, message []byte, now time.Time) (answer, error) {
	topic, contact := sha256.Sum256([]byte(n.Device+n.Link)), n.Origin
	if !strings.HasPrefix(contact, "https:") {
		contact = "https://localhost" // the only other place where a browser subscribes
	}
	response, err := webpush.SendNotificationWithContext(ctx, message,
		&webpush.Subscription{Endpoint: n.Endpoint, Keys: webpush.Keys{P256dh: n.P256dh, Auth: n.Auth}},
		&webpush.Options{
			HTTPClient: c.http, RecordSize: recordBytes, TTL: int(messageTTL.Seconds()), Urgency: webpush.UrgencyHigh,
			Topic: base64.RawURLEncoding.EncodeToString(topic[:24]), Subscriber: contact, VAPIDPublicKey: c.publicKey, VAPIDPrivateKey: c.privateKey,
		})
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return answer{}, fmt.Errorf("%w: %w", errUnreachable, failed.Err)
	} else if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, 4096) // so that the connection can be used again
	return answer{response.StatusCode, retryAfter(response.Header.Get("Retry-After"), now)}, nil
}

// retryAfter reads seconds or a date, and is 0 for anything else.
func retryAfter(header string, now time.Time) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return min(time.Duration(seconds)*time.Second, maxRetryAfter)
	}
	if date, err := http.ParseTime(header); err == nil {
		return min(date.Sub(now), maxRetryAfter)
	}
	return 0
}
