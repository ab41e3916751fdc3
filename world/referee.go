package world

// A referee is the rules of one mode, and the only code that knows which mode is played.
// It has no state of its own: what it must remember is in the World.
type referee interface {
	// customs says how the common rules apply.
	customs() customs
	// begin sets up tick 0, before anyone has joined.
	begin(w *World)
	// admit welcomes an aircraft that has just joined: it gives it a side, and must launch it.
	admit(w *World, slot Slot)
	// foes returns a bit for each slot that this one's weapons hurt.
	foes(w *World, slot Slot) uint32
	// pace returns the aircraft's speed, in percent of its usual one.
	pace(w *World, slot Slot) int32
	// downed hears that an aircraft was shot down, by a pilot or by NoSlot. It never hears it of a guess.
	downed(w *World, slot, by Slot)
	// withdrawn hears that an aircraft is about to be parked or to leave.
	withdrawn(w *World, slot Slot)
	// judge runs once a tick, after everything has moved, until the match is decided. It brings
	// back downed aircraft, and says how the match stands. An outcome in a guess is ignored.
	judge(w *World) Outcome
}

// customs are the ways in which a mode bends the common rules.
type customs struct {
	turning     bool  // aircraft face where they fly, and hold their heading while focusing
	contested   bool  // a pickup goes to the first to reach it
	teamwork    bool  // formation charges the team attack
	lastStand   bool  // a final boss does not flee: it has to be shot down
	mercy       Tick  // invulnerability after a hit
	stagger     Tick  // no attacks after a hit
	shotPace    int32 // the speed of pilots' shots in percent; their range stays the same
	beamWarning Tick  // before a pilot's beam hurts
	duel        bool  // only pilots count as kills
}
