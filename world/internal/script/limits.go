package script

// The limits of the format. docs/mission-format.md states them, and each is refused with its line.
const (
	MaxBytes   = 256 << 10
	maxSeconds = 1800
	maxPhases  = 12
	maxParts   = 10  // in a phase; a pair or a ring counts once
	maxPieces  = 200 // of a boss, with its twin

	maxDefinitions = 1000 // of each kind, named or not
	maxInheritance = 8    // a definition like one that is like another …
	longSpawnChain = 16   // more is warned of, and not refused
	maxRounds      = 100
	maxWaves       = 2000
	maxCues        = 20_000 // every enemy, pickup and line of a mission
	maxWaveSize    = 200
	maxPlaces      = 64
	maxLegs        = 32
	maxGuns        = 8
	maxVolleySize  = 128
	maxLayers      = 8
	maxSteps       = 6
	maxRing        = 16
	maxBriefing    = 6
	maxVolleys     = 200
	maxNameLength  = 40
	maxLineLength  = 120
)
