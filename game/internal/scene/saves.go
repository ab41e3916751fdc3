package scene

import (
	"fmt"

	"wingmates/game/internal/share"
	"wingmates/game/internal/words"
)

// hand gives the player a picture or a replay. A later frame says where it is.
func (a *app) hand(f share.File, contents func() ([]byte, error)) {
	if err := a.saves.Add(f, contents); err != nil {
		a.banners.Warn(words.Error(err))
	}
}

func (a *app) announceSaves() {
	for _, r := range a.saves.Finished() {
		if r.Err != nil {
			a.warn([]string{words.Error(r.Err)})
			continue
		}
		fmt.Fprintln(a.stderr, r.News) // which outlasts the banner
		a.banners.Add(r.News)
	}
}
