package lobby

import (
	"fmt"

	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
)

// pilot shows what is this player's to choose, down to the launch.
func (s *Screen) pilot(k *ui.Kit, r ui.Rect) {
	k.Panel(r)
	r = r.Inset(18)
	mode, wish := s.Session.Room().Choice.Mode, s.Seats.Wish(0)
	last, launch := r.CutBottom(rowHeight), r.CutBottom(52)
	var team ui.Rect
	if mode.Teams() {
		team = r.CutBottom(rowHeight)
	}
	paint := r.CutBottom(rowHeight)

	seat, _ := s.Roster.OwnSeat(0)
	livery := s.Roster.Livery(seat)
	fleet := cards.Fleet{Catalog: s.Catalog, Art: s.Art, Sound: s.Sound, Tint: s.Art.Color(livery.Slot, livery.Team), Versus: mode.Versus()}
	changed := fleet.Show(k, r, &wish)
	changed = cards.PaintStepper(k, paint, "paint", "Paint", s.Catalog, &wish) || changed
	if mode.Teams() {
		changed = screen.TeamStepper(k, team, "team", "Team", &wish.Team) || changed
	}
	if changed {
		s.Seats.SetWish(0, wish)
	}

	s.launch(k, launch)
	actions := []screen.Action{{ID: "settings", Label: "Settings", Do: s.OpenSettings}}
	if s.couldWatch() {
		actions = append(actions, screen.Action{ID: "watch", Label: "Watch", Do: func() { s.Session.SetWatching(true) }})
	}
	actions = append(actions, screen.Action{ID: "leave", Label: "Leave", Do: s.Leave})
	for i, a := range actions {
		if k.Button(last.Column(i, len(actions)), a.ID, a.Label) {
			a.Do()
		}
	}
}

// couldWatch reports whether this player may give up their seat, and stay to watch.
func (s *Screen) couldWatch() bool {
	return !s.Session.Watching() && !s.Session.Hosting() && !s.Session.Alone() && !s.Session.Room().NoWatchers
}

func (s *Screen) launchLabel() string {
	waiting := 0
	for _, member := range s.Session.Room().Members {
		if !member.Ready && member.ID != s.Session.Me() {
			waiting++
		}
	}
	switch left := s.Session.Countdown(); {
	case s.Session.Watching():
		return s.Roster.TakeSeatLabel()
	case s.Refits.Due():
		return words.ChooseRefit
	case s.Session.Room().Refitting && !s.Session.Leads():
		return fmt.Sprintf("Waiting for refits: %d…", words.Seconds(left))
	case left > 0 && s.Session.Leads():
		return fmt.Sprintf("Launch in %d… Call it off", words.Seconds(left))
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
	case s.Session.Watching():
		s.Seats.TakeSeat()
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
