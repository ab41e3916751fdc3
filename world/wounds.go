package world

// wounds is the harm that pilots took out of the match by leaving it. Whoever joins soon after
// takes it over, so that leaving and joining again is no way to be mended or revived.
type wounds struct {
	percent int32 // of an aircraft's health; a downed one counts 100
	until   Tick
}

const (
	woundsLast = 20 * second // longer than a beacon waits for a life
	mostWounds = 100 * MaxAircraft
)

// keepWounds remembers the state of an aircraft that is leaving.
func (w *World) keepWounds(a *Aircraft) {
	if a.Assist || a.Health == a.MaxHealth {
		return
	}
	if w.Tick >= w.wounds.until {
		w.wounds.percent = 0
	}
	w.wounds = wounds{min(mostWounds, w.wounds.percent+100*(a.MaxHealth-a.Health)/a.MaxHealth), w.Tick + woundsLast}
}

// inheritWounds hands a fresh aircraft what others left behind. In place of a downed one it costs
// a life, or else arrives as a beacon.
func (w *World) inheritWounds(a *Aircraft) {
	if a.Assist || w.Tick >= w.wounds.until {
		return
	}
	taken := min(100, w.wounds.percent)
	w.wounds.percent -= taken
	switch {
	case taken < 100:
		a.Health -= a.MaxHealth * taken / 100
	case w.Lives > 0:
		w.Lives--
	default:
		a.State, a.Health, a.Shield = Downed, 0, 0
	}
}

func (o *wounds) describe(c *codec) {
	bounded(c, &o.percent, 0, mostWounds)
	number(c, &o.until)
}
