// Framerate compares the frame rate of the busiest boss fight with that of a window that only
// scrolls a background. The two take short turns in one window, so whatever else the machine is
// doing slows both alike. It needs a display.
//
//	xvfb-run -s '-screen 0 1280x800x24' go run ./game/internal/botmatch/framerate
package main

import (
	"flag"
	"fmt"
	"image/color"
	"log"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/botmatch"
	"wingmates/game/internal/hud"
	"wingmates/game/internal/render"
	"wingmates/world"
)

const (
	width, height = 1280, 720
	warmUp        = 4 * time.Second // of battle alone, in which the automatic quality settles
	turn          = 12              // frames
	replay        = 100             // ticks up to the busiest moment, flown over and over
)

// tally is the time that a number of frames took.
type tally struct {
	frames int
	time   time.Duration
}

func (t tally) rate() float64 { return float64(t.frames) / t.time.Seconds() }

type comparison struct {
	match   *botmatch.Match
	opening world.World
	battle  *render.Battle
	hud     *hud.HUD
	options render.Options
	ground  *ebiten.Image

	length       time.Duration
	start, last  time.Time
	frame        int
	bare         bool // whose turn it is
	floor, fight tally
}

func main() {
	log.SetFlags(0)
	c := &comparison{hud: hud.New(), options: render.Options{Shake: true}, ground: ebiten.NewImage(width, 2*height)}
	plan := botmatch.Plan{Seed: 1, Locals: 1}
	flag.StringVar(&plan.Mission, "mission", "", "a mission of the campaign (default: the busiest)")
	flag.IntVar(&plan.Aircraft, "aircraft", 4, "how many aircraft fly")
	flag.DurationVar(&c.length, "duration", 10*time.Second, "how long to measure")
	quality := flag.Uint("quality", uint(render.Auto), "0 (automatic), or 1 (low) to 3 (high)")
	flag.Parse()
	c.options.Quality = render.Quality(*quality)
	if err := c.run(plan); err != nil {
		log.Fatal(err)
	}
	w := c.match.World
	fmt.Printf("%s, %d aircraft, %d bullets, %s quality: %.0f fps beside a floor of %.0f: %.0f%%\n", w.Setup.Mission.ID,
		plan.Aircraft, len(w.Bullets), c.battle.Quality(), c.fight.rate(), c.floor.rate(), 100*c.fight.rate()/c.floor.rate())
}

func (c *comparison) run(plan botmatch.Plan) (err error) {
	c.match, err = botmatch.Busiest(plan, replay)
	if err != nil {
		return err
	}
	c.battle, err = render.New()
	if err != nil {
		return err
	}
	c.opening.CopyFrom(c.match.World)
	c.ground.Fill(color.RGBA{G: 96, A: 255})
	ebiten.SetWindowSize(width, height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGame(c)
}

func (c *comparison) Update() error {
	now := time.Now()
	if c.start.IsZero() {
		c.start, c.last = now, now
	}
	elapsed, running := now.Sub(c.last), now.Sub(c.start)
	c.last = now
	if running > warmUp+c.length {
		return ebiten.Termination
	}
	if running > warmUp {
		c.countFrame(elapsed)
	}
	// The battle covers the screen, so the game never clears it; the floor does, as any plain game would.
	ebiten.SetScreenClearedEveryFrame(c.bare)
	if !c.bare {
		c.fly(elapsed)
	}
	return nil
}

// countFrame times the last frame and changes turns. It skips the first frames of a turn, in which
// the GPU may still be busy with the other side's.
func (c *comparison) countFrame(elapsed time.Duration) {
	const settling = 2 // frames
	t := &c.fight
	if c.bare {
		t = &c.floor
	}
	if c.frame%turn >= settling {
		t.frames, t.time = t.frames+1, t.time+elapsed
	}
	c.frame++
	c.bare = c.frame/turn%2 == 1
}

func (c *comparison) fly(elapsed time.Duration) {
	if c.match.World.Tick >= c.opening.Tick+replay {
		c.match.World.CopyFrom(&c.opening)
	}
	c.match.Step()
	view := c.match.View(c.options)
	c.battle.Update(view, view.World.Events(), elapsed)
	c.hud.Update(view, view.World.Events(), elapsed)
}

func (c *comparison) Draw(screen *ebiten.Image) {
	if c.bare {
		var op ebiten.DrawImageOptions
		op.GeoM.Translate(0, float64(c.frame%height-height))
		screen.DrawImage(c.ground, &op)
		return
	}
	view := c.match.View(c.options)
	c.battle.Draw(screen, view)
	c.hud.Draw(screen, view)
}

func (*comparison) Layout(int, int) (int, int) { return width, height }

// DrawFinalScreen copies the battle's frames as the game does, and leaves the floor's to the engine.
func (c *comparison) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	if c.bare {
		ebiten.DefaultDrawFinalScreen(screen, frame, place)
		return
	}
	screen.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}
