package lobby

import (
	"fmt"
	"slices"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

var (
	rotations     = []net.Rotation{net.InOrder, net.ByVote, net.AtRandom, net.ByLeader}
	rotationNames = map[net.Rotation]string{
		net.InOrder: "In order", net.ByVote: "By vote", net.AtRandom: "At random", net.ByLeader: "Leader's choice",
	}
)

// choices shows the match, which is the leader's to choose.
func (s *Screen) choices(k *ui.Kit, r ui.Rect) {
	k.Panel(r)
	r = r.Inset(18)
	rows := r.CutBottom(4*(rowHeight+ui.Gap) - ui.Gap)
	s.card(k, r)
	c := s.Session.Room().Choice
	k.Disable(!s.Session.Leads())
	c = s.chooseMode(k, rows.CutTop(rowHeight), c)

	k.Disable(!s.Session.Leads() || c.Daily != 0)
	label, mission := "Mission", s.Offers.Name(c.Mission)
	if place := slices.IndexFunc(s.Catalog.Campaign(), func(m *world.Mission) bool { return m.ID == c.Mission }); place >= 0 {
		label = fmt.Sprintf("Mission %d", place+1)
	}
	if s.Offers.IsOwn(c.Mission) {
		label = "Host's own"
	}
	if c.Daily != 0 {
		mission = words.Date(c.Daily)
	}
	c.Mission = screen.Cycle(s.Offers.Missions(c.Mode), c.Mission, k.Stepper(rows.CutTop(rowHeight), "mission", label, mission))
	steps := k.Stepper(rows.CutTop(rowHeight), "difficulty", "Difficulty", words.Difficulty(c.Difficulty).Name)
	c.Difficulty = screen.Cycle(c.Mode.Difficulties(), c.Difficulty, steps)
	c.Rotation = screen.Cycle(rotations, c.Rotation, k.Stepper(rows.CutTop(rowHeight), "rotation", "Next mission", rotationNames[c.Rotation]))
	k.Disable(false)
	if c != s.Session.Room().Choice {
		s.Session.Choose(c)
	}
}

// format is a stop of the Mode stepper: a mode, or the daily run.
type format struct {
	mode  world.Mode
	daily bool
}

func (s *Screen) chooseMode(k *ui.Kit, r ui.Rect, c net.Choice) net.Choice {
	current, name := format{c.Mode, c.Daily != 0}, modes.Of(c.Mode).NameFor(s.Offers.IsOwn(c.Mission))
	if current.daily {
		name = words.DailyRun
	}
	steps := k.Stepper(r, "mode", "Mode", name)
	if steps == 0 {
		return c
	}
	var formats []format
	daily, exists := s.DailyRun()
	for _, mode := range s.Offers.Modes() {
		formats = append(formats, format{mode: mode})
		if exists && mode == daily.Mode && slices.Contains(s.Offers.Missions(mode), daily.Mission.ID) {
			formats = append(formats, format{mode, true})
		}
	}
	next := screen.Cycle(formats, current, steps)
	if current.daily && s.beforeDaily != nil {
		c.Difficulty = *s.beforeDaily
	}
	c.Mode, c.Daily = next.mode, 0
	if next.daily {
		s.beforeDaily = new(c.Difficulty)
		c.Mission, c.Difficulty, c.Daily = daily.Mission.ID, daily.Difficulty, daily.Daily
	}
	return c
}

func (s *Screen) briefing() cards.Briefing {
	room := s.Session.Room()
	c := room.Choice
	b := cards.Briefing{Art: s.Art, Store: s.Store, Name: s.Offers.Name(c.Mission)}
	b.Setup = world.Setup{Mission: s.Offers.Own.Find(c.Mission), Mode: c.Mode, Difficulty: c.Difficulty, Daily: c.Daily}
	if builtIn, err := s.Catalog.Rules.Mission(c.Mission); err == nil {
		b.Setup.Mission = builtIn
	}
	for _, member := range room.Members {
		b.Team += len(member.Seats)
	}
	return b
}
