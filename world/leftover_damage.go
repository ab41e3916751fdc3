package world

// leftoverDamage is the health that pilots had lost when they left the match. Whoever joins soon after
// takes it over, so that leaving and joining again is no way to be mended or revived.
type leftoverDamage struct {
	percent int32 // of an aircraft's health; a downed one counts 100
	until   Tick
}

const (
	leftoverTime = 20 * second // longer than a beacon waits for a life
	mostLeftover = 100 * MaxAircraft
)

// keepDamage remembers the state of an aircraft that is leaving.
func (w *World) keepDamage(a *Aircraft) {
	if a.Assist || a.Health == a.MaxHealth {
		return
	}
	if w.Tick >= w.leftoverDamage.until {
		w.leftoverDamage.percent = 0
	}
	w.leftoverDamage = leftoverDamage{min(mostLeftover, w.leftoverDamage.percent+100*(a.MaxHealth-a.Health)/a.MaxHealth), w.Tick + leftoverTime}
}

// inheritDamage hands a fresh aircraft what others left behind. In place of a downed one it costs
// a life, or else arrives as a beacon.
func (w *World) inheritDamage(a *Aircraft) {
	if a.Assist || w.Tick >= w.leftoverDamage.until {
		return
	}
	taken := min(100, w.leftoverDamage.percent)
	w.leftoverDamage.percent -= taken
	switch {
	case taken < 100:
		a.Health -= a.MaxHealth * taken / 100
	case w.Lives > 0:
		w.Lives--
	default:
		a.State, a.Health, a.Shield = Downed, 0, 0
		w.throwBeacon(a)
	}
}

func (o *leftoverDamage) describe(c *codec) {
	bounded(c, &o.percent, 0, mostLeftover)
	number(c, &o.until)
}
