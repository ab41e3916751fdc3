package world

import (
	"bytes"
	"compress/flate"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

const rollbackTicks = 14

func rollBack(predicted, confirmed *World, f *Frame) {
	predicted.CopyFrom(confirmed)
	for range rollbackTicks {
		predicted.Step(f)
	}
}

// crowdedWorld has 32 fully upgraded aircraft firing at 200 enemies that fire back, and the
// given number of bullets spread over the field.
func crowdedWorld(t testing.TB, bullets int) *World {
	t.Helper()
	w := start(custom(t, `
		wave = [{ at = 0, enemy = "target", from = "field", count = 100, gap = 0, x = 40, dx = 6, y = 30, dy = 2, mirror = true, grow = false }]
		[enemy.target]
		like = "gunner"
		health = 100000
		path = { leg = [{ weave = 30 }] }`), Practice, MaxAircraft)
	for i := range w.Aircraft {
		w.Aircraft[i].Spread, w.Aircraft[i].FireRate = MaxLevel, MaxLevel
	}
	for range 2 * second {
		w.Step(erratic(w))
	}
	for i := range w.Aircraft {
		w.Aircraft[i].Shield = 0
	}
	w.Bullets = w.Bullets[:0]
	for i := range uint32(bullets) {
		pos := Vec{X: Fixed(w.roll(i, 0, int32(Width))), Y: Fixed(w.roll(i, 1, int32(Height)))}
		w.Bullets = append(w.Bullets, Bullet{ID: i, Pos: pos, Vel: Angle(w.roll(i, 2, 1<<16)).Vec(2 * Unit), Radius: 6 * Unit, Age: second})
	}
	require.Len(t, w.Enemies, 200)
	require.Greater(t, len(w.Shots), 500)
	return w
}

// BenchmarkRollback is a client's work in one frame, in a battle far busier than any mission's.
func BenchmarkRollback(b *testing.B) {
	for _, bullets := range []int{5000, 50_000} {
		b.Run(fmt.Sprint("bullets=", bullets), func(b *testing.B) { timeRollback(b, bullets) })
	}
}

func timeRollback(b *testing.B, bullets int) {
	confirmed, predicted := crowdedWorld(b, bullets), new(World)
	f := erratic(confirmed)
	f.Guess = true
	rollBack(predicted, confirmed, f)
	b.ReportAllocs()
	for b.Loop() {
		rollBack(predicted, confirmed, f)
	}
}

// BenchmarkRollbackToBareLoop compares a rollback with a loop that only copies the same bullets, moves them and looks
// each up in a grid. The two take short turns, so whatever else the machine is doing slows both alike.
func BenchmarkRollbackToBareLoop(b *testing.B) {
	const turn = 10
	w, predicted := crowdedWorld(b, 5000), new(World)
	f := erratic(w)
	f.Guess = true
	bullets := make([]Bullet, len(w.Bullets))
	var near uint32
	var loop, rollback time.Duration
	for b.Loop() {
		began := time.Now()
		for range turn {
			copy(bullets, w.Bullets)
			for range rollbackTicks {
				for i := range bullets {
					bullet := &bullets[i]
					bullet.Pos = bullet.Pos.Add(bullet.Vel)
					near |= w.pilots.near(bullet.Pos)
				}
			}
		}
		looped := time.Now()
		for range turn {
			rollBack(predicted, w, f)
		}
		loop, rollback = loop+looped.Sub(began), rollback+time.Since(looped)
	}
	require.NotZero(b, near)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(rollback)/float64(loop), "×bare-loop")
}

func BenchmarkHash(b *testing.B) {
	w := crowdedWorld(b, 500)
	for b.Loop() {
		w.Hash()
	}
}

// BenchmarkSnapshot encodes and deflates the busiest moment of any boss fight, on ace with 16 aircraft.
func BenchmarkSnapshot(b *testing.B) {
	busiest := new(World)
	for _, m := range builtIn(b).Missions() {
		for w := start(m, Ace, 16); m.Modes[0] == Coop && w.Outcome == Undecided; w.Lives = maxLives {
			w.Step(hunting(w))
			if _, fighting := w.Boss(); fighting && len(w.Bullets)+len(w.Shots) > len(busiest.Bullets)+len(busiest.Shots) {
				busiest.CopyFrom(w)
			}
		}
	}
	var plain []byte
	var packed bytes.Buffer
	packer, err := flate.NewWriter(&packed, flate.DefaultCompression)
	require.NoError(b, err)
	for b.Loop() {
		plain = busiest.Encode(plain[:0])
		packed.Reset()
		packer.Reset(&packed)
		_, err = packer.Write(plain)
		require.NoError(b, err)
		require.NoError(b, packer.Close())
	}
	b.ReportMetric(float64(packed.Len())/1000, "kB-deflated")
	b.ReportMetric(float64(len(busiest.Bullets)), "bullets")
	b.ReportMetric(float64(len(busiest.Shots)), "shots")
}

func BenchmarkLoadRules(b *testing.B) {
	for b.Loop() {
		_, err := LoadRules(assets.Rules())
		require.NoError(b, err)
	}
}
