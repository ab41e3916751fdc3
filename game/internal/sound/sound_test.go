package sound

import (
	"context"
	"errors"
	"io"
	"math"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/sound/meter"
	"wingmates/game/internal/sound/mixer"
	"wingmates/game/internal/sound/synth"
	"wingmates/game/internal/worldtest"
	"wingmates/world"
)

func TestEveryEventAndCueIsHeard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, kind := range worldtest.Every[world.EventKind](t) {
			assert.Greater(t, hear(t, world.Event{Kind: kind, Value: 1}).Peak, 0.05, "event %d", kind)
		}
		for cue := range cueCount {
			l := listen(t)
			l.Cue(cue)
			assert.Greater(t, l.record(0.2).Measure().Peak, 0.05, "cue %d", cue)
		}
		assert.Zero(t, hear(t, world.Event{Kind: 200}).Peak, "an unknown event")
	})
}

func TestAVoiceAndASearchlightHaveSoundsOfTheirOwn(t *testing.T) {
	of := func(kind world.EventKind, value int32) effect {
		return effectOf(&world.Event{Kind: kind, Value: value}, false)
	}
	assert.Equal(t, radio, of(world.Caption, 0))
	assert.Equal(t, squelch, of(world.Caption, 3))
	assert.Equal(t, ringEntered, of(world.SensorTripped, 0))
	assert.Equal(t, spotted, of(world.SensorTripped, 1))
}

func TestEffectsStartAndEndWithoutAClick(t *testing.T) {
	for e, effect := range listen(t).stream.effects[1:] {
		var sum float64
		for _, sample := range effect.Clip {
			sum += float64(sample)
		}
		assert.InDelta(t, 0, effect.Clip[0], 0.05, "effect %d", e+1)
		assert.InDelta(t, 0, effect.Clip[len(effect.Clip)-2], 0.001, "effect %d", e+1)
		assert.InDelta(t, 0, sum/float64(len(effect.Clip)), 0.002, "DC of effect %d", e+1)
	}
}

func TestABlastIsHeardFromWhereItHappened(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at := func(x world.Fixed) float64 {
			l := hear(t, world.Event{Kind: world.EnemyDestroyed, Slot: world.NoSlot, Pos: world.Vec{X: x}})
			return meter.Decibels(l.Left / l.Right)
		}
		assert.Greater(t, at(0), 10.0)
		assert.InDelta(t, 0, at(world.Width/2), 0.01)
		assert.Less(t, at(world.Width), -10.0)
		assert.InDelta(t, at(0), at(-world.Width), 0.01, "off the field is as at its edge")
	})
}

func TestOwnGunIsLouderThanAllTheOthersTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var others []world.Event
		for slot := range world.Slot(world.MaxAircraft - 1) {
			others = append(others, world.Event{Kind: world.ShotFired, Slot: slot + 1})
		}
		own, theirs := hear(t, world.Event{Kind: world.ShotFired}).RMS, hear(t, others...).RMS
		assert.Positive(t, theirs)
		assert.Greater(t, own, 2*theirs)
	})
}

func TestThirtyTwoGunsAndABossDoNotClip(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := listen(t)
		var r meter.Recording
		for tick := range 6 * 60 {
			l.mayhem(tick, func() { r = append(r, l.record(synth.BlockSeconds)...) })
		}
		levels := r.Measure()
		t.Logf("peak %.1f dB, RMS %.1f dB, DC %.5f", meter.Decibels(levels.Peak), meter.Decibels(levels.RMS), levels.Offset)
		assert.InDelta(t, mixer.Ceiling, levels.Peak, 1e-4)
		assert.Less(t, meter.Decibels(levels.RMS), -10.0)
		keep(t, r)
	})
}

func TestMixingAllocatesNothing(t *testing.T) {
	l := listen(t)
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for tick := range 120 {
			l.mayhem(tick, l.read)
			l.Cue(CueChat)
		}
		l.Music(victoryTheme)
		l.read()
	}))
}

