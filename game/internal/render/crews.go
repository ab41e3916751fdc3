package render

import "wingmates/game/internal/player"

const (
	muzzleTime = 0.06 // seconds
	hurtTime   = 0.3
	bankRate   = 11  // how quickly an aircraft rolls to follow its movement
	fullBank   = 4.5 // the sideways speed, in units a tick, at which it banks fully,
	fullTurn   = 3   // and likewise the rate of turn, in radians a second
)

// crew is how one slot's aircraft looks now.
type crew struct {
	shown, local bool
	pose         pose
	turn         float32 // its heading, in turns
	drift        vec     // from where it is simulated to where it is drawn
	bank         float32 // from -1, rolled left, to 1
	thrust       float32 // from -1, falling back, to 1
	muzzle, hurt float32 // seconds left of each flash
	prominence   float32 // of its shots: other pilots' are dimmed
	contrail     contrail
}

func (b *Battle) followCrews(dt float32) {
	for slot := range b.crews {
		b.crews[slot].shown, b.crews[slot].local = false, false
	}
	// The more guns there are, the fainter each must be for enemy fire to show through.
	others := max(0.2, 0.62-0.022*float32(len(b.view.Players)))
	if b.view.Locals() == 0 {
		others = min(1, others+0.3)
	}
	for _, p := range b.view.Players {
		c := &b.crews[p.Slot]
		c.shown, c.local, c.prominence = true, p.Source == player.Local, others
		if c.local {
			c.prominence = 1
		}
		b.followCrew(c, p, dt)
	}
}

func (b *Battle) followCrew(c *crew, p *player.Player, dt float32) {
	a, at := &b.view.World.Aircraft[p.Slot], b.view.Place(p)
	before := c.pose.up
	c.turn = b.view.turn(p)
	c.pose = facing(vec{float32(at.X), float32(at.Y)}, toward(c.turn))
	c.drift = c.pose.at.minus(b.place(a.Pos, a.Vel))

	moved := vec{float32(p.At.X - p.Was.X), float32(p.At.Y - p.Was.Y)}.times(1 / fullBank)
	ease := clamp(bankRate * dt)
	swerve := moved.dot(c.pose.up.right())
	if dt > 0 {
		swerve += c.pose.up.dot(before.right()) / dt / fullTurn
	}
	c.bank = lerp(c.bank, max(-1, min(swerve, 1)), ease)
	c.thrust = lerp(c.thrust, max(-1, min(moved.dot(c.pose.up), 1)), ease)
	if dt > 0 {
		c.contrail.follow(c.pose, a, dt)
	}
	c.muzzle, c.hurt = max(0, c.muzzle-dt), max(0, c.hurt-dt)
}
