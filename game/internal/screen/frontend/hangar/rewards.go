package hangar

import (
	"slices"
	"strconv"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/render"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// Described returns the reward that is shown in full: the next to open, until another has had the focus.
func (s *Screen) Described() catalog.Reward { return *s.described }

// rewards lists what stars open, under a sheet on one of them.
func (s *Screen) rewards(k *ui.Kit, r ui.Rect) {
	rewards, stars := s.Profile.Catalog.Rewards(), s.Profile.Stars()
	next := slices.IndexFunc(rewards, func(reward catalog.Reward) bool { return reward.Stars > stars })
	switch {
	case s.described != nil:
	case next >= 0:
		s.described = &rewards[next]
	default:
		s.described = &rewards[len(rewards)-1]
	}
	sheet := r.CutTop(124)
	pitch := r.H / float64(len(rewards))
	for i, reward := range rewards {
		row := ui.Box(r.X, r.Y+float64(i)*pitch, r.W, pitch)
		state := k.Area(row, ui.ID("reward").Nth(i))
		if state.Focused {
			s.described = &reward
			k.Plate(row, state)
		} else if i == next {
			k.Round(row, ui.Radius, ui.Fade(ui.Sky, 0.22))
		}
		rewardRow(k, row, reward, reward.Stars <= stars, i == next)
	}
	s.sheet(k, sheet, *s.described, stars)
}

func rewardRow(k *ui.Kit, r ui.Rect, reward catalog.Reward, open, next bool) {
	y, style := r.CenterY(), cards.Plain.Bolder().In(ui.Muted)
	switch {
	case open:
		style.Color = ui.Cream
		k.Icon(ui.Check, r.Right()-22, y, 18, ui.Good)
	case next:
		style.Color = ui.Sky
		k.Text("NEXT", r.Right()-10, y, cards.Caption.In(ui.Sky).Aligned(ui.Right))
	default:
		k.Icon(ui.Lock, r.Right()-22, y, 15, cards.StarTint(false))
	}
	k.Icon(ui.Star, r.X+20, y-1, 17, cards.StarTint(open))
	k.Text(strconv.Itoa(reward.Stars), r.X+54, y, style.Aligned(ui.Right))
	k.Text(reward.Name, r.X+70, y, style.Within(156))
	k.Text(string(reward.Kind), r.X+232, y, cards.Note)
}

func (s *Screen) sheet(k *ui.Kit, r ui.Rect, reward catalog.Reward, stars int) {
	k.Well(r)
	r = r.Inset(8)
	s.picture(k, r.CutLeft(96), reward)
	k.Text(reward.Name, r.X, r.Y+12, ui.Body.Bolder().In(ui.Gold).Within(r.W))
	status, tint := "Earned", ui.Good
	if missing := reward.Stars - stars; missing > 0 {
		status, tint = words.Count(missing, "more star"), ui.Sky
	}
	k.Text(words.Details(string(reward.Kind), status), r.X, r.Y+34, cards.Note.Bolder().In(tint).Within(r.W))
	k.Paragraph(reward.Blurb, r.Moved(0, 45), cards.Note.In(ui.Cream))
}

// picture shows a reward on the player's own aircraft, or in their own paint.
func (s *Screen) picture(k *ui.Kit, r ui.Rect, reward catalog.Reward) {
	wish := s.Profile.Wish(0)
	switch reward.Kind {
	case catalog.Aircraft:
		wish.Craft = world.Craft(reward.Index)
	case catalog.Paint:
		wish.Paint = uint8(reward.Index)
	case catalog.Refit:
		art.Emblem(k, s.Profile.Catalog.Rules.Refits()[reward.Index], r.CenterX(), r.CenterY(), 80)
		return
	}
	s.Art.PaintedAircraft(k, s.Profile.Catalog.Craft(wish.Craft), r, s.Art.Color(0, world.NoTeam), render.Paint(wish.Paint))
}
