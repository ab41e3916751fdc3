package scene

import (
	"time"

	"wingmates/game/internal/dropped"
	"wingmates/game/internal/replay"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/replays"
	"wingmates/game/internal/share"
	"wingmates/game/internal/words"
)

// This file has the ways to a replay.

func (a *app) openReplays() {
	s := &replays.Screen{Folder: a.shelf.Folder(), Watch: a.watchSaved, Star: a.starReplay, SaveFile: a.saveReplay, Delete: a.askToDeleteReplay}
	if a.options.Platform.CanChooseFiles {
		s.OpenFile = a.inbox.Choose
	}
	a.screens.Push(s)
	a.relistReplays(nil)
}

func (a *app) listReplays() []replay.Entry {
	entries, err := a.shelf.List()
	if err != nil {
		a.banners.Warn(words.Error(err))
	}
	return entries
}

// relistReplays follows a change to the shelf, or says why there was none.
func (a *app) relistReplays(failure error) {
	if failure != nil {
		a.banners.Warn(words.Error(failure))
	}
	for depth := range a.screens.Len() {
		if list, ok := a.screens.At(depth).(*replays.Screen); ok {
			list.Show(a.listReplays())
		}
	}
}

func (a *app) starReplay(e replay.Entry) {
	_, err := a.shelf.Star(e.ID, !e.Starred)
	a.relistReplays(err)
}

func (a *app) askToDeleteReplay(e replay.Entry) {
	loss := e.Name() + " is lost for good."
	if e.Err == nil {
		loss = replays.Title(e.MissionName, e.Setup) + ", of " + e.When.Local().Format("2 January at 15:04") + ", is lost for good."
	}
	if e.HoldsScore {
		loss += " Its high score stays."
	}
	remove := screen.Action{ID: "delete", Label: "Delete", Do: func() { a.relistReplays(a.shelf.Delete(e.ID)) }}
	a.ask(&screen.Dialog{
		ID: "delete-replay", Title: "DELETE THIS REPLAY?", Text: loss, Answers: []screen.Action{remove}, Dismiss: "Keep it", Cautious: true,
	})
}

func (a *app) saveReplay(e replay.Entry) {
	data, err := a.shelf.Bytes(e.ID)
	a.handReplay(e.MissionName, e.When, data, err)
}

func (a *app) handReplay(mission string, when time.Time, data []byte, err error) {
	a.hand(share.File{Name: share.Name(mission, when, replay.Extension)}, func() ([]byte, error) { return data, err })
}

func (a *app) watchSaved(e replay.Entry) {
	recording, err := a.shelf.Open(e.ID)
	if err != nil {
		a.ask(screen.Failed("cannot-play", "CANNOT PLAY", err))
		return
	}
	a.openViewer(recording, func() { a.saveReplay(e) })
}

// replayOfScore returns a function that gives the way to watch the high score set at a time, or nil.
func (a *app) replayOfScore() func(time.Time) (watch func()) {
	entries := a.listReplays()
	return func(when time.Time) func() {
		e, kept := replay.ForScore(entries, when)
		if !kept {
			return nil
		}
		return func() { a.watchSaved(e) }
	}
}

// watchBattle plays the battle whose results are up.
func (a *app) watchBattle() {
	m := a.game.match
	if m.Session.Recording() == nil || m.Session.Recording().Missing() > 0 {
		a.banners.Add("You joined late, and the start of this battle has yet to arrive.")
		return
	}
	r := m.Session.Recording().Clone()
	summary := replay.Summarise(r, m.Session.Confirmed(), m.Result().DecidedAt)
	a.openViewer(r, func() {
		data, err := replay.Encode(r, summary)
		a.handReplay(r.Setup.Mission.Name, summary.When, data, err)
	})
}

// dropReplay keeps a replay, and with open shows it. One that cannot be kept can still be watched.
func (a *app) dropReplay(name string, data []byte, open bool) error {
	if a.busy() && a.game != nil { // writing it could cost a frame
		a.heldReplays = append(a.heldReplays, dropped.File{Name: name, Kind: dropped.Replay, Data: data})
		a.banners.Add(name + " will be in Replays after this battle.")
		return nil
	}
	if !open {
		_, err := a.shelf.Import(name, data)
		if err == nil {
			a.banners.Add(name + " is in Replays.")
			a.relistReplays(nil)
		}
		return err
	}
	recording, err := replay.Decode(name, data)
	if err != nil {
		return err
	}
	_, err = a.shelf.Import(name, data)
	a.relistReplays(err)
	a.openViewer(recording, nil)
	return nil
}

// keepHeldReplays takes those that were dropped during a battle.
func (a *app) keepHeldReplays() {
	for _, f := range a.heldReplays {
		_, err := a.shelf.Import(f.Name, f.Data)
		a.relistReplays(err)
	}
	a.heldReplays = nil
}
