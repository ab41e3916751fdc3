package world

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func startNamed(t testing.TB, m *Mission, id string) StartInfo {
	t.Helper()
	starts := m.Starts()
	i := slices.IndexFunc(starts, func(s StartInfo) bool { return s.ID == id })
	require.GreaterOrEqual(t, i, 0, "%s has no %q", m.ID, id)
	return starts[i]
}

// beginAt returns a match on Practice, a second after its launch.
func beginAt(m *Mission, start Start) *World {
	w := New(Setup{Mission: m, Difficulty: Practice, Seed: 1, Start: start})
	w.Step(launchFrame(1))
	hold(w, 70)
	return w
}

func enemiesWhere(w *World, holds func(Enemy) bool) []Enemy {
	return slices.DeleteFunc(slices.Clone(w.Enemies), func(e Enemy) bool { return !holds(e) })
}

func TestEveryStartBeginsWhereItSaysAndCanBeFlownToItsEnd(t *testing.T) {
	for _, m := range campaignMissions(t) {
		var ids []string
		for _, s := range m.Starts() {
			assert.NotContains(t, ids, s.ID, m.ID)
			ids = append(ids, s.ID)
			w := beginAt(m, s.Start)
			_, err := Decode(m, w.Encode(nil))
			require.NoError(t, err, "%s %s", m.ID, s.ID)
			over := func() bool { return w.At() != s.Start }
			if s.Boss == 0 {
				require.Equal(t, s.Part, w.At().Part, "%s %s", m.ID, s.ID)
				require.Equal(t, s.Picture, routeOf(t, w).Stretch)
				over = func() bool { return w.At().Part > s.Part }
			} else {
				require.Equal(t, s.Start, w.At(), "%s %s", m.ID, s.ID)
				require.Equal(t, s.Name, bossOf(t, w).Name)
			}
			for ; !over() && w.Outcome == Undecided; hasten(w) {
				require.Less(t, w.Tick, 3*60*second, "%s %s never ends", m.ID, s.ID)
				hold(w, 5)
				w.Bullets = w.Bullets[:0]
			}
			assert.NotEqual(t, Defeat, w.Outcome, "%s %s", m.ID, s.ID)
		}
	}
}

func TestEveryStartHasTheSkyAndMusicThatATeamFindsThere(t *testing.T) {
	for _, m := range campaignMissions(t) {
		starts := m.Starts()
		sightsee(t, m, func(flown *World) {
			i := slices.IndexFunc(starts, func(s StartInfo) bool { return s.Boss != 0 && s.Start == flown.At() })
			if i < 0 {
				return
			}
			w := beginAt(m, starts[i].Start)
			assert.Equal(t, flown.Sky(), w.Sky(), "%s %s", m.ID, starts[i].ID)
			assert.Equal(t, flown.Music(), w.Music(), "%s %s", m.ID, starts[i].ID)
			starts = slices.Delete(starts, i, i+1)
		})
	}
}

func TestALaterPhaseBeginsWithTheEarlierPartsWreckedAndNothingEarned(t *testing.T) {
	m := mission(t, "dawn-patrol")
	start := m.LastBoss()
	start.Phase = 1
	w := beginAt(m, start)
	parts := enemiesWhere(w, func(e Enemy) bool { return e.Part && w.breakable(e.part) })
	require.NotEmpty(t, parts)
	for _, part := range parts {
		assert.Equal(t, w.script.Parts[part.part].Phase == 0, part.Health == 0)
	}
	assert.Less(t, bossOf(t, w).Health, bossOf(t, w).MaxHealth)
	assert.Zero(t, w.Score)
	assert.Empty(t, w.Bullets)
	assert.EqualValues(t, MaxLevel, w.Aircraft[0].FireRate, "the mission has handed that out by then")
}

func TestAnEscortIsAtItsStationInALaterPart(t *testing.T) {
	m := mission(t, "green-delta")
	w := beginAt(m, startNamed(t, m, "mangroves").Start)
	friends := enemiesWhere(w, func(e Enemy) bool { return e.Friend })
	require.Len(t, friends, 1)
	assert.InDelta(t, 500, int(friends[0].Pos.Y/Unit), 10)
	assert.Equal(t, friends[0].MaxHealth, friends[0].Health)
}

func TestTheHiddenBossIsListedAsHiddenAndIsNotTheLast(t *testing.T) {
	m := mission(t, "zenith")
	starts := m.Starts()
	hidden := starts[len(starts)-1]
	assert.True(t, hidden.Hidden)
	assert.Less(t, m.LastBoss().Part, hidden.Part)
}

func TestAPlayersOwnRoundsAndBossesAreStarts(t *testing.T) {
	m, err := compileFormat2(t, sittingBoss+`round = [
		{ wave = [{ at = 1, boss = "condor", raises = "open" }, { at = 2, until = "open" }, { at = 2, boss = "duck", sky = "night" }] },
		{ wave = [{ at = 0, enemy = "dart", if = "open" }, { at = 9, say = "The end" }] }]`)
	require.NoError(t, err)
	assert.Equal(t, "Duck", bossOf(t, beginAt(m, startNamed(t, m, "duck/1").Start)).Name)
	w := beginAt(m, startNamed(t, m, "part-2").Start)
	assert.Equal(t, "night", w.Sky())
	assert.Len(t, w.Enemies, 1, "the boss before it has raised its signal")
}

func TestAStartThatTheMissionLacksIsItsBeginning(t *testing.T) {
	m := mission(t, "dawn-patrol")
	for _, start := range []Start{{Part: 99}, {Boss: 999}, {Phase: 1}, {Part: m.LastBoss().Part, Boss: m.LastBoss().Boss, Phase: 99}} {
		assert.Zero(t, New(Setup{Mission: m, Start: start}).Setup.Start)
	}
	assert.Zero(t, New(Setup{Mission: m, Mode: Endless, Start: m.LastBoss()}).Setup.Start)
}

func TestTheTrainerKeepsTheRefitsThatWereChosenAndEarnsNothing(t *testing.T) {
	for _, refits := range []Refits{0, 0b10110} {
		setup := Setup{Mission: mission(t, "white-silence"), Difficulty: Normal, Trainer: true, Refits: refits}
		w := New(setup)
		w.Step(launchFrame(1))
		assert.Equal(t, refits, w.Aircraft[0].Refits)

		w.Outcome = Victory
		team := []Entrant{{Aircraft: 1}}
		c := NewCampaign(4, setup.Mission).Launch(setup, team)
		assert.Zero(t, c.Credit(w, team[0]))
		assert.False(t, c.Finish(w, team).Offers(mission(t, "blackout")))
	}
}

func BenchmarkSkipToTheLastBoss(b *testing.B) {
	for _, m := range builtIn(b).CampaignMissions() {
		setup := Setup{Mission: m, Difficulty: Normal, Start: m.LastBoss()}
		b.Run(m.ID, func(b *testing.B) {
			for b.Loop() {
				New(setup)
			}
		})
	}
}
