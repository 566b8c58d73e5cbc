package main

import (
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

const healthUsage = `Usage: fourinarow health [flags]

Asks the server on this machine for /healthz, and exits with status 1 unless all is well.
It finds the server by the flags and variables of serve.

`

func health(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	c, status := readConfig(healthUsage, args, stdout, stderr)
	if c == nil {
		return status
	}
	host, port, _ := net.SplitHostPort(c.addr) // it has been checked
	if ip := net.ParseIP(host); host == "" || ip.IsUnspecified() {
		host = "127.0.0.1"
	}
	url := c.scheme() + "://" + net.JoinHostPort(host, port) + "/healthz"
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return fail(stderr, err)
	}
	// Nothing secret is sent, and a school's own authority may be unknown here.
	transport := &http.Transport{TLSClientConfig: &tls.Config{ServerName: c.domain, InsecureSkipVerify: true}, DisableKeepAlives: true}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return fail(stderr, fmt.Errorf("%s does not answer: %w", url, err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fail(stderr, fmt.Errorf("%s answers %s", url, response.Status))
	}
	fmt.Fprintln(stdout, "ok")
	return 0
}
