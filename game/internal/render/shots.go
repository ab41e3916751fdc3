package render

import (
	"math"
	"math/bits"
	"strings"

	"wingmates/world"
)

// convergeTicks is how long a shot takes to move from the drawn muzzle onto its simulated path.
const convergeTicks = 10

// powerOf returns a gun's level as a share of the highest.
func powerOf(level uint8) float32 { return clamp(float32(level) / (2 * world.MaxLevel)) }

// shotLight returns the colour of a gun's glow, which runs from deep blue to green. Warm colours are the enemy's.
func shotLight(power float32) rgba {
	return rgba{0.2, 0.5, 1, 1}.mixed(rgba{0.1, 0.9, 1, 1}, clamp(2*power)).mixed(rgba{0.25, 1, 0.5, 1}, clamp(2*power-1))
}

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
	view, shared := sh.now.view, sh.sharedStrength()
	for i := range view.World.Shots {
		s := &view.World.Shots[i]
		owner := s.Owner % world.MaxAircraft
		if slots&(1<<owner) == 0 {
			continue
		}
		opacity := max(min(sh.aircraft.look(owner).emphasis, shared), 0.2)
		art, power := sh.sprites.byID(s.Sprite), sh.power(s)
		body := white.mixed(shotLight(power).mixed(white, 0.7).lit(1.25), power)
		c.sprite(art, int(s.Age/ticksPerFrame), sh.grown(s, art), body.faded(opacity), rgbaOf(view.Color(owner)).faded(opacity))
	}
}

// sharedStrength dims the shots of a machine with several pilots, whose guns together would outshine the bullets.
func (sh *shots) sharedStrength() float32 {
	return lerp(1, 0.62, clamp(float32(bits.OnesCount32(sh.now.view.Locals())-1)/3))
}

// isBolt tells a shot that is made of light from a missile or a bomb.
func (sh *shots) isBolt(s *world.Shot) bool {
	return strings.HasPrefix(sh.sprites.byID(s.Sprite).name, "shot")
}

// power returns how much a shot has grown. Missiles and bombs do not.
func (sh *shots) power(s *world.Shot) float32 {
	if !sh.isBolt(s) {
		return 0
	}
	return powerOf(s.Power)
}

// grown returns a shot's pose at the size that its power gives it. A round shot spins.
func (sh *shots) grown(s *world.Shot, art *sprite) pose {
	at, growth := sh.pose(s), sh.power(s)*sh.aircraft.look(s.Owner).emphasis
	if art.body.size.x == art.body.size.y {
		return facing(at.at, toward(-0.05*(float32(s.Age)-sh.now.behind))).scaled(lerp(1, 1.6, growth))
	}
	at.scale = vec{lerp(1, 1.55, growth), lerp(1, 1.8, growth)}
	return at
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

// drawBloom draws a glow round the local pilots' shots, and a tail that lengthens with their power.
func (sh *shots) drawBloom(c *canvas) {
	strength := bloomStrength(sh.now) * sh.sharedStrength()
	if strength == 0 {
		return
	}
	for i := range sh.now.view.World.Shots {
		if s := &sh.now.view.World.Shots[i]; sh.aircraft.look(s.Owner).local {
			power, flown := sh.power(s), point(s.Vel).length()*(float32(s.Age)-sh.now.behind)
			tail := min(70*power, max(flown, 0))
			at := sh.pose(s).ahead(-tail / 2)
			c.streak(at.at, at.up, vec{lerp(20, 32, power), 52 + 1.3*tail}, shotLight(power).semiAdditive(0.42*strength))
		}
	}
}
