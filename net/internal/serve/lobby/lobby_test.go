package lobby

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// table is a lobby with members who are all ready. The first is the leader.
type table struct {
	*Lobby
}

var loadRules = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })

func newTable(t require.TestingT, members, unlocked int, seed uint64) *table {
	rules, err := loadRules()
	require.NoError(t, err)
	setup := world.Setup{Mission: rules.Missions()[0], Difficulty: world.Normal, Seed: seed}
	l := New(rules, "room", "game", Config{MaxPlayers: wire.MaxMembers, Setup: setup, Unlocked: unlocked})
	for i := range members {
		id, refusal := l.Admit(&wire.Join{Nick: fmt.Sprint("Pilot ", i), Key: wire.Key{byte(i + 1)}})
		require.Nil(t, refusal)
		l.Member(id).Ready = true
	}
	return &table{Lobby: l}
}

func (t *table) say(from wire.MemberID, message wire.Message) {
	_ = t.Handle(from, message)
	t.Step()
}

func (t *table) order(verb wire.Verb) { t.say(1, &wire.Order{Verb: verb}) }

func (t *table) wait(d time.Duration) {
	for range d / wire.TickLength {
		t.Step()
	}
}

func (t *table) rotate(rotation wire.Rotation) {
	choice := t.Choice
	choice.Rotation = rotation
	t.say(1, new(wire.Choose(choice)))
}

func (t *table) openVote() {
	t.rotate(wire.ByVote)
	t.order(wire.Launch)
	t.end(world.Defeat)
	t.order(wire.Next)
}

func (t *table) news() (text string) {
	for _, notice := range t.Notices() {
		text += notice.Text + "\n"
	}
	return text
}

// end ends the match, which everybody has flown.
func (t *table) end(outcome world.Outcome) {
	var frame world.Frame
	for _, seat := range t.Seats {
		frame.Changes = append(frame.Changes, world.Change{Kind: world.Join, Slot: seat.Slot, Aircraft: seat.Aircraft, Loadout: t.Campaign.Loadout(seat.Entrant())})
	}
	t.World.Step(&frame)
	t.World.Outcome, t.World.Score = outcome, 100
	t.Step()
}

func (t *table) campaign() []*world.Mission { return t.rules.CampaignMissions() }

func (t *table) flying() int { return slices.Index(t.campaign(), t.World.Setup.Mission) }

// refits returns the leader's.
func (t *table) refits() []world.Refit {
	return slices.Collect(t.Campaign.Loadout(t.Members[0].Seats[0].Entrant()).Refits.All)
}

// pickLast has a member take the last refit on offer, and returns it.
func (t *table) pickLast(id wire.MemberID) world.Refit {
	refit := slices.Max(slices.Collect(t.Campaign.Offer(t.Member(id).Seats[0].Entrant()).All))
	t.say(id, &wire.Pick{Refit: refit})
	return refit
}

// goOn orders the next mission, and waits for those who pick no refit.
func (t *table) goOn() {
	t.order(wire.Next)
	if t.Wait == wire.ForRefits {
		t.wait(10 * time.Second)
	}
}

func TestNextCarriesThePickedRefitAndRetryRestoresThoseThatTheMissionBeganWith(t *testing.T) {
	l := newTable(t, 1, 0, 1)
	l.order(wire.Launch)
	l.end(world.Victory)
	picked := []world.Refit{l.pickLast(1)}
	l.order(wire.Next)
	assert.Equal(t, 1, l.flying())
	assert.Equal(t, picked, l.refits())

	for _, outcome := range []world.Outcome{world.Defeat, world.Victory} {
		l.end(outcome)
		l.order(wire.Retry)
		assert.Equal(t, 1, l.flying())
		assert.Equal(t, picked, l.refits())
		assert.Equal(t, 1, l.Campaign.Run().Won)
	}

	l.end(world.Victory)
	l.order(wire.ToLobby)
	assert.ElementsMatch(t, append(picked, l.pickLast(1)), l.refits(), "the lobby keeps the offer too")
	assert.Equal(t, l.campaign()[2].ID, l.Choice.Mission)
}

func TestNobodyHoldsTheOthersUpForMoreThanTenSecondsOverARefit(t *testing.T) {
	for _, dawdles := range []bool{false, true} {
		l := newTable(t, 2, 0, 1)
		l.say(1, &wire.Sit{Index: 1, Wish: wire.Wish{Bot: true}})
		l.order(wire.Launch)
		l.end(world.Victory)
		l.pickLast(1)
		l.order(wire.Next)
		l.wait(9 * time.Second)
		require.Equal(t, wire.ForRefits, l.Wait)
		if dawdles {
			l.wait(time.Second)
		} else {
			l.pickLast(2)
		}
		assert.Equal(t, 1, l.flying())
		for _, seat := range l.Seats {
			assert.NotZero(t, l.Campaign.Loadout(seat.Entrant()).Refits)
		}
	}
}

