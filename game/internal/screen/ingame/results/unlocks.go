package results

import (
	"slices"
	"strings"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/render"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	unlockHeight = 58

	aMission catalog.RewardKind = "Mission"
)

// unlocks lists what the match has opened.
func (s *Screen) unlocks() (opened []catalog.Reward) {
	if s.Result.Unlocked != "" {
		opened = append(opened, catalog.Reward{Kind: aMission, Name: s.Result.Unlocked})
	}
	for _, reward := range s.Catalog.Rewards() {
		if slices.Contains(s.Result.Opened, reward.Name) {
			opened = append(opened, reward)
		}
	}
	return opened
}

func (s *Screen) unlock(k *ui.Kit, r ui.Rect, reward catalog.Reward) {
	k.Round(r, ui.Radius, ui.Fade(ui.Good, 0.12))
	k.Outline(r, ui.Radius, 1, ui.Fade(ui.Good, 0.7))
	picture, tint := ui.Box(r.X+10, r.Y+4, 50, 50), s.Art.Color(0, world.NoTeam)
	switch reward.Kind {
	case catalog.Aircraft:
		s.Art.Aircraft(k, s.Catalog.Craft(world.Craft(reward.Index)), picture, tint)
	case catalog.Paint:
		s.Art.PaintedAircraft(k, s.Catalog.Craft(0), picture, tint, render.Paint(reward.Index))
	case catalog.Refit:
		art.Emblem(k, s.Catalog.Rules.Refits()[reward.Index], picture.CenterX(), picture.CenterY(), 48)
	default:
		k.Icon(ui.Pennant, picture.CenterX()+2, picture.CenterY(), 36, ui.Good)
	}
	k.Text(strings.ToUpper(string(reward.Kind))+" UNLOCKED", r.X+74, r.Y+17, caption.In(ui.Good))
	k.Text(reward.Name, r.X+74, r.Y+40, plain.Bolder().Within(r.W-84))
}
