package scene

import (
	"fmt"
	"image"
	"io"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/battleview"
	"wingmates/game/internal/catalog"
	"wingmates/game/internal/dropped"
	"wingmates/game/internal/match"
	"wingmates/game/internal/missions"
	"wingmates/game/internal/profile"
	"wingmates/game/internal/replay"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/frontend/join"
	"wingmates/game/internal/screen/frontend/trainer"
	"wingmates/game/internal/screen/frontend/workbench"
	"wingmates/game/internal/screen/ingame/battle"
	"wingmates/game/internal/screen/ingame/netstatus"
	"wingmates/game/internal/share"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/viewport"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
)

// longestFrame keeps a stall from skipping a banner or an animation.
const longestFrame = 250 * time.Millisecond

// app is the state of the game's window. It needs no display until it is given a backdrop.
type app struct {
	options   Options
	catalog   catalog.Catalog
	profile   *profile.Profile
	store     *store.Store
	viewport  *viewport.Viewport
	controls  *input.Controls
	kit       *ui.Kit
	art       *art.Art
	clipboard ui.Clipboard
	stderr    io.Writer
	printed   string       // the last join code
	backdrop  *backdrop    // may be nil
	sound     *sound.Sound // may be nil

	inputMethod *ui.InputMethod // may be nil

	// These are replaced in tests, which must not send on the real network.
	discover func() join.Finder
	inspect  join.Inspector
	reveal   func(*missions.Folder) error // nor open a file manager

	screens screen.Stack
	banners screen.Banners
	game    *inGame // nil in the front end

	bench       *workbench.Screen // nil unless the workshop is open
	shelf       *replay.Shelf
	heldReplays []dropped.File  // dropped during the battle
	trainer     *trainer.Screen // nil until it is first opened
	viewing     *viewing        // nil unless a replay is on show
	saves       *share.Queue
	inbox       dropped.Inbox

	lastGame     match.Destination // that was dialled
	lastNick     string            // in the settings
	lastBindings input.Bindings
	toldPage     struct {
		code    string
		guarded bool
	}

	now          time.Time
	joinFrom     time.Time   // until then, Return adds no player
	fieldSize    image.Point // in pixels
	focused      bool
	focusLost    bool // in this frame
	showFigures  bool
	startFailure error
	quitting     bool
}

func newApp(o Options, st *store.Store, hardware input.Hardware, stderr io.Writer) *app {
	o.Config.CanHost = o.Platform.CanHost
	if o.SaveNick {
		st.Settings.Nick = profile.NickOr(o.Config.Nick, st.Settings.Nick)
	}
	kit, offered := ui.NewKit(), catalog.Catalog{Rules: o.Config.Rules}
	view := viewport.New(hardware)
	controls := input.New(view, st.Settings.Bindings)
	if o.Platform.TouchFirst {
		controls.Begin(input.Device{Kind: input.Touch})
	}
	return &app{
		options: o, catalog: offered, store: st, stderr: stderr, kit: kit, lastNick: st.Settings.Nick,
		profile:  &profile.Profile{Flags: o.Config, Store: st, Catalog: offered, Missions: missions.Open(o.Config.Rules, st.Folder())},
		viewport: view, controls: controls,
		art:      &art.Art{Settings: &st.Settings},
		shelf:    replay.OpenShelf(st.Folder(), func() replay.HighScores { return st.ScoreTimes() }),
		saves:    share.NewQueue(),
		screens:  screen.Stack{Kit: kit, Removed: st.Save},
		discover: func() join.Finder { return net.Discover() }, inspect: net.Inspect, reveal: (*missions.Folder).Reveal,
	}
}

// start opens the first screen.
func (a *app) start() {
	a.openTitle()
	a.warn(a.options.Warnings)
	switch o := a.options; o.Start {
	case Title:
	case Play:
		a.playSolo(o.Server, match.Opponents(o.Server.Setup.Mode))
	case Host:
		if err := a.hostGame(o.Server); err != nil {
			a.failedToStart(err)
			a.ask(screen.Failed("cannot-host", "CANNOT HOST", err))
		}
	case Join:
		a.joinAsStarted()
	case Replay:
		a.openViewer(o.Replay, nil)
	}
}

func (a *app) failedToStart(err error) {
	a.startFailure = err
	fmt.Fprintln(a.stderr, err)
}

func (a *app) warn(notices []string) {
	for _, notice := range notices {
		fmt.Fprintln(a.stderr, notice)
		a.banners.Warn(words.Sentence(notice))
	}
}

func (a *app) clock() time.Time { return a.now }

// update runs one frame in a window of that many pixels, and records what draw will show.
func (a *app) update(now time.Time, pixels image.Rectangle, focused bool) {
	elapsed, area := min(now.Sub(a.now), longestFrame), ui.Letterbox(pixels.Dx(), pixels.Dy())
	// A window that never had the focus, as without a window manager, has not lost it.
	a.now, a.focusLost, a.focused = now, a.focused && !focused, focused
	a.fieldSize = area.Size()
	a.controls.Update(now, pixels, area)
	if a.viewport.Pinching() {
		a.controls.NewScreen()
	}
	a.windowKeys()
	a.followMissions()
	if a.game != nil {
		a.updateMatch()
	}
	a.takeDrops()
	a.announceSaves()
	a.updateViewing(elapsed)
	a.updateWorkshop(elapsed)
	a.holdOffReturn()
	a.settle()

	a.kit.Begin(area, a.inputMethod.Amend(ui.Read(a.controls, &a.clipboard, elapsed)))
	a.showScreens()
	a.playCue(a.kit.End())
	a.inputMethod.Follow(a.kit.Caret())
	a.settle()

	a.followSettings()
	a.followCode()
	a.warn(a.store.Notices())
	a.sound.SetVolumes(a.store.Settings.Volumes())
	a.updateBackdrop(elapsed)
}

