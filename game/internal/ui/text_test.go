package ui

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/ui/typeset"
)

func TestLatinGreekAndCyrillicNeedOnlyTheGamesFonts(t *testing.T) {
	for _, font := range []Font{Regular, Bold, Display} {
		assert.Nil(t, NewCanvas().face(Style{Size: 19, Font: font}).shaped("AßŁžΩάЖї…•·", typeset.AsItBegins))
	}
}

// drawnWhole waits until the system's fonts have been read for a text.
func drawnWhole(t *testing.T, c *Canvas, text string, s Style) {
	require.Eventually(t, func() bool {
		return !slices.ContainsFunc(c.face(s).shaped(text, s.direction).Pieces, func(p typeset.Piece) bool { return p.Run != nil && !p.Run.Ready() })
	}, time.Minute, time.Millisecond)
}

func TestAnEmojiKeepsItsColoursInATintedName(t *testing.T) {
	c, style := NewCanvas(), Body.In(Danger)
	drawnWhole(t, c, "翼😀", style)
	c.Text("翼😀", 100, 100, style)
	require.Len(t, c.vertices, 8)
	assert.InDelta(t, float32(Danger.B)/0xff, c.vertices[0].ColorB, 1e-6)
	assert.InDelta(t, 1, c.vertices[4].ColorB, 1e-6)
}

func TestAWarmNameInAnyScriptIsOneBatchAndAllocatesNothing(t *testing.T) {
	const name = "Việt 翼 😀 שלום and more than fits"
	c := NewCanvas()
	drawnWhole(t, c, name, Body)
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		c.Begin(window)
		c.Text(name, 10, 100, Body.Shadowed().Within(200))
	}))
	assert.Len(t, c.batches, 1)
}

func TestTheWidestTextDoesNotFloodTheAtlas(t *testing.T) {
	c, text := NewCanvas(), strings.Repeat("\ufdfd", 160)
	drawnWhole(t, c, text, Body)
	c.Text(text, 0, 100, Body)
	assert.NotEmpty(t, c.vertices)
	assert.False(t, c.atlas.full)
}

func TestALineNeverBreaksInsideACharacter(t *testing.T) {
	c := NewCanvas()
	for _, character := range []string{"👨\u200d👩\u200d👧", "🇳🇴", "👍🏽", "q\u0301", "น้ำ"} {
		text := strings.Repeat(character, 6)
		for width := 1.0; width < 60; width += 3 {
			line, _ := c.Break(text, width, Body)
			assert.Zero(t, len(line)%len(character), "%s in %v", character, width)
		}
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
