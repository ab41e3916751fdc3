package script

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wingmates/world/internal/tomltree"
)

type node = tomltree.Node

// A table reads the keys of one TOML table. A failed read gives the fallback and leaves its
// mistake in the report, so that callers read on as if all were well.
type table struct {
	*compiler
	what    string     // for messages: "enemy", "wave"
	layers  []*node    // the table itself, then whatever it is like
	asked   []string   // some more than once
	missing [][]string // for each need that is not met, the keys that would meet it

	incomplete bool  // a mistake that is already reported may have cost it keys
	outer      *node // the compiler's ownLast before the table was opened
}

// usualKeys is about how many keys are asked of a table.
const usualKeys = 64

// open begins to read n. Every open is paired with a close.
func (c *compiler) open(what string, n *node) *table {
	t := &table{compiler: c, what: what, layers: []*node{n}, asked: make([]string, 0, usualKeys), outer: c.ownLast}
	c.ownLast = c.blame(n)
	if !c.expect(n, tomltree.Table) {
		t.layers[0] = &node{File: c.ownLast.File, Line: c.ownLast.Line, Incomplete: true}
	}
	return t
}

// close refuses the keys that nothing asked for, and asks for those that are missing.
func (t *table) close() {
	for _, layer := range t.layers {
		t.incomplete = t.incomplete || layer.Incomplete
		for _, n := range layer.Children {
			if !slices.Contains(t.asked, n.Key) && !t.stopped() {
				t.refuseKey(n)
			}
		}
	}
	for _, keys := range t.missing {
		if !t.incomplete {
			t.fail(t.lineOf(t.layers[0]), "this %s needs the key %q", t.what, keys[0])
		}
	}
	t.ownLast = t.outer
}

// refuseKey takes an unknown key that resembles a missing one for that one misspelt: one mistake, not two.
func (t *table) refuseKey(n *node) {
	var known []string
	for _, key := range t.asked {
		if !slices.Contains(known, key) {
			known = append(known, key)
		}
	}
	t.fail(n, "%q is not a key of this %s; %s", shorten(n.Key), t.what, tomltree.Suggest(n.Key, known))
	meant := tomltree.Nearest(n.Key, known)
	t.missing = slices.DeleteFunc(t.missing, func(keys []string) bool { return slices.Contains(keys, meant) })
}

// lineOf returns a fresh node on the line of n, for a mistake that must be told even if n has another.
func (c *compiler) lineOf(n *node) *node {
	n = c.blame(n)
	return &node{File: n.File, Line: n.Line}
}

func (t *table) find(key string) *node {
	t.asked = append(t.asked, key)
	for _, layer := range t.layers {
		if n := layer.Child(key); n != nil {
			return n
		}
	}
	return nil
}

func (t *table) has(key string) bool { return t.find(key) != nil }

// require asks for one of the keys, and names the first if there is none.
func (t *table) require(keys ...string) {
	if !slices.ContainsFunc(keys, t.has) {
		t.missing = append(t.missing, keys)
	}
}

func (t *table) flag(key string, fallback bool) bool {
	if n := t.find(key); n != nil && t.expect(n, tomltree.Bool) {
		return n.Value == 1
	}
	return fallback
}

// text reads words for players to see, which may have come from a stranger's server.
func (t *table) text(key string, most int) string {
	n := t.find(key)
	if n == nil || !t.expect(n, tomltree.Text) {
		return ""
	}
	text := strings.TrimSpace(n.Text) // text in triple quotes ends with a line break
	unseen := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) })
	switch {
	case utf8.RuneCountInString(text) > most:
		t.fail(n, "%q may have at most %d characters", key, most)
	case strings.Contains(text, "\n"):
		t.fail(n, `%q must be one line; in triple quotes, a \ at the end of a line joins it to the next`, key)
	case unseen >= 0:
		t.fail(n, "%q must be one line, with no control characters; remove the invisible %U", key, []rune(text[unseen:])[0])
	}
	return text
}

// choice reads one of names and returns its index, or 0 if the key is not set.
func (t *table) choice(key string, names []string) int {
	if n := t.find(key); n != nil {
		return t.choose(n, key, names)
	}
	return 0
}

// choose returns the index of the name that n holds. Kind picks its aliases.
func (c *compiler) choose(n *node, kind string, names []string) int {
	if !c.expect(n, tomltree.Text) {
		return 0
	}
	name := c.library.current(kind, tomltree.Fold(n.Text))
	i := slices.Index(names, name)
	if i < 0 {
		c.unknown(n, kind, names)
	}
	return max(i, 0)
}

func (c *compiler) unknown(n *node, kind string, names []string) {
	// Suggestions are slow, and each grade comes across the same name.
	if !c.stopped() && !c.report.Blames(n) && !c.report.Skipped(tomltree.Fold(n.Text)) {
		c.fail(n, "there is no %s %q; %s", kind, shorten(n.Text), tomltree.Suggest(tomltree.Fold(n.Text), names))
	}
}

func (t *table) sprite(key string) Sprite {
	if n := t.find(key); n != nil {
		return Sprite(t.choose(n, "sprite", t.library.Sprites))
	}
	return 0
}

// items returns the values of a list. A lone value counts as a list of one.
func (t *table) items(key string, most int) []*node {
	switch n := t.find(key); {
	case n == nil || t.stopped():
		return nil
	case n.Kind != tomltree.List:
		return []*node{n}
	case len(n.Children) > most:
		t.fail(t.lineOf(n.Children[most]), "this %s may have at most %d of %q", t.what, most, key)
		return n.Children[:most]
	default:
		return n.Children
	}
}

// each reads every table of a list.
func (t *table) each(key string, most int, read func(*table)) {
	for _, n := range t.items(key, most) {
		if t.stopped() {
			return
		}
		item := t.open(key, n)
		read(item)
		item.close()
	}
}

func shorten(text string) string {
	if characters := []rune(text); len(characters) > maxNameLength {
		return string(characters[:maxNameLength]) + "…"
	}
	return text
}
