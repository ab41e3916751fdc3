//go:build !js

package typeset

import (
	"image"
	"image/color"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const size = 20

// newSetter's game has a font of ASCII, 10 pixels to a letter.
func newSetter() *Setter {
	return &Setter{Style: Style{Size: size}, Advance: func(r rune) (float64, bool) { return 10, r < 0x80 }}
}

// set lays out a text once its fonts have been read.
func set(t *testing.T, text string) *Line {
	t.Helper()
	s := newSetter()
	require.Eventually(t, func() bool { _, complete := s.set(text, AsItBegins); return complete }, time.Minute, time.Millisecond)
	return s.Line(text, AsItBegins)
}

// runOf shapes a word with the system's fonts.
func runOf(t *testing.T, word string) *Run {
	t.Helper()
	pieces := set(t, word).Pieces
	require.Len(t, pieces, 1, word)
	if slices.Contains(glyphsOf(pieces[0].Run), missing) {
		if os.Getenv("WINGMATES_CI") == "1" {
			t.Fatalf("needs a font that has %s", word)
		}
		t.Skipf("needs a font that has %s", word)
	}
	return pieces[0].Run
}

func glyphsOf(r *Run) (ids []font.GID) {
	for _, g := range r.shaped.glyphs {
		ids = append(ids, g.id)
	}
	return ids
}

func pictureOf(r *Run) *image.RGBA { return r.Draw(r.Bounds()) }

func TestEachCharacterLooksLikeItselfAndNoOther(t *testing.T) {
	seen := map[string]string{}
	for _, word := range []string{"ế", "ề", "ệ", "ê", "⅔", "⅖", "翼", "空", "か", "が", "ש", "ע", "क", "कि", "น", "น้", "q\u0301", "q\u0323", "👍", "👍🏽", "🇳🇴", "🇸🇪"} {
		pixels := string(pictureOf(runOf(t, word)).Pix)
		assert.Empty(t, seen[pixels], word)
		seen[pixels] = word
	}
}

func TestAWordIsNotPatchedFromTwoFonts(t *testing.T) {
	pieces := set(t, "in Việt: ok").Pieces
	require.Len(t, pieces, 3)
	assert.Equal(t, "Việt", pieces[1].Text)
	assert.Nil(t, pieces[2].Run)
}

func TestArabicLettersJoin(t *testing.T) {
	alone, joined := glyphsOf(runOf(t, "ع")), glyphsOf(runOf(t, "ععع"))
	assert.NotContains(t, joined, alone[0])
	assert.Len(t, slices.Compact(joined), 3, "a first, a middle and a last form")
}

func TestADevanagariVowelStandsBeforeItsConsonant(t *testing.T) {
	consonant := glyphsOf(runOf(t, "क"))[0]
	assert.Equal(t, 1, slices.Index(glyphsOf(runOf(t, "कि")), consonant))
}

func TestAnEmojiSequenceIsOnePictureInColour(t *testing.T) {
	width := runOf(t, "😀").widths[0]
	for _, emoji := range []string{"👩\u200d🚀", "👍🏽", "🇳🇴", "❤\ufe0f", "⭐", "1\ufe0f\u20e3"} {
		run := runOf(t, emoji)
		assert.True(t, run.Emoji, emoji)
		assert.InDeltaSlice(t, []float64{width}, run.widths, size/4, emoji)
		coloured := slices.ContainsFunc(slices.Collect(slices.Chunk(pictureOf(run).Pix, 4)), func(p []byte) bool { return p[0] != p[2] })
		assert.True(t, coloured, emoji)
	}
}

func TestACharacterThatNoFontHasIsABox(t *testing.T) {
	for _, unknown := range []string{"\u0378", "\U000dfff0", "\uf8ff"} {
		run := set(t, unknown).Pieces[0].Run
		box := image.NewRGBA(run.Bounds())
		drawBox(box, 0, size)
		assert.NotZero(t, box.RGBAAt(size/2, -1).A)
		assert.Equal(t, box, run.rasterize(run.Bounds()), "%+q", unknown)
	}
}

func TestWordsStandInTheOrderOfTheirScript(t *testing.T) {
	for text, want := range map[string][]string{
		"אב גד":           {"גד", " ", "אב"},
		"go אב גד now":    {"go ", "גד", " ", "אב", " now"},
		"go אב 1,200 now": {"go ", "1,200", " ", "אב", " now"},
		"אב big boss גד!": {"גד!", " ", "big boss", " ", "אב"},
		"אב 翼空":           {"翼", "空", " ", "אב"},
		"a\u202eb翼":       {"a\u202eb", "翼"},
	} {
		var seen []string
		for _, piece := range set(t, text).Pieces {
			seen = append(seen, piece.Text)
		}
		assert.Equal(t, want, seen, text)
	}
}

func TestAnEnglishSentenceMayBeginWithAHebrewName(t *testing.T) {
	line := newSetter().Line("אב joined", LeftToRight)
	require.Len(t, line.Pieces, 2)
	assert.Equal(t, "אב", line.Pieces[0].Text)
}

func FuzzAnyTextIsLaidOutWhole(f *testing.F) {
	for _, seed := range []string{"", "\xff", "א\n(1)\u2029a", "\u0301", "\u200d\u2067ع", "١٢ א\u001c"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		bytes := 0
		for _, piece := range set(t, text).Pieces {
			bytes += len(piece.Text)
			if piece.Run != nil {
				pictureOf(piece.Run)
			}
		}
		assert.Equal(t, len(text), bytes)
	})
}

