// Package pushtest is a push service and a browser's keys, for tests. It is written from the RFCs, and shares no code with the sender.
package pushtest

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

var encoding = base64.RawURLEncoding

// Message is one that the service has accepted.
type Message struct {
	Endpoint, Key string // the key is the sender's public one
	Header        http.Header
	Text          []byte // decrypted
}

// Service takes a message only if it decrypts and its signature holds. Any other fails the test.
type Service struct {
	Messages     chan Message
	P256dh, Auth string // the keys of every subscription

	t    testing.TB
	key  *ecdh.PrivateKey
	auth []byte

	mu     sync.Mutex
	answer http.HandlerFunc
}

// New returns a service that accepts messages.
func New(t testing.TB) *Service {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	auth := []byte(rand.Text()[:16])
	return &Service{
		Messages: make(chan Message, 100), P256dh: encoding.EncodeToString(key.PublicKey().Bytes()), Auth: encoding.EncodeToString(auth),
		t: t, key: key, auth: auth,
	}
}

// AnswerWith has the handler answer in the service's place, until it is called with nil.
func (s *Service) AnswerWith(answer http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answer = answer
}

func (s *Service) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	answer := s.answer
	s.mu.Unlock()
	if answer != nil {
		answer(w, r)
		return
	}
	key, signatureErr := verify(r)
	text, textErr := s.decrypt(r)
	if err := errors.Join(signatureErr, textErr); err != nil {
		s.t.Error(err)
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	s.Messages <- Message{"https://" + r.Host + r.URL.Path, key, r.Header, text}
	w.WriteHeader(http.StatusCreated)
}

// RoundTrip serves a request in memory, which works on virtual time.
func (s *Service) RoundTrip(r *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, r)
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	return recorder.Result(), nil
}

// Loopback serves over TLS until the test ends. Its transport reaches only this service, whatever host is asked for.
func (s *Service) Loopback() http.RoundTripper {
	server := httptest.NewTLSServer(s)
	s.t.Cleanup(server.Close)
	transport := server.Client().Transport.(*http.Transport)
	transport.TLSClientConfig.ServerName = server.Certificate().DNSNames[0]
	transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, server.Listener.Addr().String())
	}
	return transport
}

// verify checks the token of RFC 8292, and returns the key that signed it.
func verify(r *http.Request) (key string, err error) {
	token, key, _ := strings.Cut(strings.TrimPrefix(r.Header.Get("Authorization"), "vapid t="), ", k=")
	parts := strings.Split(token, ".")
	if len(parts) != 3 {
		return "", errors.New("no VAPID token")
	}
	var claims struct {
		Aud, Sub string
		Exp      int64
	}
	point, pointErr := encoding.DecodeString(key)
	payload, payloadErr := encoding.DecodeString(parts[1])
	signature, signatureErr := encoding.DecodeString(parts[2])
	public, publicErr := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
	if err := errors.Join(pointErr, payloadErr, signatureErr, publicErr, json.Unmarshal(payload, &claims)); err != nil {
		return "", err
	}
	digest, left := sha256.Sum256([]byte(parts[0]+"."+parts[1])), time.Until(time.Unix(claims.Exp, 0))
	switch {
	case len(signature) != 64 || !ecdsa.Verify(public, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])):
		return "", errors.New("the signature does not hold")
	case claims.Aud != "https://"+r.Host || left <= 0 || left > 24*time.Hour || !strings.HasPrefix(claims.Sub, "https://"):
		return "", fmt.Errorf("wrong claims: %+v", claims)
	}
	return key, nil
}

// decrypt follows RFC 8291.
func (s *Service) decrypt(r *http.Request) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	body, err := io.ReadAll(r.Body)
	if err != nil || len(body) < keyEnd || len(body) > 4096 || r.Header.Get("Content-Encoding") != "aes128gcm" || r.Header.Get("TTL") == "" {
		return nil, errors.New("not a push message")
	}
	sender, err := ecdh.P256().NewPublicKey(body[keyStart:keyEnd])
	if err != nil {
		return nil, err
	}
	shared, sharedErr := s.key.ECDH(sender)
	secret, secretErr := hkdf.Key(sha256.New, shared, s.auth, "WebPush: info\x00"+string(s.key.PublicKey().Bytes())+string(sender.Bytes()), 32)
	key, keyErr := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: aes128gcm\x00", 16)
	nonce, nonceErr := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: nonce\x00", 12)
	block, blockErr := aes.NewCipher(key)
	if err := errors.Join(sharedErr, secretErr, keyErr, nonceErr, blockErr); err != nil {
		return nil, err
	}
	gcm, err := cipher.NewGCM(block)
	if err != nil {
		return nil, err
	}
	padded, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	text, last := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	if err == nil && !last {
		err = errors.New("the record is not marked as the last")
	}
	return text, err
}
