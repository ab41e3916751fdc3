package art

import (
	"image/color"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

// mark is one icon of an emblem. Its place and size are shares of the emblem's width.
type mark struct {
	icon       ui.Icon
	x, y, size float64
	cut        bool // it is drawn dark, over another
}

func whole(icon ui.Icon) mark                   { return mark{icon: icon, size: 0.62} }
func at(icon ui.Icon, x, y, size float64) mark  { return mark{icon, x, y, size, false} }
func cutOut(icon ui.Icon, y, size float64) mark { return mark{icon, 0, y, size, true} }

// emblems is by the id of a refit or a twist. One that is not here gets a star.
var emblems = map[string][]mark{
	"sidekicks":       {at(ui.Plane, 0, -0.1, 0.44), at(ui.Plane, -0.24, 0.17, 0.22), at(ui.Plane, 0.24, 0.17, 0.22)},
	"mirror-blade":    {at(ui.Blade, 0, 0.14, 0.62), at(ui.Chevrons, 0, -0.22, 0.26)},
	"guardian":        {whole(ui.Shield), cutOut(ui.Plane, -0.02, 0.34)},
	"tow-line":        {whole(ui.Anchor)},
	"wing-cannons":    {at(ui.Plane, 0, 0.1, 0.5), at(ui.Shell, -0.2, -0.17, 0.28), at(ui.Shell, 0.2, -0.17, 0.28)},
	"focus-lance":     {at(ui.Lance, 0, -0.12, 0.52), at(ui.Plane, 0, 0.23, 0.32)},
	"seeker-rounds":   {at(ui.Sights, 0, 0, 0.7), at(ui.Diamond, 0, 0, 0.16)},
	"point-blank":     {at(ui.Burst, 0, -0.14, 0.46), at(ui.Plane, 0, 0.22, 0.32)},
	"long-barrels":    {at(ui.Lance, -0.13, 0, 0.62), at(ui.Lance, 0.13, 0, 0.62)},
	"long-blade":      {at(ui.Blade, 0, -0.08, 0.74), at(ui.Plane, 0, 0.17, 0.34)},
	"magnet":          {whole(ui.Magnet)},
	"field-repair":    {whole(ui.Plus), cutOut(ui.Diamond, 0, 0.2)},
	"autoloader":      {at(ui.Shell, -0.21, 0, 0.44), at(ui.Shell, 0, 0, 0.44), at(ui.Shell, 0.21, 0, 0.44)},
	"heavy-warheads":  {at(ui.Burst, 0, 0, 0.8), cutOut(ui.Shell, 0, 0.34)},
	"armour-plate":    {whole(ui.Shield), cutOut(ui.Plus, -0.02, 0.26)},
	"afterburner":     {whole(ui.Flame), cutOut(ui.Flame, 0.12, 0.24)},
	"signal-flare":    {at(ui.Pennant, 0.04, 0, 0.58)},
	"formation-lead":  {at(ui.Plane, 0, -0.17, 0.34), at(ui.Plane, -0.19, 0.14, 0.34), at(ui.Plane, 0.19, 0.14, 0.34)},
	"shrapnel":        {at(ui.Burst, 0, 0, 0.72), cutOut(ui.Burst, 0, 0.3)},
	"tail-gunner":     {at(ui.Plane, 0, -0.12, 0.48), at(ui.ArrowDown, 0, 0.25, 0.28)},
	"piercing-rounds": {at(ui.Lance, 0, 0, 0.76), at(ui.ArrowLeft, -0.17, 0.08, 0.3), at(ui.ArrowRight, 0.17, 0.08, 0.3)},
	"reactive-armour": {whole(ui.Shield), cutOut(ui.Burst, -0.02, 0.36)},
	"hunter-drone":    {at(ui.Sights, 0, 0, 0.76), at(ui.Plane, 0, 0, 0.3)},
	"scrap-cannon":    {at(ui.Shell, 0, 0, 0.58), at(ui.Diamond, -0.24, 0.08, 0.2), at(ui.Diamond, 0.24, 0.08, 0.2)},
	"static-charge":   {whole(ui.Bolt)},
	"harvest-blade":   {at(ui.Blade, 0, -0.06, 0.68), at(ui.Diamond, 0, 0.16, 0.3)},
	"wide-dome":       {at(ui.Dome, 0, -0.06, 0.76), at(ui.Plane, 0, 0.07, 0.36)},
	"glass-cannon":    {at(ui.Diamond, 0, 0, 0.72), cutOut(ui.Bolt, 0, 0.38)},
	"momentum":        {whole(ui.Chevrons)},
	"last-stand":      {at(ui.Heart, 0, 0.03, 0.64), cutOut(ui.Bolt, 0.02, 0.3)},

	"glass":          {at(ui.Diamond, 0, 0, 0.72), cutOut(ui.Plane, 0, 0.36)},
	"swarm":          {at(ui.Plane, 0, -0.2, 0.28), at(ui.Plane, -0.22, 0, 0.28), at(ui.Plane, 0.22, 0, 0.28), at(ui.Plane, 0, 0.2, 0.28)},
	"blades":         {at(ui.Blade, 0, -0.1, 0.66), at(ui.Blade, 0, 0.16, 0.46)},
	"tailwind":       {whole(ui.Chevrons)},
	"gold-rush":      {at(ui.Diamond, 0, -0.15, 0.32), at(ui.Diamond, -0.18, 0.1, 0.32), at(ui.Diamond, 0.18, 0.1, 0.32)},
	"arsenal":        {whole(ui.Shell)},
	"knife-fight":    {at(ui.Lance, 0, 0, 0.7)},
	"chain-reaction": {at(ui.Burst, -0.13, -0.1, 0.44), at(ui.Burst, 0.16, 0.14, 0.36)},
}

// RefitColor returns the colour of a refit's emblem, which tells those for the team from the rest.
func RefitColor(refit world.RefitInfo) color.RGBA {
	if refit.ForTeam {
		return ui.Good
	}
	return ui.Gold
}

// Emblem draws the round badge of a refit or a twist, size wide and centred on x and y.
func Emblem(k *ui.Kit, refit world.RefitInfo, x, y, size float64) {
	tint := RefitColor(refit)
	ground := ui.Mix(ui.Ink, tint, 0.1)
	k.Disc(x, y, size/2, ground)
	k.Ring(x, y, size/2, max(1.5, size/36), ui.Mix(tint, ui.Ink, 0.25))
	marks, drawn := emblems[refit.ID]
	if !drawn {
		marks = []mark{whole(ui.Star)}
	}
	for _, m := range marks {
		ink := tint
		if m.cut {
			ink = ground
		}
		k.Icon(m.icon, x+m.x*size, y+m.y*size, m.size*size, ink)
	}
}
