package world

import "errors"

// Hash returns a digest of the whole state. It allocates nothing and changes nothing.
func (w *World) Hash() uint64 {
	c := codec{job: hashing}
	w.describe(&c)
	return scramble(c.hash)
}

// Encode appends the whole state to dst, in a form that deflates well.
func (w *World) Encode(dst []byte) []byte {
	c := codec{job: encoding, data: dst}
	w.describe(&c)
	return c.data
}

// Decode reads what Encode wrote for a world of mission m. Whatever it accepts can be stepped
// and drawn without a panic.
func Decode(m *Mission, data []byte) (*World, error) {
	w := &World{Setup: Setup{Mission: m}}
	c := codec{job: decoding, data: data}
	w.describe(&c)
	if c.broken || len(c.data) > 0 {
		return nil, errors.New("the saved battle is damaged, or belongs to another mission")
	}
	w.bindTables()
	return w, nil
}

// maxTicks bounds every age and timer, at over a hundred days, so that counting on cannot overflow.
const maxTicks Tick = 1 << 29

func (w *World) describe(c *codec) {
	m := w.Setup.Mission
	sum := m.checksum
	number(c, &sum)
	c.require(sum == m.checksum)
	w.describeMatch(c)
	c.tables, c.library = w.Mission().scripts[usualGrade](), m.rules.library

	w.timeline.describe(c)
	w.route.describe(c)
	w.air.describe(c)
	w.fight.describe(c)
	w.teamAttack.describe(c)
	w.intermission.describe(c)
	w.rush.describe(c)
	w.record.describe(c)
	w.leftoverDamage.describe(c)
	w.Versus.describe(c)
	w.signals.describe(c)
	for i := range w.Aircraft {
		w.Aircraft[i].describe(c)
	}
	describeSightings(c, &w.sightings)
	for i := range resize(c, &w.Enemies, maxEnemies) {
		w.Enemies[i].describe(c)
	}
	for i := range resize(c, &w.Bullets, maxBullets) {
		w.Bullets[i].describe(c)
	}
	for i := range resize(c, &w.Shots, maxShots) {
		w.Shots[i].describe(c)
	}
	for i := range resize(c, &w.Pickups, maxPickups) {
		w.Pickups[i].describe(c)
	}
	for i := range resize(c, &w.Beams, maxBeams) {
		w.Beams[i].describe(c)
	}
	for i := range resize(c, &w.Salvage, maxSalvage) {
		w.Salvage[i].describe(c)
	}
}

func (w *World) describeMatch(c *codec) {
	enum(c, &w.Setup.Mode, modeCount)
	enum(c, &w.Setup.Difficulty, difficultyCount)
	number(c, &w.Setup.Seed)
	w.Setup.Start.describe(c)
	c.flag(&w.Setup.Trainer)
	number(c, &w.Setup.Refits)
	number(c, &w.Setup.Daily)
	c.ticks(&w.Tick)
	enum(c, &w.Outcome, outcomeCount)
	number(c, &w.Scroll)
	bounded(c, &w.ScrollSpeed, 0, StretchLength)
	number(c, &w.Score)
	number(c, &w.Chain)
	bounded(c, &w.Multiplier, 1, maxMultiplier)
	bounded(c, &w.Lives, 0, maxLives)
	bounded(c, &w.TeamCharge, 0, full)
	bounded(c, &w.Progress, 0, full)
	if bouts := len(w.bouts()); bouts > 0 {
		bounded(c, &w.Wave, 1, int32(bouts))
	} else {
		bounded(c, &w.Wave, 0, int32(maxTicks))
	}
	bounded(c, &w.LargestTeam, 0, MaxAircraft)
	c.flag(&w.Unranked)
}
