package script

import (
	"strconv"
	"strings"
)

// MaxGoals is how many objectives a mission may have.
const MaxGoals = 3

// Measure is something that the world counts for the whole team. docs/mission-format.md explains each.
type Measure uint8

// The measures.
const (
	Kills Measure = iota
	CloseKills
	QuickKills
	KillShare
	Parts
	MidBosses
	BossSeconds
	Salvaged
	Grazes
	Cuts
	Hits
	Downs
	Multiplier
	TeamAttacks
	Specials
	Pickups
	TicksFlown
	TicksFocused
	Rescues
	Raised
	Flawless
	FriendHealth

	MeasureCount
)

var measureNames = [MeasureCount]string{
	Kills: "kills", CloseKills: "close-kills", QuickKills: "quick-kills", KillShare: "kill-share", Parts: "parts",
	MidBosses: "mid-bosses", BossSeconds: "boss-seconds", Salvaged: "salvage", Grazes: "grazes", Cuts: "cuts",
	Hits: "hits", Downs: "downs", Multiplier: "multiplier", TeamAttacks: "team-attacks", Specials: "specials",
	Pickups: "pickups", TicksFlown: "ticks-flown", TicksFocused: "ticks-focused", Rescues: "rescues",
	Raised: "signal", Flawless: "flawless", FriendHealth: "friend-health",
}

// String returns the measure's name in mission files.
func (m Measure) String() string { return measureNames[m] }

// Share reports whether the measure is a percentage, which can fall again.
func (m Measure) Share() bool { return m == KillShare || m == FriendHealth }

// Goal is a mission's objective, or a training round's lesson.
type Goal struct {
	Text    string // with its number filled in
	Measure Measure
	Enemy   Ref    // for Kills: only these count, if not 0
	Signal  Signal // for Raised
	Need    int32
	AtMost  bool
	Each    bool // the team's count is divided by its size
}

func readGoal(t *table) Goal {
	t.require("text")
	t.require("measure")
	g := Goal{
		Measure: Measure(t.choice("measure", measureNames[:])), Enemy: t.enemy("enemy"),
		AtMost: t.has("at-most"), Each: t.flag("each", false),
	}
	t.require("at-least", "at-most")
	if g.AtMost && t.has("at-least") {
		t.fail(t.find("at-most"), `write either "at-least" or "at-most", not both`)
	}
	g.Need = max(count.read(t, "at-least", 0), count.read(t, "at-most", 0))
	if g.Enemy != 0 && g.Measure != Kills {
		t.fail(t.find("enemy"), `"enemy" goes only with measure = "kills"`)
	}
	g.Signal = t.tested("signal")
	if g.Measure == Raised {
		t.require("signal")
	} else if g.Signal != 0 {
		t.fail(t.find("signal"), `"signal" goes only with measure = "signal"`)
	}
	g.Text = strings.ReplaceAll(t.text("text", maxLineLength), "{n}", strconv.Itoa(int(g.Need)))
	return g
}
