package scene

import (
	"time"

	"wingmates/game/internal/battleview"
	"wingmates/game/internal/camera"
	"wingmates/game/internal/flight"
	"wingmates/game/internal/match"
	"wingmates/game/internal/reel"
	"wingmates/game/internal/replay"
	"wingmates/game/internal/screen/frontend/replays"
	"wingmates/game/internal/screen/viewer"
	"wingmates/game/internal/share"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// This file shows a replay. A match goes on beneath it, and its next stage closes the viewer.

// viewing is the replay that is on show.
type viewing struct {
	reel   *reel.Reel
	screen *viewer.Screen
	trace  *flight.ReplayTrace
	shoot  *camera.Shoot // nil unless a GIF is being taken
}

// openViewer plays a recording that misses no seconds, in place of any other. SaveFile is nil if
// the player has the file already.
func (a *app) openViewer(r *world.Recording, saveFile func()) {
	a.closeViewer()
	v := &viewing{reel: reel.New(r), trace: flight.NewReplayTrace(a.options.Trace)}
	if a.backdrop != nil {
		v.reel.Stage = a.backdrop.view
	}
	if a.game == nil { // which has the trace to itself
		v.reel.OnTick = func() { v.trace.Add(a.now, v.reel.World(), v.reel.Players()) }
	}
	v.reel.Follow(a.ownAircraft(r.Pilots))
	s := r.Setup
	title := replays.Title(s.Mission.Name, replay.Setup{Mode: s.Mode, Difficulty: s.Difficulty, Daily: s.Daily, Trainer: s.Trainer})
	v.screen = &viewer.Screen{
		Reel: v.reel, Controls: a.controls, Title: title, Notice: a.waitingNews,
		SavePicture: a.savePicture, SaveGIF: a.saveGIF, SaveFile: saveFile,
		TakeOver: a.takeOver,
		Closed:   func() { a.viewing = nil },
	}
	a.viewing = v
	a.screens.Push(v.screen)
}

// closeViewer takes the viewer off the stack, with all that lies over it.
func (a *app) closeViewer() {
	for a.viewing != nil {
		a.screens.PopTo(a.screens.Len() - 1)
	}
}

// ownAircraft picks the pilot who has this player's name, or else the first.
func (a *app) ownAircraft(pilots []world.Pilot) (id world.AircraftID) {
	for _, p := range pilots {
		if id == 0 || p.Name == a.profile.Nick() {
			id = p.Aircraft
		}
	}
	return id
}

// waitingNews tells somebody who watches a replay what the others in their game want of them.
func (a *app) waitingNews() string {
	if a.game == nil || a.game.match.Session.Alone() {
		return ""
	}
	switch session := a.game.match.Session; {
	case a.lastHeard() != "":
		return a.lastHeard()
	case session.Room().Voting:
		return "The others are voting on what to fly next"
	case session.Countdown() > 0:
		return "The next battle begins in " + words.Count(words.Seconds(session.Countdown()), "second")
	case session.Leads():
		return "You lead this game, so the others wait for you"
	case a.game.stage == match.InLobby:
		return "The others are in the lobby"
	}
	return ""
}

// updateViewing plays on, unless something lies over the viewer.
func (a *app) updateViewing(elapsed time.Duration) {
	if v := a.viewing; v != nil && v.shoot == nil {
		v.reel.Update(elapsed, a.screens.Top() != v.screen || v.screen.Holds())
	}
}

// showViewing makes the replay the battle behind the screens.
func (a *app) showViewing(elapsed time.Duration) {
	switch v := a.viewing; {
	case v.shoot != nil:
	case a.screens.Top() == v.screen:
		a.backdrop.show(v.reel, battleview.Foreground, "", elapsed)
	default:
		a.backdrop.show(v.reel, battleview.Covered, "", elapsed)
	}
}

func (a *app) pictureName(extension string) share.File {
	return share.File{Name: share.Name(a.viewing.reel.World().Setup.Mission.Name, a.now, extension), Picture: true}
}

func (a *app) savePicture() {
	if a.backdrop != nil {
		a.hand(a.pictureName(".png"), camera.Picture(a.backdrop.view, a.fieldSize).Develop)
	}
}

func (a *app) saveGIF() {
	if a.backdrop == nil {
		return
	}
	v := a.viewing
	v.shoot = camera.NewShoot(a.backdrop.view, v.reel)
	a.screens.Push(&viewer.Filming{
		Progress: func() (float64, bool) {
			negative := v.shoot.Update()
			if negative != nil {
				a.hand(a.pictureName(".gif"), negative.Develop)
			}
			return v.shoot.Progress(), negative != nil
		},
		Closed: func() {
			v.shoot.Close()
			v.shoot = nil
		},
	})
}
