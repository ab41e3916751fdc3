package hud

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/botmatch"
	"wingmates/game/internal/cast"
	"wingmates/game/internal/render"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// sortie is a HUD on a mission of a test's own, with one pilot who does nothing.
type sortie struct {
	*HUD
	world *world.World
}

func fly(t *testing.T, mission string) sortie {
	t.Helper()
	file := filepath.Join(t.TempDir(), "sortie.toml")
	require.NoError(t, os.WriteFile(file, []byte("format = 2\nname = 'Sortie'\n"+mission), 0o600))
	m, err := botmatch.Begin(botmatch.Plan{Mission: file, Difficulty: world.Normal, Aircraft: 1, Locals: 1})
	require.NoError(t, err)
	s := sortie{New(), m.World}
	s.Update(m.View(render.Options{}), nil, botmatch.Tick)
	return s
}

func (s sortie) run(seconds float64) {
	for range int(seconds * world.TicksPerSecond) {
		s.world.Step(&world.Frame{})
		s.Update(s.now.view, s.world.Events(), botmatch.Tick)
		s.compose(image.Rect(0, 0, ui.Width, ui.Height), s.now.view)
	}
}

func TestLinesThatComeTogetherAreEachShownLongEnoughToRead(t *testing.T) {
	s := fly(t, `wave = [
		{ at = 0.1, who = "sparks", say = "Bandits!" }, { at = 0.2, say = "Port Aster" },
		{ at = 0.3, who = "captain", say = "How many, Sparks? Count them, and then tell me." },
		{ at = 0.4, who = "sparks", say = "All of them." }, { at = 90, say = "End" }]`)
	var order []string
	shown := map[string]float64{}
	for range 200 {
		s.run(0.1)
		if l := s.radio.lines; s.now.clock < l.message.until {
			if shown[l.current.text] == 0 {
				order = append(order, s.radio.cast[l.current.speaker].ID)
			}
			shown[l.current.text] += 0.1
		}
	}
	assert.Equal(t, []string{"sparks", "captain", "sparks"}, order)
	for text, seconds := range shown {
		assert.GreaterOrEqual(t, seconds, cast.ReadingTime(text)-0.15, text)
	}
	assert.Equal(t, "Port Aster", s.caption.lines.message.text, "a line with no speaker is a caption")
}

func TestAPhasesNameShowsBesideItsLineAndAfterAnotherCaption(t *testing.T) {
	s := fly(t, `wave = { at = 90, say = "End" }`)
	s.hear(
		world.Event{Kind: world.Caption, Value: 5, Text: "En garde."}, world.Event{Kind: world.Caption, Text: "It turns."},
		world.Event{Kind: world.BossPhase, Value: 2, Text: "Second wind"},
	)
	assert.Equal(t, "It turns.", s.caption.lines.message.text)
	s.run(hurriedCaptionTime + 0.1)
	assert.Equal(t, "Second wind", s.caption.lines.message.text)
	assert.Equal(t, "En garde.", s.radio.lines.message.text)
}

func TestTheRadioGrowsForALongLineAndThinsOverABullet(t *testing.T) {
	s := fly(t, `wave = { at = 90, say = "End" }`)
	s.hear(world.Event{Kind: world.Caption, Value: 1, Text: strings.Repeat("Hold the line. ", 9)})
	s.run(1)
	assert.Greater(t, s.radio.box.H, portraitSize)
	assert.Less(t, s.radio.box.Bottom(), ui.Height/3.0)
	assert.Zero(t, s.radio.thinned)

	s.world.Bullets = []world.Bullet{{Pos: world.Vec{X: 1230 * world.Unit, Y: 140 * world.Unit}}}
	for range 7 {
		s.hear()
	}
	assert.EqualValues(t, 1, s.radio.thinned)
}

func TestTheNoHitMarkLastsUntilThePilotIsHit(t *testing.T) {
	s := fly(t, `wave = { at = 0, boss = { name = "Duck", sprite = "condor", phase = { health = 900, gun = { every = 1 } } } }`)
	s.run(2)
	assert.False(t, s.progress.flawless(), "the fight has not begun")
	s.run(3)
	require.True(t, s.progress.flawless())
	s.run(8)
	require.Positive(t, s.world.Aircraft[0].Stats.Hits)
	assert.False(t, s.progress.flawless())
}

func TestTheNoHitBonusOutlastsAShowerOfPoints(t *testing.T) {
	s := fly(t, `wave = { at = 90, say = "End" }`)
	s.hear(world.Event{Kind: world.Flawless, Value: 3000})
	for x := range world.Fixed(20) {
		s.hear(world.Event{Kind: world.SalvageTaken, Pos: world.Vec{X: 60 * x * world.Unit, Y: 150 * world.Unit}, Value: 10})
	}
	assert.Equal(t, "NO HIT", s.popups.shown[0].message.text)
	assert.EqualValues(t, 3000, s.popups.shown[0].points)
}

func TestAVitalFriendsHealthIsShownAndAHitRaisesTheAlarm(t *testing.T) {
	s := fly(t, `
		enemy.ship = { sprite = "destroyer", health = 100, vital = "The ship was sunk" }
		enemy.tug = { sprite = "gunboat", health = 100, friend = true }
		enemy.torpedo = { sprite = "rocket", harm = 75, path = { leg = { speed = 5, chase = 200 } } }
		wave = [
			{ at = 0, enemy = "tug", from = "field", x = 1200, y = 600 }, { at = 1, enemy = "ship", from = "field", x = 200, y = 300 },
			{ at = 2, enemy = "torpedo", x = 200, grow = false }, { at = 90, say = "End" }]`)
	s.run(0.9)
	assert.False(t, s.ward.present, "the tug is not vital")
	s.run(1)
	assert.Equal(t, "PROTECT YOUR ALLY", s.ward.title())
	s.run(2)
	assert.Equal(t, "UNDER ATTACK", s.ward.title())
	assert.InDelta(t, 0.25, s.ward.health.value, 0.01)
	s.run(wardAlarmTime)
	assert.Equal(t, "ALLY CRITICAL", s.ward.title())
}
