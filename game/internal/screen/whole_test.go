package screen

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/game/internal/ui"
)

func TestALongAddressIsMadeToFitAndAShortOneIsLeftAlone(t *testing.T) {
	k, room, style := ui.NewKit(), ui.Box(0, 0, 340, 72), ui.Body.Sized(24)
	k.Begin(window, ui.Input{})
	assert.Equal(t, style, fitted(k, "192.168.1.20:21942", room, style))
	for _, name := range []string{"friday-night-squadron", strings.Repeat("w", 40), strings.Repeat("%D0%B6", 40)} {
		link := "https://games.example/wingmates/?room=" + name
		assert.LessOrEqual(t, k.ParagraphHeight(link, room.W, fitted(k, link, room, style)), room.H, name)
	}
}
