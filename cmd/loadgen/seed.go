package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/gorilla/securecookie"
	"golang.org/x/sync/errgroup"

	"fourinarow/db"
	"fourinarow/engine"
	"fourinarow/engine/attempt"
	"fourinarow/engine/match"
	"fourinarow/engine/player"
	"fourinarow/engine/train"
	"fourinarow/handlers/webtest"
)

const (
	attemptsEach = 10
	seeders      = 128 // enough to fill the store's commits
)

// seededPlayers is a seeded database's players.
type seededPlayers struct {
	players []seededPlayer
	veteran seededPlayer
}

type seededPlayer struct {
	id, device, cookie string
}

// seed stores so many players with attemptsEach finished games and a device code, and a veteran with a
// game and a match for every ten players. Their ids are random, so their rows lie as scattered as real ones.
func seed(ctx context.Context, path string, players int) (all seededPlayers, err error) {
	store, err := db.Open(ctx, path)
	if err != nil {
		return all, err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	seeded := make([]seededPlayer, players+1)
	for i := range seeded {
		if seeded[i], err = newSeededPlayer(store); err != nil {
			return all, err
		}
	}

	group, seeding := errgroup.WithContext(ctx)
	group.SetLimit(seeders)
	for i := 0; i < players && seeding.Err() == nil; i++ {
		who, veteran := seeded[i], seeded[players]
		for game := range attemptsEach {
			group.Go(func() error { return storeGame(seeding, store, who, game) })
		}
		group.Go(func() error { return storeCode(seeding, store, who, i) })
		if i%10 == 0 {
			group.Go(func() error { return storeGame(seeding, store, veteran, i/10) })
			group.Go(func() error { return startMatch(seeding, store, veteran, who) })
		}
	}
	return seededPlayers{seeded[:players], seeded[players]}, cmp.Or(group.Wait(), ctx.Err())
}

func newSeededPlayer(store *db.Store) (seededPlayer, error) {
	id, device := rand.Text(), rand.Text()
	session := fmt.Appendf(nil, "%s.%s.%d", id, device, time.Now().Unix())
	value, err := securecookie.New(store.CookieKey(), nil).SetSerializer(securecookie.NopEncoder{}).Encode("fourinarow", session)
	return seededPlayer{id, device, "fourinarow=" + value}, err
}

func storeCode(ctx context.Context, store *db.Store, who seededPlayer, number int) error {
	now := time.Now()
	if err := store.SaveDevice(ctx, db.Device{ID: who.device, Player: who.id, Added: now, Used: now}, false); err != nil {
		return err
	}
	return store.MakeCode(ctx, who.device, fmt.Sprintf("%012d", number), "", now)
}

func startMatch(ctx context.Context, store *db.Store, host, guest seededPlayer) error {
	m := db.Match{Link: rand.Text(), Match: match.Invite(host.id, engine.First, match.Terms{}, time.Now())}
	if err := store.Invite(ctx, m); err != nil {
		return err
	}
	return store.UpdateMatch(ctx, m.Link, func(m *match.Match) error { return m.Do(guest.id, match.Command{Action: match.Join}, time.Now()) })
}

// seedInvitations stores a player with so many invitations that expired long ago.
func seedInvitations(ctx context.Context, path string, invitations int) (host seededPlayer, err error) {
	store, err := db.Open(ctx, path)
	if err != nil {
		return host, err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	if host, err = newSeededPlayer(store); err != nil {
		return host, err
	}
	expired := match.Invite(host.id, engine.First, match.Terms{}, time.Now().AddDate(-1, 0, 0))
	expired.Advance(time.Now())
	group, seeding := errgroup.WithContext(ctx)
	group.SetLimit(seeders)
	for i := 0; i < invitations && seeding.Err() == nil; i++ {
		group.Go(func() error { return store.Invite(seeding, db.Match{Link: rand.Text(), Match: expired}) })
	}
	return host, cmp.Or(group.Wait(), ctx.Err())
}

// storeGame plays a player's game with that number. Every fourth is against the computer,
// and is stored as judged, with a card that is due, so that Train and Progress have rows to read.
func storeGame(ctx context.Context, store *db.Store, who seededPlayer, number int) error {
	matchup := attempt.Matchup{Mode: attempt.Local}
	if number%4 == 0 {
		matchup.Mode = attempt.Computer
	}
	p, err := store.UpdatePlayer(ctx, who.id, func(p *player.Player, _ bool) error { return playRandomGame(p, matchup) })
	if err != nil || matchup.Mode == attempt.Local {
		return err
	}
	game := p.Attempt.Game()
	last := (game.Len() - 1) / 2 * 2 // the first seat's last move
	card := train.Card{Position: game.Prefix(last), Played: game.Move(last), Began: p.Began, Due: train.DayOf(p.Began)}
	return store.SaveFindings(ctx, who.id, p.Began, train.Findings{Blunders: 1}, []train.Card{card})
}

func playRandomGame(p *player.Player, matchup attempt.Matchup) error {
	now := time.Now()
	err := p.NewRound(p.Seen(), matchup, 0, now)
	for err == nil && !p.Attempt.Board().Over() {
		move := p.Drop
		if p.Attempt.Pending() {
			move = p.Reply
		}
		err = move(p.Seen(), webtest.RandomColumn(p.Attempt.Game()), now)
	}
	return err
}
