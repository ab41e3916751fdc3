package tomltree

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNamesAreTheSameHoweverTheyAreTyped(t *testing.T) {
	for _, typed := range []string{"fire-rate", " Fire_Rate ", "FIRE RATE", "ｆｉｒｅ－ｒａｔｅ"} {
		assert.Equal(t, "fire-rate", Fold(typed))
	}
}
