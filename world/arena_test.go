package world

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var versusModes = modesThat(Mode.Versus)

func modesThat(have func(Mode) bool) []Mode {
	return slices.DeleteFunc(Modes(), func(m Mode) bool { return !have(m) })
}

func eachMode(t *testing.T, modes []Mode, test func(*testing.T, Mode)) {
	t.Helper()
	for _, mode := range modes {
		t.Run(mode.String(), func(t *testing.T) { test(t, mode) })
	}
}

// duelIn starts a match, and waits until the first shields are down. In a team mode even slots
// are Red and odd slots Blue.
func duelIn(m *Mission, mode Mode, pilots int) *World {
	w := New(Setup{Mission: m, Mode: mode, Difficulty: Normal, Seed: 1})
	w.Step(launchFrame(pilots))
	hold(w, countdownTime+respawnShield)
	return w
}

func duel(t *testing.T, mode Mode, pilots int) *World {
	t.Helper()
	return duelIn(custom(t, emptySky), mode, pilots)
}

// doom puts a fatal shot of one pilot's on another, for the next tick.
func doom(w *World, by, victim Slot) {
	a := &w.Aircraft[victim]
	a.Health, a.Shield = 1, 0
	w.Shots = append(w.Shots, Shot{ID: uint32(w.Tick), Pos: a.Pos, Owner: by, weapon: w.craft(a).Guns[0]})
}

func frag(w *World, by, victim Slot) []Event {
	doom(w, by, victim)
	return hold(w, 1)
}

// flyTo moves an aircraft somewhere at once, and stays for a tick.
func flyTo(w *World, slot Slot, pos Vec) []Event {
	w.Aircraft[slot].Pos = pos
	return hold(w, 1)
}

// faceOff puts slot 1 to the right of slot 0, and has them face each other.
func faceOff(w *World, gap Fixed) {
	w.Aircraft[0].Pos, w.Aircraft[0].Heading = at(300, 360), right.Heading()
	w.Aircraft[1].Pos, w.Aircraft[1].Heading = at(300+gap, 360), left.Heading()
}

func guess(w *World, ticks Tick) {
	for range ticks {
		w.Step(&Frame{Guess: true})
	}
}

var up, right, left = StickToward(0, false), StickToward(4, false), StickToward(12, false)

func TestAircraftTurnTheShortWayAndHoldTheirHeadingInFocus(t *testing.T) {
	w := duel(t, Deathmatch, 2)
	a := &w.Aircraft[0]
	a.Pos, a.Heading = centre, StickToward(15, false).Heading()
	hold(w, 2, Input{Stick: right})
	assert.Greater(t, a.Heading, StickToward(15, false).Heading(), "it turns through north")
	hold(w, second/2, Input{Stick: right})
	assert.Equal(t, right.Heading(), a.Heading)

	hold(w, second/2, Input{Stick: up, Buttons: Focus | Fire})
	assert.Equal(t, right.Heading(), a.Heading)
	assert.Negative(t, a.Vel.Y)
	assert.Equal(t, right.Heading(), w.Shots[0].Vel.Heading())
}

func TestGunsHurtFoesAndPassThroughTeammates(t *testing.T) {
	w := duel(t, TeamDeathmatch, 3)
	faceOff(w, 300)
	w.Aircraft[2].Pos = at(450, 360)
	holdUntil(t, w, 3*second, func() bool { return w.Aircraft[1].State == Downed }, Input{Buttons: Fire})
	assert.Zero(t, w.Aircraft[2].Stats.Hits)
	assert.Zero(t, w.Aircraft[0].Stats.Hits)
}

func TestTheSweepFollowsTheHeadingAndCutsShots(t *testing.T) {
	w := duel(t, Deathmatch, 2)
	faceOff(w, 300)
	hold(w, 1, Input{Buttons: Fire})
	holdUntil(t, w, second, func() bool { return w.Shots[0].Pos.Within(w.Aircraft[1].Pos, SweepReach) })
	hold(w, second, Input{}, Input{Buttons: Sweep})
	assert.Equal(t, Stats{Cut: 2}, w.Aircraft[1].Stats)

	faceOff(w, 80)
	w.Aircraft[1].Heading = up.Heading()
	hold(w, 1)
	hold(w, 1, Input{Buttons: Sweep}, Input{Buttons: Sweep})
	assert.EqualValues(t, 1, w.Aircraft[1].Stats.Hits)
	assert.Zero(t, w.Aircraft[0].Stats.Hits, "the other sweep went north")
}