func TestOnlyATeamThatFellToTheBossGoesOnFromIt(t *testing.T) {
	l := newTable(t, 1, 0, 1)
	l.order(wire.Launch)
	l.end(world.Defeat)
	l.order(wire.FromBoss)
	require.Equal(t, wire.Results, l.Phase)

	l.order(wire.Retry)
	l.World.Step(&world.Frame{Changes: []world.Change{{Kind: world.Join, Aircraft: 1, Assist: true}}})
	for !l.World.ReachedBoss() {
		require.Less(t, l.World.Tick, world.Tick(300*world.TicksPerSecond))
		pilot := &l.World.Aircraft[0]
		pilot.Shield = world.TicksPerSecond
		if i := slices.IndexFunc(l.World.Enemies, func(e world.Enemy) bool { return e.Vulnerable() }); i >= 0 {
			pilot.Pos = l.World.Enemies[i].Pos.Add(world.Vec{Y: 150 * world.Unit})
		}
		l.World.Step(&world.Frame{Inputs: [world.MaxAircraft]world.Input{{Buttons: world.Fire}}})
	}
	l.end(world.Defeat)
	easier := l.Choice
	easier.Difficulty = world.Easy
	l.say(1, new(wire.Choose(easier)))
	l.order(wire.FromBoss)
	assert.NotZero(t, l.World.Setup.Start.Boss)
	assert.Equal(t, world.Easy, l.World.Setup.Difficulty)
}

func TestDailyRunKeepsItsSeedThroughARetryAndEndsWithAnotherChoice(t *testing.T) {
	l := newTable(t, 1, 0, 7)
	daily, _ := l.rules.DailyRun(20270101)
	l.say(1, &wire.Choose{Mission: daily.Mission.ID, Mode: daily.Mode, Difficulty: daily.Difficulty, Daily: daily.Daily})
	for _, verb := range []wire.Verb{wire.Launch, wire.Retry} {
		l.order(verb)
		assert.Equal(t, daily, l.World.Setup)
	}
	l.order(wire.ToLobby)
	l.say(1, &wire.Choose{Mission: l.campaign()[0].ID, Mode: daily.Mode, Daily: daily.Daily})
	l.order(wire.Launch)
	assert.Zero(t, l.World.Setup.Daily)
	assert.EqualValues(t, 7, l.World.Setup.Seed)
}

func TestWinningTheCampaignInOrderUnlocksItAndMakesARankedRun(t *testing.T) {
	l := newTable(t, 1, 1, 1)
	locked := l.Choice
	locked.Mission = l.campaign()[1].ID
	l.say(1, new(wire.Choose(locked)))
	l.order(wire.Launch)

	for place := range l.campaign() {
		require.Equal(t, place, l.flying())
		assert.Len(t, l.candidates(world.Coop), place+1)
		assert.False(t, l.Campaign.Run().Complete)
		l.end(world.Victory)
		if !l.Campaign.Run().Complete {
			l.goOn()
		}
	}
	missions := len(l.campaign())
	assert.Equal(t, world.Run{Won: missions, Score: 100 * int64(missions), Ranked: true, Difficulty: world.Normal, LargestTeam: 1, Complete: true, Standard: true}, l.Campaign.Run())

	l.goOn()
	assert.Zero(t, l.flying())
	assert.Empty(t, l.refits(), "a new campaign begins without upgrades")
}

func TestSkippingAMissionOrChangingDifficultyBreaksOffTheRun(t *testing.T) {
	changes := map[string]func(*table, *wire.Choice){
		"a skip":       func(l *table, c *wire.Choice) { c.Mission = l.campaign()[2].ID },
		"an easier go": func(l *table, c *wire.Choice) { c.Mission, c.Difficulty = l.campaign()[1].ID, world.Easy },
	}
	for name, change := range changes {
		l := newTable(t, 1, 0, 1)
		l.rotate(wire.ByLeader)
		l.order(wire.Launch)
		l.end(world.Victory)
		choice := l.Choice
		change(l, &choice)
		l.say(1, new(wire.Choose(choice)))
		l.goOn()
		assert.Equal(t, choice.Mission, l.World.Setup.Mission.ID, name)
		assert.False(t, l.Campaign.Run().Ranked, name)
	}
}

func TestVoteLastsFifteenSecondsAndTheMajorityWins(t *testing.T) {
	l := newTable(t, 4, 0, 1)
	l.openVote()
	require.Equal(t, wire.ForVotes, l.Wait)
	for member, place := range map[wire.MemberID]int{1: 1, 2: 3, 3: 3} {
		l.say(member, &wire.Vote{Mission: l.campaign()[place].ID})
	}
	l.say(4, &wire.Vote{Mission: "no-such-mission"})
	l.wait(14 * time.Second)
	assert.InDelta(t, world.TicksPerSecond, int(l.Publish().Countdown), 5)
	l.wait(time.Second)
	assert.Equal(t, wire.ForLeader, l.Wait)
	assert.Equal(t, 3, l.flying())
}

