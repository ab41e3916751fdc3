package hud

import (
	"cmp"
	"slices"
	"strconv"

	"wingmates/game/internal/player"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

// standings shows how a versus match stands: the clock, the teams' scores and the leaders.
type standings struct{ now *moment }

func (st *standings) draw(c *ui.Canvas) {
	w, r := st.now.confirmed(), ui.Box(middle-66, 10, 132, 50)
	if w.Setup.Mode.Teams() {
		r = ui.Box(middle-130, 10, 260, 50)
	}
	drawPanel(c, st.now, r)
	if w.Setup.Mode.Teams() {
		st.drawTeamScore(c, ui.Box(r.X+5, r.Y+5, 58, r.H-10), world.Red, "RED")
		st.drawTeamScore(c, ui.Box(r.Right()-63, r.Y+5, 58, r.H-10), world.Blue, "BLUE")
	}
	drawClock(c, r.Y+20, st.now.view.World.Versus.TimeLeft, figure.Sized(24))
	if w.Versus.SuddenDeath {
		c.Text("SUDDEN DEATH", middle, r.Y+39, label.In(ui.Danger).Aligned(ui.Center))
	} else {
		var buffer [24]byte
		c.Text(string(strconv.AppendInt(append(buffer[:0], "FIRST TO "...), int64(w.Versus.Limit), 10)), middle, r.Y+39, label.Aligned(ui.Center))
	}
	restoreOpacity(c)
	st.drawLeaders(c)
	st.drawCountdown(c)
}

// drawCountdown shows the seconds before a round, each fading as it runs out.
func (st *standings) drawCountdown(c *ui.Canvas) {
	const y, radius = 290, 46
	left := st.now.view.World.Versus.Countdown
	if left <= 0 {
		return
	}
	defer restoreOpacity(c)
	c.Disc(middle, y, radius, ui.Fade(ui.Ink, 0.66))
	c.Ring(middle, y, radius, 3, ui.Brass)
	c.Opacity = min(1, float64((left-1)%world.TicksPerSecond)/15)
	c.Number(wholeSeconds(left), middle, y, figure.Sized(64).In(ui.Gold).Aligned(ui.Center))
}

func (st *standings) drawTeamScore(c *ui.Canvas, r ui.Rect, team world.Team, title string) {
	c.Round(r, 4, st.now.teamColor(team))
	c.Text(title, r.CenterX(), r.Y+8, ui.Label.Sized(9).In(ui.Ink).Aligned(ui.Center))
	c.Number(int64(st.now.confirmed().Versus.Scores[team]), r.CenterX(), r.Y+25, ui.Style{Size: 24, Color: ui.Ink, Font: ui.Display, Align: ui.Center})
}

func drawClock(c *ui.Canvas, y float64, left world.Tick, style ui.Style) {
	const hurry = 30 // seconds
	seconds := wholeSeconds(left)
	if seconds <= hurry {
		style.Color = ui.Danger
	}
	var buffer [16]byte
	text := append(strconv.AppendInt(buffer[:0], seconds/60, 10), ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
	c.Text(string(text), middle, y, style.Aligned(ui.Center))
}

func wholeSeconds(ticks world.Tick) int64 {
	return (max(int64(ticks), 0) + world.TicksPerSecond - 1) / world.TicksPerSecond
}

// standing is a pilot's place among the others, from 1.
type standing struct {
	player *player.Player
	place  int
	kills  int32
}

// leaders returns, in order, the few pilots with the most kills, and the local ones wherever they stand.
// The result is stored in buffer.
func (st *standings) leaders(buffer *[world.MaxAircraft]standing) []standing {
	const few = 4
	all := buffer[:0]
	for _, p := range st.now.view.Players {
		all = append(all, standing{player: p, kills: st.now.confirmed().Aircraft[p.Slot].Stats.Kills})
	}
	slices.SortStableFunc(all, func(a, b standing) int { return cmp.Compare(b.kills, a.kills) })
	for i := range all {
		all[i].place = i + 1
	}
	return slices.DeleteFunc(all, func(s standing) bool { return s.place > few && s.player.Source != player.Local })
}

func (st *standings) drawLeaders(c *ui.Canvas) {
	const row = 19
	var buffer [world.MaxAircraft]standing
	leaders := st.leaders(&buffer)
	r := ui.Box(margin, 10, 176, 10+row*float64(len(leaders)))
	drawPanel(c, st.now, r)
	defer restoreOpacity(c)
	style := strong.Sized(13)
	for i, s := range leaders {
		y := r.Y + 5 + row*(float64(i)+0.5)
		if s.player.Source == player.Local {
			c.Round(ui.Box(r.X+4, y-9, r.W-8, 18), 3, ui.Fade(ui.White, 0.14))
		}
		c.Number(int64(s.place), r.X+22, y, style.In(ui.Muted).Aligned(ui.Right))
		c.Text(s.player.Name, r.X+30, y, style.In(st.now.view.Color(s.player.Slot)).Within(112))
		c.Number(int64(s.kills), r.Right()-10, y, style.Aligned(ui.Right))
	}
}