func TestEveryWeaponCanBeDodgedAt150Milliseconds(t *testing.T) {
	const seenLate, reaction = 13, 15
	for craft, info := range builtIn(t).Crafts() {
		for _, button := range []Buttons{Fire, Special} {
			healthAfter := func(escapes ...Input) (best int32) {
				for _, escape := range escapes {
					w := duel(t, Deathmatch, 2)
					w.Aircraft[0].Craft = Craft(craft)
					faceOff(w, 420)
					if button == Special && !w.Handling(0).SpecialAimed {
						w.Aircraft[0].Heading += 1 << 16 / 60 // the nova has a gap dead ahead
					}
					hold(w, 1, Input{Buttons: button})
					hold(w, seenLate+reaction)
					hold(w, second/2, Input{}, escape)
					hold(w, second, Input{}, Input{Stick: escape.Stick + min(escape.Stick, 12)})
					best = max(best, w.Aircraft[1].Health)
				}
				return best
			}
			assert.Less(t, healthAfter(Input{}), int32(100), "%s, button %d, hits one who sits still", info.ID, button)
			assert.Positive(t, healthAfter(Input{}), "%s, button %d, does not kill outright", info.ID, button)
			assert.EqualValues(t, 100, healthAfter(Input{Stick: up}, Input{Stick: up + 1}), "%s, button %d", info.ID, button)
		}
	}
}

func TestCoverStopsShotsAndAircraftSlideRoundIt(t *testing.T) {
	m := custom(t, `wave = [{ at = 0, enemy = "cover-large", from = "field", x = 450, y = 365 }]`)
	w := duelIn(m, Deathmatch, 2)
	faceOff(w, 300)
	hold(w, 2*second, Input{Buttons: Fire})
	assert.Zero(t, w.Aircraft[1].Stats.Hits)

	holdUntil(t, w, 3*second, func() bool {
		require.False(t, w.Aircraft[0].Pos.Within(w.Enemies[0].Pos, w.Enemies[0].Radius))
		return w.Aircraft[0].Pos.X > 560*Unit
	}, Input{Stick: right})
	assert.Zero(t, w.Aircraft[0].Stats.Hits)
}

func TestAGuessShootsNobodyDown(t *testing.T) {
	eachMode(t, versusModes, func(t *testing.T, mode Mode) {
		w := duel(t, mode, 2)
		doom(w, 0, 1)
		guess(w, 1)
		assert.EqualValues(t, 1, w.Aircraft[1].Stats.Hits)
		assert.Equal(t, Flying, w.Aircraft[1].State)
		assert.Zero(t, w.Aircraft[0].Stats.Kills)

		assert.Equal(t, 1, countOf(frag(w, 0, 1), AircraftDowned))
		assert.EqualValues(t, 1, w.Aircraft[0].Stats.Kills)
	})
}

func TestRespawnsAreShieldedFarFromFoesAndWithoutUpgrades(t *testing.T) {
	eachMode(t, versusModes, func(t *testing.T, mode Mode) {
		for nth := range defaultSpawns {
			w := duel(t, mode, 2)
			a, camper := &w.Aircraft[1], &w.Aircraft[0]
			a.Spread, a.Pos, camper.Pos = 2, centre, w.spawnPlace(a.Team, nth)
			frag(w, 0, 1)
			holdUntil(t, w, respawnWait, a.OnField)
			assert.False(t, a.Pos.Within(camper.Pos, 400*Unit))
			assert.Zero(t, a.Spread)

			w.hurtByPilot(1, pvpKnee, 0, 0)
			assert.Equal(t, a.MaxHealth, a.Health)
			hold(w, respawnShield)
			w.hurtByPilot(1, pvpKnee, 0, 0)
			assert.Less(t, a.Health, a.MaxHealth)
		}
	})
}

func TestPilotsWhoComeBackTogetherDoNotShareASpot(t *testing.T) {
	const pilots = 16
	eachMode(t, versusModes, func(t *testing.T, mode Mode) {
		for _, arena := range arenas(t) {
			for _, gap := range []Tick{0, 1, 7} {
				w := duelIn(arena, mode, pilots)
				for slot := Slot(1); slot < pilots; slot++ {
					w.down(slot, NoSlot)
					hold(w, gap)
				}
				holdUntil(t, w, 20*second, w.Aircraft[pilots-1].OnField)
				for i := range pilots {
					for j := range i {
						require.False(t, w.Aircraft[i].Pos.Within(w.Aircraft[j].Pos, BodyRadius), "%s: %d and %d, %d ticks apart", arena.ID, i, j, gap)
					}
				}
			}
		}
	})
}

func TestVersusOffersNoDifficultyOnWhichNobodyCanBeShotDown(t *testing.T) {
	eachMode(t, versusModes, func(t *testing.T, mode Mode) {
		assert.Equal(t, []Difficulty{Easy, Normal, Hard, Ace}, mode.Difficulties())
	})
	assert.Equal(t, Difficulties(), Coop.Difficulties())
}

