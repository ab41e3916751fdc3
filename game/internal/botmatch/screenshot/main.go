// Screenshot saves pictures of a mission as bots fly it. It needs a display. Run from the top of
// a checkout, it reads the rules and the art from the folder assets, so it need not be built again when they change.
//
//	go run ./game/internal/botmatch/screenshot -mission dawn-patrol -sheet -out /tmp/shots
//	go run ./game/internal/botmatch/screenshot -mission dawn-patrol -ticks 600,1800 -bosses -out /tmp/shots
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/assets"
	"wingmates/game/internal/botmatch"
	"wingmates/game/internal/hud"
	"wingmates/game/internal/render"
	"wingmates/world"
)

// intoPhase is when a boss's phase has filled the screen.
const intoPhase = 7 * world.TicksPerSecond

// intoFall is when the smoke has cleared from the pieces of a boss.
const intoFall = 70

// moments says how many ticks after an event its effect is at its best.
var moments = map[world.EventKind]world.Tick{
	world.SweepSwung: 5, world.BeamFired: 10, world.TeamAttack: 16, world.AircraftDowned: 70, world.BossWarning: 130,
	world.BossDestroyed: 24, world.ObjectiveTaken: 60, world.ObjectiveScored: 14, world.ChargeArmed: 40,
	world.SalvageFreed: 14, world.AttackReady: 10, world.AttackCalled: 16, world.HitGuarded: 6, world.RefitTaken: 10,
}

type camera struct {
	match   *botmatch.Match
	battle  *render.Battle
	hud     *hud.HUD
	options render.Options

	ticks                 []world.Tick // still to come, in order
	bosses, moments, grey bool
	sheet                 *sheet // nil unless one is wanted
	width                 int
	prefix                string
}

func main() {
	log.SetFlags(0)
	s := &camera{hud: hud.New(), options: render.Options{Quality: render.High}}
	s.hud.RallyKey = func(int) string { return "V" }
	plan, folder := s.parseFlags()
	sprites, landscapes := assets.Sprites(), assets.Landscapes()
	if _, err := os.Stat("assets/rules/index.toml"); err == nil {
		plan.Rules, sprites, landscapes = os.DirFS("assets/rules"), spriteFolder{os.DirFS("assets/sprites")}, os.DirFS("assets/landscapes")
	}
	var err error
	s.match, err = botmatch.Begin(plan)
	if err != nil {
		log.Fatal(err)
	}
	s.battle, err = render.NewWithArt(sprites, landscapes)
	if err != nil {
		log.Fatal(err)
	}
	err = os.MkdirAll(folder, 0o750)
	if err != nil {
		log.Fatal(err)
	}
	s.prefix = filepath.Join(folder, s.match.World.Setup.Mission.ID)
	ebiten.SetWindowSize(160, 90)
	err = ebiten.RunGame(s)
	if err != nil {
		log.Fatal(err)
	}
}

func (s *camera) parseFlags() (plan botmatch.Plan, folder string) {
	flag.StringVar(&plan.Mission, "mission", "dawn-patrol", "a mission's id or file")
	flag.TextVar(&plan.Mode, "mode", world.Coop, "the mode")
	flag.TextVar(&plan.Difficulty, "difficulty", world.Practice, "the difficulty")
	flag.Uint64Var(&plan.Seed, "seed", 1, "the seed")
	flag.IntVar(&plan.Aircraft, "aircraft", 0, "how many aircraft fly (default 4, or 2 for a sheet)")
	flag.IntVar(&plan.Locals, "locals", 1, "how many of them are shown as local")
	flag.Func("ticks", "the ticks to save, such as 600,1800", s.parseTicks)
	flag.BoolVar(&s.bosses, "bosses", false, "also save each phase of each boss")
	flag.BoolVar(&s.moments, "moments", false, "also save the first team attack, beam, capture and the like")
	sheeted := flag.Bool("sheet", false, "also save a contact sheet of the whole mission")
	every := flag.Uint("every", 10, "the seconds from one picture of the sheet to the next")
	flag.BoolVar(&s.grey, "grey", false, "save in greyscale")
	flag.BoolVar(&s.options.ColourBlind, "colour-blind", false, "use the colour-blind-safe colours")
	flag.BoolVar(&s.options.ReducedFlashing, "reduced-flashing", false, "reduce flashing")
	flag.IntVar(&s.width, "width", 1280, "the pictures' width in pixels")
	flag.StringVar(&folder, "out", ".", "the folder to save in")
	quality := flag.Uint("quality", uint(render.High), "1 (low) to 3 (high)")
	flag.Parse()
	if len(s.ticks) == 0 && !s.bosses && !s.moments && !*sheeted || s.width < 16 || *every < 1 || *every > 600 {
		log.Fatal("give -ticks, -bosses, -moments or -sheet, a -width of at least 16, and -every from 1 to 600")
	}
	if *sheeted {
		s.sheet, plan.Aircraft = &sheet{every: world.Tick(*every) * world.TicksPerSecond}, cmp.Or(plan.Aircraft, 2)
	}
	plan.Aircraft = cmp.Or(plan.Aircraft, 4)
	s.options.Quality = render.Quality(*quality)
	return plan, folder
}

