package scene

import (
	"fmt"
	"slices"
	"strconv"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/net"
	"wingmates/world"
)

// playScreen chooses a solo match: mode, mission, difficulty, aircraft and bots.
type playScreen struct {
	*app
	mode    world.Mode
	offered []*world.Mission
	mission *world.Mission
	bots    int
	list    ui.Scroll
}

func newPlayScreen(a *app) *playScreen {
	p := &playScreen{app: a}
	mode := world.Coop
	if last, err := a.rules.Mission(a.store.Settings.Mission); err == nil && len(last.Modes) > 0 {
		p.mission, mode = last, last.Modes[0]
	}
	p.setMode(mode)
	return p
}

func (p *playScreen) setMode(mode world.Mode) {
	p.mode, p.offered, p.bots = mode, p.missions(mode), opponentsFor(mode)
	if i := slices.Index(p.offered, p.mission); i < 0 || p.locked(i) {
		p.mission = p.offered[0]
	}
}

func (p *playScreen) locked(index int) bool { return p.mode == world.Coop && index >= p.unlocked() }

func (p *playScreen) Update(k *ui.Kit) (done bool) {
	inside := k.Window(ui.Centered(1120, 664), "PLAY")
	left := inside.CutLeft(440)
	inside.CutLeft(12)
	back := left.CutBottom(ui.RowHeight)
	if steps := k.Stepper(left.Row(), "Mode", modes.Of(p.mode).Name); steps != 0 {
		p.setMode(cycle(p.modes(), p.mode, steps))
	}
	k.Text(modes.Of(p.mode).Blurb, left.X+4, left.CutTop(20).CenterY(), ui.Small.Within(left.W))
	k.List(left, &p.list, len(p.offered), 62, func(i int, r ui.Rect) { p.missionRow(k, i, r) })
	done = k.BackButton(back.Column(0, 2), "Back")

	p.briefing(k, inside.CutTop(208))
	p.choices(k, &inside)
	if k.Button(inside.CutBottom(52), "Launch") {
		p.store.Settings.Mission = p.mission.ID
		p.playSolo(net.ServerConfig{Setup: world.Setup{Mission: p.mission, Mode: p.mode, Difficulty: p.store.Settings.Difficulty}}, p.bots)
	}
	return done
}

// modes lists the modes that have a mission.
func (a *app) modes() []world.Mode {
	return slices.DeleteFunc(slices.Clone(world.Modes()), func(m world.Mode) bool { return len(a.missions(m)) == 0 })
}

func (p *playScreen) missionRow(k *ui.Kit, i int, r ui.Rect) {
	m := p.offered[i]
	state := k.Area(r, m.ID)
	name, note, icon, tint := ui.Body.Bolder(), "", ui.Diamond, ui.Fade(ui.Steel, 0)
	switch best, won := p.store.Won(m.ID); {
	case p.locked(i):
		name.Color, note, icon, tint = ui.Muted, "Win "+p.offered[i-1].Name+" first", ui.Lock, ui.Muted
		if state.Chosen {
			p.sound.Cue(sound.CueError)
		}
	case won && p.mode == world.Coop:
		note, icon, tint = "Won on "+words.Difficulty(best).Name, ui.Star, ui.Gold
	}
	if state.Chosen && !p.locked(i) {
		p.mission = m
		k.SetFocus(ui.FocusOn("Launch"))
	}
	k.Plate(r, ui.State{Focused: state.Focused, Disabled: p.locked(i) && !state.Focused})
	if m == p.mission {
		k.Round(ui.Box(r.X+6, r.Y+8, 4, r.H-16), 2, ui.Sky)
		name.Color = ui.Sky
	}
	k.Text(strconv.Itoa(i+1), r.X+34, r.CenterY(), ui.Heading.Sized(24).In(ui.Brass).Aligned(ui.Center))
	y := r.CenterY()
	if note != "" {
		y -= 10
	}
	k.Text(m.Name, r.X+60, y, name.Within(r.W-110))
	k.Text(note, r.X+60, y+22, ui.Small.Within(r.W-110))
	k.Icon(icon, r.Right()-28, r.CenterY(), 22, tint)
}

