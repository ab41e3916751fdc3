package hints

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"wingmates/input"
	"wingmates/world"
)

func TestAnArenaListsNoKeyForTheTeamAttack(t *testing.T) {
	seat, teamAttack := input.New(idle{}, input.DefaultBindings()).Seat(0), Control{Key: "V", Name: "Team attack"}
	assert.Contains(t, Flying(seat, world.Coop), teamAttack)
	assert.NotContains(t, Flying(seat, world.Deathmatch), teamAttack)
}

// idle is hardware on which nothing is pressed.
type idle struct{}

func (idle) Read(*input.Snapshot)      {}
func (idle) KeyName(ebiten.Key) string { return "" }
