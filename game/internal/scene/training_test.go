package scene

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/ingame/battle"
	"wingmates/game/internal/screen/ingame/hints"
	"wingmates/game/internal/store"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

func (d *desk) flies(mission string) func() bool {
	return func() bool {
		return d.flying() && d.session().World() != nil && d.session().World().Setup.Mission.ID == mission
	}
}

// hold keeps keys down for a while.
func (d *desk) hold(duration time.Duration, keys ...ebiten.Key) {
	for range duration / frameTime {
		for _, key := range keys {
			d.devices.Keys[key].Down = true
		}
		d.house.wait(frameTime)
	}
}

// steerTo flies the first aircraft towards a place for one frame.
func (d *desk) steerTo(to world.Vec, others ...ebiten.Key) {
	const near = 12 * world.Unit
	way := to.Sub(d.session().World().Aircraft[0].Pos)
	for key, wanted := range map[ebiten.Key]bool{
		ebiten.KeyArrowLeft: way.X < -near, ebiten.KeyArrowRight: way.X > near,
		ebiten.KeyArrowUp: way.Y < -near, ebiten.KeyArrowDown: way.Y > near,
	} {
		d.devices.Keys[key].Down = wanted
	}
	d.hold(frameTime, others...)
}

// obey does for a moment what the lesson says, with the first player's keys.
func (d *desk) obey() {
	w := d.session().World()
	lesson, _ := w.Lesson()
	taps := map[world.Buttons]ebiten.Key{world.Special: ebiten.KeyM, world.Sweep: ebiten.KeyN, world.Rally: ebiten.KeyV}
	switch key, tapped := taps[lesson.Buttons]; {
	case tapped:
		d.press(key)
	case lesson.Buttons == world.Focus:
		d.hold(frameTime, ebiten.KeyB)
	case lesson.Number == 1:
		d.hold(time.Second/3, ebiten.KeyArrowLeft)
		d.hold(time.Second/3, ebiten.KeyArrowRight)
	case len(w.Pickups) > 0 && w.Pickups[0].Taken&1 == 0:
		d.steerTo(w.Pickups[0].Pos)
	case len(w.Salvage) > 0 && lesson.Measure == "salvage":
		d.steerTo(w.Salvage[0].Pos)
	case len(w.Enemies) > 0:
		d.steerTo(world.Vec{X: w.Enemies[0].Pos.X, Y: 520 * world.Unit}, ebiten.KeySpace)
	default:
		to := w.Aircraft[0].Pos
		for _, a := range w.Aircraft {
			if a.State == world.Downed {
				to = a.Pos
			}
		}
		d.steerTo(to)
	}
}

// graduate flies the training to its end, and returns how long that took.
func (d *desk) graduate() time.Duration {
	began := time.Now()
	for d.flies("training")() {
		lesson, _ := d.session().World().Lesson()
		require.Less(d.house, time.Since(began), 3*time.Minute, "stuck at %q", lesson.Text)
		d.obey()
	}
	return time.Since(began)
}

// firstRun returns a machine that has never offered the training.
func (h *house) firstRun(o Options) *desk {
	return h.deskWith(o, func(s *store.Settings) { s.Nick = "Ada" })
}

func (h *house) trainee() *desk {
	d := h.firstRun(Options{})
	d.choose("play", "launch", "train")
	h.until("the training", time.Second, d.flies("training"))
	return d
}

func TestTheTrainingIsShortTeachesEverythingAndLeadsIntoTheFirstMission(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.trainee()
		assert.Less(h, d.graduate(), 75*time.Second)
		h.until("the first mission", time.Second, d.flies("dawn-patrol"))
		assert.True(h, d.advances())
		assert.Len(h, d.players(), 1, "the wingmate who was rescued stays behind")
		assert.ElementsMatch(h, []string{"fly", "fire", "focus", "sweep", "special", "salvage", "team-attack", "rescue"},
			store.Open(d.store.Folder()).Settings.Learnt)
		for range 20 {
			d.hold(time.Second, ebiten.KeySpace)
			assert.Empty(h, d.game.hints.Tip())
			assert.Empty(h, d.game.hints.Reminder())
		}
	})
}

func TestASecondPlayerSeesTheirOwnKeysInTheTrainingAndComesAlong(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.trainee()
		d.pressPad(input.Start)
		keys := d.screens.Top().(*battle.Screen).Lessons.Keys(world.Lesson{Buttons: world.Rally})
		assert.Equal(h, hints.Line{{Key: "V", Name: "Player 1"}, {Key: "Left trigger", Name: "Player 2"}}, keys)

		d.graduate()
		h.until("the first mission", time.Second, d.flies("dawn-patrol"))
		h.wait(time.Second)
		assert.Len(h, d.players(), 2)
		assert.Equal(h, match.Person, d.game.match.Seats.Occupant(1))
		assert.Empty(h, d.game.hints.Reminder())
	})
}

func TestASecondPlayersKeysGoWhenTheyLeave(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("Ada", Options{Start: Play, Server: practice})
		h.until("the battle", time.Second, d.flying)
		d.pressPad(input.Start)
		assert.NotEmpty(h, d.game.hints.Reminder())
		d.press(ebiten.KeyEscape)
		d.choose("vacate")
		assert.Empty(h, d.game.hints.Reminder())
	})
}

