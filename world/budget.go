package world

// The entity limits bound most of a tick's work. These bound what grows with the product of two
// of them, so that no mission can slow a server. They count work and not time, so every machine
// stops at the same place. docs/mission-format.md states them.
const (
	maxTickCues    = 512    // the rest wait for the next tick
	maxTickVolleys = 1024   // the rest are not fired
	maxTickTests   = 16_384 // of bullets against aircraft, and again of shots against enemies; the rest miss in this tick
	maxTickEffects = 2048   // events that need no confirmation; the rest are not shown
)

// A budget is what is left of this tick's work.
type budget struct{ cues, volleys, bulletTests, shotTests allowance }

var tickBudget = budget{cues: maxTickCues, volleys: maxTickVolleys, bulletTests: maxTickTests, shotTests: maxTickTests}

type allowance int32

// spend takes one, and reports whether there was one to take.
func (a *allowance) spend() bool {
	if *a == 0 {
		return false
	}
	*a--
	return true
}
