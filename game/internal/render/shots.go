package render

import (
	"math"

	"wingmates/world"
)

// convergeTicks is how long a shot takes to move from the drawn muzzle onto its simulated path.
const convergeTicks = 10

// shots draws what the pilots fire.
type shots struct {
	now      *moment
	art      *spriteCache
	sprites  *missionSprites
	aircraft *aircraft
}

// pose returns where a shot is drawn. A remote aircraft is drawn a little off its simulated
// place, and its shots must leave from there.
func (sh *shots) pose(s *world.Shot) pose {
	at := facing(sh.now.position(s.Pos, s.Vel), point(s.Vel).direction())
	owner := sh.aircraft.look(s.Owner)
	if !owner.shown {
		return at
	}
	return at.moved(owner.offset.times(clamp(1 - (float32(s.Age)-sh.now.behind)/convergeTicks)))
}

// hostileSlots returns a bit for each slot whose shots can hurt a local pilot.
func (sh *shots) hostileSlots() (slots uint32) {
	for slot := range world.Slot(world.MaxAircraft) {
		if sh.now.view.threatens(slot) {
			slots |= 1 << slot
		}
	}
	return slots
}

// foregroundSlots returns a bit for each slot whose shots are drawn sharp and over explosions:
// everyone in a small team, and only the local pilots in a crowd.
func (sh *shots) foregroundSlots() uint32 {
	if sh.now.crowding() == 0 {
		return math.MaxUint32
	}
	return sh.now.view.Locals()
}

func (sh *shots) drawBackground(c *canvas) { sh.drawFriendly(c, ^sh.foregroundSlots()) }
func (sh *shots) drawForeground(c *canvas) { sh.drawFriendly(c, sh.foregroundSlots()) }

// drawFriendly draws the shots of some slots, leaving out the hostile ones.
func (sh *shots) drawFriendly(c *canvas, slots uint32) {
	slots &^= sh.hostileSlots()
	view := sh.now.view
	for i := range view.World.Shots {
		s := &view.World.Shots[i]
		owner := s.Owner % world.MaxAircraft
		if slots&(1<<owner) == 0 {
			continue
		}
		opacity := max(sh.aircraft.look(owner).emphasis, 0.2)
		c.sprite(sh.sprites.byID(s.Sprite), int(s.Age/ticksPerFrame), sh.pose(s), white.faded(opacity), rgbaOf(view.Color(owner)).faded(opacity))
	}
}

// drawHostile draws an opponent's shots like enemy bullets.
func (sh *shots) drawHostile(c *canvas) {
	hostile := sh.hostileSlots()
	for i := range sh.now.view.World.Shots {
		if s := &sh.now.view.World.Shots[i]; hostile&(1<<s.Owner) != 0 {
			c.picture(sh.art.picture("needle"), sh.pose(s), white)
		}
	}
}

// drawBloom draws a glow round the local pilots' shots.
func (sh *shots) drawBloom(c *canvas) {
	if bloomStrength(sh.now) == 0 {
		return
	}
	for i := range sh.now.view.World.Shots {
		if s := &sh.now.view.World.Shots[i]; sh.aircraft.look(s.Owner).local {
			at := sh.pose(s)
			c.streak(at.at, at.up, vec{20, 52}, cyan.additive(0.38))
		}
	}
}