func TestTheCaretFollowsTheDirectionOfWriting(t *testing.T) {
	hebrew := set(t, "אבג")
	assert.InDelta(t, hebrew.Width, hebrew.Caret(0), 1e-9)
	assert.Greater(t, hebrew.Caret(len("א")), hebrew.Caret(len("אב")))
	assert.Zero(t, hebrew.Caret(len("אבג")))
	mixed := set(t, "a翼")
	assert.Equal(t, []float64{0, 10, mixed.Width}, []float64{mixed.Caret(0), mixed.Caret(1), mixed.Caret(len("a翼"))})
}

func TestAnEndlessChatDoesNotGrowTheCaches(t *testing.T) {
	set(t, "\u0378")
	s := newSetter()
	for i := range 2 * maxRuns {
		s.Line(string(rune(0x40000+i))+strconv.Itoa(i), AsItBegins)
	}
	assert.NotEmpty(t, s.runs)
	assert.LessOrEqual(t, len(s.lines), maxLines)
	assert.LessOrEqual(t, len(s.runs), maxRuns)
}

func TestADamagedFontIsPassedOver(t *testing.T) {
	damaged := fontscan.Footprint{Location: fontscan.Location{File: "doc.go"}}
	damaged.Runes.Add('a')
	damaged.Runes.Add('翼')
	var l library
	l.stock([]fontscan.Footprint{damaged})
	var faces []*font.Face
	require.Eventually(t, func() (ready bool) {
		l.Lock()
		defer l.Unlock()
		faces, ready = l.choose([]string{"a", "翼"}, wish{})
		return ready
	}, time.Minute, time.Millisecond)
	assert.NotNil(t, faces[0], "the game's own font is the last resort")
	assert.Nil(t, faces[1])
}

func TestALayeredGlyphIsPaintedInItsFontsColours(t *testing.T) {
	face, err := read(fontscan.Location{})
	require.NoError(t, err)
	face.CPAL = font.CPAL{{{Red: 0xff, Alpha: 0xff}, {Blue: 0xff, Alpha: 0xff}}}
	block, _ := face.NominalGlyph('█')
	const whole = 1 << 14
	red, blue := color.RGBA{R: 0xff, A: 0xff}, color.RGBA{B: 0xff, A: 0xff}
	inBlock := func(p tables.PaintTable) tables.PaintTable {
		return tables.PaintGlyph{GlyphID: uint16(block), Paint: p}
	}
	redToBlue := tables.ColorLine{ColorStops: []tables.ColorStop{{Alpha: whole}, {StopOffset: whole, PaletteIndex: 1, Alpha: whole}}}
	for name, c := range map[string]struct {
		paint       tables.PaintTable
		left, right color.RGBA
	}{
		"plain layers": {tables.PaintColrLayersResolved{{GlyphID: uint16(block)}, {GlyphID: uint16(block), PaletteIndex: 1}}, blue, blue},
		"moved":        {tables.PaintTranslate{Dx: 600, Paint: inBlock(tables.PaintSolid{Alpha: whole})}, color.RGBA{}, red},
		"gradient":     {inBlock(tables.PaintLinearGradient{ColorLine: redToBlue, X0: 400, X1: 800, X2: 400, Y2: 100}), red, blue},
	} {
		picture := image.NewRGBA(image.Rect(0, -10, 14, 0))
		painter{face: face, place: matrix{xx: 0.01, yy: -0.01}}.paint(picture, c.paint)
		assert.Equal(t, []color.RGBA{c.left, c.right}, []color.RGBA{picture.RGBAAt(2, -5), picture.RGBAAt(10, -5)}, name)
	}
}
