package world

// Setup is all that must be agreed before a match begins.
type Setup struct {
	Mission    *Mission
	Mode       Mode
	Difficulty Difficulty
	Seed       uint64
}

// Difficulty is how hard the enemy fights.
type Difficulty uint8

// The difficulties. Practice is Normal, except that hits take no health.
const (
	Practice Difficulty = iota
	Easy
	Normal
	Hard
	Ace
)

var difficultyNames = []string{"practice", "easy", "normal", "hard", "ace"}

// Difficulties lists every difficulty, gentlest first.
func Difficulties() []Difficulty { return []Difficulty{Practice, Easy, Normal, Hard, Ace} }

// grade picks the difficulty's value from a graded number in a mission file.
func (d Difficulty) grade() uint8 {
	if d == Practice {
		d = Normal
	}
	return uint8(d - Easy)
}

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
)

// String returns the outcome in lower case.
func (o Outcome) String() string {
	return nameOf([]string{"undecided", "victory", "defeat", "draw"}, o)
}
