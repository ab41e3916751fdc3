package render

import "wingmates/world"

// preparation is what has yet to come of the next mission's pictures.
type preparation struct {
	mission     *world.Mission
	first, then string // files of the ground
	sprites     []string
}

// Prepare starts to fetch what a mission shows, where pictures must be fetched: its first ground, its
// sprites, and then its second stretch. Call it every frame while the mission is chosen and has yet to begin.
func (b *Battle) Prepare(mission *world.Mission) {
	if mission == nil || !isRemote(b.landscapes.files) {
		return
	}
	p := &b.preparing
	if p.mission != mission {
		grounds := mission.Stretches()
		if len(grounds) == 0 {
			grounds = []string{mission.Landscape}
		}
		*p = preparation{mission, grounds[0] + ".jpg", grounds[min(1, len(grounds)-1)] + ".jpg", b.art.files.wantedBy(mission)}
	}
	if atHand(b.landscapes.files, p.first) && len(p.sprites) == 0 {
		atHand(b.landscapes.files, p.then)
	}
	for _, name := range p.sprites[:min(fetchWindow, len(p.sprites))] {
		if b.art.files.atHand(name) && name == p.sprites[0] {
			p.sprites = p.sprites[1:]
		}
	}
}
