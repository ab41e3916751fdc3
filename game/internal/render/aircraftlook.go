package render

import (
	"wingmates/game/internal/player"
	"wingmates/world"
)

const (
	muzzleFlashTime = 0.06 // seconds
	hitFlashTime    = 0.3  // seconds
	bankRate        = 11   // how quickly an aircraft rolls to follow its movement
	fullBankSpeed   = 4.5  // the sideways speed at which it banks fully, in units a tick
	fullBankTurn    = 3    // the rate of turn at which it banks fully, in radians a second
)

// aircraftLook is what the picture knows about one aircraft, beyond the world's state.
type aircraftLook struct {
	shown, local bool
	pose         pose
	heading      float32 // in turns
	offset       vec     // from where it is simulated to where it is drawn
	bank         float32 // from -1, rolled left, to 1
	thrust       float32 // from -1, falling back, to 1
	muzzleFlash  float32 // seconds left
	hitFlash     float32 // seconds left
	emphasis     float32 // how strongly its shots and effects are drawn: 1 if local, and less if not
	power        float32 // of its gun, from 0 to 1
	paint        Paint
	handling     world.Handling
	contrail     contrail
}

// update moves the aircraft to where its Player is. A dt of 0 leaves its animations as they are.
func (l *aircraftLook) update(now *moment, p *player.Player, dt float32) {
	a, at := &now.view.World.Aircraft[p.Slot], now.view.Place(p)
	wasFacing := l.pose.up
	l.heading = now.view.heading(p)
	l.pose = facing(vec{float32(at.X), float32(at.Y)}, toward(l.heading))
	l.offset = l.pose.at.minus(now.position(a.Pos, a.Vel))
	l.power, l.paint, l.handling = powerOf(a.Spread+a.FireRate), Paint(p.Paint), now.view.World.Handling(p.Slot)
	if dt <= 0 {
		return
	}

	moved := vec{float32(p.At.X - p.Was.X), float32(p.At.Y - p.Was.Y)}.times(1 / fullBankSpeed)
	swerve := moved.dot(l.pose.up.right()) + l.pose.up.dot(wasFacing.right())/dt/fullBankTurn
	ease := clamp(bankRate * dt)
	l.bank = lerp(l.bank, max(-1, min(swerve, 1)), ease)
	l.thrust = lerp(l.thrust, max(-1, min(moved.dot(l.pose.up), 1)), ease)
	l.contrail.update(l.pose, a, dt)
	l.muzzleFlash = max(0, l.muzzleFlash-dt)
	l.hitFlash = max(0, l.hitFlash-dt)
}
