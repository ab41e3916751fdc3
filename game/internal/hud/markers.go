package hud

import (
	"slices"
	"strconv"

	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// markers labels each objective with what the first local pilot should do about it.
type markers struct{ now *moment }

func (m *markers) draw(c *ui.Canvas) {
	w, team := m.now.view.World, world.NoTeam
	for _, p := range m.now.view.Players {
		if p.Source == player.Local && team == world.NoTeam {
			team = w.Aircraft[p.Slot].Team
		}
	}
	for i := range w.Versus.Objectives {
		o := &w.Versus.Objectives[i]
		if word := instruction(&w.Versus, o, team); word != "" {
			m.drawMarker(c, o, word)
		}
	}
}

// instruction says in a word what a pilot of a team should do about an objective, or "" for nothing.
func instruction(v *world.Versus, o *world.Objective, team world.Team) string {
	either := func(first bool, a, b string) string {
		if first {
			return a
		}
		return b
	}
	ours, attacking := o.Team == team, v.Attackers == team
	switch {
	case team == world.NoTeam:
		return ""
	case o.Kind == world.Flag && o.Carried:
		return either(ours, "STOP", "ESCORT")
	case o.Kind == world.Flag:
		return either(ours, either(o.Home, "DEFEND", "RETURN"), "TAKE")
	case o.Kind == world.Charge && o.Armed:
		return either(attacking, "GUARD", "DISARM")
	case o.Kind == world.Charge && o.Carried:
		return either(attacking, "ESCORT", "STOP")
	case o.Kind == world.Charge:
		return either(attacking, "TAKE", either(o.Home, "", "GUARD"))
	case o.Kind == world.Airship && o.Team != v.Attackers && !chargeIsArmed(v):
		return either(attacking, "ARM HERE", "DEFEND")
	}
	return ""
}

func chargeIsArmed(v *world.Versus) bool {
	return slices.ContainsFunc(v.Objectives[:], func(o world.Objective) bool { return o.Armed })
}

func (m *markers) drawMarker(c *ui.Canvas, o *world.Objective, word string) {
	above := 84.0 // clear of cargo in tow
	if o.Kind == world.Airship {
		above = float64(world.AirshipReach/world.Unit) + 26
	}
	at := pointOf(o.Pos)
	if carrier := m.now.player(o.Carrier); o.Carried && carrier != nil {
		at = m.now.view.Place(carrier)
		if carrier.Source == player.Local {
			word = "DELIVER"
		}
	}
	var buffer [32]byte
	text := append(buffer[:0], word...)
	if o.Timer > 0 && !o.Carried && !o.Home {
		text = strconv.AppendInt(append(text, ' '), wholeSeconds(o.Timer), 10)
	}
	drawSign(c, string(text), at.X, at.Y-above, m.now.teamColor(o.Team), ui.Ink)
}
