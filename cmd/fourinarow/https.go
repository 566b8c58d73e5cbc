package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
	_ "golang.org/x/crypto/x509roots/fallback" // to trust the authority where the system has no roots, as in a container
)

// acmeCertificate gets and renews the domain's certificate. They are kept in a folder beside the database.
type acmeCertificate struct {
	*certmagic.Config
	issuer *certmagic.ACMEIssuer
	cache  *certmagic.Cache
}

// newACMECertificate answers the authority's challenges on the listeners, of which redirects may be nil.
func newACMECertificate(c *config, l *listeners) (*acmeCertificate, error) {
	folder := filepath.Join(filepath.Dir(*c.database), "certificates")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("cannot keep certificates: %w", err)
	}
	a, quiet := &acmeCertificate{}, zap.NewNop() // logACMEEvent says all that a host needs
	a.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return a.Config, nil },
		Logger:           quiet,
	})
	a.Config = certmagic.New(a.cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: folder}, DefaultServerName: c.domain,
		OCSP: certmagic.OCSPConfig{DisableStapling: true}, OnEvent: logACMEEvent, Logger: quiet,
	})
	// The library looks for a listener at these ports, and opens one if there is none.
	host, _, _ := net.SplitHostPort(c.addr)
	issuer := certmagic.ACMEIssuer{
		CA: c.acmeDirectory, Agreed: true, Logger: quiet,
		ListenHost: host, AltTLSALPNPort: portOf(l.game), DisableHTTPChallenge: l.redirects == nil,
	}
	if l.redirects != nil {
		issuer.AltHTTPPort = portOf(l.redirects)
	}
	a.issuer = certmagic.NewACMEIssuer(a.Config, issuer)
	a.Issuers = []certmagic.Issuer{a.issuer}
	return a, nil
}

func logACMEEvent(ctx context.Context, event string, data map[string]any) error {
	switch {
	case event == "cert_obtained":
		slog.Info("got a certificate", "domain", data["identifier"], "renewal", data["renewal"])
	case event == "cert_failed" && ctx.Err() == nil:
		slog.Error("cannot get a certificate, and will try again", "domain", data["identifier"], "error", data["error"],
			"remedy", "check that the domain leads to this machine, and that its ports 80 and 443 can be reached from the internet")
	}
	return nil
}

// fileCertificate is the host's own certificate, which is read again when its files change.
type fileCertificate struct {
	certFile, keyFile, domain string

	mu       sync.Mutex
	current  *tls.Certificate
	modified [2]time.Time
}

// reload keeps the certificate that it has if the files hold none that can be used. It fails once for each change.
func (f *fileCertificate) reload() error {
	var modified [2]time.Time
	for i, path := range []string{f.certFile, f.keyFile} {
		if info, err := os.Stat(path); err == nil {
			modified[i] = info.ModTime()
		}
	}
	if modified == f.modified && f.current != nil {
		return nil
	}
	f.modified = modified
	certificate, err := tls.LoadX509KeyPair(f.certFile, f.keyFile)
	if err == nil && f.domain != "" {
		err = certificate.Leaf.VerifyHostname(f.domain)
	}
	if err != nil {
		return fmt.Errorf("cannot use --tls-cert %s with --tls-key %s: %w", f.certFile, f.keyFile, err)
	}
	if end := certificate.Leaf.NotAfter; time.Now().After(end) {
		slog.Warn("the certificate has expired, so browsers will refuse it", "file", f.certFile, "expired", end)
	}
	f.current = &certificate
	return nil
}

func (f *fileCertificate) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.reload(); err != nil {
		slog.Error("the certificate's files have changed, but the earlier one is still served", "error", err)
	}
	return f.current, nil
}

// redirectToHTTPS leads to the origin, or else to the request's host at that port. Only the health check is answered in place.
func redirectToHTTPS(site http.Handler, origin string, port int) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/healthz" {
			site.ServeHTTP(w, r)
			return
		}
		own, err := parseOrigin("https://" + net.JoinHostPort(hostname("http://"+r.Host), strconv.Itoa(port)))
		if origin == "" && err != nil {
			http.Error(w, "Use https.", http.StatusBadRequest)
			return
		}
		path := r.URL.RequestURI()
		if path[0] != '/' { // it would become part of the host
			path = "/"
		}
		http.Redirect(w, r, cmp.Or(origin, own)+path, http.StatusPermanentRedirect)
	})
}
