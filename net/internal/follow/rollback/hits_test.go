package rollback

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world"
)

func TestTallyTellsHitsThatRollbackUndoesOrAddsFromThoseThatStand(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	mission, err := rules.Compile("m.toml", []byte(`format = 1
		name = "One shot"
		wave = [{ at = 0, from = "field", y = 300, enemy = { sprite = "gunner", gun = { aim = "down", bursts = 1 } } }, { at = 60, say = "End" }]`))
	require.NoError(t, err)
	still, dodging := world.Input{}, world.Input{Stick: world.StickToward(4, false)}
	local := Local{{Aircraft: 1}}

	for name, c := range map[string]struct {
		shown, truth        world.Input
		hits, undone, added int
	}{
		"it stands":    {shown: still, truth: still, hits: 1},
		"it is undone": {shown: still, truth: dodging, undone: 1},
		"it is added":  {shown: dodging, truth: still, hits: 1, added: 1},
	} {
		tally := &Tally{Ticks: settleTicks + 1}
		predicted, confirmed := world.New(world.Setup{Mission: mission}), world.New(world.Setup{Mission: mission})
		frame := world.Frame{Changes: []world.Change{{Kind: world.Join, Aircraft: 1}}}
		for range 5 * world.TicksPerSecond {
			frame.Inputs[0] = c.shown
			predicted.Step(&frame)
			tally.guessed(predicted, local, true)
			frame.Inputs[0] = c.truth
			confirmed.Step(&frame)
			tally.settleHits(confirmed, local)
		}
		assert.Equal(t, []int{c.hits, c.undone, c.added}, []int{tally.Hits, tally.UndoneHits, tally.AddedHits}, name)
	}
}
