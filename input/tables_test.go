package input

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryActionHasItsRowAndControlsOfItsOwn(t *testing.T) {
	b := DefaultBindings()
	for action := range ActionCount {
		assert.NotEmpty(t, actionTable[action].name, "action %d", action)
		assert.NotEmpty(t, actionTable[action].touchLabel, "action %d", action)
		for seat := range Seats {
			use := Use{seat, action}
			_, keyTaken := b.KeyClash(use, b.Key(use))
			_, buttonTaken := b.ButtonClash(use, b.Button(use))
			assert.False(t, keyTaken || buttonTaken, "action %d of seat %d", action, seat)
		}
	}
}

func TestEveryCommandSaysWhetherItRepeats(t *testing.T) {
	for cmd := range commandCount {
		assert.Contains(t, repeats, cmd)
	}
}
