package playback

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"wingmates/assets"
	"wingmates/game/internal/bot"
	"wingmates/game/internal/player"
	"wingmates/world"
)

var rules = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })

// record has bots fly until the outcome or a tick, and returns the hash at each tick too.
func record(t testing.TB, id string, style bot.Style, pilots int, until world.Tick) (*world.Recording, []uint64) {
	t.Helper()
	all, err := rules()
	require.NoError(t, err)
	mission, err := all.Mission(id)
	require.NoError(t, err)
	r := &world.Recording{Setup: world.Setup{Mission: mission, Mode: mission.Modes[0], Difficulty: world.Normal, Seed: 3}}
	w := world.New(r.Setup)
	hashes := []uint64{w.Hash()}
	var frame world.Frame
	var controls []player.Control
	for slot := range world.Slot(pilots) {
		frame.Changes = append(frame.Changes, world.Change{Slot: slot, Aircraft: world.AircraftID(slot + 1), Craft: world.Craft(slot)})
		controls = append(controls, bot.New(style, uint64(slot)))
	}
	for w.Tick < until && w.Outcome == world.Undecided {
		w.Step(&frame)
		r.Add(&frame, w)
		hashes, frame.Changes = append(hashes, w.Hash()), nil
		for slot, control := range controls {
			frame.Inputs[slot] = control.Fly(w, world.Slot(slot))
		}
	}
	return r, hashes
}

func TestSeekingEqualsPlayingThrough(t *testing.T) {
	for _, id := range []string{"dawn-patrol", "crossfire"} {
		r, hashes := record(t, id, bot.Erratic, 3, 1500)
		rapid.Check(t, func(t *rapid.T) {
			p, at := New(r), world.Tick(0)
			for range 4 {
				switch ticks := world.Tick(rapid.IntRange(-50, 1600).Draw(t, "ticks")); rapid.IntRange(0, 3).Draw(t, "move") {
				case 0:
					p.Scan(ticks)
				case 1:
					if p.Step() {
						at++
					}
				default:
					p.Seek(ticks)
					at = min(max(ticks, 0), r.Ticks())
				}
				require.Equal(t, hashes[at], p.World().Hash(), "tick %d", at)
			}
			require.NoError(t, p.Err())
		})
	}
}

func TestLongMatchKeepsFewKeyframesAndStillSeeks(t *testing.T) {
	r, hashes := record(t, "dawn-patrol", bot.Erratic, 1, 2500)
	p := New(r)
	p.keyframes.every = 1
	require.True(t, p.Scan(r.Ticks()))
	assert.LessOrEqual(t, len(p.keyframes.states), mostKeyframes)
	for tick := r.Ticks(); tick >= 0; tick -= 97 {
		p.Seek(tick)
		assert.Equal(t, hashes[tick], p.World().Hash())
	}
}

func TestBossesPhasesAndDownsAreMarked(t *testing.T) {
	for kind, style := range map[MarkKind]bot.Style{Boss: bot.Skilled, Phase: bot.Skilled, Down: bot.Erratic} {
		r, _ := record(t, "dawn-patrol", style, 1, 1<<20)
		p := New(r)
		p.Scan(r.Ticks())
		i := slices.IndexFunc(p.Marks(), func(m Mark) bool { return m.Kind == kind })
		require.GreaterOrEqual(t, i, 0, "kind %d", kind)
		mark := p.Marks()[i]
		p.Seek(mark.Tick)
		if boss, there := p.World().Boss(); kind == Down {
			assert.False(t, p.World().Aircraft[mark.Slot].OnField())
		} else {
			assert.True(t, there)
			assert.Equal(t, kind == Phase, boss.Phase > 1)
		}
	}
}

func TestAnotherSetupIsFoundOut(t *testing.T) {
	r, _ := record(t, "dawn-patrol", bot.Erratic, 1, 200)
	r.Setup.Seed++
	p := New(r)
	p.Seek(200)
	assert.ErrorIs(t, p.Err(), world.ErrDiffers)
	assert.EqualValues(t, 200, p.World().Tick, "it plays on all the same")
}

func TestPlaybackFollowsARecordingThatGrows(t *testing.T) {
	whole, hashes := record(t, "dawn-patrol", bot.Erratic, 1, 400)
	p := New(whole)
	p.Seek(130)
	growing := p.Cut()
	live := New(growing)
	live.Seek(400)
	assert.Equal(t, hashes[130], live.World().Hash())
	require.NoError(t, growing.Splice(whole.Since(growing)))
	live.Seek(400)
	assert.Equal(t, hashes[400], live.World().Hash())
}

// BenchmarkSeek reports the scan of a whole mission, and the slowest seek after it.
func BenchmarkSeek(b *testing.B) {
	all, err := rules()
	require.NoError(b, err)
	missions := all.CampaignMissions()
	r, _ := record(b, missions[len(missions)-1].ID, bot.Skilled, 4, 1<<20)
	var scan, slowest time.Duration
	for b.Loop() {
		began, p := time.Now(), New(r)
		p.Scan(r.Ticks())
		scan = time.Since(began)
		for tick := p.keyframes.before(r.Ticks()) - 1; tick > 0; tick -= p.keyframes.every {
			began = time.Now()
			p.Seek(tick)
			slowest = max(slowest, time.Since(began))
		}
	}
	b.ReportMetric(float64(scan.Milliseconds()), fmt.Sprintf("ms/scan-of-%ds", r.Ticks()/world.TicksPerSecond))
	b.ReportMetric(float64(slowest.Microseconds())/1000, "ms/slowest-seek")
}