// showScreens lays out all that covers the battle, from the bottom up.
func (a *app) showScreens() {
	if a.backdrop != nil && a.bench == nil { // an author wants to see what a save has changed
		a.backdrop.view.Curtain(a.kit.Canvas)
	}
	if g := a.game; g != nil && a.showFigures && g.stage == match.InBattle {
		g.figures.Draw(a.kit, g.match.Session.Stats())
	}
	if g := a.game; g != nil && g.practice != nil && a.flying() {
		g.practice.overlay.Show(a.kit)
	}
	a.screens.Show()
	if a.game != nil {
		netstatus.Trouble(a.kit, a.game.match.Session)
	}
	if !a.flying() || !a.controls.Held(input.Players) { // news waits while the list is up
		a.banners.Draw(a.kit, a.flying())
	}
}

// settle hands the keys to the top screen if that has changed.
func (a *app) settle() {
	if a.screens.Settle() {
		a.viewport.ZoomOut()
		a.viewport.AllowZoom(!a.flying())
		a.controls.SetFlying(a.flying())
		a.controls.NewScreen()
	}
}

func (a *app) windowKeys() {
	if a.controls.Pressed(input.Fullscreen) && a.options.Platform.CanFullscreen {
		a.store.Settings.Fullscreen = !a.store.Settings.Fullscreen
		a.store.Save()
	}
	if a.controls.Pressed(input.Paste) && a.kit.Typing() {
		if err := a.clipboard.Check(); err != nil {
			a.banners.Warn(words.Error(err))
		}
	}
	if a.controls.Pressed(input.Figures) {
		a.showFigures = !a.showFigures
	}
}

func (a *app) returnPressed() bool {
	return a.controls.Pressed(input.Confirm) && a.controls.LastDevice().Kind == input.Keyboard
}

// flying reports whether the keys are flying aircraft, and not working a menu.
func (a *app) flying() bool {
	_, onTop := a.screens.Top().(*battle.Screen)
	return onTop || a.inCockpit()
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

// updateBackdrop keeps a battle behind every screen: the match's own, or else the demo.
func (a *app) updateBackdrop(elapsed time.Duration) {
	if a.backdrop != nil && a.game != nil && a.game.stage != match.InBattle {
		a.backdrop.prepare(a.game.match.Session.Room().Choice.Mission)
	}
	switch g := a.game; {
	case a.backdrop == nil:
	case a.viewing != nil:
		a.showViewing(elapsed)
	case a.bench != nil:
		a.showWorkshop(elapsed)
	case g != nil && g.stage == match.Waiting && a.options.Platform.FetchesArt:
		// A demo's pictures would hold up those of the battle that is being joined.
		a.backdrop.show(g.match.Flight, battleview.Backdrop, g.music, elapsed)
	case g == nil || g.match.Session.World() == nil && !g.betweenBattles():
		a.backdrop.showDemo(a.now, elapsed)
	case g.stage == match.InBattle:
		a.backdrop.show(g.match.Flight, battleview.Foreground, g.music, elapsed)
	default:
		a.backdrop.show(g.match.Flight, battleview.Covered, g.music, elapsed)
	}
}

func (a *app) draw(field *ebiten.Image) {
	if a.viewing != nil && a.viewing.shoot != nil {
		a.viewing.shoot.Draw(field)
	} else {
		a.backdrop.view.Draw(field)
	}
	a.kit.Flush(field)
	if a.viewing != nil {
		a.viewing.trace.FrameDrawn()
	}
	if a.game != nil {
		a.game.match.Flight.FrameDrawn()
	}
}

// close says goodbye and saves. Calling it again does nothing.
func (a *app) close() {
	a.endMatch()
	if a.backdrop != nil {
		a.backdrop.stopDemo()
	}
	a.screens.PopTo(0)
	a.keepHeldReplays()
	a.saves.Wait()
}

// ask puts a dialog over the screen.
func (a *app) ask(d *screen.Dialog) {
	if d.Failure {
		a.sound.Cue(sound.CueError)
	}
	a.screens.Push(d)
}

// copy puts text on the clipboard. Where that fails, it shows the text for as long as the player
// needs, and prints it for a terminal to copy. A hidden code is neither shown nor printed.
func (a *app) copy(what, text string) {
	err := a.clipboard.Copy(text)
	hidden := a.game != nil && a.invitation().Hidden()
	switch {
	case err == nil && hidden:
		a.banners.Add(what + " copied.")
	case err == nil:
		a.banners.Add(what + " copied: " + text)
	case hidden:
		dialog := screen.Failed("cannot-copy", "CANNOT COPY", err)
		dialog.Text += "\n\nTo type it by hand, choose Show."
		a.ask(dialog)
	default:
		fmt.Fprintf(a.stderr, "%s: %s\n", what, text)
		dialog := screen.Failed("cannot-copy", "CANNOT COPY", err)
		dialog.Text += "\n\n" + what + ", to type by hand:\n" + text
		a.ask(dialog)
	}
}

// printCode prints each join code of a game that the command line has started.
func (a *app) printCode() {
	code := a.game.match.Session.Code()
	if a.options.Start == Host && a.options.Stdout != nil && code != "" && code != a.printed {
		a.printed = code
		fmt.Fprintln(a.options.Stdout, "Join code:", code)
	}
}
