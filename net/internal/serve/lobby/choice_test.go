package lobby

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// change has the leader alter the choice.
func (t *table) change(alter func(*wire.Choice)) {
	choice := t.Choice
	alter(&choice)
	t.say(1, new(wire.Choose(choice)))
}

func TestLaunchFliesTheMissionShownWhateverTheRotation(t *testing.T) {
	for _, rotation := range []wire.Rotation{wire.InOrder, wire.ByVote, wire.AtRandom, wire.ByLeader} {
		for seed := range uint64(4) {
			l := newTable(t, 1, 0, seed+1)
			l.change(func(c *wire.Choice) { c.Mission, c.Rotation = l.campaign()[2].ID, rotation })
			l.order(wire.Launch)
			require.Equal(t, wire.Playing, l.Phase)
			assert.Equal(t, 2, l.flying())
		}
	}
}

func TestOnlyTheLeaderCallsOffAVoteAndItsVotesAreForgotten(t *testing.T) {
	l := newTable(t, 2, 0, 1)
	l.openVote()
	l.say(2, &wire.Vote{Mission: l.campaign()[1].ID})
	l.say(2, &wire.Order{Verb: wire.ToLobby})
	require.Equal(t, wire.ForVotes, l.Wait)
	l.order(wire.ToLobby)
	l.wait(time.Minute)
	assert.Equal(t, wire.Results, l.Phase)
	assert.Empty(t, l.Member(2).Vote)
	assert.Contains(t, l.news(), "Pilot 0 called off the vote")
}

func TestAChangeOfMatchTakesBackReadyAndTheCountdown(t *testing.T) {
	for name, alter := range map[string]func(*wire.Choice){
		"mission":    func(c *wire.Choice) { c.Mission = "rust-canyon" },
		"mode":       func(c *wire.Choice) { c.Mode = world.Endless },
		"difficulty": func(c *wire.Choice) { c.Difficulty = world.Ace },
	} {
		l := newTable(t, 3, 0, 1)
		l.say(3, &wire.Ready{})
		l.order(wire.Launch)
		l.rotate(wire.AtRandom)
		require.True(t, l.Member(2).Ready, "the rotation is not the match")
		l.change(alter)
		l.wait(time.Minute)
		assert.False(t, l.Member(2).Ready, name)
		assert.Equal(t, wire.Lobby, l.Phase, name)
		assert.Contains(t, l.news(), "get ready again", name)
	}
}

func TestVersusOnPracticeIsFlownOnEasy(t *testing.T) {
	l := newTable(t, 1, 0, 1)
	l.change(func(c *wire.Choice) { c.Difficulty = world.Practice })
	require.Equal(t, world.Practice, l.Choice.Difficulty)
	l.change(func(c *wire.Choice) { c.Mode = world.Deathmatch })
	setup := world.Setup{Mission: l.Mission(l.Choice.Mission), Mode: world.TeamDeathmatch, Difficulty: world.Practice}
	for _, room := range []*table{l, {New(l.rules, "room", "game", Config{Setup: setup})}} {
		assert.Equal(t, world.Easy, room.Choice.Difficulty)
		assert.Contains(t, room.news(), "Nobody can be shot down on practice, so this match is on easy")
	}
}

func TestPilotsWhoAllChoseOneTeamAreToldOfTheSplit(t *testing.T) {
	for second, told := range map[world.Team]bool{world.Red: true, world.Blue: false, world.NoTeam: false} {
		l := newTable(t, 1, 0, 1)
		l.change(func(c *wire.Choice) { c.Mode = world.CaptureTheFlag })
		l.say(1, &wire.Sit{Wish: wire.Wish{Team: world.Red}})
		l.say(1, &wire.Sit{Index: 1, Wish: wire.Wish{Team: second}})
		l.Notices()
		l.order(wire.Launch)
		assert.Equal(t, told, l.news() == "Everyone chose the same team, so some fly for the other\n", second)
	}
}
