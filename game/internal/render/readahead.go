package render

import (
	"cmp"
	"slices"

	"wingmates/world"
)

// fetchWindow is how many sprites are asked for at a time. With more, one that is needed at once would queue behind them.
const fetchWindow = 4

// commonArt is what missions show without naming it, and a browser does not have built in, or is slow to read.
var commonArt = []string{"fx-blast", "bomb", "beacon", "sidekick", "pickup-spread", "pickup-fire-rate", "pickup-missiles", "pickup-repair", "refit-pod"}

// arenaArt is what versus modes show.
var arenaArt = []string{"base", "flag", "charge", "airship"}

// readAhead reads the sprites that a mission will show, one at a time in the background, so that no frame waits for one.
type readAhead struct {
	queue []string
	job   *spriteJob // nil while none is being read
}

type spriteJob struct {
	name string
	pace pace
	done chan spriteArt
}

// wantedBy names the sprites that a mission can show, roughly as they will be needed: large sprites, which
// are drawn at a lower density, come after small ones, and damaged ones come last.
func (f spriteFiles) wantedBy(mission *world.Mission) (all []string) {
	names := slices.Concat(commonArt, mission.UsedSprites())
	if slices.ContainsFunc(mission.Modes, world.Mode.Versus) {
		names = append(names, arenaArt...)
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(f.index[b].density, f.index[a].density) })
	for _, name := range names {
		all = append(all, name)
		if f.has(name + suffixes[gun]) {
			all = append(all, name+suffixes[gun])
		}
	}
	for _, name := range names {
		if f.has(name + suffixes[damaged]) {
			all = append(all, name+suffixes[damaged])
		}
	}
	return all
}

// readAhead does a frame's share of the work.
func (sc *spriteCache) readAhead() {
	ahead := &sc.ahead
	if ahead.job != nil {
		if len(ahead.job.done) == 0 {
			return
		}
		sc.finishJob()
	}
	ahead.queue = slices.DeleteFunc(ahead.queue, sc.knows)
	for _, name := range ahead.queue[:min(fetchWindow, len(ahead.queue))] {
		if sc.files.atHand(name) && ahead.job == nil {
			job, files := &spriteJob{name: name, done: make(chan spriteArt, 1)}, sc.files
			ahead.job = job
			go func() { job.done <- files.load(job.name, &job.pace) }()
		}
	}
}

// finishJob waits for the sprite that is being read, and packs it.
func (sc *spriteCache) finishJob() {
	job := sc.ahead.job
	job.pace.hurried.Store(true)
	sc.pack(job.name, <-job.done)
	sc.ahead.job = nil
}

// ReadAll waits until all that is being read in the background has been. It is for measuring what comes after.
func (b *Battle) ReadAll() {
	for _, name := range b.art.ahead.queue {
		b.art.find(name)
	}
	for _, a := range b.landscapes.held {
		b.landscapes.work(a, 0, true)
	}
}
