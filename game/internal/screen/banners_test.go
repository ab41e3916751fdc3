package screen

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"wingmates/game/internal/ui"
)

const frameTime = time.Second / 30

var window = image.Rect(0, 0, ui.Width, ui.Height)

func TestInBattleAThirdBannerWaitsItsTurn(t *testing.T) {
	var banners Banners
	for _, news := range []string{"a", "b", "c"} {
		banners.Add(news)
	}
	k := ui.NewKit()
	for range (bannerTime + time.Second) / frameTime {
		k.Begin(window, ui.Input{Elapsed: frameTime})
		banners.Draw(k, true)
		k.End()
	}
	if assert.Len(t, banners.shown, 1) {
		assert.Equal(t, "c", banners.shown[0].text)
	}
}
