package hud

import (
	"math"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

const popupTime, bonusTime = 0.9, 2.2 // seconds

var pickupNames = [...]string{world.Repair: "REPAIR", world.Missiles: "AMMO", world.Spread: "SPREAD", world.FireRate: "FIRE RATE"}

var multipliers = [...]string{2: "CHAIN ×2", "CHAIN ×3", "CHAIN ×4", "CHAIN ×5", "CHAIN ×6", "CHAIN ×7", "TOP CHAIN ×8"}

// popups shows the words and points that rise from the field.
type popups struct {
	now *moment

	shown [12]popup
}

// popup shows its message, its points, or both.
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
	case world.Flawless:
		ps.celebrate(e.Pos, "NO HIT", e.Value)
	case world.RefitTaken:
		ps.add(e.Pos, e.Text, 0)
	}
}

// add shows a text, or points. Points won close together add up, rather than cover each other.
func (ps *popups) add(at world.Vec, text string, points int32) {
	const near = 48
	x, y := float64(at.X/world.Unit), float64(at.Y/world.Unit)
	for i := range ps.shown {
		old := &ps.shown[i]
		fading := ps.now.clock >= old.message.until-fadeTime
		if points > 0 && old.message.text == "" && !fading && math.Hypot(old.x-x, old.y-y) < near {
			old.points += points
			return
		}
	}
	ps.put(popup{newMessage(text, ps.now.clock, popupTime), points, x, y})
}

// celebrate shows a bonus with its name, clear of the points that a pilot collects meanwhile.
func (ps *popups) celebrate(at world.Vec, name string, points int32) {
	const above, highest = 26, 150
	if p := pointOf(at); points > 0 {
		ps.put(popup{newMessage(name, ps.now.clock, bonusTime), points, p.X, max(p.Y-above, highest)})
	}
}

// put replaces the popup that ends first.
func (ps *popups) put(p popup) {
	first := &ps.shown[0]
	for i := range ps.shown {
		if ps.shown[i].message.until < first.message.until {
			first = &ps.shown[i]
		}
	}
	*first = p
}

func (ps *popups) draw(c *ui.Canvas) {
	defer restoreOpacity(c)
	style := strong.Sized(13).Aligned(ui.Center)
	for _, p := range ps.shown {
		c.Opacity = p.message.opacity(ps.now.clock)
		switch y := p.y - 24 - 34*(ps.now.clock-p.message.from); {
		case c.Opacity == 0:
		case p.message.text != "" && p.points > 0:
			c.Text(p.message.text, p.x, y-20, figure.Sized(24).In(ui.Good).Aligned(ui.Center))
			c.Number(int64(p.points), p.x, y, style.Sized(17))
		case p.message.text != "":
			c.Text(p.message.text, p.x, y-14, style.In(ui.Gold))
		default:
			c.Number(int64(p.points), p.x, y, style)
		}
	}
}
