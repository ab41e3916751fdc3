package hints

import (
	"slices"

	"wingmates/game/internal/store"
	"wingmates/world"
)

// situation is the battle as the first seat's pilot meets it.
type situation struct {
	*world.World
	own  *world.Aircraft
	slot world.Slot
}

// tip teaches one thing, until the player has done it.
type tip struct {
	topic   string        // its name in the settings
	measure string        // that a training lesson on the same topic counts
	button  world.Buttons // none for the stick
	text    string
	due     func(situation) bool // nil for the basics, which a newcomer is told one after another
	done    func(situation) bool
}

// tips lists the most urgent first.
var tips = [...]tip{
	{
		topic: "last-chance", text: "No lives are left: reach the beacon in time, or the mission is lost.",
		due: func(s situation) bool { return s.wingmateDown() && s.Lives == 0 }, done: situation.winching,
	},
	{
		topic: "rescue", measure: "rescues", text: "Fly to your wingmate's beacon and stay there, or it costs a life.",
		due: func(s situation) bool { return s.wingmateDown() && s.Lives > 0 }, done: situation.winching,
	},
	{
		topic: "answer", button: world.Rally, text: "Answer the call: the team attack grows with everyone who joins.",
		due: situation.called, done: func(s situation) bool { return s.attacking() && s.TeamAttack().Caller != s.slot },
	},
	{
		topic: "team-attack", measure: "team-attacks", button: world.Rally, text: "The gauge is full. Call the team attack when the fire is thick.",
		due: func(s situation) bool { return s.TeamAttack().Ready }, done: situation.attacking,
	},
	{
		topic: "salvage", measure: "salvage", text: "Fly through the gold salvage: it fills the team's gauge.",
		due: func(s situation) bool { return len(s.Salvage) > 0 }, done: func(s situation) bool { return s.own.Stats.Salvage > 0 },
	},
	{
		topic: "fly", measure: "ticks-flown", text: "Fly. Only the very centre of your aircraft can be hit.",
		done: func(s situation) bool { return s.own.Input.Stick != 0 },
	},
	basic("fire", "kills", world.Fire, "Hold to fire."),
	basic("special", "specials", world.Special, "Launch your special weapon. Fighting earns it back."),
	basic("sweep", "cuts", world.Sweep, "Sweep: cut the bullets just ahead of you."),
	basic("focus", "ticks-focused", world.Focus, "Hold to focus: fly slowly, and see your hitbox."),
}

func basic(topic, measure string, button world.Buttons, text string) tip {
	pressed := func(s situation) bool { return s.own.Input.Buttons&button != 0 }
	return tip{topic: topic, measure: measure, button: button, text: text, done: pressed}
}

func (s situation) winching() bool  { return s.own.Winching }
func (s situation) attacking() bool { return s.TeamAttack().Joined&(1<<s.slot) != 0 }
func (s situation) called() bool    { return s.TeamAttack().AnswerLeft > 0 && !s.attacking() }

// wingmateDown leaves out a pilot with assist, who comes back at no cost.
func (s situation) wingmateDown() bool {
	for i := range s.Aircraft {
		if a := &s.Aircraft[i]; a.ID != 0 && a.State == world.Downed && !a.Parked && !a.Assist {
			return true
		}
	}
	return false
}

// Learn notes that the player has done a lesson of the training, so that no tip repeats it.
func Learn(settings *store.Settings, lesson world.Lesson) {
	for i := range tips {
		if tips[i].measure == lesson.Measure {
			tips[i].learn(settings)
		}
	}
}

func (t *tip) learnt(settings *store.Settings) bool { return slices.Contains(settings.Learnt, t.topic) }

func (t *tip) learn(settings *store.Settings) {
	if !t.learnt(settings) {
		settings.Learnt = append(settings.Learnt, t.topic)
	}
}

// knowsControl reports whether the player has learnt what a button, or with none the stick, is for.
func knowsControl(settings *store.Settings, button world.Buttons) bool {
	return slices.ContainsFunc(tips[:], func(t tip) bool {
		return t.button == button && (button != 0 || t.due == nil) && t.learnt(settings)
	})
}
