package world

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wingmates/world/internal/script"
)

// Start is a place in a co-op mission at which a match can begin: a part, or a phase of a boss.
// The zero Start is the mission's beginning. Mission.Starts lists the others.
type Start struct {
	Part  uint16 `json:"part"`  // the leg or round, counted from 0
	Boss  uint16 `json:"boss"`  // one that comes in that part, or 0 for the part's own beginning
	Phase uint8  `json:"phase"` // of that boss, counted from 0
}

// StartInfo describes a Start.
type StartInfo struct {
	Start
	ID      string // for saved files: it stays the same when other parts of the mission change
	Name    string // of the part or the boss
	Picture string // the stretch or landscape that it lies over

	// For a phase of a boss.
	PhaseName string // may be empty
	Phases    int
	Hidden    bool // it comes only on a condition
}

// Starts lists where the mission can begin, in the order in which they are flown. Its beginning comes first.
func (m *Mission) Starts() (starts []StartInfo) {
	s, taken := m.scripts[usualGrade](), map[string]int{}
	unique := func(name string) string {
		id := strings.Join(strings.Fields(strings.ToLower(name)), "-")
		taken[id]++
		if taken[id] > 1 {
			return fmt.Sprintf("%s+%d", id, taken[id])
		}
		return id
	}
	for part := range s.Rounds {
		leg := &s.Rounds[part]
		info := StartInfo{Start: Start{Part: uint16(part)}, Name: fmt.Sprintf("Part %d", part+1), Picture: m.Landscape}
		if leg.Stretch != nil {
			info.Name, info.Picture = titleOf(leg.Stretch.Name), leg.Stretch.Name
		}
		if beginsAt(s, part) {
			info.ID = unique(info.Name)
			starts = append(starts, info)
		}
		for _, cue := range fightsOf(leg) {
			boss := &s.Bosses[cue.Boss]
			id := unique(boss.Name)
			info.Boss, info.Name, info.Phases, info.Hidden = uint16(cue.Boss), boss.Name, len(boss.Phases), cue.If != script.Condition{}
			for phase := range boss.Phases {
				info.Phase, info.ID, info.PhaseName = uint8(phase), fmt.Sprintf("%s/%d", id, phase+1), boss.Phases[phase].Name
				starts = append(starts, info)
			}
		}
	}
	return starts
}

// LastBoss returns the first phase of the last boss that is sure to come, or the zero Start if there is none.
func (m *Mission) LastBoss() (last Start) {
	for _, start := range m.Starts() {
		if start.Boss != 0 && start.Phase == 0 && !start.Hidden {
			last = start.Start
		}
	}
	return last
}

// titleOf turns "port-aster" into "Port Aster".
func titleOf(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' })
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}

// beginsAt reports whether a part is worth beginning at: it has enemies, and no fight runs on into it.
func beginsAt(s *script.Script, part int) bool {
	sends := func(cue script.Cue) bool { return cue.Enemy != 0 }
	leg := &s.Rounds[part]
	return part == 0 || s.Rounds[part-1].Phase == 0 && (slices.ContainsFunc(leg.Cues, sends) || slices.ContainsFunc(leg.Ground, sends))
}

// fightsOf lists the first cue of each boss in a leg, in about the order in which they come.
func fightsOf(leg *script.Round) (fights []*script.Cue) {
	for _, cues := range [...][]script.Cue{leg.Cues, leg.Ground} {
		for i := range cues {
			if cue := &cues[i]; cue.Boss != 0 && cue == cueOfBoss(leg, cue.Boss) {
				fights = append(fights, cue)
			}
		}
	}
	due := func(cue *script.Cue) Tick {
		return cue.At + Tick(max(0, cue.Along-leg.Start)/max(leg.Scroll, script.SlowestRoute))
	}
	slices.SortStableFunc(fights, func(a, b *script.Cue) int { return cmp.Compare(due(a), due(b)) })
	return fights
}

// cueOfBoss returns the first cue of a leg that brings a boss, or nil.
func cueOfBoss(leg *script.Round, boss script.Ref) *script.Cue {
	for _, cues := range [...][]script.Cue{leg.Cues, leg.Ground} {
		for i := range cues {
			if cues[i].Boss == boss {
				return &cues[i]
			}
		}
	}
	return nil
}

// in reports whether a script has this place.
func (s Start) in(mission *script.Script) bool {
	switch {
	case int(s.Part) >= len(mission.Rounds):
		return false
	case s.Boss == 0:
		return s.Phase == 0
	}
	return cueOfBoss(&mission.Rounds[s.Part], script.Ref(s.Boss)) != nil && int(s.Phase) < len(mission.Bosses[s.Boss].Phases)
}

// At returns the phase that is being fought, or else the part that is being flown.
func (w *World) At() Start {
	if f := &w.fight; f.boss != 0 {
		return Start{Part: f.part, Boss: uint16(f.boss), Phase: f.phase}
	}
	return Start{Part: w.timeline.round}
}

func (s *Start) describe(c *codec) {
	number(c, &s.Part)
	number(c, &s.Boss)
	number(c, &s.Phase)
}

// UsualRefits returns how many refits the mission is balanced for.
func (m *Mission) UsualRefits() int { return int(m.refits) }
