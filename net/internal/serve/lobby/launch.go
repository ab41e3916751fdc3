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
	refitTime     = 10 * world.TicksPerSecond
)

func (l *Lobby) obey(verb wire.Verb) {
	switch {
	case verb == wire.Launch && l.Phase == wire.Lobby && l.Wait == wire.ForLeader:
		l.Member(l.Leader).Ready = true
		l.await(wire.ForReady, readyTime)
	case verb == wire.Next && l.Phase == wire.Results && l.Wait != wire.ForVotes && l.Wait != wire.ForRefits:
		l.next()
	case verb == wire.Retry && l.World != nil:
		l.retry(false)
	case verb == wire.FromBoss && l.Phase == wire.Results && l.World.Outcome == world.Defeat && l.World.ReachedBoss():
		l.retry(true)
	case verb == wire.ToLobby && l.Wait == wire.ForVotes:
		l.callOffVote()
	case verb == wire.ToLobby:
		l.toLobby()
	case verb == wire.Freeze && l.Phase == wire.Playing:
		l.pause()
	case verb == wire.Resume:
		l.Pause = wire.NotPaused
	case verb == wire.NewCode:
		l.renewCode()
	case verb == wire.AllowWatchers, verb == wire.RefuseWatchers:
		l.allowWatchers(verb == wire.AllowWatchers)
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
		l.depart(l.Choice.Mission)
	case l.Wait == wire.ForVotes && (overdue || l.all(func(m wire.Member) bool { return m.Vote != "" || m.Bot })):
		l.depart(l.elected())
	case l.Wait == wire.ForRefits && (overdue || !l.anyChoosing()):
		l.launch(l.Choice.Mission)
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
	l.Campaign = l.Campaign.Finish(l.World, l.team())
	l.await(wire.ForLeader, 0)
}

func (l *Lobby) next() {
	if l.Choice.Rotation == wire.ByLeader {
		l.depart(l.Choice.Mission)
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
		l.depart(l.anyOf(candidates))
	default:
		l.depart(usual)
	}
}

// retry flies the last match again, on the difficulty that is chosen now.
func (l *Lobby) retry(fromBoss bool) {
	last := l.World.Setup
	l.Campaign = l.Campaign.Retry()
	l.Choice.Mode, l.Choice.Daily = last.Mode, last.Daily
	setup := l.setupOf(wire.MissionID(last.Mission))
	if fromBoss {
		setup.Start = setup.Mission.LastBoss()
	}
	l.begin(setup)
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

func (l *Lobby) launch(id string) { l.begin(l.setupOf(id)) }

// setupOf returns a match of a mission as the leader has chosen it.
func (l *Lobby) setupOf(id string) world.Setup {
	setup := world.Setup{Mission: l.Mission(id), Mode: l.Choice.Mode, Difficulty: l.Choice.Difficulty, Seed: l.Seed}
	if daily, ok := l.rules.DailyRun(l.Choice.Daily); ok && daily.Mission == setup.Mission && daily.Mode == setup.Mode {
		setup.Seed, setup.Daily = daily.Seed, daily.Daily
	}
	if setup.Seed == 0 {
		setup.Seed = l.draw()
	}
	return setup
}

func (l *Lobby) begin(setup world.Setup) { l.enter(world.New(setup)) }

// enter makes a world the room's match.
func (l *Lobby) enter(w *world.World) {
	setup := w.Setup
	l.Campaign, l.World = l.Campaign.Launch(setup, l.team()), w
	l.Choice.Mission, l.Choice.Daily = wire.MissionID(setup.Mission), setup.Daily
	l.Epoch++
	l.Launch = l.Epoch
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
