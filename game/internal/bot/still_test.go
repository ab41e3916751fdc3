package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

func TestAStillPilotPressesEveryButtonAndNeverMoves(t *testing.T) {
	m := scene(t, 1, "{ at = 0, enemy = 'bomber' }", "")
	m.pilots[0], m.TeamCharge = New(Still, 1), 1000
	place := m.Aircraft[0].Pos
	m.Bullets = append(m.Bullets, world.Bullet{Pos: place.Sub(at(0, 150)), Vel: at(0, 3), Radius: 6 * unit})
	var pressed world.Buttons
	for range 4 * second {
		m.tick()
		pressed |= m.frame.Inputs[0].Buttons
	}
	assert.Equal(t, world.Fire|world.Special|world.Sweep|world.Focus|world.Rally, pressed)
	assert.Equal(t, place, m.Aircraft[0].Pos)
	assert.Positive(t, m.Aircraft[0].Stats.Cut)
}
