package scene

import (
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/play"
	"wingmates/net"
	"wingmates/world"
)

// This file has the way into the training flight, and on from it.

// trainingFlight is a match that begins with the training, and goes on to a sortie.
type trainingFlight struct {
	next        play.Sortie
	hasWingmate bool // to be rescued
}

func (a *app) newcomer() bool {
	for _, mission := range a.catalog.Campaign() {
		if _, won := a.store.Won(mission.ID); won {
			return false
		}
	}
	return true
}

// launch flies a sortie. The first time, it offers a newcomer the training before it.
func (a *app) launch(s play.Sortie) {
	fly := func() {
		a.playSolo(net.ServerConfig{Setup: s.Setup}, s.Bots)
		a.game.match.Seats.Board(s.People)
		a.game.briefs = true
	}
	if a.store.Settings.TrainingOffered || !a.newcomer() || s.Setup.Mission.Source != nil {
		fly()
		return
	}
	skip := func() {
		a.store.Settings.TrainingOffered = true
		fly()
	}
	a.ask(&screen.Dialog{
		ID: "training", Title: "FIRST FLIGHT?", Dismiss: "Back",
		Text: "The training flight shows you one thing at a time, and nothing in it can hurt you. " +
			"It takes a minute or two, and leads straight into " + s.Setup.Mission.Name + ". You can also find it under Trainer, on the title screen.",
		Answers: []screen.Action{
			{ID: "train", Label: "Fly the training", Do: func() { a.flyTraining(s) }},
			{ID: "skip-training", Label: "Skip", Do: skip},
		},
	})
}

// trainAgain answers the trainer's button.
func (a *app) trainAgain() {
	a.flyTraining(play.Sortie{Setup: world.Setup{Mission: a.catalog.Campaign()[0], Mode: world.Coop, Difficulty: a.store.Settings.Difficulty}})
}

func (a *app) flyTraining(next play.Sortie) {
	a.store.Settings.TrainingOffered = true
	a.playSolo(net.ServerConfig{Setup: world.Setup{Mode: world.Training, Difficulty: world.Normal}}, 0)
	a.game.match.Seats.Board(next.People)
	a.game.training, a.game.briefs = &trainingFlight{next: next}, true
}

// coach sends a bot up for the lesson that needs a wingmate to rescue.
func (a *app) coach() {
	m, t := a.game.match, a.game.training
	if t == nil || m.Session.World() == nil {
		return
	}
	lesson, ok := m.Session.World().Lesson()
	switch wanted := ok && lesson.Measure == "rescues"; {
	case wanted && !t.hasWingmate:
		t.hasWingmate = true
		m.Seats.AddBot()
	case ok && !wanted && t.hasWingmate: // after a restart
		t.hasWingmate = false
		m.Seats.DismissBots()
	}
}

// endTraining goes on to the sortie in the same match, so that whoever has joined comes along.
func (a *app) endTraining() {
	m, next := a.game.match, a.game.training.next
	a.game.training = nil
	m.Seats.DismissBots()
	for range next.Bots {
		m.Seats.AddBot()
	}
	m.Relaunch(next.Setup)
}
