package lobby

import (
	"fmt"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
)

var (
	rotations     = []net.Rotation{net.InOrder, net.ByVote, net.AtRandom, net.ByLeader}
	rotationNames = map[net.Rotation]string{
		net.InOrder: "In order", net.ByVote: "By vote", net.AtRandom: "At random", net.ByLeader: "Leader's choice",
	}
)

func (s *Screen) choices(k *ui.Kit, r ui.Rect) {
	heading := "THE MATCH"
	if !s.Session.Leads() {
		heading = "THE LEADER'S CHOICE"
	}
	k.Text(heading, r.X+4, r.CutTop(14).CenterY(), ui.Label)
	k.Disable(!s.Session.Leads())
	s.chooseMatch(k, &r)
	k.Disable(false)

	r.CutTop(0)
	k.Text("YOU", r.X+4, r.CutTop(14).CenterY(), ui.Label)
	wish := s.Seats.Wish(0)
	changed := screen.CraftStepper(k, r.CutTop(rowHeight), "aircraft", "Aircraft", s.Catalog, &wish.Craft)
	if s.Session.Room().Choice.Mode.Teams() {
		changed = screen.TeamStepper(k, r.CutTop(rowHeight), "team", "Team", &wish.Team) || changed
	} else {
		k.Paragraph(s.Catalog.Craft(wish.Craft).Blurb, ui.Box(r.X+4, r.Y-2, r.W-8, 0), ui.Small)
	}
	if changed {
		s.Seats.SetWish(0, wish)
	}

	last := r.CutBottom(rowHeight)
	s.launch(k, r.CutBottom(52))
	if k.Button(last.Column(0, 2), "settings", "Settings") {
		s.OpenSettings()
	}
	if k.Button(last.Column(1, 2), "leave", "Leave") {
		s.Leave()
	}
}

func (s *Screen) chooseMatch(k *ui.Kit, r *ui.Rect) {
	c := s.Session.Room().Choice
	c.Mode = screen.Cycle(s.Offers.Modes(), c.Mode, k.Stepper(r.CutTop(rowHeight), "mode", "Mode", modes.Of(c.Mode).Name))
	k.Text(modes.Of(c.Mode).Blurb, r.X+4, r.CutTop(14).CenterY()-1, ui.Small.Within(r.W))
	offers := s.Offers.Missions(c.Mode)
	c.Mission = screen.Cycle(offers, c.Mission, k.Stepper(r.CutTop(rowHeight), "mission", "Mission", s.Offers.Name(c.Mission)))
	c.Difficulty = screen.Cycle(c.Mode.Difficulties(), c.Difficulty, k.Stepper(r.CutTop(rowHeight), "difficulty", "Difficulty", words.Difficulty(c.Difficulty).Name))
	c.Rotation = screen.Cycle(rotations, c.Rotation, k.Stepper(r.CutTop(rowHeight), "rotation", "Next mission", rotationNames[c.Rotation]))
	if c != s.Session.Room().Choice {
		s.Session.Choose(c)
	}
}

func (s *Screen) launchLabel() string {
	waiting := 0
	for _, member := range s.Session.Room().Members {
		if !member.Ready && member.ID != s.Session.Me() {
			waiting++
		}
	}
	switch left := s.Session.Countdown(); {
	case s.Refits.Due():
		return words.ChooseRefit
	case s.Session.Room().Refitting && !s.Session.Leads():
		return fmt.Sprintf("Waiting for refits: %d…", words.Seconds(left))
	case left > 0 && s.Session.Leads():
		return fmt.Sprintf("Launching in %d… Call it off", words.Seconds(left))
	case left > 0:
		return fmt.Sprintf("Launching in %d…", words.Seconds(left))
	case !s.Session.Leads() && s.Roster.Self().Ready:
		return "Ready! Waiting for " + s.Roster.LeaderName()
	case !s.Session.Leads():
		return "I am ready"
	case waiting > 0:
		return fmt.Sprintf("Launch anyway (%d not ready)", waiting)
	}
	return "Launch"
}

func (s *Screen) launch(k *ui.Kit, r ui.Rect) {
	switch {
	case !k.Button(r, launchID, s.launchLabel()):
	case s.Refits.Due():
		s.OpenRefits()
	case s.Session.Leads() && s.Session.Countdown() > 0:
		s.Session.ToLobby()
	case s.Session.Leads():
		s.Session.Launch()
	default:
		s.Session.SetReady(!s.Roster.Self().Ready)
	}
}
