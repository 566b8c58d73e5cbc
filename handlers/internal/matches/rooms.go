package matches

import (
	"context"
	"time"

	"fourinarow/engine/room"
)

// ScreenLink is what a room's big screen subscribes to. It hears of every move, and the room's own link only of results.
func ScreenLink(roomLink string) string { return roomLink + "/screen" }

// UpdateRoom changes a room, as [db.Store.UpdateRoom] does, and tells its pages and its games'.
func (s *Service) UpdateRoom(ctx context.Context, link string, change func(*room.Room) error) error {
	return s.timers.whileFair(func(now time.Time) error {
		links, err := s.store.UpdateRoom(ctx, link, now, change)
		s.timers.wake()
		s.Publish(append(links, ScreenLink(link))...)
		return err
	})
}

// withRooms adds to the links of matches or rooms those of the pages that show them. One that cannot be read has none.
func (c Config) withRooms(links []string) (all []string) {
	for _, link := range links {
		all = append(all, link, ScreenLink(link))
		if roomLink, _ := c.Store.RoomOfMatch(link); roomLink != "" {
			all = append(all, roomLink, ScreenLink(roomLink))
		}
	}
	return all
}