func TestTiedVoteIsDrawnByLot(t *testing.T) {
	winners := map[int]bool{}
	for seed := range uint64(12) {
		l := newTable(t, 2, 0, seed+1)
		l.openVote()
		l.say(1, &wire.Vote{Mission: l.campaign()[1].ID})
		l.say(2, &wire.Vote{Mission: l.campaign()[4].ID})
		winners[l.flying()] = true // it ends as soon as all have voted
	}
	assert.Equal(t, map[int]bool{1: true, 4: true}, winners)
}

func TestRandomRotationKeepsToTheUnlockedMissions(t *testing.T) {
	l := newTable(t, 1, 3, 1)
	l.rotate(wire.AtRandom)
	l.order(wire.Launch)
	flown := map[int]bool{}
	for range 30 {
		flown[l.flying()] = true
		l.end(world.Defeat)
		l.goOn()
	}
	assert.Equal(t, map[int]bool{0: true, 1: true, 2: true}, flown)
}

func TestModeAndMissionAlwaysGoTogether(t *testing.T) {
	l := newTable(t, 1, 0, 1)
	first := l.Choice.Mission
	l.say(1, &wire.Choose{Mission: first, Mode: world.Endless})
	assert.Contains(t, l.offered(l.Choice.Mission).Modes, world.Endless)
	l.say(1, &wire.Choose{Mission: first, Mode: world.Endless})
	assert.Equal(t, wire.Choice{Mission: first, Mode: world.Coop}, l.Choice)
}

func TestPersonTakesTheSlotOfAWingmanWhenAllAreTaken(t *testing.T) {
	l := newTable(t, 8, 0, 1)
	for member := range wire.MemberID(8) {
		for index := 1; index < wire.MaxSeats; index++ {
			require.NoError(t, l.Handle(member+1, &wire.Sit{Index: index, Wish: wire.Wish{Bot: index == 3}}))
		}
	}
	_, refusal := l.Admit(&wire.Join{Nick: "Late", Key: wire.Key{99}})
	require.Nil(t, refusal)
	slots := map[world.Slot]bool{}
	for _, seat := range l.Seats {
		slots[seat.Slot] = true
	}
	assert.Len(t, slots, world.MaxAircraft)
	assert.Nil(t, l.Members[0].Seat(3))
}

func TestUpgradeFromADeathmatchDoesNotComeAlongIntoTheCampaign(t *testing.T) {
	l := newTable(t, 2, 0, 1)
	l.say(1, &wire.Choose{Mission: l.Choice.Mission, Mode: world.Deathmatch, Difficulty: world.Normal})
	l.order(wire.Launch)
	l.wait(5 * time.Second)
	require.Equal(t, world.Deathmatch, l.World.Setup.Mode)
	l.World.Step(&world.Frame{Changes: []world.Change{{Kind: world.Join, Aircraft: 1}}})
	l.World.Aircraft[0].Spread++
	l.end(world.Victory)
	l.order(wire.ToLobby)
	l.say(1, &wire.Choose{Mission: l.campaign()[1].ID, Mode: world.Coop, Difficulty: world.Normal})
	l.order(wire.Launch)
	l.wait(5 * time.Second)
	require.Equal(t, 1, l.flying())
	assert.Zero(t, l.Campaign.Loadout(l.Members[0].Seats[0].Entrant()))
}

func TestCopyShowsEveryChangeAndIsMadeOnlyThen(t *testing.T) {
	table := newTable(t, 2, 0, 1)
	publish := func() {
		table.Publish()
		table.PublishAudience()
	}
	changes := []func(){
		func() { table.Admit(&wire.Join{Nick: "Latecomer", Key: wire.Key{3}}) },
		func() { table.Admit(&wire.Join{Nick: "Watcher", Key: wire.Key{4}, Watch: true}) },
		func() { table.SetPresence(4, wire.Away) },
		func() { table.say(1, &wire.Kick{Member: 4}) },
		func() { table.order(wire.Launch) },
		func() { table.Remove(2, "left") },
	}
	for i, change := range changes {
		publish()
		before, was := table.Copy(), table.Clone()
		assert.Same(t, before, table.Copy())

		change()
		if i%2 == 0 {
			publish()
		}
		assert.NotEqual(t, was, table.Copy(), "change %d", i)
		assert.Equal(t, table.Clone(), table.Copy(), "change %d", i)
		assert.Equal(t, was, before, "change %d", i)
	}
}
