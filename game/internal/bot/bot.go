// Package bot owns the bots. They see the world that a player sees, and answer through the same input.
//
// The skilled bot thinks fifteen times a second, in four steps: it looks at the field (perception.go),
// decides where it wants to be and what to shoot (coop.go, salvage.go, versus.go, objectives.go), picks
// the safest way there (steer.go), and pulls its triggers (weapons.go, team_attack.go). Every size, reach
// and speed of the game comes from the world; the numbers here are only its own judgement. It uses
// integers alone, so a seed gives the same flight on every machine.
package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"wingmates/game/internal/bot/casual"
	"wingmates/game/internal/player"
)

// Style is a way to fly.
type Style uint8

// The styles.
const (
	Skilled  Style = iota // plays the game
	Erratic               // presses random keys a few times a second, to measure the netcode
	Restless              // moves a pad's stick at random all the time, likewise
	Still                 // never moves, to show that winning has to be earned
	Casual                // models a newcomer, to tune the difficulties by
)

var styleNames = []string{Skilled: "skilled", Erratic: "erratic", Restless: "restless", Still: "still", Casual: "casual"}

func (s Style) String() string { return styleNames[s] }

// MarshalText returns the style's name.
func (s Style) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a style's name, in any letter case.
func (s *Style) UnmarshalText(text []byte) error {
	i := slices.Index(styleNames, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("the styles are %s", strings.Join(styleNames, ", "))
	}
	*s = Style(i)
	return nil
}

// New returns a bot. Equal seeds and worlds give equal flights.
func New(style Style, seed uint64) player.Control {
	random := rand.New(rand.NewPCG(seed, uint64(style)))
	switch style {
	case Restless:
		return &randomFlyer{random: random, shortest: 3, longest: 6, pick: anyStick}
	case Erratic:
		return &randomFlyer{random: random, shortest: 12, longest: 36, pick: keyboardStick}
	case Still:
		return still{}
	case Casual:
		return casual.New(random.Uint32())
	default:
		return newSkilled(random)
	}
}