func TestTheTrainingIsOfferedOnceAndStaysOnTheTitle(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.firstRun(Options{})
		d.choose("play", "launch", "skip-training")
		h.until("the first mission", time.Second, d.flies("dawn-patrol"))
		assert.True(h, store.Open(d.store.Folder()).Settings.TrainingOffered)

		d.leave()
		d.choose("play", "launch")
		h.until("the first mission", time.Second, d.flies("dawn-patrol"))

		d.leave()
		d.choose("trainer", "training")
		h.until("the training", time.Second, d.flies("training"))
	})
}

func TestNoTrainingIsOfferedToAWinnerOrOnTheCommandLine(t *testing.T) {
	inHouse(t, func(h *house) {
		winner := h.firstRun(Options{})
		winner.store.Win("dawn-patrol", world.Easy)
		winner.choose("play", "launch")
		h.until("the winner's battle", time.Second, winner.flies("dawn-patrol"))

		assert.True(h, h.firstRun(Options{Start: Play}).flies("dawn-patrol")())
	})
}

func TestSkippingTheTrainingGoesOnToWhatWasChosen(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.firstRun(Options{})
		d.store.Settings.Mission, d.store.Settings.Difficulty = "crossfire", world.Hard
		d.choose("play", "launch", "train")
		h.wait(time.Second)
		d.press(ebiten.KeyEscape)
		d.choose("skip-training")
		h.until("the chosen mission", time.Second, d.flies("crossfire"))
		assert.True(h, d.advances())
		assert.Equal(h, world.Hard, d.session().World().Setup.Difficulty)
		assert.Len(h, d.players(), 4, "with its bots")
	})
}

func TestTipsGoOnFromWhereTheTrainingWasSkipped(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.trainee()
		for len(d.store.Settings.Learnt) < 2 {
			require.Less(h, d.session().World().Tick, world.Tick(30*world.TicksPerSecond))
			d.obey()
		}
		d.press(ebiten.KeyEscape)
		d.choose("skip-training")
		h.until("the first mission", time.Second, d.flies("dawn-patrol"))
		h.wait(time.Second)
		assert.Contains(h, d.game.hints.Tip(), "special weapon")
		d.press(ebiten.KeyM)
		h.wait(2 * time.Second)
		assert.Contains(h, d.game.hints.Tip(), "Sweep")
	})
}

func TestAFullGaugeBringsItsTipUntilTheKeyHasCalledTheAttack(t *testing.T) {
	inHouse(t, func(h *house) {
		parade, err := h.rules.Compile("parade.toml", []byte("format = 2\nname = 'Parade'\n"+
			"wave = [{ at = 1, enemy = 'bomber', count = 60, gap = 4, x = 640 }, "+
			"{ at = 2, enemy = 'gunner', count = 60, gap = 4, x = 640 }, { at = 250, say = 'End' }]"))
		require.NoError(h, err)
		server := practice
		server.Setup.Mission = parade
		d := h.desk("Ada", Options{Start: Play, Server: server})
		for !d.session().World().TeamAttack().Ready {
			w := d.session().World()
			require.Equal(h, world.Undecided, w.Outcome, "the gauge never filled")
			switch {
			case len(w.Salvage) > 0:
				d.steerTo(w.Salvage[0].Pos, ebiten.KeySpace)
			case len(w.Enemies) > 0:
				d.steerTo(world.Vec{X: w.Enemies[0].Pos.X, Y: 520 * world.Unit}, ebiten.KeySpace)
			default:
				h.wait(frameTime)
			}
		}
		h.wait(time.Second)
		assert.Contains(h, d.game.hints.Tip(), "Call the team attack")
		d.press(ebiten.KeyV)
		h.wait(time.Second / 2)
		assert.EqualValues(h, 1, d.session().Confirmed().TeamAttack().Joined)
		assert.Subset(h, d.store.Settings.Learnt, []string{"salvage", "team-attack"})
	})
}

func TestADownedWingmateBringsTheTipOnRescuesAndThenOnTheLastChance(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.firstRun(Options{Start: Play, Server: net.ServerConfig{Setup: world.Setup{Difficulty: world.Ace, Seed: 1}}})
		d.game.match.Seats.SetWish(0, net.Wish{Assist: true}) // so that the second player spends the lives
		d.press(ebiten.KeyEnter)
		told := func(words string) func() bool {
			return func() bool { return strings.Contains(d.game.hints.Tip(), words) }
		}
		h.until("the tip on rescues", 3*time.Minute, told("beacon and stay there"))
		assert.Equal(h, world.Downed, d.session().World().Aircraft[1].State)
		assert.Positive(h, d.session().World().Lives)
		h.until("the tip on the last chance", 5*time.Minute, told("No lives are left"))
		assert.Zero(h, d.session().World().Lives)
	})
}

func TestANewcomerWhoStopsToReadTheFirstTipIsNotHit(t *testing.T) {
	withRules(t, builtInRules, func(h *house) {
		d := h.firstRun(Options{})
		d.choose("play", "launch", "skip-training")
		require.Equal(h, 1, d.briefedOn())
		d.press(ebiten.KeyEnter)
		h.until("the first tip", time.Second, func() bool { return d.game.hints.Tip() != "" })
		first := d.game.hints.Tip()
		require.Contains(h, first, "Fly.")
		h.until("the next tip", 10*time.Second, func() bool { return d.game.hints.Tip() != first })
		assert.Zero(h, d.session().World().Aircraft[0].Stats.Hits)
		h.wait(5 * time.Second)
		assert.Zero(h, d.session().World().Aircraft[0].Stats.Deaths, "nor shot down just after it")
	})
}
