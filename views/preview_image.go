package views

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"
	"sync"

	"fourinarow/engine"
	"fourinarow/engine/player"
)

// The picture has the shape that chat apps expect. Some crop it to a square, which still holds the whole board.
const (
	previewWidth, previewHeight = 840, 440
	previewCell                 = 58
	previewMargin               = 12 // of the board, around its cells
	previewShades               = 8  // from one colour to the next along a curved edge
)

var (
	previewPaper = color.RGBA{0xf5, 0xf2, 0xea, 0xff}
	previewBoard = color.RGBA{0x24, 0x50, 0xc8, 0xff}
	// previewDiscs is each colour's rim, body and mark. As on the page, the marks tell the discs apart without colour.
	previewDiscs = [...][3]color.RGBA{
		0:      {{0x0b, 0x17, 0x48, 0xff}, {0x0f, 0x1d, 0x58, 0xff}},
		red:    {{0xb8, 0x1f, 0x1c, 0xff}, {0xee, 0x40, 0x36, 0xff}, {0xff, 0xe3, 0xdf, 0xff}},
		gold:   {{0xd9, 0x8e, 0x00, 0xff}, {0xff, 0xc2, 0x26, 0xff}, {0x7a, 0x4f, 0x00, 0xff}},
		yellow: {{0xd6, 0xb4, 0x00, 0xff}, {0xff, 0xe7, 0x33, 0xff}, {0x7a, 0x4f, 0x00, 0xff}},
	}
)

// previewParts is drawn once, so that a picture costs only copying and compressing.
type previewParts struct {
	frame *image.Paletted
	cells [len(previewDiscs)]*image.Paletted
}

var drawPreviewParts = sync.OnceValue(func() (parts previewParts) {
	var colours color.Palette
	indexes := map[color.RGBA]uint8{}
	draw := func(width, height int, at func(x, y float64) color.RGBA) *image.Paletted {
		picture := image.NewPaletted(image.Rect(0, 0, width, height), nil)
		for i := range picture.Pix { // x and y count from the centre
			c := at(float64(i%width)+0.5-float64(width)/2, float64(i/width)+0.5-float64(height)/2)
			if _, known := indexes[c]; !known {
				indexes[c], colours = uint8(len(colours)), append(colours, c)
			}
			picture.Pix[i] = indexes[c]
		}
		return picture
	}
	parts.frame = draw(previewWidth, previewHeight, func(x, y float64) color.RGBA {
		const corner = 2 * previewMargin
		x, y = math.Abs(x)-(engine.Columns*previewCell/2-previewMargin), math.Abs(y)-(engine.Rows*previewCell/2-previewMargin)
		return paint(previewPaper, previewBoard, math.Hypot(max(x, 0), max(y, 0))-corner)
	})
	for disc := range previewDiscs {
		parts.cells[disc] = draw(previewCell, previewCell, colour(disc).previewPixel)
	}
	parts.frame.Palette = colours
	return parts
})

func (c colour) previewPixel(x, y float64) color.RGBA {
	const radius = previewCell * 0.41
	distance, inks := math.Hypot(x, y), previewDiscs[c]
	pixel := paint(paint(previewBoard, inks[0], distance-radius), inks[1], distance-radius*0.87)
	switch c {
	case red:
		return paint(pixel, inks[2], math.Abs(distance-radius*0.36)-radius*0.08)
	case gold, yellow:
		return paint(pixel, inks[2], (math.Abs(x)+math.Abs(y)-radius*0.36)/math.Sqrt2)
	default:
		return pixel
	}
}

// paint covers a pixel with a shape whose edge it is so far outside of.
func paint(below, shape color.RGBA, outside float64) color.RGBA {
	cover := math.Round(min(max(0.5-outside, 0), 1)*previewShades) / previewShades
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*cover) }
	return color.RGBA{mix(below.R, shape.R), mix(below.G, shape.G), mix(below.B, shape.B), 0xff}
}

// WriteBoardPNG draws the discs of a position, and nothing that would hint at a move.
func WriteBoardPNG(w io.Writer, b engine.Board, yellowFirst bool) error {
	parts, colours := drawPreviewParts(), paletteOf(player.Settings{YellowFirst: yellowFirst})
	picture := *parts.frame
	picture.Pix = slices.Clone(picture.Pix)
	for column := range engine.Columns {
		for row := range engine.Rows {
			cell := parts.cells[0]
			for seat, disc := range colours {
				if b.Discs(engine.Seat(seat)).Has(engine.Cell{Column: engine.Column(column + 1), Row: engine.Rows - row}) {
					cell = parts.cells[disc]
				}
			}
			left, top := (previewWidth-engine.Columns*previewCell)/2+column*previewCell, (previewHeight-engine.Rows*previewCell)/2+row*previewCell
			for y := range previewCell {
				copy(picture.Pix[picture.PixOffset(left, top+y):], cell.Pix[y*previewCell:][:previewCell])
			}
		}
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, &picture)
}
