package lobby

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// own compiles a mission of the host's own.
func (t *table) own(tb testing.TB, file, name string) *world.Mission {
	m, err := t.rules.Compile(file, fmt.Appendf(nil, "format = 2\nname = %q\nwave = { at = 9, say = 'Hello' }", name))
	require.NoError(tb, err)
	return m
}

func (t *table) chooseOwn(m *world.Mission) {
	t.change(func(c *wire.Choice) { c.Mission = wire.MissionID(m) })
}

func TestInOrderTheHostsOwnMissionsFollowEachOtherOnceWon(t *testing.T) {
	l := newTable(t, 1, 0, 1)
	first, second := l.own(t, "a.toml", "A"), l.own(t, "dawn-patrol.toml", "B")
	l.Offer([]*world.Mission{first, second})
	l.chooseOwn(first)
	l.order(wire.Launch)
	for _, step := range []struct {
		outcome world.Outcome
		next    *world.Mission
	}{{world.Defeat, first}, {world.Victory, second}, {world.Victory, first}} {
		l.end(step.outcome)
		l.order(wire.Next)
		assert.Same(t, step.next, l.World.Setup.Mission)
	}
}

func TestAnEditTakesThePlaceOfTheChosenMissionButNotOfOneInFlight(t *testing.T) {
	l := newTable(t, 1, 0, 1)
	draft, edited := l.own(t, "a.toml", "Draft"), l.own(t, "a.toml", "Edited")
	l.Offer([]*world.Mission{draft})
	l.chooseOwn(draft)
	l.Offer([]*world.Mission{edited})
	assert.Equal(t, []wire.Offer{wire.OfferOf(edited)}, l.Custom)
	l.order(wire.Launch)
	require.Same(t, edited, l.World.Setup.Mission)

	l.Offer(nil)
	l.order(wire.Retry)
	assert.Same(t, edited, l.World.Setup.Mission)
}

func TestAnHeirOffersOnlyTheHostsMissionThatItHas(t *testing.T) {
	l := newTable(t, 2, 0, 1)
	flown, chosen := l.own(t, "a.toml", "A"), l.own(t, "b.toml", "B")
	l.Offer([]*world.Mission{flown, chosen})
	l.chooseOwn(chosen)
	heir := Restore(l.rules, &l.Room, nil, flown)
	assert.Equal(t, []wire.Offer{wire.OfferOf(flown)}, heir.Custom)
	assert.NotNil(t, heir.Mission(heir.Choice.Mission))
}
