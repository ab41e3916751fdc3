package scene

import (
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/play"
	"wingmates/game/internal/screen/frontend/replays"
	"wingmates/game/internal/screen/frontend/scores"
	"wingmates/game/internal/screen/frontend/trainer"
	"wingmates/game/internal/screen/ingame/chat"
	"wingmates/game/internal/screen/ingame/drill"
	"wingmates/game/internal/screen/ingame/pause"
	"wingmates/game/internal/ui"
	"wingmates/net"
	"wingmates/world"
)

// This file has the trainer, and taking over from a replay.

// lastMoments is how long a decided match stays in view before its summary.
const lastMoments = 1200 * time.Millisecond

// practising is a game that keeps nothing, and can be restarted and rewound.
type practising struct {
	game    *match.Practice
	overlay drill.Overlay
	leave   screen.Action
	overAt  time.Time // when the try ended
}

func (a *app) openTrainer() {
	if a.trainer == nil {
		a.trainer = &trainer.Screen{Profile: a.profile, Art: a.art, Sound: a.sound, Launch: a.practise, Training: a.trainAgain, BossRush: a.openBossRush}
	}
	a.screens.Push(a.trainer)
}

func (a *app) openBossRush() {
	a.openPlay()
	if s, ok := a.screens.Top().(*play.Screen); ok {
		s.ShowMode(world.BossRush)
	}
}

func (a *app) practise(setup world.Setup) {
	a.controls.Begin(a.controls.LastDevice())
	p := match.Practise(a.matchConfig(), steppedClock, setup)
	a.beginPractice(p, "Back to the trainer", func() {
		piece, _ := p.Piece()
		a.trainer.Choose(setup.Mission, piece.Start)
		a.openTrainer()
	})
}

// takeOver lets the player fly on from where the viewer stands. Leaving leads back to that moment of the replay.
func (a *app) takeOver(aircraft world.AircraftID) {
	from, saveFile := a.viewing.reel.Playback(), a.viewing.screen.SaveFile
	recording, tick := from.Recording(), from.World().Tick
	list := a.listUnderViewer()
	begin := func() {
		a.leave()
		a.controls.Begin(a.controls.LastDevice())
		a.beginPractice(match.TakeOver(a.matchConfig(), steppedClock, from, aircraft), "Back to the replay", func() {
			if list != nil {
				a.screens.Push(list)
			}
			a.openViewer(recording, saveFile)
			a.viewing.reel.Follow(aircraft)
			a.viewing.reel.Seek(tick)
			a.viewing.reel.Pause()
		})
	}
	if a.game == nil {
		begin()
		return
	}
	loss := "Taking over is a game of its own, so you leave this one."
	switch m := a.game.match; {
	case m.Keeper.Saved():
		loss += " " + runIsSaved
	case m.Keeper.Unsaved():
		loss += " Its run is not saved."
	}
	a.confirm("take-over", "LEAVE THE GAME?", loss, screen.Action{ID: "leave", Label: "Take over", Do: func() { a.warnIfLastHost(begin) }})
}

// listUnderViewer returns the Replays or High scores screen that the viewer was opened from, or nil.
func (a *app) listUnderViewer() ui.Screen {
	switch under := a.screens.At(1); under.(type) {
	case *replays.Screen, *scores.Screen:
		return under
	}
	return nil
}

func (a *app) beginPractice(p *match.Practice, wayBack string, back func()) {
	a.game, a.startFailure = &inGame{practice: &practising{
		game:    p,
		overlay: drill.Overlay{Practice: p, Controls: a.controls, Sound: a.sound},
		leave:   screen.Action{Label: wayBack, Do: func() { a.leave(); back() }},
	}}, nil
	a.followJump()
}

// followJump puts up the screens of the practice's present match.
func (a *app) followJump() {
	g := a.game
	g.match = g.practice.game.Match()
	g.stage, g.chat = g.match.Stage(), chat.NewBox(g.match.Chat, a.art)
	if g.hints == nil {
		g.hints = a.newHints()
	}
	g.hints.Session, g.hints.Roster, g.hints.Seats = g.match.Session, g.match.Roster, g.match.Seats // no tip is given twice
	a.openStage()
}

// updatePractice is updateMatch for a practice, which has no lobby and no results.
func (a *app) updatePractice() {
	g, p := a.game, a.game.practice
	p.game.Update(a.now, !a.flying())
	m := p.game.Match()
	if m != g.match || m.Stage() != g.stage {
		a.followJump()
	}
	if m.Session.State() == net.Closed {
		a.matchEnded()
		return
	}
	g.figures.Sample(m.Session.Stats(), a.now)
	a.controls.SetTrainer(true, p.game.CanRewind())
	try, over := p.game.Try()
	switch {
	case !over:
		p.overAt = a.now
		if !a.strayReturn() && a.viewing == nil {
			m.Seats.Admit()
		}
	case a.flying() && (try.Outcome == world.Undecided || a.now.Sub(p.overAt) >= lastMoments):
		a.screens.Push(&drill.Summary{Practice: p.game, Controls: a.controls, Leave: p.leave})
		a.screens.IgnoreBriefly()
	}
}

// fitPause makes the pause menu a practice's, which has nothing to lose and nobody to invite.
func (p *practising) fitPause(s *pause.Screen) {
	s.Restart, s.Leave, s.LeaveLabel, s.OpenToFriends = p.game.Restart, p.leave.Do, p.leave.Label, nil
}
