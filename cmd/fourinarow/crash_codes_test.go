//go:build long

package main_test

import (
	"database/sql"
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"

	"fourinarow/handlers/webtest"
)

var (
	shownCode   = regexp.MustCompile(`data-code="(\d+)"`)
	shownPlayer = regexp.MustCompile(`name="who" value="(\w+)"`)
)

// codeActor takes one new browser after another to the same player, by code.
type codeActor struct {
	home, away *webtest.Client
	step       int // four to a journey
	code, who  string
}

func (tr *codeActor) visit(site string) { tr.home.Site, tr.away.Site = site, site }

func shownIn(v *webtest.Client, pattern *regexp.Regexp) string {
	if found := pattern.FindSubmatch(v.Body.Bytes()); found != nil {
		return string(found[1])
	}
	return ""
}

func (tr *codeActor) act() (err error) {
	switch tr.step % 4 {
	case 0:
		tr.away.Cookie = ""
		err = tr.away.Get("/data")
	case 1:
		if err = tr.home.Submit("/data/code", fmt.Sprint("nonce=", tr.step)); err == nil {
			tr.code, tr.who = shownIn(tr.home, shownCode), shownIn(tr.home, shownPlayer)
		}
	case 2:
		err = tr.away.Submit("/data", "code="+tr.code)
	default:
		if err = tr.away.Get("/data"); err == nil && (tr.who == "" || shownIn(tr.away, shownPlayer) != tr.who) {
			err = fmt.Errorf("the code %q did not lead to its player", tr.code)
		}
	}
	if err == nil {
		tr.step++
	}
	return err
}

// check wants each code made once, and spent only by the answer that said so.
func (tr *codeActor) check(t *testing.T, tables *sql.DB) {
	unused := 0
	if tr.step%4 == 2 {
		unused = 1
	}
	require.Equal(t, unused, count(t, tables, `SELECT count(*) FROM codes WHERE used = 0`))
}
