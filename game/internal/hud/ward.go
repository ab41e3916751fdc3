package hud

import (
	"math"

	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	wardHeight    = 34.0
	wardAlarmTime = 1.8 // seconds
	wardCritical  = 0.3
)

// ward shows, under the score, the health of the weakest friend whom the mission cannot do without.
type ward struct {
	now *moment

	present bool
	health  gauge
	alarm   message
}

func (wd *ward) react(e *world.Event) {
	if e.Kind != world.FriendHit {
		return
	}
	w := wd.now.view.World
	for i := range w.Enemies {
		if friend := &w.Enemies[i]; friend.Flash > 0 && w.Vital(friend) {
			wd.alarm = newMessage("UNDER ATTACK", wd.now.clock, wardAlarmTime)
		}
	}
}

func (wd *ward) update(dt float64) {
	w, weakest := wd.now.view.World, 1.0
	wd.present = false
	for i := range w.Enemies {
		if e := &w.Enemies[i]; w.Vital(e) {
			wd.present, weakest = true, min(weakest, share(e.Health, e.MaxHealth))
		}
	}
	wd.health.update(weakest, dt)
}

// height returns the room that it takes from the notes below it.
func (wd *ward) height() float64 {
	if !wd.present {
		return 0
	}
	return wardHeight + 4
}

func (wd *ward) title() string {
	switch {
	case wd.now.clock < wd.alarm.until:
		return wd.alarm.text
	case wd.health.value <= wardCritical:
		return "ALLY CRITICAL"
	}
	return "PROTECT YOUR ALLY"
}

func (wd *ward) draw(c *ui.Canvas) {
	if !wd.present {
		return
	}
	defer restoreOpacity(c)
	alarm, tint := wd.alarm.opacity(wd.now.clock), healthColor(wd.now, wd.health.value)
	r := ui.Box(margin, cornerBottom+4, cornerWidth, wardHeight)
	drawPanel(c, wd.now, r)
	c.Round(r.Inset(2), 4, ui.Fade(crimson, 0.85*alarm))
	c.Text(wd.title(), r.X+10, r.Y+12, smallLabel.Sized(11).In(ui.Mix(tint, ui.White, alarm)))
	percent := strong.Sized(13).Aligned(ui.Right)
	c.Number(int64(math.Ceil(100*wd.health.value)), r.Right()-10-c.Text("%", r.Right()-10, r.Y+12, percent), r.Y+12, percent)
	drawGauge(c, ui.Box(r.X+10, r.Y+21, r.W-20, 7), wd.health, tint)
}
