package ui

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLatinGreekAndCyrillicNeedOnlyTheGamesFonts(t *testing.T) {
	for _, font := range []Font{Regular, Bold, Display} {
		assert.Nil(t, NewCanvas().face(Style{Size: 19, Font: font}).shaped("AßŁžΩάЖї…•·"))
	}
}

func TestALongTextIsCutToItsWidth(t *testing.T) {
	width := NewCanvas().Text("A very long name for a game", 0, 20, Body.Within(100))
	assert.InDelta(t, 92, width, 8)
}

func TestLinesBreakAtSpacesAndInsideOverlongWords(t *testing.T) {
	c := NewCanvas()
	width := c.Width("mmmm", Body) + 1
	for text, want := range map[string][2]string{
		"mm mm mm": {"mm", "mm mm"}, "mmmmmm": {"mmmm", "mm"}, "m\nm": {"m", "m"}, "mmmm m": {"mmmm", "m"},
	} {
		line, rest := c.Break(text, width, Body)
		assert.Equal(t, want, [2]string{line, rest})
	}
	assert.InDelta(t, 3*Body.LineHeight(), c.ParagraphHeight("abc", 0, Body), 1e-9)
}

func TestNumbersAreGrouped(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 999: "999", 1000: "1,000", -123456: "-123,456"} {
		assert.Equal(t, want, Grouped(n))
	}
}

func TestGlyphsAreRasterisedAtTheWindowsPixelSize(t *testing.T) {
	height := func(area image.Rectangle) float32 {
		c := NewCanvas()
		c.Begin(area)
		c.Text("H", 100, 100, Heading.Sized(40))
		top, bottom := c.vertices[0], c.vertices[2]
		assert.InDelta(t, bottom.SrcY-top.SrcY, bottom.DstY-top.DstY, 1e-9, "a glyph is never stretched")
		return bottom.DstY - top.DstY
	}
	assert.InDelta(t, 2*height(window), height(image.Rect(0, 0, 2560, 1440)), 2)
}

func TestAWarmFrameIsOneBatchAndAllocatesNothing(t *testing.T) {
	c := NewCanvas()
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		c.Begin(window)
		c.Window(Centered(400, 300), "Results")
		c.Number(1234567, 10, 10, Body.Shadowed())
		c.Paragraph("Fly close to a beacon to revive a wingmate.", Box(0, 0, 150, 0), Small)
		c.Icon(Star, 50, 50, 20, Gold)
	}))
	assert.Len(t, c.batches, 1)
}

func TestAFullAtlasRecoversInTheNextFrame(t *testing.T) {
	c := NewCanvas()
	for size := 100.0; !c.atlas.full; size++ {
		c.Text("Wingmates", 0, 300, Body.Sized(size))
	}
	c.Begin(window)
	c.Text("Wingmates", 0, 300, Body)
	assert.Len(t, c.vertices, 4*len("Wingmates"))
}

func TestLetterboxKeepsSixteenByNine(t *testing.T) {
	assert.Equal(t, image.Rect(0, 40, 1280, 760), Letterbox(1280, 800))
	assert.Equal(t, image.Rect(760, 0, 2680, 1080), Letterbox(3440, 1080))
	assert.False(t, Letterbox(0, 0).Empty())
}
