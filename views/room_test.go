package views

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine/match"
	"fourinarow/engine/room"
	"fourinarow/engine/swiss"
)

// roomOf has a host, and players with those names whose ids are "1", "2" and so on.
func roomOf(t *testing.T, names ...string) *room.Room {
	r := &room.Room{Host: "host", Terms: room.Terms{Timer: match.SixtySeconds, Rounds: 2, EvenStart: true}}
	for i, name := range names {
		require.NoError(t, r.Join(fmt.Sprint(i+1), name))
	}
	return r
}

var _ = exhibit(func(t *testing.T) map[string]Page {
	gathering, playing, finished := roomOf(t, "Ада"), roomOf(t, "Ада", "عدى", "小明"), roomOf(t, "Ада", "عدى", "小明")
	playing.Round, playing.Members[2].Status = 1, room.SittingOut
	playing.Games = []room.Game{{Game: swiss.Game{First: 1, Second: 2}, Round: 1, Link: "1"}, {Game: swiss.Game{First: 3, Result: swiss.Bye}, Round: 1}}
	finished.Round, finished.End = 1, room.Finished
	finished.Games = []room.Game{{Game: swiss.Game{First: 1, Second: 2, Result: swiss.Draw}, Round: 1, Link: "1"}}
	pages := map[string]Page{
		"rooms":    Rooms(RoomsData{Terms: DefaultRoomTerms, Rooms: []ListedRoom{{Room: *finished}}, Notice: RoomRemoved}),
		"join":     JoinRoom(JoinData{Notice: RoomCodeWrong}),
		"teachers": Teachers(),
	}
	for state, r := range []*room.Room{gathering, playing, finished} {
		data := RoomData{Room: r, Code: "12345678", Subject: 1}
		for _, data.Viewer = range []string{"stranger", "1", "3", "host"} {
			pages[fmt.Sprint("room ", state, data.Viewer)] = Room(data)
		}
		for _, data.Asking = range []string{"play", "player", "draw", "finish", "remove"} {
			pages[fmt.Sprint("room ", state, data.Asking)] = Room(data)
		}
		data.Screen = true
		pages[fmt.Sprint("big screen ", state)] = Room(data)
	}
	return pages
})

func TestNamesStayTextInTheResults(t *testing.T) {
	r := roomOf(t, "=1+1", "-Ann", "a;@b", `Bo, "B"`, "小明", "＝2")
	r.Round, r.Games = 1, []room.Game{{Game: swiss.Game{First: 1, Second: 2, Result: swiss.Draw}, Round: 1}}
	file, marked := strings.CutPrefix(string(English().ResultsCSV(r)), "\uFEFF")
	assert.True(t, marked)
	records, err := csv.NewReader(strings.NewReader(file)).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, [][]string{
		{"Place", "Name", "Points", "Opponents’ points", "Round 1"},
		{"1", "'=1+1", "0.5", "0.5", "0.5"}, {"1", "'-Ann", "0.5", "0.5", "0.5"},
		{"3", "a;'@b", "0", "0", ""}, {"3", `Bo, "B"`, "0", "0", ""}, {"3", "小明", "0", "0", ""}, {"3", "'＝2", "0", "0", ""},
	}, records)
}
