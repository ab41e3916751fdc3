package lobby

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// TestMain makes the random rooms repeatable, unless the command line says otherwise.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// anyEvent returns something that can happen to a room. Its member is chosen by position, so that
// it can happen to two rooms alike.
func anyEvent(t *rapid.T) func(*table) {
	n := rapid.IntRange(0, 250).Draw(t, "n")
	verbs := []wire.Verb{wire.Launch, wire.Next, wire.Retry, wire.ToLobby, wire.Freeze, wire.Resume, wire.FromBoss}
	member := func(l *table) wire.MemberID { return l.Members[n%len(l.Members)].ID }
	mission := func(l *table) string { return l.rules.Missions()[n%len(l.rules.Missions())].ID }
	guest := func(act func(*table, wire.MemberID)) func(*table) {
		return func(l *table) {
			if member(l) != l.Host {
				act(l, member(l))
			}
		}
	}
	events := []func(*table){
		func(l *table) { l.say(l.Leader, &wire.Order{Verb: verbs[n%len(verbs)]}) },
		func(l *table) { l.say(l.Leader, &wire.Order{Verb: verbs[n%2]}) },
		func(l *table) {
			if l.Phase == wire.Playing {
				l.end([]world.Outcome{world.Victory, world.Victory, world.Defeat}[n%3])
			}
		},
		func(l *table) { l.wait(time.Duration(n) * 4 * wire.TickLength) },
		func(l *table) {
			l.say(l.Leader, &wire.Choose{Mission: mission(l), Mode: world.Modes()[n%3], Difficulty: world.Normal, Rotation: wire.Rotation(n % 4)})
		},
		func(l *table) { l.say(member(l), &wire.Vote{Mission: mission(l)}) },
		func(l *table) { l.say(member(l), &wire.Pick{Refit: world.Refit(n % 22)}) },
		func(l *table) { l.say(member(l), &wire.Ready{Ready: n%2 == 0}) },
		func(l *table) { l.say(member(l), &wire.Sit{Index: n % wire.MaxSeats, Wish: wire.Wish{Bot: n%5 == 0}}) },
		func(l *table) { l.say(member(l), &wire.Stand{Index: n % wire.MaxSeats}) },
		func(l *table) { l.say(l.Leader, &wire.Kick{Member: member(l), Text: "out", Ban: n%2 == 0}) },
		func(l *table) {
			l.Admit(&wire.Join{Nick: "New", Key: wire.Key{0, byte(l.LastMember)}, Identity: strconv.Itoa(n)})
		},
		func(l *table) { l.SetPresence(member(l), []wire.Presence{wire.Present, wire.Away}[n/7%2]) },
		guest(func(l *table, id wire.MemberID) { l.StandBy(id, address.Endpoint(fmt.Sprint("198.18.0.1:", 1+n))) }),
		guest(func(l *table, id wire.MemberID) { l.say(id, &wire.Reached{Member: l.Members[n/7%len(l.Members)].ID}) }),
		guest((*table).Expire),
	}
	return events[rapid.IntRange(0, len(events)-1).Draw(t, "what")]
}

func anyRoom(t *rapid.T) *table {
	l := newTable(t, 4, 2, rapid.Uint64Range(0, 3).Draw(t, "seed"))
	l.Random = rapid.Uint64().Draw(t, "random")
	l.Found(1)
	for range rapid.IntRange(0, 40).Draw(t, "events") {
		anyEvent(t)(l)
	}
	return l
}

// asSent returns the room and the world as a member has them.
func (t *table) asSent(r require.TestingT) (*wire.Room, *world.World) {
	message, err := wire.DecodeFromServer(wire.Encode(&t.Room))
	require.NoError(r, err)
	room, ok := message.(*wire.Room)
	require.True(r, ok)
	if t.World == nil {
		return room, nil
	}
	w, err := world.Decode(t.World.Setup.Mission, t.World.Encode(nil))
	require.NoError(r, err)
	return room, w
}

func TestRoomRestoredFromWhatMembersAreSentGoesOnExactlyAsTheOriginal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original := anyRoom(t)
		room, w := original.asSent(t)
		restored := &table{Restore(original.rules, room, w, nil)}
		for range 30 {
			want, wantWorld := original.asSent(t)
			got, gotWorld := restored.asSent(t)
			require.Equal(t, want, got)
			require.Equal(t, wantWorld == nil, gotWorld == nil)
			if wantWorld != nil {
				require.Equal(t, wantWorld.Hash(), gotWorld.Hash())
			}
			event := anyEvent(t)
			event(original)
			event(restored)
		}
	})
}

func TestTakingOverChangesNothingButWhoHostsAndWhoIsThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original := anyRoom(t)
		before, w := original.asSent(t)
		heir := before.Members[len(before.Members)-1].ID
		successor := &table{Restore(original.rules, before, w, nil)}
		successor.TakeOver(heir, "198.18.0.9:21942")
		after, _ := successor.asSent(t)
		require.Equal(t, heir, after.Host)
		require.Equal(t, heir, after.Leader)
		require.Greater(t, after.Epoch, before.Epoch)
		require.Greater(t, after.LastMember, before.LastMember)
		require.Greater(t, after.LastAircraft, before.LastAircraft)

		after.Succession, after.Leader = before.Succession, before.Leader
		after.Epoch, after.LastMember, after.LastAircraft = before.Epoch, before.LastMember, before.LastAircraft
		for i := range after.Members {
			after.Members[i].Presence = before.Members[i].Presence
		}
		if before.Pause == wire.PausedAlone { // the heir has come
			after.Pause = before.Pause
		}
		require.Equal(t, before, after)
	})
}

// A field of the Lobby's own is not sent to members, and the tests above could not know to set it.
func TestLobbyKeepsNoStateOutsideItsRoomAndWorld(t *testing.T) {
	var fields []string
	for field := range reflect.TypeFor[Lobby]().Fields() {
		fields = append(fields, field.Name)
	}
	assert.Equal(t, []string{"Room", "World", "rules", "custom", "changed", "audienceChanged", "notices", "copied"}, fields)
}

func TestAdoptingAnySuccessorsRoomLeavesASoundOneWithTheHostAndThosePresent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ours := anyRoom(t)
		room, w := ours.asSent(t)
		theirs := &table{Restore(ours.rules, room, w, nil)}
		theirs.TakeOver(room.Members[len(room.Members)-1].ID, "198.18.0.9:21942")
		for range 20 {
			anyEvent(t)(ours)
			anyEvent(t)(theirs)
		}
		before, _ := ours.asSent(t)
		ours.Adopt(theirs.asSent(t))

		after, _ := ours.asSent(t) // which checks it
		require.Equal(t, before.Settings, after.Settings)
		require.Equal(t, theirs.Campaign.Run(), after.Campaign.Run())
		require.Subset(t, after.Bans, theirs.Bans)
		for _, member := range before.Members {
			if member.ID == before.Host || member.Presence == wire.Present && ours.RemovalOf(member.Key) == nil {
				require.NotNil(t, after.Member(member.ID))
			}
		}
	})
}
