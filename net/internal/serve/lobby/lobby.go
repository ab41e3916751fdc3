// Package lobby owns the rules of a room between and around its battles: members, seats,
// the leader, votes, and which mission comes next. It knows nothing of links or frames.
package lobby

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Settings is how a host has set its rooms up.
type Settings struct {
	Name, Description string
	MaxPlayers        int
	Dedicated         bool
	Autostart         bool        // launch when the first member arrives, and after each match
	AtOnce            bool        // launch when the first member arrives, as a solo game does
	Setup             world.Setup // Seed 0 draws a new seed for each match
	Unlocked          int         // campaign missions on offer at first; 0 offers all
}

// Lobby is one room's state. Its Room is what the members are sent.
type Lobby struct {
	wire.Room
	World *world.World // nil in the lobby phase; a new one comes with each Epoch

	rules  *world.Rules
	custom *world.Mission // the host's own, if any
	seed   uint64
	lots   *rand.Rand

	waiting   wait
	deadline  time.Time
	runBefore wire.Run // as the mission began, for Retry
	// A pause made alone ends when somebody comes, who would else meet a frozen battle.
	pausedAlone bool

	changed bool
	notices []wire.Notice
}

// New returns an empty room.
func New(rules *world.Rules, name, game string, s Settings) *Lobby {
	l := newLobby(rules, s.Setup)
	l.Game, l.Name = game, name
	l.Configure(s)
	if s.Unlocked > 0 { // the mission that the host named is open, whatever has been won
		s.Unlocked = max(s.Unlocked, slices.Index(l.campaign(), s.Setup.Mission)+1)
	}
	l.offer(s.Unlocked)
	l.Choice = wire.Choice{Mission: wire.MissionID(s.Setup.Mission), Mode: s.Setup.Mode, Difficulty: s.Setup.Difficulty}
	if s.Autostart || s.AtOnce {
		l.waiting = forFirstMember
	}
	return l
}

// Inherit carries a room on under a new host, from its last known state and world. A pause, a vote or
// a countdown is called off. Custom is the old host's own mission, if the new one has it.
func Inherit(rules *world.Rules, room *wire.Room, w *world.World, custom *world.Mission, host wire.MemberID, epoch uint32) *Lobby {
	// The old host may have given out ids that the heir never heard of.
	const unheard = 2 * world.MaxAircraft

	setup := world.Setup{Mission: custom}
	if w != nil && w.Setup.Mission.Source != nil {
		setup.Mission = w.Setup.Mission
	}
	l := newLobby(rules, setup)
	l.Room, l.World, l.runBefore = *room.Clone(), w, room.Run
	l.Host, l.Epoch, l.Heirs = host, epoch, nil
	l.Paused, l.Voting = false, false
	l.LastMember += unheard
	l.LastAircraft += unheard
	if w == nil {
		l.Phase = wire.Lobby
	}
	for i := range l.Members {
		l.Members[i].Away = true
	}
	l.dropUnknownOffers()
	l.settle()
	return l
}

func newLobby(rules *world.Rules, setup world.Setup) *Lobby {
	l := &Lobby{rules: rules, seed: setup.Seed}
	if setup.Mission != nil && setup.Mission.Source != nil {
		l.custom = setup.Mission
	}
	lots := setup.Seed
	if lots == 0 {
		lots = rand.Uint64()
	}
	l.lots = rand.New(rand.NewPCG(lots, 0))
	return l
}

// Configure applies the settings that may change while a room lives.
func (l *Lobby) Configure(s Settings) {
	l.Server, l.Description, l.MaxPlayers = s.Name, s.Description, s.MaxPlayers
	l.Dedicated, l.Autostart = s.Dedicated, s.Autostart
	l.changed = true
}

// Handle acts on a member's message, if it is one of the lobby's. What only the leader may
// say is ignored from anybody else.
func (l *Lobby) Handle(from wire.MemberID, message wire.Message, now time.Time) error {
	member := l.Member(from)
	l.changed = true
	switch m := message.(type) {
	case *wire.Sit:
		return l.sit(member, m.Index, m.Wish)
	case *wire.Stand:
		l.stand(member, m.Index)
	case *wire.Ready:
		member.Ready = m.Ready || member.Bot
	case *wire.Vote:
		l.vote(member, m.Mission)
	case *wire.Choose:
		if from == l.Leader {
			l.choose(wire.Choice(*m))
		}
	case *wire.Order:
		if from == l.Leader {
			l.obey(m.Verb, now)
		}
	}
	return nil
}

// Publish returns the Room if it has changed since the last call, and else nil.
func (l *Lobby) Publish(now time.Time) *wire.Room {
	if !l.changed {
		return nil
	}
	l.changed, l.Countdown = false, 0
	if l.waiting > forFirstMember {
		l.Countdown = int(max(l.deadline.Sub(now).Milliseconds(), 1))
	}
	return &l.Room
}

// Touch makes the next Publish return the Room.
func (l *Lobby) Touch() { l.changed = true }

// Announce queues a banner for everybody.
func (l *Lobby) Announce(who, what string) {
	l.notices = append(l.notices, wire.Notice{Kind: wire.Banner, Text: fmt.Sprint(who, " ", what)})
}

// Notices returns the banners queued since the last call.
func (l *Lobby) Notices() []wire.Notice {
	notices := l.notices
	l.notices = nil
	return notices
}
