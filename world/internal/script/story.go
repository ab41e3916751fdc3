package script

import "wingmates/world/internal/geom"

// Speaker is one of the cast.
type Speaker struct{ ID, Name string }

// Line is something said.
type Line struct {
	Who uint8 // an index into Library.Cast plus one, or 0 for a caption
	Say string
}

// Air is a change to the ground's speed, the sky, the music or the wind. The zero Air changes nothing.
type Air struct {
	Scroll, Wind   geom.Fixed
	Scrolls, Blows bool
	Sky, Music     uint8 // indices into the Library's lists plus one
}

var gust = quantity[geom.Fixed]{-3 * one, 3 * one, perUnit, 1, " units a tick"}

func readLine(t *table) Line {
	t.requireWith("say", "who")
	return Line{Who: t.option("who", "speaker", t.library.castIDs), Say: t.text("say", maxLineLength)}
}

func readLines(owner *table, key string) (lines []Line) {
	owner.each(key, maxBriefing, func(t *table) {
		t.require("say")
		lines = append(lines, readLine(t))
	})
	return lines
}

func readAir(t *table) Air {
	return Air{
		Scroll: speed.read(t, "scroll", 0), Scrolls: t.has("scroll"),
		Wind: gust.read(t, "wind", 0), Blows: t.has("wind"),
		Sky: t.option("sky", "sky", t.library.Skies), Music: t.option("music", "music", t.library.Music),
	}
}

func (a Air) scrollOr(was geom.Fixed) geom.Fixed {
	if a.Scrolls {
		return a.Scroll
	}
	return was
}

// option reads one of names and returns its index plus one, or 0 if the key is not set.
func (t *table) option(key, kind string, names []string) uint8 {
	if i, set := t.named(key, kind, names); set {
		return uint8(min(i+1, len(names)))
	}
	return 0
}

// cause reads the sentence that tells why a mission was lost, and returns its place in Script.Causes.
func (t *table) cause(key string) Ref {
	sentence := t.text(key, maxLineLength)
	if !t.has(key) {
		return 0
	}
	t.script.Causes = append(t.script.Causes, sentence)
	return Ref(min(len(t.script.Causes)-1, maxCues))
}
