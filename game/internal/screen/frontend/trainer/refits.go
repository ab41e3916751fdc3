package trainer

import (
	"fmt"
	"math/bits"

	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

const refitColumns = 7

// refitChoice is the refits that the player has picked. Until they pick, each mission has its usual number.
type refitChoice struct {
	picked bool
	set    world.Refits
}

func count(set world.Refits) int { return bits.OnesCount64(uint64(set)) }

// fitted returns the refits to fly with.
func (s *Screen) fitted() (set world.Refits) {
	if s.refits.picked {
		return s.refits.set
	}
	stars := s.Profile.Stars()
	for i, refit := range s.Profile.Catalog.Rules.Refits() {
		if count(set) < min(s.mission.UsualRefits(), s.mostRefits()) && refit.Stars <= stars && !refit.ForTeam {
			set = set.With(world.Refit(i))
		}
	}
	return set
}

func (s *Screen) mostRefits() (most int) {
	for _, m := range s.Profile.Catalog.Campaign() {
		most = max(most, m.UsualRefits())
	}
	return most
}

// refitGrid has a tile for each refit, and under them what the one with the focus does.
func (s *Screen) refitGrid(k *ui.Kit, r ui.Rect) {
	set, stars, heading := s.fitted(), s.Profile.Stars(), r.CutTop(22)
	k.Text(fmt.Sprintf("REFITS: %d OF %d", count(set), s.mostRefits()), heading.X+4, heading.CenterY()+4, cards.Caption)
	title, text := "Choose your refits", "This mission is made for "+words.Count(s.mission.UsualRefits(), "refit")+"."
	if s.mission.UsualRefits() == 0 {
		text = "This mission is made for flying with none."
	}
	sheet, refits := r.CutBottom(84), s.Profile.Catalog.Rules.Refits()
	width, height := (r.W+4)/refitColumns, (r.H+4)/float64(max(4, (len(refits)+refitColumns-1)/refitColumns))
	for i, refit := range refits {
		tile := ui.Box(r.X+width*float64(i%refitColumns), r.Y+height*float64(i/refitColumns), width-4, height-4)
		state, open, index := k.Area(tile, ui.ID("refit").For(refit.ID)), refit.Stars <= stars, world.Refit(i)
		switch {
		case !state.Chosen:
		case set.Has(index):
			s.refits = refitChoice{true, set &^ world.Refits(0).With(index)}
		case open && count(set) < s.mostRefits():
			s.refits = refitChoice{true, set.With(index)}
		default:
			s.Sound.Cue(sound.CueError)
		}
		refitTile(k, tile, refit, state, open, set.Has(index))
		if state.Focused {
			title, text = refit.Name, refit.Blurb
		}
		if state.Focused && !open {
			text = fmt.Sprintf("Opens at %s. You have %d.", words.Count(refit.Stars, "star"), stars)
		}
	}
	k.Well(sheet)
	sheet = sheet.Inset(10)
	k.Text(title, sheet.X, sheet.Y+8, cards.Plain.Bolder().In(ui.Gold).Within(sheet.W))
	k.Paragraph(text, sheet.Moved(0, 21), cards.Note.In(ui.Cream))
}

func refitTile(k *ui.Kit, r ui.Rect, refit world.RefitInfo, state ui.State, open, fitted bool) {
	k.Plate(r, ui.State{Focused: state.Focused, Disabled: !open && !state.Focused})
	if !open {
		k.Icon(ui.Lock, r.CenterX(), r.CenterY(), 16, ui.Muted)
		return
	}
	opacity := k.Opacity
	if fitted {
		cards.Chosen(k, r, state)
	} else if !state.Focused {
		k.Opacity *= 0.55
	}
	art.Emblem(k, refit, r.CenterX(), r.CenterY(), min(r.W, r.H)-8)
	k.Opacity = opacity
	if fitted {
		k.Icon(ui.Check, r.Right()-9, r.Y+9, 14, ui.Cream)
	}
}
