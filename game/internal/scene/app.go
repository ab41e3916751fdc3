package scene

import (
	"fmt"
	"image"
	"io"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/flight"
	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// longestFrame keeps a stall from skipping a banner or an animation.
const longestFrame = 250 * time.Millisecond

// app is the state of the game's window. It needs no display until it is given a view.
type app struct {
	options   Options
	rules     *world.Rules
	store     *store.Store
	controls  *input.Controls
	kit       *ui.Kit
	clipboard ui.Clipboard
	stderr    io.Writer
	view      *view        // may be nil
	sound     *sound.Sound // may be nil

	// These are replaced in tests, which must not send on the real network.
	discover func() gameFinder
	inspect  inspector

	stack
	match   *match         // nil in the menus
	demo    *flight.Flight // flies behind the menus
	demos   int
	banners banners

	now          time.Time
	lastReturn   time.Time
	focused      bool
	focusLost    bool // in this frame
	showFigures  bool
	startFailure error
	quitting     bool
}

func newApp(o Options, st *store.Store, hardware input.Hardware, stderr io.Writer) *app {
	return &app{
		options: o, rules: o.Config.Rules, store: st, stderr: stderr,
		controls: input.New(hardware, st.Settings.Bindings), kit: ui.NewKit(),
		discover: func() gameFinder { return net.Discover() }, inspect: net.Inspect,
	}
}

// start opens the first screen.
func (a *app) start() {
	a.push(&titleScreen{app: a})
	switch o := a.options; o.Start {
	case Title:
	case Play:
		a.playSolo(o.Server, opponentsFor(o.Server.Setup.Mode))
	case Host:
		if err := a.host(o.Server); err != nil {
			a.failedToStart(err)
			a.tell("CANNOT HOST", err)
		}
	case Join:
		a.join(a.firstDestination())
	}
}

func (a *app) failedToStart(err error) {
	a.startFailure = err
	fmt.Fprintln(a.stderr, err)
}

// update runs one frame on a screen of that many pixels, and records what draw will show.
func (a *app) update(now time.Time, screen image.Rectangle, focused bool) {
	elapsed, area := min(now.Sub(a.now), longestFrame), ui.Letterbox(screen.Dx(), screen.Dy())
	// A window that never had the focus, as without a window manager, has not lost it.
	a.now, a.focusLost, a.focused = now, a.focused && !focused, focused
	a.controls.Update(now, screen, area)
	a.windowKeys()
	if a.match != nil {
		a.match.update()
	}
	if a.returnPressed() {
		a.lastReturn = now
	}
	a.settle()

	a.kit.Begin(area, ui.Read(a.controls, &a.clipboard, elapsed))
	a.view.curtain(a.kit)
	a.showScreen()
	if !a.flying() || !a.controls.Held(input.Players) { // news waits while the list is up
		a.banners.draw(a.kit, a.flying())
	}
	a.playCue(a.kit.End())
	a.settle()

	for _, notice := range a.store.Notices() {
		fmt.Fprintln(a.stderr, notice)
		a.banners.warn(words.Sentence(notice))
	}
	a.sound.SetVolumes(a.store.Settings.Volumes())
	a.updateBackdrop(elapsed)
}

func (a *app) windowKeys() {
	if a.controls.Pressed(input.Fullscreen) {
		a.store.Settings.Fullscreen = !a.store.Settings.Fullscreen
		a.store.Save()
	}
	if a.controls.Pressed(input.Paste) && a.kit.Typing() {
		if err := a.clipboard.Check(); err != nil {
			a.banners.warn(sentence(err))
		}
	}
	if a.controls.Pressed(input.Figures) {
		a.showFigures = !a.showFigures
	}
}

func (a *app) returnPressed() bool {
	return a.controls.Pressed(input.Confirm) && a.controls.LastDevice().Kind == input.Keyboard
}

func (a *app) flying() bool {
	_, inBattle := a.top().(*battleScreen)
	return inBattle
}

func (a *app) playCue(cue ui.Cue) {
	switch cue {
	case ui.Silent:
	case ui.Moved, ui.Changed:
		a.sound.Cue(sound.CueMove)
	case ui.Confirmed:
		a.sound.Cue(sound.CueConfirm)
	case ui.Cancelled:
		a.sound.Cue(sound.CueBack)
	}
}

// updateBackdrop keeps a battle behind every screen: the match's own, or else bots'.
func (a *app) updateBackdrop(elapsed time.Duration) {
	if m := a.match; m != nil && m.World() != nil {
		a.stopDemo()
		a.sound.Music(sound.MusicFor(m.Confirmed(), m.flownHere))
		a.view.update(m.Flight, &a.store.Settings, m.stage == inBattle, elapsed)
		return
	}
	a.sound.Music(sound.Menu)
	if a.view != nil {
		a.flyDemo()
		a.view.update(a.demo, &a.store.Settings, false, elapsed)
	}
}

// flyDemo flies the missions that the player has unlocked, one after another.
func (a *app) flyDemo() {
	if a.demo != nil && a.demo.Confirmed() != nil && a.demo.Confirmed().Outcome != world.Undecided {
		a.stopDemo()
		a.demos++
	}
	if a.demo == nil {
		campaign := a.missions(world.Coop)
		a.demo = flight.Demo(a.rules, campaign[a.demos%a.store.Unlocked(campaign)], uint64(a.now.UnixNano()))
	}
	a.demo.Update(a.now)
}

func (a *app) stopDemo() {
	if a.demo != nil {
		a.demo.Close()
		a.demo = nil
	}
}

func (a *app) draw(field *ebiten.Image) {
	a.view.draw(field)
	a.kit.Flush(field)
	if a.match != nil {
		a.match.FrameDrawn()
	}
}

// askToQuit answers the window's close button. Pressed again, it overrules the warning.
func (a *app) askToQuit() {
	if d, ok := a.top().(*dialog); a.match == nil || ok && d.title == lastHostTitle {
		a.quitting = true
		return
	}
	a.match.leaveThen(func() { a.quitting = true })
}

// close says goodbye and saves. Calling it again does nothing.
func (a *app) close() {
	a.endMatch()
	a.stopDemo()
	a.popTo(0)
}

// copy puts text on the clipboard. Where that fails, it shows the text for as long as the player
// needs, and prints it for a terminal to copy.
func (a *app) copy(what, text string) {
	err := a.clipboard.Copy(text)
	if err == nil {
		a.banners.add(what + " copied: " + text)
		return
	}
	fmt.Fprintf(a.stderr, "%s: %s\n", what, text)
	a.sound.Cue(sound.CueError)
	a.push(&dialog{title: "CANNOT COPY", text: sentence(err) + "\n\n" + what + ", to type by hand:\n" + text, dismiss: "Back"})
}
