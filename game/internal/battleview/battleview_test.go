package battleview

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/player"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const tick = time.Second / world.TicksPerSecond

// stepped is a Source with no session behind it: a world, and one pilot who holds fire.
type stepped struct {
	world  *world.World
	pilot  player.Player
	events []world.Event
}

func (s *stepped) World() *world.World       { return s.world }
func (s *stepped) Confirmed() *world.World   { return s.world }
func (s *stepped) Players() []*player.Player { return []*player.Player{&s.pilot} }
func (s *stepped) Alpha() float64            { return 1 }
func (s *stepped) Events() []world.Event     { return s.events }
func (s *stepped) Paused() bool              { return false }

func (s *stepped) step() {
	var frame world.Frame
	if s.world.Tick == 0 {
		frame.Changes = []world.Change{{Slot: 0, Aircraft: 1}}
	}
	frame.Inputs[0].Buttons = world.Fire
	s.world.Step(&frame)
	s.events = s.world.Events()
	at := s.world.Aircraft[0].Pos
	s.pilot.At = player.Point{X: float64(at.X / world.Unit), Y: float64(at.Y / world.Unit)}
	s.pilot.Was = s.pilot.At
}

// ears notes what is played.
type ears struct {
	music      string
	ownEffects int
	cues       []sound.Cue
}

func (e *ears) Music(name string) { e.music = name }

func (e *ears) Cue(c sound.Cue) { e.cues = append(e.cues, c) }

func (e *ears) Events(events []world.Event, local func(world.Slot) bool) {
	for _, event := range events {
		if local(event.Slot) {
			e.ownEffects++
		}
	}
}

// watch shows two seconds of a small mission.
func watch(t *testing.T, role Role) (*View, *stepped, *ears) {
	t.Helper()
	needDisplay(t)
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	mission, err := rules.Compile("calm.toml", []byte(`format = 2
		name = "Calm"
		objective = { text = "Reach the top multiplier", measure = "multiplier", at-least = 8 }
		wave = { at = 60, say = "End" }`))
	require.NoError(t, err)
	battle := &stepped{
		world: world.New(world.Setup{Mission: mission, Seed: 1}),
		pilot: player.Player{Aircraft: 1, Name: "Ada", Source: player.Local},
	}
	heard := new(ears)
	view, err := New(&store.Settings{Quality: store.QualityLow}, heard)
	require.NoError(t, err)
	for range 2 * world.TicksPerSecond {
		battle.step()
		view.Update(battle, role, tick)
	}
	return view, battle, heard
}

// photograph returns the pixels of a part of the field.
func photograph(v *View, part image.Rectangle) []byte {
	field, pixels := ebiten.NewImage(ui.Width, ui.Height), make([]byte, 4*part.Dx()*part.Dy())
	v.Draw(field)
	field.SubImage(part).(*ebiten.Image).ReadPixels(pixels)
	return pixels
}

// changed counts the colour values that differ plainly. Even a still frame shimmers a little.
func changed(before, after []byte) (count int) {
	const shimmer = 32
	for i := range before {
		if max(before[i], after[i])-min(before[i], after[i]) > shimmer {
			count++
		}
	}
	return count
}

func TestAPlainSteppedWorldIsHeard(t *testing.T) {
	view, battle, heard := watch(t, Covered)
	assert.Equal(t, battle.world.Setup.Mission.Music, heard.music)
	assert.Positive(t, heard.ownEffects)

	view.Music = sound.Ending
	view.Update(battle, Covered, tick)
	assert.Equal(t, sound.Ending, heard.music)

	*heard = ears{}
	for range world.TicksPerSecond {
		battle.step()
		view.Update(battle, Backdrop, tick)
	}
	assert.Equal(t, ears{music: sound.Menu}, *heard, "a backdrop is silent")
}

func TestAPlainSteppedWorldIsSeenWithItsAircraftAndItsHUD(t *testing.T) {
	view, battle, _ := watch(t, Covered)
	battle.events = nil
	still := func(role Role, part image.Rectangle) []byte {
		view.Update(battle, role, 0)
		return photograph(view, part)
	}
	middle, top := image.Rect(620, 340, 660, 380), image.Rect(0, 0, ui.Width, 60)
	empty, bare := still(Covered, middle), still(Covered, top)
	require.Zero(t, changed(empty, still(Covered, middle)))
	require.Zero(t, changed(bare, still(Covered, top)))

	assert.Greater(t, changed(bare, still(Foreground, top)), 500, "the HUD is drawn")
	battle.pilot.At = player.Point{X: 640, Y: 360}
	assert.Greater(t, changed(empty, still(Covered, middle)), 500, "the aircraft is drawn where its Player is")
}

func TestAnObjectiveThatIsMetIsHeardOnce(t *testing.T) {
	view, battle, heard := watch(t, Foreground)
	require.Empty(t, heard.cues)
	battle.world.Aircraft[0].Chain, battle.world.Aircraft[0].Multiplier = 2000, 8
	for range 10 {
		battle.step()
		view.Update(battle, Foreground, tick)
	}
	assert.Equal(t, []sound.Cue{sound.CueGoalMet}, heard.cues)
}
