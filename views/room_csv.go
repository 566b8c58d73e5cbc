package views

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"

	"fourinarow/engine/room"
	"fourinarow/engine/swiss"
	"fourinarow/views/i18n"
)

// formulaStart is where a spreadsheet could take a name for a formula. One that expects semicolons also splits a name at them.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)

// ResultsCSV is a room's table, with each player's points round by round. Its byte-order mark tells a spreadsheet that it is UTF-8.
func (r *Renderer) ResultsCSV(tournament *room.Room) []byte {
	header := []string{r.Text(i18n.Say("room.place")), r.Text(i18n.Say("room.player")), r.Text(i18n.Say("room.points")), r.Text(i18n.Say("room.tie-break"))}
	const firstRound = 4
	for round := range tournament.Round {
		header = append(header, r.Text(i18n.Say("room.round.short").Number("Round", round+1)))
	}
	records := [][]string{header}
	for _, row := range tournament.Table() {
		name := formulaStart.ReplaceAllString(tournament.Member(row.Player).Name, "$1'$2")
		record := append([]string{strconv.Itoa(row.Place), name, row.Points.String(), row.Opponents.String()}, make([]string, tournament.Round)...)
		for _, g := range tournament.Games {
			if g.Result != swiss.Unfinished && (g.First == row.Player || g.Second == row.Player) {
				record[firstRound+g.Round-1] = g.Points(row.Player).String()
			}
		}
		records = append(records, record)
	}
	file := bytes.NewBufferString("\uFEFF")
	w := csv.NewWriter(file)
	w.UseCRLF = true
	_ = w.WriteAll(records) // a buffer takes anything
	return file.Bytes()
}
