package world

// Event is something to show or sound. Events never feed back into the world.
type Event struct {
	// Key is the same however often, and on whichever nearby tick, the event is re-run.
	Key      uint64
	Kind     EventKind
	Pos      Vec
	Heading  Angle
	Slot, By Slot  // whom it concerns and who caused it, or NoSlot
	Size     Fixed // the radius of what was hit or destroyed
	Value    int32
	Text     string
}

// EventKind says what happened.
type EventKind uint8

// The events. Their order means nothing.
const (
	ShotFired      EventKind = iota // Value is the Craft
	SpecialFired                    // Value is the Craft
	SweepSwung                      // Size is its reach
	BulletCut                       // by a sweep; Slot is NoSlot when a boss's flight wipes it
	Grazed                          // a bullet only just missed
	EnemyFired                      // once for a volley; Value is how many bullets
	EnemyHit                        // Value is 0 when a shield or cover stopped the shot
	EnemyDestroyed                  // Value is the score; also a bomb's burst, with Value 0
	PartDestroyed                   // Value is the score
	BeamFired                       // a beam's warning is over
	PickupTaken                     // Value is the PickupKind
	AircraftHit                     // Value is the health lost
	TeamAttack                      // once for each aircraft that takes part; Size is the blast's reach

	AircraftDowned  // By is the killer
	AircraftRevived // By is the wingmate
	AircraftSpawned // it joined, came back or spent a life
	BossWarning     // Text is the boss's name; Value is 1 for a mission's last boss
	BossPhase       // Value is the new phase, from 1; Text is its name
	BossDestroyed   // Value is the score
	Caption         // Text is a line for everyone; Value is its speaker, as Mission.Cast says
	MatchEnded      // Value is the Outcome
	ObjectiveTaken
	ObjectiveDropped
	ObjectiveReturned
	ObjectiveScored
	ChargeArmed
	ChargeDisarmed
	RoundStarted // Value is the round, or the wave in endless

	SalvageFreed   // bullets have turned into salvage; Value is how many, and Size how far round Pos, or 0 for a wreck's own
	SalvageTaken   // Value is the score
	AttackReady    // the team's gauge is full
	AttackCalled   // Slot has called the team attack, and winds up
	AttackAnswered // Slot has answered, and winds up
	AttackEnded    // Value is how many took part
	SpecialEarned  // Slot has earned a round for its special
	MultiplierRose // Value is Slot's new multiplier
	HitGuarded     // By's guard has taken a hit for Slot
	LifeSpent      // on Slot; Value is how many are left
	RefitTaken     // from a pod; Value is the Refit, and Text its name
	LessonLearnt   // Value is its number, from 1

	Flawless      // Slot has taken no hit in a boss's phase; Value is the score
	FriendHit     // Value is the health lost
	SensorTripped // by Slot; Value is 1 for a searchlight
	SensorFilled  // by Slot

	eventKindCount
)

// A timing says when an event may be shown.
type timing uint8

const (
	whenPredicted timing = iota + 1 // at once; a rollback that undoes it goes unnoticed
	whenConfirmed
)

var eventTimings = [eventKindCount]timing{
	ShotFired:         whenPredicted,
	SpecialFired:      whenPredicted,
	SweepSwung:        whenPredicted,
	BulletCut:         whenPredicted,
	Grazed:            whenPredicted,
	EnemyFired:        whenPredicted,
	EnemyHit:          whenPredicted,
	EnemyDestroyed:    whenPredicted,
	PartDestroyed:     whenPredicted,
	BeamFired:         whenPredicted,
	PickupTaken:       whenPredicted,
	AircraftHit:       whenPredicted,
	TeamAttack:        whenPredicted,
	AircraftDowned:    whenConfirmed,
	AircraftRevived:   whenConfirmed,
	AircraftSpawned:   whenConfirmed,
	BossWarning:       whenConfirmed,
	BossPhase:         whenConfirmed,
	BossDestroyed:     whenConfirmed,
	Caption:           whenConfirmed,
	MatchEnded:        whenConfirmed,
	ObjectiveTaken:    whenConfirmed,
	ObjectiveDropped:  whenConfirmed,
	ObjectiveReturned: whenConfirmed,
	ObjectiveScored:   whenConfirmed,
	ChargeArmed:       whenConfirmed,
	ChargeDisarmed:    whenConfirmed,
	RoundStarted:      whenConfirmed,
	SalvageFreed:      whenPredicted,
	SalvageTaken:      whenPredicted,
	AttackReady:       whenConfirmed,
	AttackCalled:      whenPredicted,
	AttackAnswered:    whenPredicted,
	AttackEnded:       whenPredicted,
	SpecialEarned:     whenPredicted,
	MultiplierRose:    whenPredicted,
	HitGuarded:        whenPredicted,
	LifeSpent:         whenConfirmed,
	RefitTaken:        whenConfirmed,
	LessonLearnt:      whenConfirmed,
	Flawless:          whenConfirmed,
	FriendHit:         whenPredicted,
	SensorTripped:     whenPredicted,
	SensorFilled:      whenPredicted,
}

// NeedsConfirmation reports whether the event must wait for the server's word, because
// taking it back would be seen.
func (k EventKind) NeedsConfirmation() bool { return rowOf(eventTimings[:], k) != whenPredicted }

// Events returns what happened in the last Step. The slice is valid until the next one.
func (w *World) Events() []Event { return w.events }

// report records an event. Subject and serial tell it from others of its kind, and must not
// depend on the tick: an entity's id and one of its counters, say.
func (w *World) report(subject, serial uint32, e Event) {
	if len(w.events) >= maxTickEffects && !e.Kind.NeedsConfirmation() {
		return
	}
	e.Key = scramble(scramble(uint64(subject)<<32|uint64(serial)) + uint64(e.Kind))
	w.events = append(w.events, e)
}
