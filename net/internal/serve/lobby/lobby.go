// Package lobby owns the rules of a room between and around its battles: members, seats, watchers, the
// leader, the line of heirs, votes, and which mission comes next. It knows nothing of links or frames.
package lobby

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// Config is how a host has set its rooms up.
type Config struct {
	Name, Description string
	MaxPlayers        int
	Dedicated         bool
	Locked            bool
	NoWatchers        bool            // on a dedicated server, no leader can change that
	Autostart         bool            // launch when the first member arrives, and after each match
	AtOnce            bool            // launch when the first member arrives, as a solo game does
	Setup             world.Setup     // Seed 0 draws a new seed for each match
	Unlocked          int             // campaign missions on offer at first; 0 offers all
	Saved             *world.Campaign // a run to go on with, if not nil
}

// Lobby changes one room. All that it knows is in the Room and the World, which every member has
// too: a field added here instead would be lost at a change of host.
type Lobby struct {
	wire.Room
	World *world.World // nil in the lobby phase; a new one comes with each Epoch

	rules  *world.Rules
	custom []*world.Mission // that Room.Custom names

	// What the members are yet to be sent.
	changed, audienceChanged bool
	notices                  []wire.Notice

	copied *wire.Room // by Copy; nil once a change has been published
}

// New returns an empty room.
func New(rules *world.Rules, name, game string, config Config) *Lobby {
	l, setup := &Lobby{rules: rules}, config.Setup
	l.Game, l.Name = game, name
	l.Configure(config)
	l.Random = cmp.Or(setup.Seed, rand.Uint64())
	if setup.Daily == 0 { // a daily run's seed comes with its date, and is not for the matches after it
		l.Seed = setup.Seed
	}
	l.addCustom(setup.Mission)
	l.Campaign = world.NewCampaign(config.Unlocked, setup.Mission)
	if config.Saved != nil {
		l.Campaign = l.Campaign.Resume(*config.Saved)
	}
	l.setChoice(wire.Choice{Mission: wire.MissionID(setup.Mission), Mode: setup.Mode, Difficulty: setup.Difficulty, Daily: setup.Daily})
	if config.Autostart || config.AtOnce {
		l.Wait = wire.ForFirstMember
	}
	return l
}

// Restore returns a room as it was sent to a member, with that member's confirmed world. Only what
// the member lacks is changed: without the world the room is back in its lobby, and of the
// host's own missions only the one that it has stays on offer.
func Restore(rules *world.Rules, room *wire.Room, w *world.World, custom *world.Mission) *Lobby {
	l := &Lobby{Room: *room.Clone(), rules: rules, changed: true}
	l.Custom = nil
	if custom != nil && slices.ContainsFunc(room.Custom, func(o wire.Offer) bool { return o.ID == wire.MissionID(custom) }) {
		l.addCustom(custom)
	}
	l.resume(w)
	return l
}

// resume takes up a Match that has come from another host.
func (l *Lobby) resume(w *world.World) {
	if l.Phase != wire.Lobby {
		l.World = w
	}
	if l.Phase != wire.Lobby && w == nil {
		l.Phase, l.Pause = wire.Lobby, wire.NotPaused
		l.await(wire.ForLeader, 0)
		if l.Autostart {
			l.await(wire.ForFirstMember, 0)
		}
	}
	l.fitChoice()
}

// Configure applies the settings that may change while a room lives.
func (l *Lobby) Configure(config Config) {
	l.Server, l.Description, l.MaxPlayers = config.Name, config.Description, config.MaxPlayers
	l.Dedicated, l.Autostart, l.Locked = config.Dedicated, config.Autostart, config.Locked
	switch {
	case config.NoWatchers && config.Dedicated:
		l.Watching = wire.WatchingForbidden
	case config.NoWatchers:
		l.Watching = wire.WatchingOff
	}
	l.changed = true
}

// Handle acts on a member's message, if it is one of the lobby's. What only the leader may
// say is ignored from anybody else. The error is a sentence for that member.
func (l *Lobby) Handle(from wire.MemberID, message wire.Message) error {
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
	case *wire.Pick:
		if seat := member.Seat(m.Index); seat != nil {
			l.Campaign = l.Campaign.Pick(seat.Entrant(), m.Refit)
		}
	case *wire.Reached:
		l.noteReached(m.Member, from)
	case *wire.Choose:
		if from == l.Leader {
			l.choose(wire.Choice(*m))
		}
	case *wire.Order:
		if from == l.Leader {
			l.obey(m.Verb)
		}
	case *wire.Kick:
		if from == l.Leader {
			return l.kick(m)
		}
	}
	return nil
}

// advice returns a sentence for a player as an error.
func advice(sentence string) error { return errors.New(sentence) }

// Publish returns the Room without its watchers if that has changed since the last call, and else nil.
func (l *Lobby) Publish() *wire.Room {
	if !l.changed {
		return nil
	}
	l.changed, l.copied = false, nil
	return l.WithoutWatchers()
}

// Copy returns a Room that is never written to, so another goroutine may read it. It is the same one for as long as
// there is nothing new to tell the members, and so its Countdown does not run.
func (l *Lobby) Copy() *wire.Room {
	if l.copied == nil || l.changed || l.audienceChanged {
		l.copied = l.Clone()
	}
	return l.copied
}

// WithoutWatchers returns the Room as it is sent, for reading only.
func (l *Lobby) WithoutWatchers() *wire.Room {
	room := l.Room
	room.Watchers = nil
	return &room
}

// Announce queues a banner for everybody.
func (l *Lobby) Announce(who, what string) {
	l.notices = append(l.notices, wire.Notice{Kind: wire.Banner, Text: who + " " + what})
}

// Notices returns the banners queued since the last call.
func (l *Lobby) Notices() []wire.Notice {
	notices := l.notices
	l.notices = nil
	return notices
}

// draw returns the room's next random number.
func (l *Lobby) draw() uint64 {
	source := rand.NewPCG(l.Random, 0)
	l.Random = source.Uint64()
	return source.Uint64()
}
