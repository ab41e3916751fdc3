package invite

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/game/internal/ui"
)

func TestLongAdviceIsCutAfterItsFirstSentence(t *testing.T) {
	abridged := func(advice string) string {
		first, second := Abridge(ui.NewCanvas(), advice, 480)
		return strings.TrimSpace(first + " " + second)
	}
	const short = "The code needs no open port. Others do."
	assert.Empty(t, abridged(""))
	assert.Equal(t, short, abridged(short))
	assert.Equal(t, "The code needs no open port. See Invite friends for more.",
		abridged(short+strings.Repeat("\nNo router answered.", 10)))
}
