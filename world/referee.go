package world

// A referee is the rules of one mode, and the only code that knows which mode is played.
// It has no state of its own: what it must remember is in the World.
type referee interface {
	// modeRules returns the mode's settings for the common rules.
	modeRules() modeRules
	// begin sets up tick 0, before anyone has joined.
	begin(w *World)
	// admit gives an aircraft that has just joined its side, and must launch it.
	admit(w *World, slot Slot)
	// foes returns a bit for each slot that this one's weapons hurt.
	foes(w *World, slot Slot) uint32
	// pace returns the aircraft's speed, in percent of its usual one.
	pace(w *World, slot Slot) int32
	// downed is called when an aircraft is shot down, by a pilot or by NoSlot. A predicted frame never calls it.
	downed(w *World, slot, by Slot)
	// withdrawn is called just before an aircraft is parked or leaves.
	withdrawn(w *World, slot Slot)
	// judge runs once a tick, after everything has moved, until the match is decided. It brings
	// back downed aircraft, and says how the match stands. A predicted frame's outcome is ignored.
	judge(w *World) Outcome
}

// modeRules are the settings of the common rules that differ from mode to mode.
type modeRules struct {
	turning     bool  // aircraft face where they fly, and hold their heading while focusing
	contested   bool  // a pickup goes to the first to reach it
	teamwork    bool  // salvage, the team attack, refits and roles are in play
	harmless    bool  // hits take no health
	bossStays   bool  // a boss that is meant to be shot down does not flee
	routes      bool  // a mission's route is flown
	hitShield   Tick  // invulnerability after a hit
	stagger     Tick  // no attacks after a hit
	shotPace    int32 // the speed of pilots' shots in percent; their range stays the same
	beamWarning Tick  // before a pilot's beam hurts
	versus      bool  // only pilots count as kills
}
