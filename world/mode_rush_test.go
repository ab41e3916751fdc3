package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// rushOn flies until done, with bosses that fall after eight seconds of each phase.
func rushOn(t *testing.T, w *World, done func() bool) {
	t.Helper()
	holdUntil(t, w, 30*60*second, func() bool {
		w.Bullets = w.Bullets[:0]
		hasten(w)
		return done()
	})
}

func TestEachBossOfARushComesAsInItsOwnMission(t *testing.T) {
	w := start(mission(t, "grand-rush"), Practice, 2)
	bosses := 0
	for _, m := range campaignMissions(t) {
		for _, s := range m.Starts() {
			if s.Boss == 0 || s.Phase > 0 || s.Hidden {
				continue
			}
			bosses++
			rushOn(t, w, func() bool { return int(w.Wave) == bosses && w.fight.boss != 0 && w.fight.bossState == fighting })
			alone := beginAt(m, s.Start)
			require.Equal(t, s.Name, bossOf(t, w).Name)
			assert.Equal(t, s.Picture, routeOf(t, w).Stretch, s.ID)
			assert.Equal(t, alone.Music(), w.Music(), s.ID)
			assert.Equal(t, alone.Sky(), w.Sky(), s.ID)
			assert.Equal(t, m.refits, w.Aircraft[1].Refits.count(), s.ID)
			copied, err := Decode(w.Setup.Mission, w.Encode(nil))
			require.NoError(t, err, s.ID)
			hold(w, second)
			hold(copied, second)
			assert.Equal(t, w.Hash(), copied.Hash(), s.ID)
		}
	}
	rushOn(t, w, func() bool { return w.Outcome != Undecided })
	assert.Equal(t, Victory, w.Outcome)
	assert.EqualValues(t, bosses, w.Wave)
	assert.Equal(t, 26, bosses, "as its blurb says")
}

func TestBetweenBossesTheTeamIsMendedPicksARefitAndChangesSceneUnseen(t *testing.T) {
	w := start(mission(t, "armada-rush"), Practice, 1)
	w.Aircraft[0].Health = 1
	rushOn(t, w, func() bool { return w.Pods().Left > 0 })
	assert.Equal(t, w.Aircraft[0].MaxHealth, w.Aircraft[0].Health)
	pod := w.Pods().Pods[2]
	w.Aircraft[0].Pos = pod.Pos
	rushOn(t, w, func() bool { return w.Wave == 2 })
	assert.Equal(t, Refits(0).With(pod.Refit), w.Aircraft[0].Refits)
	rush, _ := w.Rush()
	assert.Equal(t, RushStatus{Bout: 2, Bouts: 6, Beaten: 1, Veil: full}, rush)
	for range w.Goals {
		assert.Fail(t, "a boss comes without its mission's objectives")
	}
}

func TestARushOpensWhenAllItsBossesHaveBeenBeaten(t *testing.T) {
	first, third := campaignMissions(t)[0], campaignMissions(t)[2]
	c := NewCampaign(3, first)
	assert.False(t, c.Offers(mission(t, "first-rush")))
	w := start(third, Normal, 1)
	w.Outcome = Victory
	c = c.Launch(w.Setup, nil).Finish(w, nil)
	assert.True(t, c.Offers(mission(t, "first-rush")))
	assert.False(t, c.Offers(mission(t, "armada-rush")))
	assert.False(t, NewCampaign(12, first).Offers(mission(t, "storm-rush")), "the last boss may not have been met")
	assert.True(t, NewCampaign(13, first).Offers(mission(t, "storm-rush")))
}

func TestARushSetsAScoreAndLeavesTheCampaignAlone(t *testing.T) {
	w, pilot := start(mission(t, "first-rush"), Normal, 1), Entrant{Aircraft: 1}
	w.Outcome = Victory
	c := Campaign{}.Launch(w.Setup, []Entrant{pilot})
	assert.Equal(t, Credit{Victory: true, MissionScore: true}, c.Credit(w, pilot))
	assert.Zero(t, c.Finish(w, nil).Run().Won)
}

func TestARushIsPackedWithItsBossesMissions(t *testing.T) {
	own, err := builtIn(t).Compile("mine.toml", []byte(`format = 2
		name = "Mine"
		modes = ["boss-rush"]
		rush = ["blackout", "dawn-patrol", "blackout"]`))
	require.NoError(t, err)
	for _, m := range []*Mission{own, mission(t, "first-rush")} {
		pack, err := m.Pack()
		require.NoError(t, err)
		unpacked, err := UnpackMission(pack)
		require.NoError(t, err)
		original, copied := start(m, Practice, 1), start(unpacked, Practice, 1)
		rushOn(t, original, func() bool { return original.Wave == 3 })
		rushOn(t, copied, func() bool { return copied.Wave == 3 })
		assert.Equal(t, original.Hash(), copied.Hash())
	}
}
