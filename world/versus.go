package world

// Versus is the state of a match among the pilots. It is zero in the other modes.
type Versus struct {
	Scores      [3]int32 // by Team
	Limit       int32    // the score that wins
	TimeLeft    Tick
	Countdown   Tick // until the round begins; aircraft can only turn meanwhile
	SuddenDeath bool
	Round       int32 // from 1; 0 while there is no opponent yet
	Attackers   Team
	Winner      Team
	WinnerSlot  Slot
	Objectives  [4]Objective

	autoAssigned uint32 // a bit for each slot whose pilot chose no side
	eventCount   uint32 // gives events their keys
	pause        Tick   // left between rounds
}

// Objective is something that a versus match is fought over.
type Objective struct {
	Kind                 ObjectiveKind
	Team                 Team
	Pos                  Vec
	Carried, Home, Armed bool
	Carrier              Slot  // while Carried
	Progress             int32 // of arming or disarming, to 1000
	Timer                Tick  // until it goes home or goes off; on an airship, what is left of the round
}

// ObjectiveKind says what an objective is.
type ObjectiveKind uint8

// The objectives.
const (
	NoObjective ObjectiveKind = iota
	Flag
	Base
	Charge
	Airship

	objectiveKindCount
)

func (v *Versus) describe(c *codec) {
	for i := range v.Scores {
		number(c, &v.Scores[i])
	}
	number(c, &v.Limit)
	number(c, &v.TimeLeft)
	bounded(c, &v.Countdown, 0, countdownTime)
	c.flag(&v.SuddenDeath)
	number(c, &v.Round)
	enum(c, &v.Attackers, teamCount)
	enum(c, &v.Winner, teamCount)
	c.slotOrNone(&v.WinnerSlot)
	number(c, &v.autoAssigned)
	number(c, &v.eventCount)
	c.ticks(&v.pause)
	for i := range v.Objectives {
		v.Objectives[i].describe(c)
	}
}

func (o *Objective) describe(c *codec) {
	enum(c, &o.Kind, objectiveKindCount)
	enum(c, &o.Team, teamCount)
	c.vec(&o.Pos)
	c.flag(&o.Carried)
	c.flag(&o.Home)
	c.flag(&o.Armed)
	c.slotOrNone(&o.Carrier)
	c.require(!o.Carried || o.Carrier != NoSlot)
	bounded(c, &o.Progress, 0, full)
	number(c, &o.Timer)
}

// Won reports whether the match has ended in a victory that a slot's aircraft shares.
func (w *World) Won(slot Slot) bool {
	switch v := &w.Versus; {
	case w.Outcome != Victory:
		return false
	case v.Winner != NoTeam:
		return w.Aircraft[slot].Team == v.Winner
	default:
		return v.WinnerSlot == NoSlot || slot == v.WinnerSlot
	}
}
