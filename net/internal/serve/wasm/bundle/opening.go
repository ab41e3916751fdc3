package main

import (
	"io/fs"
	"maps"
	"slices"

	"wingmates/world"
)

// openingTicks is the start of a mission. What it shows must come before the flight, and the rest can come during it.
const openingTicks = 3 * world.TicksPerSecond

// pageBytes returns the size of both pages without Go's own script, their icon, and the listing of the sprites.
func pageBytes(assets fs.FS) int {
	size := bytesOf(assets, "web/*.html", "web/*.css", "web/[^w]*.js", "sprites/icon.png")
	for _, name := range matching(assets, "sprites/*.png", "sprites/*/*.png") {
		size += len(name) - len("sprites")
	}
	return size
}

// largestOpening returns the mission whose first ground and first sprites take the most bytes.
func largestOpening(assets fs.FS) (id string, size int, err error) {
	ruleFiles, err := fs.Sub(assets, "rules")
	if err != nil {
		return "", 0, err
	}
	rules, err := world.LoadRules(ruleFiles)
	if err != nil {
		return "", 0, err
	}
	for _, mission := range rules.Missions() {
		if opening := bytesOf(assets, openingFiles(mission)...); opening > size {
			id, size = mission.ID, opening
		}
	}
	return id, size, nil
}

// openingFiles returns patterns for the pictures that a mission opens with.
func openingFiles(mission *world.Mission) []string {
	w := world.New(world.Setup{Mission: mission, Mode: mission.Modes[0]})
	w.Step(&world.Frame{Changes: []world.Change{{Aircraft: 1}}})
	ground := w.Landscape()
	if route, flown := w.Route(); flown {
		ground = route.Stretch
	}
	patterns := map[string]bool{"landscapes/" + ground + ".jpg": true}
	for range openingTicks {
		w.Step(&world.Frame{})
		for i := range w.Enemies {
			for _, ending := range [...]string{"[.@]*", "-gun[.@]*", "-f[0-9]*"} {
				patterns["sprites/"+mission.Sprite(w.Enemies[i].Sprite)+ending] = true
			}
		}
	}
	return slices.Collect(maps.Keys(patterns))
}

func matching(files fs.FS, patterns ...string) (names []string) {
	for _, pattern := range patterns {
		found, _ := fs.Glob(files, pattern) // only a malformed pattern fails
		names = append(names, found...)
	}
	return names
}

func bytesOf(files fs.FS, patterns ...string) (size int) {
	for _, name := range matching(files, patterns...) {
		if info, err := fs.Stat(files, name); err == nil {
			size += int(info.Size())
		}
	}
	return size
}
