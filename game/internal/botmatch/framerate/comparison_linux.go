package main

import (
	"fmt"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"wingmates/game/internal/botmatch"
	"wingmates/game/internal/hud"
	"wingmates/game/internal/present"
	"wingmates/game/internal/render"
)

const (
	width, height = 1280, 720

	// A fight's frame is one tick.
	warmUpTicks = 180 // in which effects build up; only some are drawn
	timedTicks  = 60  // around the busiest moment
	turn        = 12  // frames
	settling    = 2   // frames of a turn, in which the GPU may still be busy with the other side's
)

// tally is the time that a number of frames took.
type tally struct {
	frames          int
	wall, processor time.Duration
}

func (t tally) rate() float64 { return float64(t.frames) / t.wall.Seconds() }

// fight is a match just short of its busiest moment, and then what was measured there.
type fight struct {
	match        *botmatch.Match
	load         int // the most bullets, shots and enemies
	floor, drawn tally
}

func (f *fight) share() float64 { return f.drawn.rate() / f.floor.rate() }

func (f *fight) String() string {
	setup := f.match.World.Setup
	return fmt.Sprintf("%-14s %-8s %4d on the field, %3.0f fps beside %3.0f: %3.0f%%, or %3.0f%% by processor time",
		setup.Mission.ID, setup.Difficulty, f.load, f.drawn.rate(), f.floor.rate(), 100*f.share(), 100*f.floor.processor.Seconds()/f.drawn.processor.Seconds())
}

type comparison struct {
	fights  []*fight // still to be measured
	battle  *render.Battle
	hud     *hud.HUD
	options render.Options
	ground  *ebiten.Image
	shown   present.Presenter

	frame     int // of this fight, negative while it warms up
	bare      bool
	last      time.Time
	processor time.Duration // used by then
}

const warmUpFrames = 20

// compare measures each fight.
func compare(fights []*fight, options render.Options) error {
	battle, err := render.New()
	if err != nil {
		return err
	}
	c := &comparison{fights: fights, battle: battle, hud: hud.New(), options: options, ground: ebiten.NewImage(width, 2*height), frame: -warmUpFrames}
	c.shown.Paint = c.paint
	c.ground.Fill(color.RGBA{G: 96, A: 255})
	ebiten.SetWindowSize(width, height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGame(c)
}

func (c *comparison) Update() error {
	c.countFrame()
	if c.frame == 2*timedTicks {
		c.fights, c.frame = c.fights[1:], -warmUpFrames
	}
	if len(c.fights) == 0 {
		return ebiten.Termination
	}
	c.bare = c.frame/turn%2 == 1
	// The battle covers the screen, so the game never clears it; the floor does, as any plain game would.
	ebiten.SetScreenClearedEveryFrame(c.bare)
	switch {
	case c.frame < 0:
		for range warmUpTicks / warmUpFrames {
			c.fly()
		}
		c.battle.ReadAll() // as it would have long before the boss
	case !c.bare:
		c.fly()
	}
	c.frame++
	return nil
}

// countFrame times the last frame.
func (c *comparison) countFrame() {
	var clock unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &clock) // it exists; it counts a software renderer's threads too
	now, processor := time.Now(), time.Duration(clock.Nano())
	t := &c.fights[0].drawn
	if c.bare {
		t = &c.fights[0].floor
	}
	if (c.frame-1)%turn >= settling {
		*t = tally{t.frames + 1, t.wall + now.Sub(c.last), t.processor + processor - c.processor}
	}
	c.last, c.processor = now, processor
}

func (c *comparison) fly() {
	f := c.fights[0]
	f.match.Step()
	w, view := f.match.World, f.match.View(c.options)
	f.load = max(f.load, len(w.Bullets)+len(w.Shots)+len(w.Enemies))
	c.battle.Update(view, w.Events(), botmatch.Tick)
	c.hud.Update(view, w.Events(), botmatch.Tick)
}

func (c *comparison) Draw(screen *ebiten.Image) {
	if c.bare {
		var op ebiten.DrawImageOptions
		op.GeoM.Translate(0, float64(c.frame%height-height))
		screen.DrawImage(c.ground, &op)
		return
	}
	c.shown.Draw(screen)
}

func (c *comparison) paint(screen *ebiten.Image) {
	view := c.fights[0].match.View(c.options)
	c.battle.Draw(screen, view)
	c.hud.Draw(screen, view)
}

func (*comparison) Layout(int, int) (int, int) { return width, height }

// DrawFinalScreen shows the battle's frames as the game does, and leaves the floor's to the engine.
func (c *comparison) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	if c.bare {
		ebiten.DefaultDrawFinalScreen(screen, frame, place)
		return
	}
	c.shown.DrawFinalScreen(screen, frame, place)
}
