package bot

import (
	"runtime"
	"sync"

	"wingmates/game/internal/player"
	"wingmates/world"
)

// A plan is a co-op mission to fly. Unless it says otherwise, the bots take the aircraft in turn and
// the seed draws their refits, as in `wingmates simulate`.
type plan struct {
	world.Setup
	style  Style
	bots   int
	crafts []world.Craft
	rotate bool          // the turn of the aircraft begins where the seed says
	refits world.Refits  // every bot's
	never  world.Buttons // that no bot presses
}

// A sortie is how a plan went. Counts are for the whole team.
type sortie struct {
	plan
	won                           bool
	ticks                         world.Tick
	score                         int64
	hits, downs, rescues, salvage int
	attacks, specials             int
	fills                         int
	filling                       world.Tick // with the gauge neither full nor being spent
	topGuns, topMultiplier        world.Tick // when a pilot first had it, or 0
	bossTicks                     world.Tick
	bossDamage                    int64
	bossHealth                    int32 // in the last tick
	bossPhase                     int
	phases                        []world.Tick
	bullets                       int // on the field, summed over the ticks
	tally                         world.Tally
	goals                         []world.Goal
}

type withoutButtons struct {
	player.Control
	never world.Buttons
}

func (c withoutButtons) Fly(w *world.World, slot world.Slot) world.Input {
	in := c.Control.Fly(w, slot)
	in.Buttons &^= c.never
	return in
}

func (p plan) launch() *match {
	m := &match{World: world.New(p.Setup)}
	for slot := range p.bots {
		craft := world.Craft(slot % len(p.Mission.Crafts()))
		if p.rotate {
			craft = world.Craft((slot + int(p.Seed)) % len(p.Mission.Crafts()))
		}
		if p.crafts != nil {
			craft = p.crafts[slot]
		}
		m.pilots = append(m.pilots, withoutButtons{New(p.style, p.Seed<<8+uint64(slot)), p.never})
		m.frame.Changes = append(m.frame.Changes, world.Change{
			Slot: world.Slot(slot), Aircraft: world.AircraftID(slot + 1), Craft: craft, Bot: true, Loadout: world.Loadout{Refits: p.refits},
		})
	}
	m.Step(&m.frame)
	m.frame.Changes = nil
	return m
}

func (p plan) fly() sortie {
	m, s := p.launch(), sortie{plan: p}
	for m.Outcome == world.Undecided && m.Tick < longestMatch {
		m.tick()
		s.watch(m.World)
	}
	s.won, s.ticks, s.score, s.tally = m.Outcome == world.Victory, m.Tick, m.Score, m.Tally()
	s.hits, s.downs = m.total(hits), m.total(deaths)
	s.rescues = m.total(func(stats world.Stats) int32 { return stats.Revives })
	s.salvage = m.total(func(stats world.Stats) int32 { return stats.Salvage })
	for _, goal := range m.Goals {
		s.goals = append(s.goals, goal)
	}
	return s
}

func (s *sortie) watch(w *world.World) {
	const topMultiplier = 8
	for _, e := range w.Events() {
		switch e.Kind {
		case world.AttackReady:
			s.fills++
		case world.AttackCalled:
			s.attacks++
		case world.SpecialFired:
			s.specials++
		case world.BossWarning, world.BossPhase:
			s.phases = append(s.phases, 0)
		default:
		}
	}
	if attack := w.TeamAttack(); !attack.Ready && attack.Caller == world.NoSlot {
		s.filling++
	}
	boss, fighting := w.Boss()
	if fighting {
		if boss.Phase == s.bossPhase { // a phase that runs out of time takes its health with it
			s.bossDamage += int64(max(0, s.bossHealth-boss.Health))
		}
		s.bossTicks++
		s.phases[len(s.phases)-1]++
	}
	s.bossHealth, s.bossPhase = boss.Health, boss.Phase
	if a := &w.Aircraft[0]; s.topGuns == 0 && a.Spread == world.MaxLevel && a.FireRate == world.MaxLevel {
		s.topGuns = w.Tick
	}
	if s.topMultiplier == 0 && w.Multiplier == topMultiplier {
		s.topMultiplier = w.Tick
	}
	s.bullets += len(w.Bullets)
}

// inParallel maps a list on every core.
func inParallel[In, Out any](list []In, do func(In) Out) []Out {
	results, cores := make([]Out, len(list)), make(chan struct{}, runtime.GOMAXPROCS(0))
	var busy sync.WaitGroup
	for i, item := range list {
		cores <- struct{}{}
		busy.Go(func() {
			results[i] = do(item)
			<-cores
		})
	}
	busy.Wait()
	return results
}

type sorties []sortie

// over flies a plan in each mission, with the seeds from 1.
func (p plan) over(missions []*world.Mission, seeds int) sorties {
	var plans []plan
	for _, p.Mission = range missions {
		for seed := range uint64(seeds) {
			p.Seed = seed + 1
			plans = append(plans, p)
		}
	}
	return inParallel(plans, plan.fly)
}

func (all sorties) where(holds func(sortie) bool) (some sorties) {
	for _, s := range all {
		if holds(s) {
			some = append(some, s)
		}
	}
	return some
}

func (all sorties) in(m *world.Mission) sorties {
	return all.where(func(s sortie) bool { return s.Mission == m })
}

func (all sorties) percent(holds func(sortie) bool) int {
	return (100*len(all.where(holds)) + len(all)/2) / max(1, len(all))
}

func (all sorties) mean(of func(sortie) float64) (mean float64) {
	for _, s := range all {
		mean += of(s) / float64(len(all))
	}
	return mean
}

func (all sorties) perMinute(of func(sortie) float64) float64 {
	return 60 * all.mean(of) / all.mean(lengthInSeconds)
}

func (all sorties) bossDamageRate() float64 {
	return all.mean(func(s sortie) float64 { return float64(s.bossDamage) }) / all.mean(bossSeconds)
}

// secondsToFill is how long the gauge takes.
func (all sorties) secondsToFill() float64 {
	return all.mean(func(s sortie) float64 { return seconds(s.filling) }) / all.mean(func(s sortie) float64 { return float64(s.fills) + 0.5 })
}

func seconds(ticks world.Tick) float64 { return float64(ticks) / second }

func won(s sortie) bool                { return s.won }
func bulletsSeen(s sortie) float64     { return float64(s.bullets) }
func hitsEach(s sortie) float64        { return float64(s.hits) / float64(s.bots) }
func downsEach(s sortie) float64       { return float64(s.downs) / float64(s.bots) }
func lengthInSeconds(s sortie) float64 { return seconds(s.ticks) }
func bossSeconds(s sortie) float64     { return seconds(s.bossTicks) }
func thousands(s sortie) float64       { return float64(s.score) / 1000 }
