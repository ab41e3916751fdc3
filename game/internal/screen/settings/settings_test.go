package settings

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/input"
)

// desk is a Settings screen with a keyboard and a pad before it.
type desk struct {
	dir      string
	devices  input.Snapshot
	controls *input.Controls
	kit      *ui.Kit
	screen   *Screen
	now      time.Time
	done     bool
}

func (d *desk) Read(s *input.Snapshot)    { *s = d.devices }
func (d *desk) KeyName(ebiten.Key) string { return "" }

func newDesk(t *testing.T) *desk {
	d := &desk{dir: t.TempDir(), kit: ui.NewKit(), devices: input.Snapshot{Pads: []input.PadState{{}}}}
	st := store.Open(d.dir)
	d.controls = input.New(d, st.Settings.Bindings)
	d.screen = New(st, d.controls)
	d.frame()
	return d
}

func (d *desk) frame() {
	const step = 50 * time.Millisecond
	window := image.Rect(0, 0, ui.Width, ui.Height)
	d.now = d.now.Add(step)
	d.controls.Update(d.now, window, window)
	d.kit.Begin(window, ui.Read(d.controls, new(ui.Clipboard), step))
	d.done = d.screen.Update(d.kit) || d.done
	d.kit.End()
}

func (d *desk) press(keys ...ebiten.Key) {
	for _, key := range keys {
		d.devices.Keys[key] = input.Switch{Down: true, Pressed: true}
		d.frame()
		d.devices.Keys[key] = input.Switch{}
		d.frame()
	}
}

func (d *desk) push(buttons ...input.Button) {
	for _, b := range buttons {
		d.devices.Pads[0].Buttons = 1 << b
		d.frame()
		d.devices.Pads[0].Buttons = 0
		d.frame()
	}
}

func (d *desk) choose(ids ...ui.ID) {
	for _, id := range ids {
		d.kit.SetFocus(ui.FocusOn(id))
		d.press(ebiten.KeyEnter)
	}
}

// saved waits out the delay, and returns what the next run would load.
func (d *desk) saved() *store.Settings {
	for range 10 {
		d.frame()
	}
	return &store.Open(d.dir).Settings
}

var fire1, fire2 = input.Use{Seat: 0, Action: input.Fire}, input.Use{Seat: 1, Action: input.Fire}

func TestATypedNicknameIsSavedOnLeaving(t *testing.T) {
	d := newDesk(t)
	d.press(ebiten.KeyArrowDown)
	d.devices.Typed = []rune(" Amélie ")
	d.frame()
	d.devices.Typed = nil
	d.press(ebiten.KeyEscape)
	require.True(t, d.done)
	assert.Equal(t, "Amélie", store.Open(d.dir).Settings.Nick)
}

func TestAPadAloneChangesEveryGeneralOption(t *testing.T) {
	d := newDesk(t)
	d.push(input.PadDown)
	for range 7 {
		d.push(input.PadDown, input.PadRight)
	}
	got := d.saved()
	assert.Equal(t, []int{75, 85}, []int{got.Music, got.Effects})
	assert.Equal(t, store.QualityLow, got.Quality)
	assert.Equal(t, []bool{true, false, true, true}, []bool{got.Fullscreen, got.Shake, got.ReducedFlashing, got.ColourBlind})
}

func TestAFreeKeyIsBoundAtOnceAndKept(t *testing.T) {
	d := newDesk(t)
	d.choose("player/2", keyID(input.Fire))
	d.press(ebiten.KeyT)
	assert.Equal(t, ebiten.KeyT, d.controls.Bindings.Key(fire2))
	assert.Equal(t, ebiten.KeyT, d.saved().Bindings.Key(fire2))

	d.press(ebiten.KeyEnter, ebiten.KeyZ)
	assert.Equal(t, ebiten.KeyZ, d.controls.Bindings.Key(fire2), "the focus came back to the same key")
}

func TestAClashChangesNothingUntilThePlayerSwaps(t *testing.T) {
	d := newDesk(t)
	d.choose("player/1", keyID(input.Fire))
	d.press(ebiten.KeyF)
	require.IsType(t, &rebinding{}, d.screen.dialog)
	d.press(ebiten.KeyEscape)
	assert.Equal(t, input.DefaultBindings(), d.controls.Bindings)
	assert.False(t, d.done, "Escape closed only the dialog")

	d.press(ebiten.KeyEnter, ebiten.KeyF, ebiten.KeyEnter)
	assert.Equal(t, ebiten.KeyF, d.controls.Bindings.Key(fire1))
	assert.Equal(t, ebiten.KeySpace, d.controls.Bindings.Key(fire2))
	assert.Equal(t, "Player 1's Fire is now F. Player 2's Fire is now Space.", d.screen.note)
}

func TestAReservedKeyIsRefusedWithItsReason(t *testing.T) {
	d := newDesk(t)
	d.choose("player/1", keyID(input.Fire))
	d.press(ebiten.KeyEnter)
	require.IsType(t, &capture{}, d.screen.dialog)
	assert.Contains(t, d.screen.dialog.(*capture).refusal, "Return key is kept for confirming")
	assert.Equal(t, input.DefaultBindings(), d.controls.Bindings)
}

func TestThePadsBackButtonCanBeBoundAndStartCancels(t *testing.T) {
	d := newDesk(t)
	d.choose("player/1", buttonID(input.Fire))
	d.push(input.Start)
	require.Nil(t, d.screen.dialog)

	d.push(input.South, input.East, input.South)
	assert.Equal(t, input.East, d.controls.Bindings.Button(fire1))
	assert.Equal(t, input.South, d.controls.Bindings.Button(input.Use{Action: input.Special}))
	assert.Equal(t, input.South, d.controls.Bindings.Button(fire2), "each seat has its own pad")
}

func TestResettingAsksFirst(t *testing.T) {
	d := newDesk(t)
	d.choose("player/3", "auto-fire", "reset-all")
	d.press(ebiten.KeyEnter)
	require.Equal(t, input.AutoFireOn, d.saved().Bindings.AutoFire[2], "Return alone cancels")
	d.choose("reset-all", "reset")
	assert.Equal(t, input.DefaultBindings(), d.saved().Bindings)
}