// briefing shows the chosen mission over a picture of its landscape.
func (p *playScreen) briefing(k *ui.Kit, r ui.Rect) {
	k.Fill(r, ui.Ink)
	k.Image(p.view.postcard(p.mission.Landscape), r, ui.White)
	k.Shade(ui.Box(r.X, r.Y+50, r.W, r.H-50), 0, ui.Fade(ui.Ink, 0), ui.Fade(ui.Ink, 0.95))
	k.Outline(r, 0, 1, ui.Brass)
	text := r.Inset(16)
	blurb := ui.Body.Sized(16).Shadowed()
	k.Paragraph(p.mission.Blurb, text.CutBottom(k.ParagraphHeight(p.mission.Blurb, text.W, blurb)), blurb)
	k.Text(p.mission.Name, text.X, text.Bottom()-12, ui.Heading.In(ui.Cream).Within(text.W))
	if best := p.store.Best(store.Board{Mission: p.mission.ID, Difficulty: p.store.Settings.Difficulty, Team: 1}); len(best) > 0 {
		k.Text("Best "+ui.Grouped(best[0].Points), text.Right(), text.Y+8, ui.Body.Bolder().In(ui.Gold).Shadowed().Aligned(ui.Right))
	}
}

func (p *playScreen) choices(k *ui.Kit, r *ui.Rect) {
	settings := &p.store.Settings
	term := words.Difficulty(settings.Difficulty)
	settings.Difficulty = cycle(world.Difficulties(), settings.Difficulty, k.Stepper(r.Row(), "Difficulty", term.Name))
	if p.mode.Versus() && settings.Difficulty != world.Practice {
		term.Blurb = "Sets how well the bots aim."
	}
	k.Text(term.Blurb, r.X+4, r.CutTop(16).CenterY()-1, ui.Small.Within(r.W))

	least, label := 0, "Bot wingmen"
	if p.mode.Versus() {
		least, label = 1, "Bot pilots"
	}
	steps := k.Stepper(r.Row(), label, strconv.Itoa(p.bots))
	p.bots = least + (p.bots-least+steps+net.MaxSeats-least)%(net.MaxSeats-least)

	craft := p.savedWish(0).Craft
	if p.craftStepper(k, r.Row(), "Aircraft", &craft) {
		settings.Pilots[0].Aircraft = p.craft(craft).ID
	}
	p.craftCard(k, r.CutTop(96), craft)
}

// craft describes a type of aircraft, whatever number another machine sent for it.
func (a *app) craft(c world.Craft) world.CraftInfo {
	crafts := a.rules.Crafts()
	return crafts[min(int(c), len(crafts)-1)]
}

func (a *app) craftStepper(k *ui.Kit, r ui.Rect, label string, craft *world.Craft) (changed bool) {
	steps, count := k.Stepper(r, label, a.craft(*craft).Name), len(a.rules.Crafts())
	*craft = world.Craft((int(*craft) + steps + count) % count)
	return steps != 0
}

func (a *app) craftCard(k *ui.Kit, r ui.Rect, c world.Craft) {
	craft := a.craft(c)
	k.Well(r)
	r = r.Inset(10)
	a.view.aircraft(k, craft, r.CutLeft(r.H), a.colorOf(0, world.NoTeam))
	gauges := r.CutRight(150)
	var fastest world.Fixed
	var toughest int32
	for _, other := range a.rules.Crafts() {
		fastest, toughest = max(fastest, other.Speed), max(toughest, other.Health)
	}
	gauge(k, gauges.CutTop(34), "SPEED", float64(craft.Speed)/float64(fastest))
	gauge(k, gauges.CutTop(34), "ARMOUR", float64(craft.Health)/float64(toughest))
	k.Text(fmt.Sprintf("%s · %s", craft.Gun, craft.Special), r.X, r.CutTop(16).CenterY(), ui.Small.Bolder().In(ui.Gold).Within(r.W))
	k.Paragraph(craft.Blurb, r, ui.Small.In(ui.Cream))
}

func gauge(k *ui.Kit, r ui.Rect, label string, share float64) {
	k.Text(label, r.X, r.Y+8, ui.Label)
	k.Round(ui.Box(r.X, r.Y+20, r.W, 8), 4, ui.Steel)
	k.Round(ui.Box(r.X, r.Y+20, r.W*share, 8), 4, ui.Sky)
}
