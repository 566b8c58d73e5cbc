package main

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/gorilla/securecookie"
	"golang.org/x/sync/errgroup"

	"fourinarow/cmd/internal/visitor"
	"fourinarow/db"
	"fourinarow/engine/attempt"
	"fourinarow/engine/player"
)

const (
	attemptsEach = 10
	seeders      = 128 // enough to fill the store's commits
)

// population is the cookies of a seeded database's players.
type population struct {
	players []string
	veteran string
}

// seed stores so many players with attemptsEach finished games, and a veteran with one
// for every ten players. They take turns, so their rows lie as scattered as real ones.
func seed(ctx context.Context, path string, players int) (people population, err error) {
	store, err := db.Open(ctx, path)
	if err != nil {
		return people, err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	ids, cookies := make([]string, players+1), make([]string, players+1)
	codec := securecookie.New(store.CookieKey(), nil).SetSerializer(securecookie.NopEncoder{})
	for i := range ids {
		ids[i] = rand.Text()
		value, err := codec.Encode("fourinarow", []byte(ids[i]))
		if err != nil {
			return people, err
		}
		cookies[i] = "fourinarow=" + value
	}

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(seeders)
	playGame := func(id string) {
		group.Go(func() error {
			_, err := store.UpdatePlayer(ctx, id, playRandomGame)
			return err
		})
	}
	for game := 0; game < players*attemptsEach && ctx.Err() == nil; game++ {
		if playGame(ids[game%players]); game%(10*attemptsEach) == 0 {
			playGame(ids[players])
		}
	}
	return population{cookies[:players], cookies[players]}, group.Wait()
}

func playRandomGame(p *player.Player, _ bool) error {
	now := time.Now()
	err := p.NewRound(p.Seen(), attempt.Matchup{Mode: attempt.Local}, 0, now)
	for err == nil && !p.Attempt.Board().Over() {
		err = p.Drop(p.Seen(), visitor.RandomColumn(p.Attempt.Game()), now)
	}
	return err
}
