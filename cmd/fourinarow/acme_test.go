//go:build long

package main_test

import (
	"crypto/tls"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/miekg/dns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/cmd/internal/process"
	"fourinarow/handlers/webtest"
)

// authority is Pebble on loopback. It finds every domain at 127.0.0.1, and checks its challenges at two ports.
type authority struct {
	t                   *testing.T
	folder, directory   string
	httpsAddr, httpAddr string
	browser             *http.Transport // trusts the certificates that it gives
}

func startAuthority(t *testing.T, validity time.Duration) *authority {
	pebble, addr, management := findProgram(t, "pebble"), freeAddress(t), freeAddress(t)
	a := &authority{t: t, folder: t.TempDir(), directory: "https://" + addr + "/dir", httpsAddr: freeAddress(t), httpAddr: freeAddress(t)}
	transport := writeCertificate(t, a.folder)
	config := fmt.Sprintf(`{"pebble": {"listenAddress": %q, "managementListenAddress": %q, "tlsPort": %s, "httpPort": %s,
		"certificate": "fullchain.pem", "privateKey": "privkey.pem", "certificateValidityPeriod": %.0f}}`,
		addr, management, portIn(a.httpsAddr), portIn(a.httpAddr), validity.Seconds())
	require.NoError(t, os.WriteFile(filepath.Join(a.folder, "pebble.json"), []byte(config), 0o600))

	cmd := exec.CommandContext(t.Context(), pebble, "-config", "pebble.json", "-dnsserver", startDNS(t))
	cmd.Dir, cmd.Env = a.folder, []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}
	startListening(t, cmd, addr, management)
	roots := &webtest.Client{Site: "https://" + management, Transport: transport}
	require.NoError(t, roots.Get("/roots/0"))
	a.browser = trusting(t, roots.Body.Bytes())
	return a
}

func portIn(address string) string { return address[strings.LastIndex(address, ":")+1:] }

func startDNS(t *testing.T) (address string) {
	conn, err := net.ListenPacket("udp", process.AnyLoopbackPort)
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	server := dns.Server{PacketConn: conn, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if q := query.Question[0]; q.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: q.Qtype, Class: q.Qclass}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply) // a lost answer fails the order
	})}
	go func() { _ = server.ActivateAndServe() }() // it ends with the connection
	return conn.LocalAddr().String()
}

func (a *authority) serve(database, httpsAddr, httpAddr string) *process.Server {
	cmd := program(a.t, "--domain", domain, "--acme-directory", a.directory, "--db", database,
		"--addr", httpsAddr, "--http-addr", httpAddr, "--log-level", "info")
	cmd.Env = append(cmd.Env, "SSL_CERT_FILE="+filepath.Join(a.folder, "fullchain.pem"))
	return start(a.t, cmd)
}

// certificateOf waits until the server has a certificate other than that one, and gives its serial number.
func certificateOf(t *testing.T, server *process.Server, old string) (serial string) {
	t.Helper()
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		conn, err := tls.Dial("tcp", server.Addr.String(), &tls.Config{ServerName: domain, InsecureSkipVerify: true})
		require.NoError(t, err, server.Output())
		defer conn.Close()
		serial = conn.ConnectionState().PeerCertificates[0].SerialNumber.String()
		require.NotEqual(t, old, serial, server.Output())
	}, hangTimeout, 200*time.Millisecond)
	return serial
}

func TestADomainGetsItsCertificateAndKeepsIt(t *testing.T) {
	t.Parallel()
	a, database := startAuthority(t, 90*24*time.Hour), newDatabase(t)
	server := a.serve(database, a.httpsAddr, a.httpAddr)
	serial, site := certificateOf(t, server, ""), "https://"+domain+":"+portIn(a.httpsAddr)
	assert.Equal(t, site, announced(t, server, "Four in a Row is at"))
	assertPlaysOverHTTPS(t, site, a.browser)
	assertRedirects(t, a.httpAddr, site)
	_, err := tls.Dial("tcp", a.httpsAddr, &tls.Config{ServerName: "five.example", InsecureSkipVerify: true})
	require.Error(t, err, "a stranger cannot have it order other names")
	require.NoError(t, server.Stop())
	assert.Equal(t, 1, strings.Count(server.Output(), "got a certificate"))
	assert.NotRegexp(t, `level=(WARN|ERROR)`, server.Output())

	keys := 0
	require.NoError(t, filepath.WalkDir(filepath.Join(filepath.Dir(database), "certificates"), func(path string, entry fs.DirEntry, err error) error {
		require.NoError(t, err)
		info, err := entry.Info()
		require.NoError(t, err)
		assert.Zero(t, info.Mode().Perm()&0o077, path)
		keys += strings.Count(entry.Name(), ".key")
		return nil
	}))
	assert.Equal(t, 2, keys, "the account's and the certificate's")
	assert.Equal(t, serial, certificateOf(t, a.serve(database, a.httpsAddr, a.httpAddr), ""))
}

func TestEitherPortIsEnoughForACertificate(t *testing.T) {
	t.Parallel()
	a := startAuthority(t, 90*24*time.Hour)
	for _, addrs := range [][2]string{{a.httpsAddr, "off"}, {process.AnyLoopbackPort, a.httpAddr}} {
		server := a.serve(newDatabase(t), addrs[0], addrs[1])
		certificateOf(t, server, "")
		require.NoError(t, server.Stop())
	}
}

// The library looks every ten minutes and at each start, and the test can wait only for the second.
func TestACertificateNearItsEndIsRenewed(t *testing.T) {
	t.Parallel()
	a, database := startAuthority(t, 10*time.Minute), newDatabase(t)
	server := a.serve(database, a.httpsAddr, a.httpAddr)
	first := certificateOf(t, server, "")
	require.NoError(t, server.Stop())

	server = a.serve(database, a.httpsAddr, a.httpAddr)
	certificateOf(t, server, first)
	require.NoError(t, server.Stop())
	assert.Contains(t, server.Output(), `msg="got a certificate" domain=`+domain+` renewal=true`)
}

func TestAFailedOrderIsOneLineWithItsReason(t *testing.T) {
	t.Parallel()
	a := startAuthority(t, time.Hour)
	server := a.serve(newDatabase(t), process.AnyLoopbackPort, process.AnyLoopbackPort) // not where the authority looks
	require.Eventually(t, func() bool { return strings.Contains(server.Output(), "level=ERROR") }, hangTimeout, 100*time.Millisecond)
	require.NoError(t, server.Stop())
	assert.Equal(t, 1, strings.Count(server.Output(), "level=ERROR"))
	// The authority words it by the challenge that was tried last, and the library shuffles those.
	assert.Regexp(t, `level=ERROR msg="cannot get a certificate.* domain=four\.example error=".*(acme:error:connection|Failed to connect).* remedy=".*ports 80 and 443`, server.Output())
}
