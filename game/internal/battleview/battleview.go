// Package battleview shows a battle: its picture, its HUD and its sound. It reads the battle from
// a Source, and knows nothing of where that comes from.
package battleview

import (
	"cmp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/hud"
	"wingmates/game/internal/player"
	"wingmates/game/internal/render"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// Source is a battle as of this frame. A flight is one, and so is anything else that steps a world.
// Sources are told apart by ==, so make one a pointer.
type Source interface {
	// World returns the world to draw, or nil if there is none yet.
	World() *world.World
	// Confirmed returns the newest world that cannot change. Where nothing is predicted, it is World.
	Confirmed() *world.World
	// Players says who flies each aircraft, and where to draw it.
	Players() []*player.Player
	// Alpha returns how far the frame is from the tick before World's (0) to World's own (1).
	Alpha() float64
	// Events returns what has happened since the last frame.
	Events() []world.Event
	// Paused reports whether the battle's time stands still.
	Paused() bool
}

// Speakers plays a battle's effects and music. A *sound.Sound is one.
type Speakers interface {
	Events(events []world.Event, local func(world.Slot) bool)
	Cue(c sound.Cue)
	Music(name string)
}

// Role is how much of a battle is shown.
type Role uint8

// The roles.
const (
	Backdrop   Role = iota // the picture alone, to the menus' music
	Covered                // the picture and the sound, under a screen
	Foreground             // the HUD too
)

const curtainTime = 450 * time.Millisecond

// View shows one battle after another.
type View struct {
	Music string // plays in place of a battle's own, unless it is ""

	settings *store.Settings
	speakers Speakers
	picture  *render.Battle
	hud      *hud.HUD

	source  Source
	shown   render.View
	role    Role
	setup   world.Setup
	age     time.Duration // of the battle that is shown
	isLocal func(world.Slot) bool
	heard   []world.Event // at speed
	quiet   bool          // there has been a cut since the last Update
}

// New returns a View that follows the settings as they change.
func New(settings *store.Settings, speakers Speakers) (*View, error) {
	picture, err := render.New()
	if err != nil {
		return nil, err
	}
	v := &View{settings: settings, speakers: speakers, picture: picture, hud: hud.New()}
	v.isLocal = func(slot world.Slot) bool { return v.shown.Locals()&(1<<slot) != 0 } // made once, not in every frame
	return v, nil
}

// NameRallyKey tells the HUD what to call the key or button with which a local seat calls the team attack.
func (v *View) NameRallyKey(label func(seat int) string) {
	v.hud.RallyKey = func(seat int) string {
		if _, recorded := v.source.(Recorded); recorded {
			return ""
		}
		return label(seat)
	}
}

// Prepare starts to fetch the pictures of a mission that is about to be flown. Call it every frame until then.
func (v *View) Prepare(mission *world.Mission) { v.picture.Prepare(mission) }

// Update takes in one frame of a battle, and sounds it.
func (v *View) Update(battle Source, role Role, elapsed time.Duration) {
	played, events := elapsed, battle.Events()
	if battle.Paused() {
		played = 0
	}
	v.picture.CountFrame(played)
	if recorded, ok := battle.(Recorded); ok {
		played, events = v.pace(recorded, elapsed), v.audible(recorded)
	}
	v.role, v.age = role, v.age+elapsed
	signals := v.advance(battle, played)
	if v.quiet {
		signals, v.quiet = 0, false
	}
	if role == Backdrop {
		v.speakers.Music(sound.Menu)
		return
	}
	v.speakers.Events(events, v.isLocal)
	for _, s := range signalCues {
		if signals&s.signal != 0 {
			v.speakers.Cue(s.cue)
		}
	}
	v.speakers.Music(cmp.Or(v.Music, sound.MusicFor(v.shown.Confirmed, v.isLocal)))
}

// advance moves the picture and the HUD on by that much of the battle's time.
func (v *View) advance(battle Source, played time.Duration) hud.Signals {
	switch w := battle.World(); {
	case w == nil:
	case v.shown.World == nil || w.Setup != v.setup:
		v.setup, v.age = w.Setup, 0
	case battle != v.source: // a battle, and its own replay
		v.Cut()
	}
	v.source = battle
	v.shown = render.View{World: battle.World(), Confirmed: battle.Confirmed(), Players: battle.Players(), Alpha: battle.Alpha(), Options: v.options()}
	v.picture.Advance(v.shown, battle.Events(), played)
	return v.hud.Update(v.shown, battle.Events(), played)
}

var signalCues = [...]struct {
	signal hud.Signals
	cue    sound.Cue
}{
	{hud.GoalMet, sound.CueGoalMet}, {hud.GoalFailed, sound.CueGoalFailed},
	{hud.WinchTurned, sound.CueWinch}, {hud.LastChanceTick, sound.CueLastChance},
}

var qualities = map[store.Quality]render.Quality{
	store.QualityAuto: render.Auto, store.QualityLow: render.Low, store.QualityMedium: render.Medium, store.QualityHigh: render.High,
}

func (v *View) options() render.Options {
	s := v.settings
	return render.Options{Shake: s.Shake, ReducedFlashing: s.ReducedFlashing, ColourBlind: s.ColourBlind, Quality: qualities[s.Quality]}
}

// Draw draws the frame of the last Update.
func (v *View) Draw(field *ebiten.Image) {
	if v.shown.World == nil {
		field.Fill(ui.Ink)
		return
	}
	v.picture.Draw(field, v.shown)
	if v.role == Foreground {
		v.hud.Draw(field, v.shown)
	}
}

// Curtain fades each new battle in, and hides a rush's change of scene. Put it on the canvas before anything else.
func (v *View) Curtain(c *ui.Canvas) {
	opacity := 1 - float64(v.age)/float64(curtainTime)
	if w := v.shown.World; w != nil {
		rush, _ := w.Rush()
		opacity = max(opacity, float64(rush.Veil)/1000)
	}
	if opacity > 0 {
		c.Fill(ui.Box(0, 0, ui.Width, ui.Height), ui.Fade(ui.Ink, opacity))
	}
}