func TestMusicAndEffectsHaveTheirOwnVolumes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		loudness := func(music, effects float64, track string, events ...world.Event) float64 {
			l := listen(t)
			l.SetVolumes(music, effects)
			l.record(0.1)
			l.Music(track)
			l.Events(events, nil)
			return l.record(0.5).Measure().RMS
		}
		blast := world.Event{Kind: world.EnemyDestroyed}
		assert.Zero(t, loudness(0, 1, Menu))
		assert.Zero(t, loudness(1, 0, "", blast))
		assert.Zero(t, loudness(math.NaN(), -1, Menu, blast))
		assert.Zero(t, loudness(1, 1, "no such track"))
		assert.InEpsilon(t, loudness(1, 0, Menu)/4, loudness(0.5, 0, Menu), 0.01)
		assert.InEpsilon(t, loudness(0, 7, "", blast)/4, loudness(0, 0.5, "", blast), 0.01)
	})
}

func TestNamingTheSameTrackAgainDoesNotRestartIt(t *testing.T) {
	once, often := listen(t), listen(t)
	once.Music(Menu)
	for range 5 {
		often.Music(Menu)
		require.Equal(t, once.record(0.1).Measure(), often.record(0.1).Measure())
	}
}

func TestEffectsMissedDuringAStallAreNotPlayedLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := listen(t)
		l.Cue(CueError)
		time.Sleep(2 * stale)
		assert.Zero(t, l.record(0.1).Measure().Peak)
		l.Cue(CueError)
		assert.Positive(t, l.record(0.1).Measure().Peak)
	})
}

func TestTheGamePlaysOnWhateverTheDeviceDoes(t *testing.T) {
	type load = func() (io.Reader, error)
	for name, play := range map[string]speakers{
		"missing": func(context.Context, int, load) error { return errors.New("no sound card") },
		"panics":  func(context.Context, int, load) error { panic("driver fault") },
		"hangs":   func(ctx context.Context, _ int, _ load) error { <-ctx.Done(); return nil },
		"stops reading": func(ctx context.Context, _ int, load load) error {
			stream, err := load()
			assert.NoError(t, err)
			_, err = io.ReadFull(stream, make([]byte, 8*blockBytes))
			assert.NoError(t, err)
			<-ctx.Done()
			return nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			// A call that blocked, or a goroutine that outlived Close, would fail the bubble.
			synctest.Test(t, func(t *testing.T) {
				s := open(play)
				s.Music(Menu)
				time.Sleep(time.Second)
				start := time.Now()
				for range 1000 {
					s.Events([]world.Event{{Kind: world.ShotFired}}, firstSlot)
					s.Cue(CueMove)
					s.Music(Menu)
				}
				s.Close()
				assert.Zero(t, time.Since(start))
			})
		})
	}
}

func TestTheDeviceIsOpenedOnceThereIsMusic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opened := make(chan bool, 2)
		s := open(func(context.Context, int, func() (io.Reader, error)) error {
			opened <- true
			return nil
		})
		s.SetVolumes(1, 1)
		synctest.Wait()
		assert.Empty(t, opened)

		s.Music(Menu)
		s.Music("")
		synctest.Wait()
		assert.Len(t, opened, 1)
	})
}

func TestARunOfSalvageRingsHigherAndStartsAgainAfterAPause(t *testing.T) {
	var s Sound
	take := func() float64 {
		s.Events([]world.Event{{Kind: world.SalvageTaken}}, firstSlot)
		return s.inbox.collect().effects[salvageTaken].Speed
	}
	first := take()
	for range 30 {
		take()
	}
	assert.Greater(t, take(), 2*first)
	for range streakGap {
		s.Events(nil, firstSlot)
	}
	assert.Equal(t, first, take())
}

func TestEveryAircraftHasAGunOfItsOwn(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	guns := map[effect]bool{}
	for craft := range rules.Crafts() {
		guns[effectOf(&world.Event{Kind: world.ShotFired, Value: int32(craft)}, true)] = true
	}
	assert.Len(t, guns, len(rules.Crafts()))
}

func TestAWingmatesChainIsNotHeard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		assert.Zero(t, hear(t, world.Event{Kind: world.MultiplierRose, Slot: 1, Value: 3}).Peak)
	})
}
