package match

import (
	"slices"

	"wingmates/game/internal/missions"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

// OwnMissions is the players' own missions in a game: this machine's, which it offers while it hosts,
// and the last that came from elsewhere, which it may keep.
type OwnMissions struct {
	session  *net.Session
	folder   *missions.Folder
	announce func(news string)

	given    *world.Mission // that the game began with, if it is not from the folder
	flown    *world.Mission // the last world's
	foreign  *world.Mission // the last that was flown, and that the folder did not have
	keepable bool           // nor has it now

	listed  []*world.Mission // the folder's, as last seen
	all     []*world.Mission // those, and the two above
	ids     []string         // of all
	room    *net.Room        // as last looked at
	offered []string         // by this machine as the host
}

func (o *OwnMissions) begin(server net.ServerConfig) {
	if m := server.Setup.Mission; m.Source != nil && !slices.Contains(o.folder.Missions(), m) {
		o.given = m
	}
}

// Find returns the mission with an id of the room's, or nil if it is built in or this machine lacks it.
func (o *OwnMissions) Find(id string) *world.Mission {
	if i := slices.Index(o.ids, id); i >= 0 {
		return o.all[i]
	}
	return nil
}

// Keepable reports whether a mission has been flown that the folder lacks.
func (o *OwnMissions) Keepable() bool { return o.keepable }

// Keep saves the last such mission, and says how that went.
func (o *OwnMissions) Keep() {
	e, isNew, err := o.folder.Keep(o.foreign)
	if err != nil {
		o.announce(words.Error(err))
		return
	}
	o.announce(words.Added(e.Name(), isNew))
}

func (o *OwnMissions) update(solo bool) {
	stale := o.all == nil || !slices.Equal(o.listed, o.folder.Missions())
	if w := o.session.Confirmed(); w != nil && w.Setup.Mission != o.flown {
		o.flown = w.Setup.Mission
		if o.flown.Source != nil && !o.folder.Has(o.flown) {
			o.foreign, stale = o.flown, true
		}
	}
	if stale {
		o.list()
	}
	switch room := o.session.Room(); {
	case solo, !o.session.Hosting(), o.session.State() != net.Connected, room.Host != o.session.Me():
		o.room, o.offered = nil, nil
	case stale || room != o.room:
		o.room = room
		o.offer(room.Choice)
	}
}

func (o *OwnMissions) list() {
	o.listed, o.all, o.ids = o.folder.Missions(), []*world.Mission{}, nil
	o.keepable = o.foreign != nil && !o.folder.Has(o.foreign)
	for _, m := range slices.Concat(o.listed, []*world.Mission{o.given, o.foreign}) {
		if m == nil {
			continue
		}
		if id := net.MissionID(m); !slices.Contains(o.ids, id) {
			o.all, o.ids = append(o.all, m), append(o.ids, id)
		}
	}
}

// offer puts up the missions of the chosen mode. Of more than a room takes, it picks those on either
// side of the chosen one, so that the leader can step through them all.
func (o *OwnMissions) offer(choice net.Choice) {
	var fitting []int
	chosen := 0
	for i, m := range o.all {
		if !slices.Contains(m.Modes, choice.Mode) {
			continue
		}
		if o.ids[i] == choice.Mission {
			chosen = len(fitting)
		}
		fitting = append(fitting, i)
	}
	var offers []*world.Mission
	ids := []string{choice.Mission} // the room holds on to that one, until it is offered others again
	for place, i := range fitting {
		if (place-chosen+len(fitting)+net.MaxOffered/2)%len(fitting) < net.MaxOffered {
			offers, ids = append(offers, o.all[i]), append(ids, o.ids[i])
		}
	}
	if !slices.Equal(ids, o.offered) {
		o.offered = ids
		o.session.Offer(offers)
	}
}
