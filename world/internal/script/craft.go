package script

import "wingmates/world/internal/geom"

// Craft is a type of aircraft.
type Craft struct {
	ID, Name, Blurb      string
	GunName, SpecialName string
	Sprite               Sprite
	Speed, FocusSpeed    geom.Fixed
	Health               int32
	Ammo                 int32             // the standard load of its special
	Reload               [Grades]geom.Tick // of its gun, by fire rate level
	Guns                 [Grades]uint8     // by spread level: indices into Library.Weapons
	Special              uint8
	Stars                int32 // that open it
	Role                 Refit // what it brings to a team
	VersusDamage         int32 // in percent
}

// Weapon is what one pull of a trigger sends out.
type Weapon struct {
	Sprite         Sprite
	Count          int32
	Spacing        geom.Fixed
	Angle          geom.Arc // of the middle barrel, from straight ahead
	Fan, FocusFan  geom.Arc // from one shot to the next
	Speed, Radius  geom.Fixed
	Damage         Health
	Life, Reload   geom.Tick
	Homing         geom.Arc
	Blast          geom.Fixed // how far a bomb's burst reaches
	Beam, Piercing bool       // a beam does its Damage each second; Piercing ignores armour
	Trigger        Trigger    // of a refit's
}

// MaxShotRadius bounds a Weapon's Radius.
const MaxShotRadius = 16 * geom.Unit

var shotSize = quantity[geom.Fixed]{one, int64(MaxShotRadius/geom.Unit) * one, perUnit, 1, " units"}

func (l *Library) readCraft(t *table) {
	t.require("gun")
	t.require("special")
	c := Craft{
		ID:         t.text("id", maxNameLength),
		Name:       t.text("name", maxNameLength),
		Blurb:      t.text("blurb", maxLineLength),
		Sprite:     t.sprite("sprite"),
		Speed:      speed.need(t, "speed"),
		FocusSpeed: speed.need(t, "focus-speed"),
		Health:     whole(1, 1000).need(t, "health"),
		Ammo:       whole(1, 99).need(t, "ammo"),
		Stars:      count.read(t, "stars", 0),

		VersusDamage: percent.read(t, "versus-damage", 100),
	}
	t.each("role", 1, func(role *table) { c.Role = l.readRefit(role) })
	for t.grade = range Grades {
		t.each("gun", 1, func(gun *table) {
			c.GunName, c.Guns[t.grade] = l.readWeapon(gun, false)
			c.Reload[t.grade] = l.Weapons[c.Guns[t.grade]].Reload
		})
	}
	t.each("special", 1, func(special *table) { c.SpecialName, c.Special = l.readWeapon(special, true) })
	l.Crafts = append(l.Crafts, c)
}

func (l *Library) readWeapon(t *table, special bool) (name string, index uint8) {
	fan := degrees.read(t, "fan", 0)
	l.Weapons = append(l.Weapons, Weapon{
		Sprite:   t.sprite("sprite"),
		Count:    whole(1, 32).read(t, "count", 1),
		Spacing:  distance.read(t, "spacing", 0),
		Angle:    degrees.read(t, "angle", 0),
		Fan:      fan,
		FocusFan: degrees.read(t, "focus-fan", fan),
		Speed:    speed.read(t, "speed", 0),
		Radius:   shotSize.read(t, "radius", 6*geom.Unit),
		Damage:   hitPoints.need(t, "damage"),
		Life:     interval.read(t, "life", 2*geom.Second),
		Reload:   interval.read(t, "reload", geom.Second),
		Homing:   steering.read(t, "homing", 0),
		Blast:    distance.read(t, "blast", 0),
		Beam:     t.flag("beam", false),
		Piercing: special,
	})
	return t.text("name", maxNameLength), uint8(len(l.Weapons) - 1)
}
