package world

import "wingmates/world/internal/script"

// The most entities of each kind in a world. Whatever would exceed a limit does not appear.
const (
	maxEnemies = 256
	maxBullets = 6000
	maxShots   = 4096
	maxPickups = 64
	maxBeams   = 128
	maxSalvage = 400
)

// full is the top of every gauge: charge, progress, wind-up.
const full = 1000

// World is the whole state of a match.
//
// Every entity has a Pos, and a Vel that is its displacement in the last tick.
type World struct {
	Setup   Setup
	Tick    Tick
	Outcome Outcome

	Scroll      Fixed // ground travelled; it wraps round
	ScrollSpeed Fixed // the last tick's step
	Score       int64
	Chain       int32 // the longest of any pilot
	Multiplier  int32 // the highest of any pilot
	Lives       int32 // spare, and shared by the team
	TeamCharge  int32 // to 1000, when the team attack can be called
	Progress    int32 // through the mission, to 1000
	Wave        int32 // in endless, or the bout of a boss rush, from 1
	LargestTeam int32
	Unranked    bool // practice, or an assist or a bot took part

	Aircraft [MaxAircraft]Aircraft
	Enemies  []Enemy  // to be drawn in this order within a layer
	Bullets  []Bullet // the enemy's fire
	Shots    []Shot   // the pilots' fire
	Pickups  []Pickup
	Beams    []Beam
	Salvage  []Salvage
	Versus   Versus

	timeline       timeline
	route          route
	air            air
	signals        signals
	fight          fight
	teamAttack     teamAttack
	intermission   intermission
	rush           rush
	record         record
	leftoverDamage leftoverDamage
	sightings      [script.EnemyDelay]sighting

	scratch
}

// scratch is what a Step works with and no later Step depends on.
type scratch struct {
	events    []Event
	script    *script.Script
	referee   referee
	modeRules modeRules
	guess     bool
	skipping  bool
	budget    budget
	delayed   delayedView
	scaling   scaling
	team      *script.Team
	twists    script.Perks
	fitted    [MaxAircraft]fittings
	triggered triggerQueue
	friends   friendList
	targets   enemyGrid
	pilots    aircraftGrid

	topFormationRate int32 // no aircraft has more, so a search for the best can stop there
}

// New returns the world at tick 0, with no aircraft. A mode that does not exist counts as
// Demolition, such a difficulty as Ace, and such a start as the beginning. It panics if the setup has no mission.
func New(setup Setup) *World {
	if setup.Mode >= modeCount {
		setup.Mode = Demolition
	}
	if setup.Difficulty >= difficultyCount {
		setup.Difficulty = Ace
	}
	if setup.Mode != Coop || !setup.Start.in(setup.Mission.scripts[setup.Difficulty.grade()]()) {
		setup.Start = Start{}
	}
	w := &World{Setup: setup, Multiplier: 1, Unranked: difficulties[setup.Difficulty].harmless || !setup.whole()}
	w.teamAttack.caller = NoSlot
	w.timeline.grade = setup.Difficulty.grade()
	w.bindTables()
	w.beginTimeline()
	w.Versus.WinnerSlot = NoSlot
	w.referee.begin(w)
	return w
}

// bindTables looks up the tables and rules that the state names.
func (w *World) bindTables() {
	w.script = w.Mission().scripts[w.timeline.grade]()
	w.referee = modes[w.Setup.Mode].referee
	w.modeRules = w.referee.modeRules()
	w.team = &w.library().Team[w.timeline.grade]
	w.twists = script.Perks{}
	for twist := range w.Setup.twists {
		addPerks(&w.twists, &twist.Perks)
	}
	for slot := range w.Aircraft {
		w.fit(Slot(slot))
	}
}

func (w *World) library() *script.Library { return w.Setup.Mission.rules.library }

// Step advances one tick. Any frame is safe: what makes no sense in it is ignored.
// Ticks go on harmlessly after the Outcome is set.
func (w *World) Step(f *Frame) {
	w.events, w.guess, w.budget = w.events[:0], f.Guess, tickBudget
	for _, change := range f.Changes {
		w.apply(change)
	}
	w.loadDelayedView()
	w.updateScaling()

	w.stepSetPieces()
	w.stepTimeline()
	w.stepFight()
	w.stepEnemies()
	w.stepAircraft(&f.Inputs)
	w.stepShots()
	w.stepBullets()
	w.stopBullets()
	w.stepBeams()
	w.stepPickups()
	w.stepSalvage()
	w.stepTeamwork()
	w.fireTriggered()
	w.judge()
	w.LargestTeam = max(w.LargestTeam, w.scaling.pilots)

	w.recordSighting()
	w.Tick++
}

func (w *World) judge() {
	if w.Outcome != Undecided {
		return
	}
	if outcome := w.referee.judge(w); outcome != Undecided && !w.guess {
		w.Outcome = outcome
		w.report(0, 0, Event{Kind: MatchEnded, Pos: centre, Slot: NoSlot, By: NoSlot, Value: int32(outcome)})
	}
}

var centre = Vec{X: Width / 2, Y: Height / 2}

// CopyFrom makes w equal to other, with no events. It works on a zero World, and allocates
// nothing once w has grown to size.
func (w *World) CopyFrom(other *World) {
	events, enemies, bullets, shots, pickups, beams := w.events, w.Enemies, w.Bullets, w.Shots, w.Pickups, w.Beams
	salvage := w.Salvage
	*w = *other
	w.Salvage = refill(salvage, other.Salvage)
	w.events = events[:0]
	w.Enemies = refill(enemies, other.Enemies)
	w.Bullets = refill(bullets, other.Bullets)
	w.Shots = refill(shots, other.Shots)
	w.Pickups = refill(pickups, other.Pickups)
	w.Beams = refill(beams, other.Beams)
}

type entity interface {
	Enemy | Bullet | Shot | Pickup | Beam | Salvage
}

// refill copies a list into storage that is already there.
func refill[T entity](storage, list []T) []T { return append(storage[:0], list...) }

// keep steps every entity of a list in place, and drops those for which step returns false.
// What step appends to the same list meanwhile is the caller's to keep.
func keep[T entity](list []T, step func(*T) bool) []T {
	kept := 0
	for i := range list {
		if step(&list[i]) {
			if kept != i {
				list[kept] = list[i]
			}
			kept++
		}
	}
	return list[:kept]
}
