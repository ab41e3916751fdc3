package net

import (
	"net/netip"
	"slices"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// This file is the one place where the protocol's types meet the public ones.

var (
	phases      = [...]Phase{wire.Lobby: Lobby, wire.Playing: Playing, wire.Results: Results}
	rotations   = [...]Rotation{wire.InOrder: InOrder, wire.ByVote: ByVote, wire.AtRandom: AtRandom, wire.ByLeader: ByLeader}
	noticeKinds = [...]NoticeKind{wire.Banner: Banner, wire.Chat: Chat}
)

func publicRoom(r *wire.Room, rules *world.Rules) *Room {
	room := &Room{
		Game: r.Game, Server: r.Server, Description: r.Description, Name: r.Name,
		Dedicated: r.Dedicated, Autostart: r.Autostart, MaxPlayers: r.MaxPlayers,
		Host: MemberID(r.Host), Leader: MemberID(r.Leader), Bans: r.Bans,
		NoWatchers: r.Watching != wire.WatchingOn, NeverWatchers: r.Watching == wire.WatchingForbidden,

		Phase: phases[r.Phase], Epoch: r.Epoch, Paused: r.Pause != wire.NotPaused,
		Voting: r.Wait == wire.ForVotes, Refitting: r.Wait == wire.ForRefits,
		Countdown: int((time.Duration(r.Countdown) * time.Second / world.TicksPerSecond).Milliseconds()),
		Choice:    Choice{r.Choice.Mission, r.Choice.Mode, r.Choice.Difficulty, rotations[r.Choice.Rotation], r.Choice.Daily},
		Run:       publicRun(r.Campaign.Run()),

		LastMember: MemberID(r.LastMember), LastAircraft: r.LastAircraft,
	}
	for _, member := range r.Members {
		room.Members = append(room.Members, publicMember(member, r.Campaign))
	}
	for _, w := range r.Watchers {
		if w.Presence != wire.Away {
			room.Watchers = append(room.Watchers, Watcher{MemberID(w.ID), w.Nick})
		}
	}
	for _, h := range r.Heirs() {
		at, _ := netip.ParseAddrPort(string(h.Endpoint))
		room.Heirs = append(room.Heirs, heir{Member: MemberID(h.Member), Address: at, Reached: len(h.ReachedBy)})
	}
	for _, offer := range r.Offers(rules) {
		room.Missions = append(room.Missions, Offer{offer.ID, offer.Name, offer.Modes})
	}
	return room
}

func publicMember(m wire.Member, campaign world.Campaign) Member {
	member := Member{
		ID: MemberID(m.ID), Nick: m.Nick, Key: m.Key[:], Bot: m.Bot, Ready: m.Ready, Away: m.Presence == wire.Away, Vote: m.Vote,
	}
	for _, s := range m.Seats {
		member.Seats = append(member.Seats, Seat{
			Index: s.Index, Slot: s.Slot, Aircraft: s.Aircraft, Parked: s.Parked,
			Loadout: campaign.Loadout(s.Entrant()), Offer: campaign.Offer(s.Entrant()),
			Wish: Wish{s.Name, s.Craft, s.Team, s.Assist, s.Bot, s.Paint, s.Stars},
		})
	}
	return member
}

func publicRun(r world.Run) Run {
	return Run{r.Won, r.Score, r.Ranked, r.Difficulty, r.LargestTeam, r.Complete, r.Standard}
}

func publicNotice(n wire.Notice) Notice {
	return Notice{noticeKinds[n.Kind], MemberID(n.From), n.Nick, n.Text}
}

func (w Wish) onWire() wire.Wish {
	return wire.Wish{Name: w.Name, Craft: w.Craft, Team: w.Team, Assist: w.Assist, Bot: w.Bot, Paint: w.Paint, Stars: w.Stars}
}

// onWire turns an unknown rotation into one that the server refuses.
func (c Choice) onWire() wire.Choice {
	rotation := wire.Rotation(slices.Index(rotations[:], c.Rotation))
	return wire.Choice{Mission: c.Mission, Mode: c.Mode, Difficulty: c.Difficulty, Rotation: rotation, Daily: c.Daily}
}
