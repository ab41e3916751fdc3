package hud

import (
	"image/color"
	"strconv"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	briefingTime = 7 // seconds for which a match's objectives and twists are spelt out at its start
	goalNewsTime = 4
	noteRow      = 23
)

// goals follows a mission's objectives: a star for each, and a line when it has news.
type goals struct {
	now   *moment
	lines []goalLine
}

type goalLine struct {
	goal    world.Goal
	message message
}

// goalState is how an objective stands. One that must not be exceeded stays open until the end.
type goalState uint8

const (
	goalOpen goalState = iota
	goalMet
	goalFailed
)

func stateOf(g world.Goal) goalState {
	switch {
	case g.AtMost && !g.Met():
		return goalFailed
	case g.Met() && !g.AtMost && !g.Percent:
		return goalMet
	}
	return goalOpen
}

// milestone counts the steps of an objective that are worth a line: each of a few, or else each quarter.
func milestone(g world.Goal) int64 {
	const few = 5
	switch {
	case g.Percent || stateOf(g) != goalOpen:
		return 0
	case g.Need <= few:
		return int64(g.Have)
	}
	return 4 * int64(g.Have) / int64(g.Need)
}

func (gs *goals) update() (signals Signals) {
	w := gs.now.confirmed()
	if w.Setup.Mode.Versus() || w.Setup.Trainer || w.Setup.Start != (world.Start{}) { // no objective counts
		return 0
	}
	for i, g := range w.Goals {
		if i == len(gs.lines) {
			gs.lines = append(gs.lines, goalLine{g, newMessage(g.Text, 0, briefingTime)})
		}
		if w.Outcome == world.Victory && g.Met() {
			g = world.Goal{Text: g.Text, Have: g.Need, Need: g.Need} // nothing can undo it now
		}
		line := &gs.lines[i]
		changed := stateOf(g) != stateOf(line.goal)
		if changed || milestone(g) > milestone(line.goal) {
			line.message = newMessage(g.Text, gs.now.clock, goalNewsTime)
		}
		if changed {
			signals |= [...]Signals{goalMet: GoalMet, goalFailed: GoalFailed}[stateOf(g)]
		}
		line.goal = g
	}
	return signals
}

func (s goalState) look() (ui.Icon, color.RGBA) {
	switch s {
	case goalMet:
		return ui.Star, ui.Gold
	case goalFailed:
		return ui.Cross, ui.Danger
	default:
		return ui.Star, ui.Fade(ui.Muted, 0.5)
	}
}

// drawStars draws a mark for each objective, leftwards from right.
func (gs *goals) drawStars(c *ui.Canvas, right, y float64) {
	const pitch = 16
	for i, line := range gs.lines {
		icon, tint := stateOf(line.goal).look()
		c.Icon(icon, right-pitch*(float64(len(gs.lines)-i)-0.5), y, 13, tint)
	}
}

// draw lists the objectives that have news, from y down.
func (gs *goals) draw(c *ui.Canvas, y float64) {
	defer restoreOpacity(c)
	for _, line := range gs.lines {
		c.Opacity = line.message.opacity(gs.now.clock)
		if c.Opacity == 0 {
			continue
		}
		var buffer [32]byte
		icon, tint := stateOf(line.goal).look()
		drawNote(c, gs.now, y, note{icon, tint, line.goal.Text, string(appendProgress(buffer[:0], line.goal))})
		y += noteRow
	}
}

func appendProgress(to []byte, g world.Goal) []byte {
	switch state := stateOf(g); {
	case state == goalMet:
		return append(to, "Met"...)
	case state == goalFailed:
		return append(to, "Failed"...)
	case g.Percent || g.Have == 0:
		return to
	}
	return strconv.AppendInt(append(strconv.AppendInt(to, int64(g.Have), 10), " / "...), int64(g.Need), 10)
}

// note is a line under the score panel.
type note struct {
	icon         ui.Icon
	tint         color.RGBA
	text, remark string
}

func drawNote(c *ui.Canvas, now *moment, y float64, n note) {
	const widest = 420
	style := strong.Sized(13).Within(widest)
	width := min(c.Width(n.text, style), widest)
	r := ui.Box(margin, y, 34+width, noteRow-2)
	if n.remark != "" {
		r.W += min(c.Width(n.remark, style), widest) + 9
	}
	fadeNearLocals(c, now, r, 0.3)
	c.Round(r, 4, ui.Fade(ui.Ink, 0.72))
	c.Icon(n.icon, r.X+13, r.CenterY(), 13, n.tint)
	c.Text(n.text, r.X+25, r.CenterY(), style)
	c.Text(n.remark, r.X+34+width, r.CenterY(), style.In(ui.Gold))
}
