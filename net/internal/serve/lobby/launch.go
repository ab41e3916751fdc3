package lobby

import (
	"slices"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

const (
	readyTime     = 5 * world.TicksPerSecond
	voteTime      = 15 * world.TicksPerSecond
	autostartTime = 10 * world.TicksPerSecond
)

func (l *Lobby) obey(verb wire.Verb) {
	switch {
	case verb == wire.Launch && l.Phase == wire.Lobby && l.Wait == wire.ForLeader:
		l.Member(l.Leader).Ready = true
		l.await(wire.ForReady, readyTime)
	case verb == wire.Next && l.Phase == wire.Results && l.Wait != wire.ForVotes:
		l.next()
	case verb == wire.Retry && l.World != nil:
		l.retry()
	case verb == wire.ToLobby && l.Wait == wire.ForVotes:
		l.callOffVote()
	case verb == wire.ToLobby:
		l.toLobby()
	case verb == wire.Freeze && l.Phase == wire.Playing:
		l.pause()
	case verb == wire.Resume:
		l.Pause = wire.NotPaused
	}
}

func (l *Lobby) pause() {
	if l.Pause == wire.PausedForAll || !l.Alone(l.Leader) {
		l.Pause = wire.PausedForAll
	} else {
		l.Pause = wire.PausedAlone
	}
}

// Step passes one tick. It moves the room on when its match has ended, or what it waited for has come.
func (l *Lobby) Step() {
	l.Countdown = max(l.Countdown-1, 0)
	if l.Phase == wire.Playing && l.World.Outcome != world.Undecided {
		l.finish()
	}
	if l.Phase == wire.Results && l.Autostart && l.Wait == wire.ForLeader {
		l.await(wire.ForAutostart, autostartTime)
	}
	overdue := l.Countdown == 0
	switch {
	case l.Wait == wire.ForFirstMember && len(l.Members) > 0:
		l.launch(l.Choice.Mission)
	case l.Wait == wire.ForReady && (overdue || l.all(func(m wire.Member) bool { return m.Ready })):
		l.launch(l.Choice.Mission)
	case l.Wait == wire.ForVotes && (overdue || l.all(func(m wire.Member) bool { return m.Vote != "" || m.Bot })):
		l.launch(l.elected())
	case l.Wait == wire.ForAutostart && overdue:
		l.next()
	}
}

// all reports whether a condition holds for every member who is not away.
func (l *Lobby) all(holds func(wire.Member) bool) bool {
	return !slices.ContainsFunc(l.Members, func(m wire.Member) bool { return m.Presence != wire.Away && !holds(m) })
}

func (l *Lobby) await(what wire.Wait, atMost world.Tick) {
	l.Wait, l.Countdown, l.changed = what, atMost, true
}

func (l *Lobby) finish() {
	l.Phase, l.Pause = wire.Results, wire.NotPaused
	l.Campaign = l.Campaign.Finish(l.World)
	l.await(wire.ForLeader, 0)
}

func (l *Lobby) next() {
	if l.Choice.Rotation == wire.ByLeader {
		l.launch(l.Choice.Mission)
		return
	}
	l.pick(l.following())
}

// pick launches the usual mission, unless the rotation leaves it to a vote or to chance.
func (l *Lobby) pick(usual string) {
	candidates := l.candidates(l.Choice.Mode)
	switch {
	case l.Choice.Rotation == wire.ByVote && len(candidates) > 1:
		l.await(wire.ForVotes, voteTime)
	case l.Choice.Rotation == wire.AtRandom:
		l.launch(l.anyOf(candidates))
	default:
		l.launch(usual)
	}
}

func (l *Lobby) retry() {
	l.Campaign, l.Choice.Mode = l.Campaign.Retry(), l.World.Setup.Mode
	l.launch(wire.MissionID(l.World.Setup.Mission))
}

func (l *Lobby) toLobby() {
	l.await(wire.ForLeader, 0)
	if l.World == nil {
		return // that called off a countdown
	}
	if l.Phase == wire.Results && l.Choice.Rotation == wire.InOrder {
		l.Choice.Mission = l.following()
	}
	l.Phase, l.World, l.Pause = wire.Lobby, nil, wire.NotPaused
	for i := range l.Members {
		member := &l.Members[i]
		member.Ready = member.Bot
		member.Seats = slices.DeleteFunc(member.Seats, func(s wire.Seat) bool { return s.Parked })
	}
}

func (l *Lobby) launch(id string) {
	setup := world.Setup{Mission: l.Mission(id), Mode: l.Choice.Mode, Difficulty: l.Choice.Difficulty, Seed: l.Seed}
	if setup.Seed == 0 {
		setup.Seed = l.draw()
	}
	var team []world.AircraftID
	for _, seat := range l.Seats {
		team = append(team, seat.Aircraft)
	}
	l.Campaign = l.Campaign.Launch(setup, team)
	l.World, l.Choice.Mission = world.New(setup), id
	l.Epoch++
	l.Phase, l.Pause = wire.Playing, wire.NotPaused
	l.await(wire.ForLeader, 0)
	l.clearVotes()
	l.announceSplit()
}

// announceSplit says why the world will overrule the pilots, if all have chosen one side.
func (l *Lobby) announceSplit() {
	var sides []world.Team
	for member, seat := range l.Seats {
		if member.Presence != wire.Away && !seat.Parked {
			sides = append(sides, seat.Team)
		}
	}
	if l.Choice.Mode.Teams() && len(sides) > 1 && sides[0] != world.NoTeam && len(slices.Compact(sides)) == 1 {
		l.Announce("Everyone", "chose the same team, so some fly for the other")
	}
}
