package views

import (
	"bytes"
	"image/color"
	"image/png"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fourinarow/engine"
)

func TestThePictureShowsEachDiscInItsCell(t *testing.T) {
	game, err := engine.Parse("177")
	require.NoError(t, err)
	for yellowFirst, colours := range map[bool]palette{false: {red, gold}, true: {yellow, red}} {
		var file bytes.Buffer
		require.NoError(t, WriteBoardPNG(&file, game.Board(), yellowFirst))
		picture, err := png.Decode(&file)
		require.NoError(t, err)
		discs := map[engine.Cell]colour{{Column: 1, Row: 1}: colours[0], {Column: 7, Row: 1}: colours[1], {Column: 7, Row: 2}: colours[0]}
		for i := range engine.Cells {
			cell := engine.Cell{Column: engine.Column(i%engine.Columns + 1), Row: i/engine.Columns + 1}
			x, y := previewWidth/2+(int(cell.Column)-4)*previewCell, previewHeight/2+(7-2*cell.Row)*previewCell/2
			assert.Equal(t, previewDiscs[discs[cell]][1], color.RGBAModel.Convert(picture.At(x+previewCell/4, y)), cell)
		}
	}
}

func BenchmarkBoardPNG(b *testing.B) {
	game, err := engine.Parse("4224764474437772223275655666")
	require.NoError(b, err)
	for b.Loop() {
		require.NoError(b, WriteBoardPNG(io.Discard, game.Board(), false))
	}
}
