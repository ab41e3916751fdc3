package modes

import "wingmates/world"

var (
	kills   = Column{"KILLS", func(s world.Stats) int64 { return int64(s.Kills) }}
	downed  = Column{"DOWNED", func(s world.Stats) int64 { return int64(s.Deaths) }}
	revives = Column{"RESCUES", func(s world.Stats) int64 { return int64(s.Revives) }}
	grazes  = Column{"GRAZES", func(s world.Stats) int64 { return int64(s.Grazes) }}
	goals   = Column{"GOALS", func(s world.Stats) int64 { return int64(s.Captures) }}
)

const (
	arenaHint  = "You fire the way you fly. Hold Focus to keep your aim."
	arenaMusic = "versus"
)

var table = [...]Info{
	world.Coop: {
		Name:       "Campaign",
		Blurb:      "Twelve missions in two acts, alone or together.",
		Campaign:   true,
		Tallied:    true,
		HighScores: true,
		Defeat:     "DEFEAT",
		Columns:    []Column{kills, downed, revives, grazes},
		round:      "Fight!",
	},
	world.Endless: {
		Name:       "Endless",
		Blurb:      "Waves that keep rising. See how long you last.",
		Waves:      true,
		HighScores: true,
		Defeat:     "THE LAST FLIGHT",
		Columns:    []Column{kills, downed, revives, grazes},
		round:      "Wave #",
	},
	world.BossRush: {
		Name:       "Boss rush",
		Blurb:      "Boss after boss. Between them you are repaired, and pick up refits.",
		Tallied:    true,
		HighScores: true,
		Defeat:     "DEFEAT",
		Columns:    []Column{kills, downed, revives, grazes},
		round:      "Fight!",
	},
	world.Training: {
		Name:     "Training",
		Blurb:    "One thing at a time, and nothing can hurt you.",
		Lessons:  true,
		Unlisted: true,
		Victory:  "TRAINING COMPLETE",
		Defeat:   "DEFEAT",
		Columns:  []Column{kills, grazes},
		round:    "Fight!",
	},
	world.Deathmatch: {
		Name:    "Deathmatch",
		Blurb:   "Everyone for themselves. First to the kill limit wins.",
		Defeat:  "DEFEAT",
		Hint:    arenaHint,
		Music:   arenaMusic,
		Columns: []Column{kills, downed},
		round:   "Fight!",
	},
	world.TeamDeathmatch: {
		Name:    "Team deathmatch",
		Blurb:   "Red against Blue. The first team to the kill limit wins.",
		Defeat:  "DEFEAT",
		Hint:    arenaHint,
		Music:   arenaMusic,
		Columns: []Column{kills, downed},
		round:   "Fight!",
	},
	world.CaptureTheFlag: {
		Name:    "Capture the flag",
		Blurb:   "Bring their flag to your base while your own is home.",
		Defeat:  "DEFEAT",
		Hint:    arenaHint,
		Music:   arenaMusic,
		Columns: []Column{kills, downed, goals},
		round:   "Fight!",
		news: map[world.EventKind]news{
			world.ObjectiveTaken:    {"took the flag", "A flag was taken"},
			world.ObjectiveDropped:  {"dropped the flag", "A flag was dropped"},
			world.ObjectiveReturned: {"returned the flag", "A flag went home"},
			world.ObjectiveScored:   {"captured the flag!", "A flag was captured!"},
		},
	},
	world.Demolition: {
		Name:    "Demolition",
		Blurb:   "Arm the charge at their airship, or disarm it at yours.",
		Defeat:  "DEFEAT",
		Hint:    arenaHint,
		Music:   arenaMusic,
		Columns: []Column{kills, downed, goals},
		round:   "Round #: go!",
		news: map[world.EventKind]news{
			world.ObjectiveTaken:    {"took the charge", "The charge was taken"},
			world.ObjectiveDropped:  {"dropped the charge", "The charge was dropped"},
			world.ObjectiveReturned: {"returned the charge", "The charge went home"},
			world.ObjectiveScored:   {"won the round!", "The round is over"},
			world.ChargeArmed:       {"armed the charge!", "The charge is armed!"},
			world.ChargeDisarmed:    {"disarmed the charge!", "The charge is disarmed!"},
		},
	},
}
