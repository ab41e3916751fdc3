package scene

import (
	"context"
	"io"
	"os"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"wingmates/game/internal/battleview"
	"wingmates/game/internal/bot"
	"wingmates/game/internal/platform"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// display is the one real window that a process can open. It runs a frame whenever it is handed one.
type display struct {
	*window // of the sitting in hand

	updates chan func()
	drawn   chan error
	began   bool
	loop    time.Duration // the processor time of the last frame's Update and Draw
}

var theDisplay = &display{updates: make(chan func()), drawn: make(chan error, 1)}

var openDisplay = sync.OnceFunc(func() {
	go func() {
		runtime.LockOSThread() // X11 takes any thread for the main one
		theDisplay.drawn <- ebiten.RunGame(theDisplay)
	}()
})

func (d *display) Update() error {
	runtime.LockOSThread() // for the thread's clock
	if d.began {
		d.drawn <- nil
	}
	update := <-d.updates
	d.began, d.loop = true, 0
	d.timed(update)
	return nil
}

func (d *display) Draw(screen *ebiten.Image) { d.timed(func() { d.window.Draw(screen) }) }

func (d *display) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	d.timed(func() { d.window.DrawFinalScreen(screen, frame, place) })
}

func (d *display) timed(work func()) {
	before := processorTime(unix.CLOCK_THREAD_CPUTIME_ID)
	work()
	d.loop += processorTime(unix.CLOCK_THREAD_CPUTIME_ID) - before
}

func processorTime(clock int32) time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(clock, &t) // fails only for a clock that does not exist
	return time.Duration(t.Nano())
}

// sitting is the game in a real window, on a clock of its own. A skilled pilot flies with three
// bots at medium quality, and presses Return on every screen.
type sitting struct {
	*app
	b       *testing.B
	display *display
	first   *world.Mission
	pressed time.Time
	setup   world.Setup
	flown   []string
}

func sitDown(b *testing.B, mission string) *sitting {
	b.Helper()
	if os.Getenv("DISPLAY") == "" {
		b.Skip("there is no display")
	}
	rules, err := builtInRules()
	require.NoError(b, err)
	first, err := rules.Mission(mission)
	require.NoError(b, err)
	st := store.Open(b.TempDir())
	st.Settings.Nick, st.Settings.TrainingOffered, st.Settings.Quality = "Ada", true, store.QualityMedium

	s := &sitting{b: b, display: theDisplay, first: first}
	s.app = newApp(Options{Platform: platform.Desktop(), Config: net.Config{Rules: rules}}, st, s, io.Discard)
	view, err := battleview.New(&st.Settings, s.sound)
	require.NoError(b, err)
	view.NameRallyKey(func(int) string { return "V" })
	s.backdrop = &backdrop{view: view, profile: s.profile, hurried: s.diallingWithoutArt}
	s.display.window = newWindow(context.Background(), s.app)
	ebiten.SetWindowSize(ui.Width, ui.Height)
	openDisplay()

	s.now = time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)
	s.start()
	for range 10 { // on the title
		s.frame(1)
	}
	s.beginRun()
	return s
}

func (s *sitting) beginRun() {
	s.playSolo(net.ServerConfig{Setup: world.Setup{Mission: s.first, Difficulty: world.Easy, Seed: 1}, Stepped: true}, 3)
	s.game.briefs = true
}

// frame updates the game so many times, each a step later, and then draws it.
func (s *sitting) frame(updates int) {
	update := func() {
		for range updates {
			s.update(s.now.Add(step), wholeField, true)
			s.takeStick()
		}
	}
	select {
	case s.display.updates <- update:
		require.NoError(s.b, <-s.display.drawn)
	case err := <-s.display.drawn:
		require.NoError(s.b, err, "the window did not open")
	}
}

// takeStick hands the first seat to the pilot in each new battle.
func (s *sitting) takeStick() {
	if s.game == nil {
		return
	}
	if w := s.game.match.Session.World(); w != nil && w.Setup != s.setup {
		s.setup, s.flown = w.Setup, append(s.flown, w.Setup.Mission.ID)
		s.game.match.Flight.Sit(0, bot.New(bot.Skilled, 1), net.Wish{})
	}
}

func (s *sitting) Read(devices *input.Snapshot) {
	*devices = input.Snapshot{}
	if s.game != nil && !s.flying() && s.now.Sub(s.pressed) >= 2*time.Second {
		s.pressed = s.now
		devices.Keys[ebiten.KeyEnter] = input.Switch{Down: true, Pressed: true}
	}
}

func (*sitting) KeyName(ebiten.Key) string { return "" }
