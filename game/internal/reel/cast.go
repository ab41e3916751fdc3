package reel

import (
	"cmp"
	"math"

	"wingmates/game/internal/player"
	"wingmates/net"
	"wingmates/world"
)

// cast has a Player for each aircraft. Nothing is predicted, so each is drawn just where it is.
type cast struct {
	pilots   map[world.AircraftID]world.Pilot
	followed world.AircraftID

	bySlot  [world.MaxAircraft]player.Player
	spawns  [world.MaxAircraft]uint16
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
		p.Was, p.WasHeading = p.At, p.Heading
		p.At = player.Point{X: float64(a.Pos.X) / float64(world.Unit), Y: float64(a.Pos.Y) / float64(world.Unit)}
		p.Heading = float64(a.Heading) * (2 * math.Pi / (1 << 16))
		if p.Aircraft != a.ID || c.spawns[slot] != a.Spawns {
			p.Aircraft, p.Slot, c.spawns[slot] = a.ID, world.Slot(slot), a.Spawns
			p.Was, p.WasHeading = p.At, p.Heading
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
