package script

// MaxRefits is how many refits there can be: a pilot's are a set of bits.
const MaxRefits = 64

// Refit changes how an aircraft flies in co-op. An aircraft's role and a daily run's twist have the same form.
type Refit struct {
	ID, Name, Blurb string
	Stars           int32 // that open it
	ForTeam         bool  // it helps wingmates
	NeedsWingmate   bool  // it does nothing for a pilot alone
	Perks           Perks
	Weapons         []uint8 // indices into Library.Weapons
}

// Paint is a look for an aircraft.
type Paint struct {
	ID, Name string
	Stars    int32
}

// Perk is one number that refits add to. refits.toml explains each.
type Perk uint8

// The perks.
const (
	Damage Perk = iota
	CloseDamage
	FarDamage
	SpecialDamage
	ChainDamage
	FireRate
	DesperateRate
	FormationRate
	Homing
	Pierce
	Drones
	Speed
	MaxHealth
	Recharge
	SweepReach
	SweepHaste
	Harvest
	GrazeReach
	SalvageReach
	SalvageRepair
	HitBlast
	Charge
	AttackTime
	AttackDome
	RescueSpeed
	RescueReach
	TowLine
	Guard
	Mend
	EnemyHarm
	EnemyToughness
	BulletSpeed
	Points

	PerkCount
)

var perkNames = [PerkCount]string{
	Damage: "damage", CloseDamage: "close-damage", FarDamage: "far-damage", SpecialDamage: "special-damage", ChainDamage: "chain-damage",
	FireRate: "fire-rate", DesperateRate: "desperate-rate", FormationRate: "formation-rate", Homing: "homing", Pierce: "pierce",
	Drones: "drones", Speed: "speed", MaxHealth: "health", Recharge: "recharge",
	SweepReach: "sweep-reach", SweepHaste: "sweep-haste", Harvest: "harvest", GrazeReach: "graze-reach",
	SalvageReach: "salvage-reach", SalvageRepair: "salvage-repair", HitBlast: "hit-blast",
	Charge: "charge", AttackTime: "attack-time", AttackDome: "attack-dome",
	RescueSpeed: "rescue-speed", RescueReach: "rescue-reach", TowLine: "tow-line", Guard: "guard", Mend: "mend",
	EnemyHarm: "enemy-harm", EnemyToughness: "enemy-toughness", BulletSpeed: "bullet-speed", Points: "points",
}

// Perks holds a value for each Perk.
type Perks [PerkCount]int16

// Trigger says what fires a refit's weapon.
type Trigger uint8

// The triggers.
const (
	WithGun Trigger = iota
	WithFocus
	FromDrones
	OnGraze
	OnCut
	OnSalvage
	OnKill
	OnHit
)

var triggerNames = []string{
	WithGun: "gun", WithFocus: "focus", FromDrones: "drones", OnGraze: "graze", OnCut: "cut", OnSalvage: "salvage", OnKill: "kill", OnHit: "hit",
}

const maxRefitWeapons = 2

func (l *Library) readRefits(t *table) {
	t.each("refit", MaxRefits, func(t *table) { l.Refits = append(l.Refits, l.readRefit(t)) })
	t.each("twist", MaxRefits, func(t *table) { l.Twists = append(l.Twists, l.readRefit(t)) })
}

func (l *Library) readRefit(t *table) Refit {
	r := Refit{
		ID: t.text("id", maxNameLength), Name: t.text("name", maxNameLength), Blurb: t.text("blurb", maxLineLength),
		Stars: count.read(t, "stars", 0), ForTeam: t.flag("for-team", false), NeedsWingmate: t.flag("needs-wingmate", false),
	}
	t.each("perks", 1, func(t *table) {
		for perk, name := range perkNames {
			r.Perks[perk] = int16(whole(-90, 500).read(t, name, 0))
		}
	})
	t.each("weapon", maxRefitWeapons, func(t *table) {
		_, index := l.readWeapon(t, false)
		l.Weapons[index].Trigger = Trigger(t.choice("trigger", triggerNames))
		r.Weapons = append(r.Weapons, index)
	})
	return r
}

func (l *Library) readPaint(t *table) {
	l.Paints = append(l.Paints, Paint{t.text("id", maxNameLength), t.text("name", maxNameLength), count.read(t, "stars", 0)})
}