func TestTheMatchWaitsForAnOpponent(t *testing.T) {
	eachMode(t, versusModes, func(t *testing.T, mode Mode) {
		w := duel(t, mode, 1)
		for _, o := range w.Versus.Objectives {
			assert.Zero(t, countOf(flyTo(w, 0, o.Pos), ObjectiveTaken))
		}
		hold(w, 10*second)
		assert.Equal(t, matchTime, w.Versus.TimeLeft)

		w.Aircraft[0].Spread = 1
		change(w, Join, 1)
		assert.Equal(t, 1, countOf(hold(w, countdownTime), RoundStarted))
		assert.Equal(t, w.spawnPlace(w.Aircraft[0].Team, 0), w.Aircraft[0].Pos)
		assert.Zero(t, w.Aircraft[0].Spread)
		assert.Less(t, w.Versus.TimeLeft, matchTime)
	})
}

func TestNobodyMovesOrFiresUntilTheCountdownEnds(t *testing.T) {
	eachMode(t, versusModes, func(t *testing.T, mode Mode) {
		w := New(Setup{Mission: custom(t, emptySky), Mode: mode})
		w.Step(launchFrame(2))
		change(w, Join, 2)
		eager, a := Input{Stick: right, Buttons: Fire | Special | Sweep}, &w.Aircraft[2]
		events := hold(w, w.Versus.Countdown, eager, eager, eager)
		assert.Equal(t, 1, countOf(events, Caption))
		assert.Zero(t, countOf(events, ShotFired)+countOf(events, SpecialFired)+countOf(events, SweepSwung))
		assert.Equal(t, w.startPlace(a.Team, int(w.teamSizes()[a.Team])-1), a.Pos)

		assert.Equal(t, 3, countOf(hold(w, 1, eager, eager, eager), ShotFired))
		assert.Positive(t, a.Vel.X)
	})
}

func TestASnapshotPutsALateJoinerInTheSamePlace(t *testing.T) {
	for slot := range Slot(8) {
		host := duel(t, Deathmatch, 2)
		guest, err := Decode(host.Setup.Mission, host.Encode(nil))
		require.NoError(t, err)
		change(host, Join, 2+slot)
		change(guest, Join, 2+slot)
		assert.Equal(t, host.Hash(), guest.Hash())
	}
}

func TestAMatchThatNoOpponentJoinsIsADraw(t *testing.T) {
	w := duel(t, Deathmatch, 1)
	w.Tick = longestWarmUp
	hold(w, 1)
	assert.Equal(t, Draw, w.Outcome)
}

func TestAPickupGoesToTheNearestPilotAlone(t *testing.T) {
	w := duel(t, Deathmatch, 2)
	faceOff(w, 60)
	w.Pickups = append(w.Pickups, Pickup{Pos: at(335, 360), Kind: Spread})
	hold(w, 2)
	assert.Equal(t, []uint8{0, 1}, []uint8{w.Aircraft[0].Spread, w.Aircraft[1].Spread})
}

func TestNoTwoAircraftStartOnOneSpot(t *testing.T) {
	for _, m := range arenas(t) {
		for _, mode := range m.Modes {
			w := New(Setup{Mission: m, Mode: mode})
			w.Step(launchFrame(MaxAircraft))
			places := map[Vec]bool{}
			for _, a := range w.Aircraft {
				places[a.Pos] = true
			}
			assert.Len(t, places, MaxAircraft, "%s in %s", mode, m.ID)
		}
	}
}

func arenas(t *testing.T) (missions []*Mission) {
	t.Helper()
	for _, m := range builtIn(t).Missions() {
		if m.Modes[0].Versus() {
			assert.Equal(t, versusModes, m.Modes)
			missions = append(missions, m)
		}
	}
	require.GreaterOrEqual(t, len(missions), 3)
	return missions
}

func TestArenasStayTheirOwnMirrorImage(t *testing.T) {
	for _, m := range arenas(t) {
		w := duelIn(m, CaptureTheFlag, 2)
		assert.Equal(t, w.basePlace(Blue), onSide(Blue, w.basePlace(Red)), m.ID)
		for nth := range spawnChoices {
			assert.Equal(t, w.spawnPlace(Blue, nth), onSide(Blue, w.spawnPlace(Red, nth)), m.ID)
		}
		pickups := 0
		for w.Outcome == Undecided {
			var things, mirrored []Vec
			for _, e := range w.Enemies {
				things, mirrored = append(things, e.Pos), append(mirrored, onSide(Blue, e.Pos))
			}
			for _, p := range w.Pickups {
				things, mirrored = append(things, p.Pos), append(mirrored, onSide(Blue, p.Pos))
			}
			require.NotEmpty(t, w.Enemies, "%s has cover at tick %d", m.ID, w.Tick)
			require.ElementsMatch(t, things, mirrored, "%s at tick %d", m.ID, w.Tick)
			pickups += len(w.Pickups)
			hold(w, 7*second)
		}
		assert.Positive(t, pickups, m.ID)
		assert.NotZero(t, w.ScrollSpeed, m.ID)
	}
}
