package reel

import (
	"cmp"

	"wingmates/game/internal/player"
	"wingmates/net"
	"wingmates/world"
)

// cast has a Player for each aircraft. Nothing is predicted, so each is drawn just where it is.
type cast struct {
	pilots   map[world.AircraftID]world.Pilot
	followed world.AircraftID

	bySlot  [world.MaxAircraft]player.Player
	players []*player.Player
}

func newCast(pilots []world.Pilot) cast {
	c := cast{pilots: map[world.AircraftID]world.Pilot{}}
	for _, p := range pilots {
		p.Name = net.CleanText(p.Name, longestName)
		c.pilots[p.Aircraft] = p
	}
	return c
}

const longestName = 24

func (c *cast) pilot(id world.AircraftID) world.Pilot {
	p := c.pilots[id]
	p.Name = cmp.Or(p.Name, "Pilot")
	return p
}

// forget keeps the next tick from being drawn as a flight from the last.
func (c *cast) forget() { clear(c.bySlot[:]) }

func (c *cast) gather(w *world.World) {
	c.players = c.players[:0]
	for slot := range w.Aircraft {
		a, p := &w.Aircraft[slot], &c.bySlot[slot]
		if a.ID == 0 || a.Parked {
			p.Aircraft = 0
			continue
		}
		p.Follow(a)
		if p.Aircraft != a.ID {
			p.Aircraft, p.Slot = a.ID, world.Slot(slot)
			p.Snap()
			c.assign(p)
		}
		c.players = append(c.players, p)
	}
}

func (c *cast) assign(p *player.Player) {
	pilot := c.pilot(p.Aircraft)
	p.Name, p.Paint, p.Source = pilot.Name, pilot.Paint, player.Server
	if p.Aircraft == c.followed {
		p.Source = player.Local
	}
}
