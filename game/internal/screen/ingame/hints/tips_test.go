package hints

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/store"
	"wingmates/world"
)

func TestAWingmatesCallPushesTheBasicsAsideUntilItIsAnswered(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	w := world.New(world.Setup{Mission: rules.CampaignMissions()[0], Difficulty: world.Normal})
	w.Step(&world.Frame{Changes: []world.Change{{Slot: 0, Aircraft: 1}, {Slot: 1, Aircraft: 2}}})
	h, now := Hints{Settings: &store.Settings{}, battle: battle{newcomer: true}}, situation{w, &w.Aircraft[0], 0}
	chosen := func() *tip {
		h.chooseTip(now)
		return &tips[h.battle.tip.index]
	}
	assert.Equal(t, "fly", chosen().topic)

	w.TeamCharge = 1000
	w.Step(&world.Frame{Inputs: [world.MaxAircraft]world.Input{1: {Buttons: world.Rally}}})
	assert.Equal(t, "answer", chosen().topic)
	assert.False(t, chosen().done(now))

	w.Step(&world.Frame{Inputs: [world.MaxAircraft]world.Input{0: {Buttons: world.Rally}}})
	assert.True(t, chosen().done(now))
}
