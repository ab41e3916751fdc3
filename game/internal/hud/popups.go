package hud

import (
	"math"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

const popupTime = 0.9 // seconds

var pickupNames = [...]string{world.Repair: "REPAIR", world.Missiles: "AMMO", world.Spread: "SPREAD", world.FireRate: "FIRE RATE"}

var multipliers = [...]string{2: "CHAIN ×2", "CHAIN ×3", "CHAIN ×4", "CHAIN ×5", "CHAIN ×6", "CHAIN ×7", "TOP CHAIN ×8"}

// popups shows the words and points that rise from the field.
type popups struct {
	now *moment

	ring [12]popup // a new one replaces the oldest
	next int
}

// popup shows its message, or its points if the message has no text.
type popup struct {
	message message
	points  int32
	x, y    float64
}

func (ps *popups) react(e *world.Event) {
	switch e.Kind {
	case world.EnemyDestroyed, world.PartDestroyed:
		if e.Value > 0 && ps.now.isLocal(e.By) {
			ps.add(e.Pos, "", e.Value)
		}
	case world.AircraftRevived:
		ps.add(e.Pos, "RESCUED", 0)
	case world.LifeSpent:
		ps.add(e.Pos, "LIFE LOST", 0)
	case world.HitGuarded:
		if ps.now.isLocal(e.Slot) || ps.now.isLocal(e.By) {
			ps.add(e.Pos, "GUARDED", 0)
		}
	default:
		if ps.now.isLocal(e.Slot) {
			ps.reactToOwn(e)
		}
	}
}

// reactToOwn handles what only the pilot concerned needs to read.
func (ps *popups) reactToOwn(e *world.Event) {
	switch e.Kind {
	case world.PickupTaken:
		if uint32(e.Value) < uint32(len(pickupNames)) {
			ps.add(e.Pos, pickupNames[e.Value], 0)
		}
	case world.MultiplierRose:
		if uint32(e.Value) < uint32(len(multipliers)) {
			ps.add(e.Pos, multipliers[e.Value], 0)
		}
	case world.SalvageTaken:
		if e.Value > 0 {
			ps.add(e.Pos, "", e.Value)
		}
	case world.RefitTaken:
		ps.add(e.Pos, e.Text, 0)
	}
}

// add shows a text, or points. Points won close together add up, rather than cover each other.
func (ps *popups) add(at world.Vec, text string, points int32) {
	const near = 48
	x, y := float64(at.X/world.Unit), float64(at.Y/world.Unit)
	for i := range ps.ring {
		old := &ps.ring[i]
		fading := ps.now.clock >= old.message.until-fadeTime
		if points > 0 && old.points > 0 && !fading && math.Hypot(old.x-x, old.y-y) < near {
			old.points += points
			return
		}
	}
	ps.ring[ps.next] = popup{newMessage(text, ps.now.clock, popupTime), points, x, y}
	ps.next = (ps.next + 1) % len(ps.ring)
}

func (ps *popups) draw(c *ui.Canvas) {
	defer restoreOpacity(c)
	style := strong.Sized(13).Aligned(ui.Center)
	for _, p := range ps.ring {
		c.Opacity = p.message.opacity(ps.now.clock)
		switch y := p.y - 24 - 34*(ps.now.clock-p.message.from); {
		case c.Opacity == 0:
		case p.message.text != "":
			c.Text(p.message.text, p.x, y-14, style.In(ui.Gold))
		default:
			c.Number(int64(p.points), p.x, y, style)
		}
	}
}
