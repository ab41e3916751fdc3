package world

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

// erratic returns inputs that depend on the tick alone: every pilot holds fire, changes
// course about twice a second, and now and then sweeps, focuses or uses the special.
func erratic(w *World) *Frame {
	var f Frame
	for slot := range f.Inputs {
		dice := scramble(w.Setup.Seed + uint64(slot)<<32 + uint64((int(w.Tick)+slot*7)/(18+slot%13)))
		f.Inputs[slot] = Input{Stick: Stick(dice % uint64(MaxStick+1)), Buttons: Fire | Buttons(dice>>8)&Buttons(dice>>16)}
	}
	return &f
}

// hunting returns erratic inputs, except that every other second each pilot flies to a point
// below something that can be hurt. Such a team gets hit, but it does win phases and kill bosses.
func hunting(w *World) *Frame {
	f := erratic(w)
	for slot := range w.Aircraft {
		a := &w.Aircraft[slot]
		for i := 0; a.OnField() && i < len(w.Enemies) && (int(w.Tick)+slot*40)/60%4 != 0; i++ {
			if e := &w.Enemies[(i+slot*3)%len(w.Enemies)]; e.Vulnerable() {
				way := Vec{X: e.Pos.X, Y: 520 * Unit}.Sub(a.Pos).Heading()
				f.Inputs[slot].Stick = StickToward(int(way+1<<11)>>12, false)
				break
			}
		}
	}
	return f
}

// recordedMissions are in testdata/recorded with small rules of their own, which tuning the
// built-in ones leaves alone.
func recordedMissions(t testing.TB) []*Mission {
	t.Helper()
	rules, err := LoadRules(os.DirFS("testdata/recorded"))
	require.NoError(t, err)
	return rules.Missions()
}

func recordedMatch(m *Mission, each func(*World)) {
	w := New(Setup{Mission: m, Difficulty: Hard, Seed: 2026})
	roster := map[Tick][]Change{
		0:    {{Slot: 0, Aircraft: 1}, {Slot: 1, Aircraft: 2, Craft: 1}, {Slot: 2, Aircraft: 3, Craft: 2, Assist: true}},
		400:  {{Slot: 9, Aircraft: 4, Craft: 3, Loadout: Loadout{Spread: 2}}},
		700:  {{Kind: Park, Slot: 1}},
		900:  {{Kind: Resume, Slot: 1}},
		1500: {{Kind: Leave, Slot: 0}, {Slot: 31, Aircraft: 5}},
	}
	for w.Outcome == Undecided {
		f := hunting(w)
		f.Changes = roster[w.Tick]
		w.Step(f)
		each(w)
	}
}
