package script

import (
	"cmp"
	"fmt"
	"slices"

	"wingmates/world/internal/geom"
	"wingmates/world/internal/tomltree"
)

// Compile turns a mission file into tables. Its error has a line for each mistake: "file:line: cause".
func (l *Library) Compile(file string, source []byte) (*Mission, error) {
	return l.CompileGrades(file, source, 0, 1, 2, 3)
}

// CompileGrades is like Compile, but makes and checks only some of the Scripts.
func (l *Library) CompileGrades(file string, source []byte, grades ...int) (*Mission, error) {
	if len(source) > MaxBytes {
		return nil, fmt.Errorf("%s:1: a mission file may be at most %d KiB; shorten it or split it in two", file, MaxBytes>>10)
	}
	var report tomltree.Report
	root, m := tomltree.Parse(file, source, listKeys, &report), &Mission{}
	for _, grade := range grades {
		m.Scripts[grade] = l.compile(root, grade, &report, m.read)
	}
	if err := report.Err(); err != nil {
		return nil, err
	}
	m.Warnings = report.Warnings()
	return m, nil
}

func (m *Mission) read(t *table) {
	t.require("name")
	m.Name = t.text("name", maxNameLength)
	if n := t.find("name"); n != nil && m.Name == "" && !t.report.Blames(n) {
		t.report.Warn(n, "the name is empty, so the mission list will show a blank")
	}
	m.Blurb = t.text("blurb", maxLineLength)
	m.Landscape = t.library.Landscapes[t.choice("landscape", t.library.Landscapes)]
	m.Music = t.library.Music[t.choice("music", t.library.Music)]
	m.Landscapes = nil
	for _, i := range t.choices("landscapes", maxRounds, "landscape", t.library.Landscapes) {
		m.Landscapes = append(m.Landscapes, t.library.Landscapes[i])
	}
	m.Rush, m.MidBosses = nil, t.flag("mid-bosses", false)
	for _, i := range t.choices("rush", maxRounds, "mission", t.library.Missions) {
		if i < len(t.library.Missions) { // there may be none
			m.Rush = append(m.Rush, t.library.Missions[i])
		}
	}
	m.Refits = whole(0, MaxRefits).read(t, "refits", 0)
	m.readModes(t)
	m.readStory(t)
	t.defineAll(t)

	s := t.script
	s.Scroll = speed.read(t, "scroll", geom.Unit)
	s.Sky = t.option("sky", "sky", t.library.Skies)
	s.Threat = whole(0, 50).read(t, "threat", 0)
	t.each("objective", MaxGoals, func(t *table) { s.Goals = append(s.Goals, readGoal(t)) })
	t.each("place", maxPlaces, func(t *table) {
		t.require("name")
		name := tomltree.Fold(t.text("name", maxNameLength))
		s.Places = append(s.Places, Place{name, geom.Vec{X: distance.need(t, "x"), Y: distance.need(t, "y")}})
	})
	t.each("round", maxRounds, func(t *table) {
		t.require("wave")
		round := readRound(t)
		round.First = whole(1, 1000).read(t, "first", 1)
		t.each("lesson", 1, func(t *table) { round.Lesson = readGoal(t) })
		s.Rounds = append(s.Rounds, round)
	})
	legs := readRoute(t)
	switch {
	case len(legs) > 0 && len(s.Rounds) > 0:
		t.fail(t.find("route"), "a file has either rounds or a route, not both")
	case len(legs) > 0 && t.has("wave"):
		t.fail(t.find("wave"), "in a file with a route, every wave belongs to a leg: write [[route.wave]]")
	case len(legs) > 0:
		s.Rounds, s.Sky = legs, cmp.Or(s.Sky, legs[0].Cues[0].Sky)
	case len(s.Rounds) == 0:
		s.Rounds = []Round{readRound(t)}
	case t.has("wave"):
		t.fail(t.find("wave"), "in a file with rounds, every wave belongs to one: write [[round.wave]]")
	}
	if m.Postcard == "" && len(legs) > 0 {
		m.Postcard = legs[len(legs)/2].Stretch.Name
	}
	m.Postcard = cmp.Or(m.Postcard, m.Landscape)
	t.checkSignals()
}

func (m *Mission) readStory(t *table) {
	m.Postcard, m.BossMusic = "", "boss"
	pictures := slices.Concat(t.library.Landscapes, t.library.stretchNames)
	if i, set := t.named("postcard", "stretch", pictures); set {
		m.Postcard = pictures[i]
	}
	if i, set := t.named("boss-music", "music", t.library.Music); set {
		m.BossMusic = t.library.Music[i]
	}
	m.Briefing, m.Debriefing = readLines(t, "briefing"), readLines(t, "debriefing")
	t.each("map", 1, func(t *table) { m.Map = geom.Vec{X: distance.need(t, "x"), Y: distance.need(t, "y")} })
}

func (m *Mission) readModes(t *table) {
	m.Modes = nil
	for _, mode := range t.choices("modes", len(t.library.modeNames), "mode", t.library.modeNames) {
		if !slices.Contains(m.Modes, mode) {
			m.Modes = append(m.Modes, mode)
		}
	}
}
