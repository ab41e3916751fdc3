package scene

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestInBattleAThirdBannerWaitsItsTurn(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.desk("", Options{Start: Play, Server: practice})
		for _, news := range []string{"a", "b", "c"} {
			d.banners.add(news)
		}
		h.wait(bannerTime + time.Second)
		if assert.Len(h, d.banners.shown, 1) {
			assert.Equal(h, "c", d.banners.shown[0].text)
		}
	})
}
