// Package bot owns the bots. They see the world that a player sees, and answer through the same input.
//
// The skilled bot thinks fifteen times a second, in four steps: it glances at the field (sight.go),
// decides where it wants to be and what to shoot (coop.go, versus.go), picks the safest way to
// go there (steer.go), and pulls its triggers (weapons.go). It uses integers alone, so a seed
// gives the same flight on every machine.
package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"wingmates/game/internal/player"
)

// Style is a way to fly.
type Style uint8

// The styles.
const (
	Skilled  Style = iota // plays the game
	Erratic               // jabs at a keyboard, to measure the netcode
	Restless              // never rests its thumb on a pad, likewise
)

var styleNames = []string{"skilled", "erratic", "restless"}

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
		return &fidget{random: random, shortest: 3, longest: 6, pick: anyStick}
	case Erratic:
		return &fidget{random: random, shortest: 12, longest: 36, pick: keyboardStick}
	default:
		return newSkilled(random)
	}
}