func (s *camera) parseTicks(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		tick, err := strconv.ParseUint(strings.TrimSpace(text), 10, 31)
		if err != nil {
			return fmt.Errorf("%q is not a tick", text)
		}
		s.want(world.Tick(tick))
	}
	return nil
}

func (s *camera) want(tick world.Tick) {
	s.ticks = append(s.ticks, tick)
	slices.Sort(s.ticks)
	s.ticks = slices.Compact(s.ticks)
}

// Update flies the whole match in one go: pixels can be read only while the game runs.
func (s *camera) Update() error {
	for w := s.match.World; len(s.ticks) > 0 || (s.bosses || s.moments || s.sheet != nil) && w.Outcome == world.Undecided && w.Tick < botmatch.LongestMatch; {
		s.match.Step()
		view := s.match.View(s.options)
		s.battle.Update(view, w.Events(), botmatch.Tick)
		s.hud.Update(view, w.Events(), botmatch.Tick)
		s.notice(w)
		if len(s.ticks) > 0 && w.Tick >= s.ticks[0] {
			s.ticks = s.ticks[1:]
			fmt.Printf("%d enemies, %d bullets: ", len(w.Enemies), len(w.Bullets))
			if err := s.save(fmt.Sprintf("%05d", w.Tick), s.photograph(view, s.width, "")); err != nil {
				return err
			}
		}
		if s.sheet != nil && s.sheet.due(w.Tick) {
			s.sheet.add(s.photograph(view, 2*cellWidth, label(w)))
		}
	}
	if s.sheet != nil {
		return cmp.Or(s.save("sheet", s.sheet.picture()), ebiten.Termination)
	}
	return ebiten.Termination
}

// notice plans pictures of what has just begun.
func (s *camera) notice(w *world.World) {
	for _, e := range w.Events() {
		if s.bosses && (e.Kind == world.BossWarning || e.Kind == world.BossPhase) {
			s.want(w.Tick + intoPhase)
		}
		if e.Kind == world.BossDestroyed && s.bosses {
			s.want(w.Tick + intoFall)
		}
		if wait, first := moments[e.Kind]; first && s.moments {
			s.want(w.Tick + wait)
			delete(moments, e.Kind)
		}
	}
}

func (s *camera) photograph(view render.View, width int, label string) *image.RGBA {
	screen := ebiten.NewImage(width, width*9/16)
	defer screen.Deallocate()
	s.battle.Draw(screen, view)
	s.hud.Draw(screen, view)
	if label != "" {
		drawLabel(screen, label)
	}
	pixels := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(pixels.Pix)
	return pixels
}

func (s *camera) save(suffix string, pixels *image.RGBA) error {
	var picture draw.Image = pixels
	if s.grey {
		picture = image.NewGray(pixels.Rect)
		draw.Draw(picture, pixels.Rect, pixels, image.Point{}, draw.Src)
	}
	name := s.prefix + "-" + suffix + ".png"
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	fmt.Println(name)
	return errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture), file.Close())
}

func (*camera) Draw(*ebiten.Image) {}

func (*camera) Layout(width, height int) (int, int) { return width, height }

// spriteFolder lists the damaged bosses beside the other sprites.
type spriteFolder struct{ fs.FS }

func (f spriteFolder) Glob(pattern string) ([]string, error) {
	whole, err := fs.Glob(f.FS, pattern)
	damaged, _ := fs.Glob(f.FS, "damaged/"+pattern)
	return append(whole, damaged...), err
}
