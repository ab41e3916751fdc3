package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A siege is a round of demolition among four, in which an attacker has the charge.
type siege struct {
	*World
	attackers, defenders Team
	bomber, sapper       Slot // one of each
}

func besiege(t *testing.T, w *World) siege {
	t.Helper()
	attackers := w.Versus.Attackers
	s := siege{w, attackers, attackers.Other(), Slot(attackers - Red), Slot(attackers.Other() - Red)}
	require.Equal(t, 1, countOf(flyTo(w, s.bomber, w.charge().Pos), ObjectiveTaken))
	return s
}

// arm arms the charge, and flies clear of it.
func (s siege) arm(t *testing.T) {
	t.Helper()
	flyTo(s.World, s.bomber, s.airship(s.defenders).Pos)
	holdUntil(t, s.World, 3*second, func() bool { return s.charge().Armed })
	flyTo(s.World, s.bomber, centre)
}

func TestAChargeThatGoesOffWinsTheRoundAndTheSidesSwap(t *testing.T) {
	s := besiege(t, duel(t, Demolition, 4))
	s.arm(t)
	assert.Equal(t, 1, countOf(hold(s.World, fuseTime), ObjectiveScored))
	assert.EqualValues(t, 1, s.Versus.Scores[s.attackers])
	assert.EqualValues(t, 1, s.Aircraft[s.bomber].Stats.Captures)
	assert.Equal(t, NoObjective, s.airship(s.defenders).Kind)

	assert.Equal(t, 1, countOf(hold(s.World, roundBreak+countdownTime), RoundStarted))
	assert.Equal(t, s.defenders, s.Versus.Attackers)
	assert.Equal(t, Airship, s.airship(s.defenders).Kind)
	assert.True(t, s.charge().Home)
	assert.Equal(t, s.startPlace(s.attackers, 0), s.Aircraft[s.bomber].Pos)
}

func TestDisarmingWinsTheRoundForTheDefenders(t *testing.T) {
	s := besiege(t, duel(t, Demolition, 4))
	s.arm(t)
	flyTo(s.World, s.sapper, s.charge().Pos)
	events := hold(s.World, 5*second)
	assert.Equal(t, 1, countOf(events, ChargeDisarmed))
	assert.EqualValues(t, 1, s.Versus.Scores[s.defenders])
	assert.Zero(t, s.Versus.Scores[s.attackers])
}

func TestShootingDownTheSapperUndoesTheDisarming(t *testing.T) {
	s := besiege(t, duel(t, Demolition, 4))
	s.arm(t)
	flyTo(s.World, s.sapper, s.charge().Pos)
	hold(s.World, 3*second)
	require.Positive(t, s.charge().Progress)
	frag(s.World, s.bomber, s.sapper)
	assert.Zero(t, s.charge().Progress)
}

func TestArmingFadesAwayFromTheAirship(t *testing.T) {
	s := besiege(t, duel(t, Demolition, 4))
	flyTo(s.World, s.bomber, s.airship(s.attackers).Pos)
	assert.Zero(t, s.charge().Progress, "one's own airship is no target")
	flyTo(s.World, s.bomber, s.airship(s.defenders).Pos)
	hold(s.World, second)
	require.Positive(t, s.charge().Progress)
	flyTo(s.World, s.bomber, centre)
	hold(s.World, second)
	assert.Zero(t, s.charge().Progress)
}

func TestDefendersWhoHoldOutWinTheRound(t *testing.T) {
	s := besiege(t, duel(t, Demolition, 4))
	hold(s.World, roundTime-respawnShield)
	assert.EqualValues(t, 1, s.Versus.Scores[s.defenders])
}

func TestArmingThatHasBegunOutlastsTheRoundsClock(t *testing.T) {
	s := besiege(t, duel(t, Demolition, 4))
	s.airship(s.defenders).Timer = 1
	s.arm(t)
	assert.Zero(t, s.Versus.Scores)
}

func TestAChargeIsNeverLostWithItsCarrier(t *testing.T) {
	for _, kind := range []ChangeKind{Park, Leave} {
		s := besiege(t, duel(t, Demolition, 4))
		flyTo(s.World, s.bomber, centre)
		change(s.World, kind, s.bomber)
		flyTo(s.World, s.sapper, centre)
		assert.False(t, s.charge().Carried, "defenders cannot take it")
		assert.Equal(t, centre, s.charge().Pos)

		hold(s.World, strayTime)
		assert.True(t, s.charge().Home)
		flyTo(s.World, s.bomber+2, s.charge().Pos)
		assert.True(t, s.charge().Carried)
	}
}

func TestAnArmedChargeGoesOffAfterItsBomberHasLeft(t *testing.T) {
	for _, parksFirst := range []bool{false, true} {
		s := besiege(t, duel(t, Demolition, 4))
		s.arm(t)
		if parksFirst {
			change(s.World, Park, s.bomber)
		}
		change(s.World, Leave, s.bomber)
		change(s.World, Join, s.bomber)
		hold(s.World, fuseTime)
		assert.EqualValues(t, 1, s.Versus.Scores[s.attackers])
		assert.Zero(t, s.Aircraft[s.bomber].Stats.Captures, "the slot's new pilot earned nothing")
	}
}

func TestNoRoundEndsInAGuess(t *testing.T) {
	s := besiege(t, duel(t, Demolition, 4))
	s.arm(t)
	guess(s.World, fuseTime+second)
	assert.Zero(t, s.Versus.Scores)
}

func TestThreeRoundsWinDemolition(t *testing.T) {
	w := duel(t, Demolition, 4)
	first := w.Versus.Attackers
	for w.Outcome == Undecided {
		besiege(t, w).arm(t)
		hold(w, fuseTime+roundBreak+countdownTime)
	}
	assert.Equal(t, first, w.Versus.Winner)
	assert.EqualValues(t, 5, w.Versus.Round)
}

func TestTheSeedDrawsWhoAttacksFirst(t *testing.T) {
	var first [Blue + 1]int
	for seed := range uint64(100) {
		first[New(Setup{Mission: arenas(t)[0], Mode: Demolition, Seed: seed}).Versus.Attackers]++
	}
	assert.InDelta(t, first[Red], first[Blue], 20)
}
