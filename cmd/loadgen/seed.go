package main

import (
	"cmp"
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

// population is a seeded database's players.
type population struct {
	players []member
	veteran member
}

type member struct {
	id, cookie string
}

// seed stores so many players with attemptsEach finished games, and a veteran with one
// for every ten players. Their ids are random, so their rows lie as scattered as real ones.
func seed(ctx context.Context, path string, players int) (people population, err error) {
	store, err := db.Open(ctx, path)
	if err != nil {
		return people, err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	members := make([]member, players+1)
	codec := securecookie.New(store.CookieKey(), nil).SetSerializer(securecookie.NopEncoder{})
	for i := range members {
		id := rand.Text()
		value, err := codec.Encode("fourinarow", []byte(id))
		if err != nil {
			return people, err
		}
		members[i] = member{id, "fourinarow=" + value}
	}

	group, seeding := errgroup.WithContext(ctx)
	group.SetLimit(seeders)
	playGame := func(who member) {
		group.Go(func() error {
			_, err := store.UpdatePlayer(seeding, who.id, playRandomGame)
			return err
		})
	}
	for i := 0; i < players && seeding.Err() == nil; i++ {
		for range attemptsEach {
			playGame(members[i])
		}
		if i%10 == 0 {
			playGame(members[players])
		}
	}
	return population{members[:players], members[players]}, cmp.Or(group.Wait(), ctx.Err())
}

func playRandomGame(p *player.Player, _ bool) error {
	now := time.Now()
	err := p.NewRound(p.Seen(), attempt.Matchup{Mode: attempt.Local}, 0, now)
	for err == nil && !p.Attempt.Board().Over() {
		err = p.Drop(p.Seen(), visitor.RandomColumn(p.Attempt.Game()), now)
	}
	return err
}
