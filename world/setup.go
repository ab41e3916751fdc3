package world

// Setup is all that must be agreed before a match begins.
type Setup struct {
	Mission    *Mission
	Mode       Mode
	Difficulty Difficulty
	Seed       uint64

	Start Start // where a co-op mission begins; any but the zero one is unranked
	Daily int32 // the date of a daily run, as in 20261225, which picks its twists; else 0

	// A match in the trainer earns nothing, and each pilot has exactly Refits.
	Trainer bool
	Refits  Refits
}

// whole reports whether the mission is flown from its beginning, and in earnest.
func (s Setup) whole() bool { return s.Start == Start{} && !s.Trainer }

// Difficulty is how hard the enemy fights.
type Difficulty uint8

// The difficulties. Practice is Normal, except that hits take no health.
const (
	Practice Difficulty = iota
	Easy
	Normal
	Hard
	Ace

	difficultyCount
)

type difficultyTraits struct {
	name     string
	grade    uint8 // which of a graded number's values it takes from a mission file
	harmless bool  // hits take no health, so the match is unranked
}

var difficulties = [difficultyCount]difficultyTraits{
	Practice: {name: "practice", grade: 1, harmless: true},
	Easy:     {name: "easy", grade: 0},
	Normal:   {name: "normal", grade: 1},
	Hard:     {name: "hard", grade: 2},
	Ace:      {name: "ace", grade: 3},
}

var difficultyNames = namesOf(difficulties[:], func(d difficultyTraits) string { return d.name })

// Difficulties lists every difficulty, gentlest first. To tell which of two is harder, compare
// their places in this list and not their values.
func Difficulties() []Difficulty { return []Difficulty{Practice, Easy, Normal, Hard, Ace} }

func (d Difficulty) grade() uint8 { return difficulties[d].grade }

// String returns the difficulty's name on the command line.
func (d Difficulty) String() string { return nameOf(difficultyNames, d) }

// MarshalText returns the difficulty's name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a difficulty's name, in any letter case.
func (d *Difficulty) UnmarshalText(text []byte) error {
	return parseName(difficultyNames, "difficulty", text, d)
}

// Outcome is how a match ended. A versus match that has a winner is a Victory.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota
	Victory
	Defeat
	Draw

	outcomeCount
)

var outcomeNames = [outcomeCount]string{Undecided: "undecided", Victory: "victory", Defeat: "defeat", Draw: "draw"}

// String returns the outcome in lower case.
func (o Outcome) String() string { return nameOf(outcomeNames[:], o) }
