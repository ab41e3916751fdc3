package world

import (
	"slices"

	"wingmates/world/internal/script"
)

// bossRush strings bosses together. Each bout skips to its boss in that boss's own mission, so it has
// the ground, the set pieces, the music, the threat and the number of refits that it was made for.
type bossRush struct{ coop }

// A bout is one fight of a rush.
type bout struct {
	mission *Mission
	start   Start
}

// rush is how far a boss rush has come. World.Wave counts its bouts from 1.
type rush struct {
	state rushState
	timer Tick // since the state began
}

type rushState uint8

const (
	awaitingBoss rushState = iota
	fightingBoss
	choosingRefits
	leavingScene

	rushStateCount
)

const (
	leavingTime = 2 * second
	veilTime    = 30 // in which the scene fades out, and the next one in
	veiledTime  = 20 // for which it is out of sight on each side of the change, which a rollback may move
)

// RushStatus is how a boss rush stands.
type RushStatus struct {
	Bout, Bouts int // Bout counts from 1
	Beaten      int
	Veil        int32 // rises to 1000 to hide each change of scene
}

// Rush returns how the boss rush stands, if this is one.
func (w *World) Rush() (RushStatus, bool) {
	bouts := w.bouts()
	if len(bouts) == 0 {
		return RushStatus{}, false
	}
	status, sinceChange := RushStatus{Bout: int(w.Wave), Bouts: len(bouts), Beaten: int(w.Wave) - 1}, never
	if w.betweenBouts() {
		status.Beaten++
	}
	switch {
	case w.rush.state == leavingScene && status.Bout < len(bouts):
		sinceChange = leavingTime - w.rush.timer
	case !w.betweenBouts() && w.Wave > 1:
		sinceChange = w.rush.timer
	}
	status.Veil = full - full*int32(max(0, min(veilTime, sinceChange-veiledTime)))/veilTime
	return status, true
}

// boutsOf lists the bosses that a mission's rush has. A hidden one is never among them.
func (r *Rules) boutsOf(compiled *script.Mission) (bouts []bout) {
	for _, id := range compiled.Rush {
		i := slices.IndexFunc(r.missions, func(m *Mission) bool { return m.ID == id })
		if i < 0 {
			continue // it comes later in the index, as only another rush does
		}
		m := r.missions[i]
		last := m.LastBoss()
		for _, start := range m.Starts() {
			if start.Boss != 0 && start.Phase == 0 && !start.Hidden && (compiled.MidBosses || start.Start == last) {
				bouts = append(bouts, bout{m, start.Start})
			}
		}
	}
	return bouts
}

// Sources lists the missions whose bosses a rush has, in order. It is empty for any other mission.
func (m *Mission) Sources() (missions []*Mission) {
	for _, b := range m.bouts {
		if !slices.Contains(missions, b.mission) {
			missions = append(missions, b.mission)
		}
	}
	return missions
}

// bouts returns the match's bouts. A mission that has none is flown as in co-op.
func (w *World) bouts() []bout {
	if w.Setup.Mode != BossRush {
		return nil
	}
	return w.Setup.Mission.bouts
}

// Mission returns the mission that is being flown: the setup's, or in a rush, that of the present boss.
func (w *World) Mission() *Mission {
	if bouts := w.bouts(); len(bouts) > 0 {
		return bouts[max(0, w.Wave-1)].mission
	}
	return w.Setup.Mission
}

// betweenBouts reports whether a boss's mission stands still, because that boss is beaten.
func (w *World) betweenBouts() bool {
	return w.rush.state == choosingRefits || w.rush.state == leavingScene
}

// nextPicture returns the stretch over which the next bout begins, or "".
func (w *World) nextPicture() string {
	if bouts := w.bouts(); int(w.Wave) < len(bouts) {
		return bouts[w.Wave].picture()
	}
	return ""
}

func (b bout) picture() string {
	if stretch := b.mission.scripts[usualGrade]().Rounds[b.start.Part].Stretch; stretch != nil {
		return stretch.Name
	}
	return ""
}

func (r bossRush) begin(w *World) {
	if len(w.bouts()) > 0 {
		r.nextBout(w)
	}
}

func (bossRush) nextBout(w *World) {
	w.Wave++
	w.rush, w.intermission, w.record.overtime = rush{}, intermission{}, 0
	w.Enemies, w.Bullets, w.Shots, w.Beams, w.Pickups, w.Salvage = w.Enemies[:0], w.Bullets[:0], w.Shots[:0], w.Beams[:0], w.Pickups[:0], w.Salvage[:0]
	w.bindTables()
	w.beginTimeline()
	w.timeline.rounds = uint32(w.Wave) << 8 // so that no id comes twice
	w.skipTo(w.bouts()[w.Wave-1].start)
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.ID != 0 {
			w.refit(Slot(i), w.levelRefits(a.ID, a.Refits))
			w.equipLatecomer(a)
			w.restore(Slot(i), launchPlace(Slot(i)), 0, arrivalShield)
		}
	}
}

func (r bossRush) judge(w *World) Outcome {
	bouts := w.bouts()
	if len(bouts) == 0 {
		return r.coop.judge(w)
	}
	if r.lost(w) {
		return Defeat
	}
	state, start := &w.rush, bouts[w.Wave-1].start
	state.timer = min(maxTicks, state.timer+1)
	switch at := w.At(); state.state {
	case awaitingBoss:
		if at.Boss == start.Boss {
			state.state = fightingBoss
		} else if at.Part > start.Part || w.timeline.overtime > 0 { // it was not to come
			r.endBout(w)
		}
	case fightingBoss:
		if at.Boss == 0 {
			r.endBout(w)
		}
	case choosingRefits:
		if w.stepIntermission() {
			*state = rush{state: leavingScene, timer: leavingTime - veilTime - veiledTime}
		}
	case leavingScene:
		if state.timer >= leavingTime && int(w.Wave) == len(bouts) {
			return r.won(w)
		}
		if state.timer >= leavingTime {
			r.nextBout(w)
		}
	}
	return Undecided
}

// endBout clears the sky and mends everybody. It offers a refit if the next boss is made for more of them.
func (bossRush) endBout(w *World) {
	bouts := w.bouts()
	w.rush, w.Progress = rush{state: leavingScene}, full*w.Wave/int32(len(bouts))
	w.destroyMinions()
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.present() && a.State == Downed {
			w.launch(Slot(i), launchPlace(Slot(i)), 0, arrivalShield)
		} else if a.OnField() {
			a.Health = a.MaxHealth
		}
	}
	if int(w.Wave) < len(bouts) && bouts[w.Wave].mission.refits > w.Mission().refits {
		w.rush.state = choosingRefits
		w.beginIntermission()
	}
}

func (r *rush) describe(c *codec) {
	enum(c, &r.state, rushStateCount)
	c.ticks(&r.timer)
}
