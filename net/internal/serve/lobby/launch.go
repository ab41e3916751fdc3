package lobby

import (
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// wait is what stands between a room and its next launch.
type wait uint8

const (
	forLeader wait = iota
	forFirstMember
	forCountdown // somebody is not ready
	forVotes
	forAutostart
)

const (
	countdown     = 5 * time.Second
	voteTime      = 15 * time.Second
	autostartRest = 10 * time.Second
)

func (l *Lobby) obey(verb wire.Verb, now time.Time) {
	switch {
	case verb == wire.Launch && l.Phase == wire.Lobby && l.waiting == forLeader:
		l.Member(l.Leader).Ready = true
		l.await(forCountdown, now.Add(countdown))
	case verb == wire.Next && l.Phase == wire.Results && !l.Voting:
		l.next(now)
	case verb == wire.Retry && l.World != nil:
		l.retry()
	case verb == wire.ToLobby:
		l.toLobby()
	case verb == wire.Pause && l.Phase == wire.Playing:
		l.Paused, l.pausedAlone = true, l.Alone(l.Leader)
	case verb == wire.Unpause:
		l.Paused, l.pausedAlone = false, false
	}
}

// Advance moves the room on when its match has ended, or what it waited for has come.
func (l *Lobby) Advance(now time.Time) {
	if l.Phase == wire.Playing && l.World.Outcome != world.Undecided {
		l.finish(now)
	}
	if l.Phase == wire.Results && l.Autostart && l.waiting == forLeader {
		l.await(forAutostart, now.Add(autostartRest))
	}
	overdue := !now.Before(l.deadline)
	switch {
	case l.waiting == forFirstMember && len(l.Members) > 0:
		l.launch(l.Choice.Mission)
	case l.waiting == forCountdown && (overdue || l.all(func(m wire.Member) bool { return m.Ready })):
		l.pick(l.Choice.Mission, now)
	case l.waiting == forVotes && (overdue || l.all(func(m wire.Member) bool { return m.Vote != "" || m.Bot })):
		l.launch(l.elected())
	case l.waiting == forAutostart && overdue:
		l.next(now)
	}
}

// all reports whether a condition holds for every member who is not away.
func (l *Lobby) all(holds func(wire.Member) bool) bool {
	return !slices.ContainsFunc(l.Members, func(m wire.Member) bool { return !m.Away && !holds(m) })
}

func (l *Lobby) await(what wait, deadline time.Time) {
	l.waiting, l.deadline, l.Voting, l.changed = what, deadline, what == forVotes, true
}

func (l *Lobby) finish(now time.Time) {
	l.Phase, l.Paused = wire.Results, false
	l.recordRun()
	l.await(forLeader, now)
}

func (l *Lobby) next(now time.Time) {
	l.carryUpgrades()
	if l.Choice.Rotation == wire.ByLeader {
		l.launch(l.Choice.Mission)
		return
	}
	l.pick(l.following(), now)
}

// pick launches the usual mission, unless the rotation leaves it to a vote or to chance.
func (l *Lobby) pick(usual string, now time.Time) {
	candidates := l.candidates(l.Choice.Mode)
	switch {
	case l.Choice.Rotation == wire.ByVote && len(candidates) > 1:
		l.await(forVotes, now.Add(voteTime))
	case l.Choice.Rotation == wire.AtRandom:
		l.launch(l.drawn(candidates))
	default:
		l.launch(usual)
	}
}

func (l *Lobby) retry() {
	l.Run, l.Choice.Mode = l.runBefore, l.World.Setup.Mode
	l.launch(wire.MissionID(l.World.Setup.Mission))
}

func (l *Lobby) toLobby() {
	l.await(forLeader, time.Time{})
	if l.World == nil {
		return // that called off a countdown or a vote
	}
	l.carryUpgrades()
	if l.Phase == wire.Results && l.Choice.Rotation == wire.InOrder {
		l.Choice.Mission = l.following()
	}
	l.Phase, l.World, l.Paused = wire.Lobby, nil, false
	for i := range l.Members {
		member := &l.Members[i]
		member.Ready = member.Bot
		member.Seats = slices.DeleteFunc(member.Seats, func(s wire.Seat) bool { return s.Parked })
	}
}

func (l *Lobby) launch(id string) {
	setup := world.Setup{Mission: l.Mission(id), Mode: l.Choice.Mode, Difficulty: l.Choice.Difficulty, Seed: l.seed}
	if setup.Seed == 0 {
		setup.Seed = l.lots.Uint64()
	}
	l.continueRun(setup)
	l.World, l.Choice.Mission = world.New(setup), id
	l.Epoch++
	l.Phase, l.Paused = wire.Playing, false
	l.await(forLeader, time.Time{})
	for i := range l.Members {
		l.Members[i].Vote = ""
	}
}
