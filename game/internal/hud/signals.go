package hud

// Signals is a set of things that the HUD has noticed in a frame, and that have no event to sound them.
type Signals uint8

// The signals.
const (
	GoalMet Signals = 1 << iota
	GoalFailed
	WinchTurned    // a rescue has come a step further
	LastChanceTick // a second of a last chance has passed
)
