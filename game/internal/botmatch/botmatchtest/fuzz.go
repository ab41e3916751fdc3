// Package botmatchtest gives the tests of the picture, the HUD and the sound every world that a
// server could send.
package botmatchtest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"wingmates/game/internal/botmatch"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/render"
	"wingmates/world"
)

// FuzzWorlds calls show with whatever world.Decode accepts, and with the next few ticks of it.
// It starts from snapshots of a mission with a boss in it, in every mode.
func FuzzWorlds(f *testing.F, show func(render.View)) {
	const snapshotGap, ticks = 15 * world.TicksPerSecond, 4
	var mission *world.Mission
	for _, mode := range world.Modes() {
		m, err := botmatch.Begin(botmatch.Plan{Mission: "dawn-patrol", Mode: mode, Aircraft: 4})
		require.NoError(f, err)
		mission = m.World.Setup.Mission
		for ; ; m.Step() {
			if m.World.Tick%snapshotGap != 0 {
				continue
			}
			f.Add(m.World.Encode(nil))
			if _, fighting := m.World.Boss(); fighting || !modes.Of(mode).Campaign || m.World.Outcome != world.Undecided {
				break
			}
		}
	}
	f.Fuzz(func(_ *testing.T, snapshot []byte) {
		w, err := world.Decode(mission, snapshot)
		if err != nil {
			return
		}
		m := botmatch.Resume(w)
		for range ticks {
			v := m.View(render.Options{Shake: true, Quality: render.High})
			v.Alpha = 0.5
			show(v)
			m.Step()
		}
	})
}
