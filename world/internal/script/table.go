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
// error with the compiler, so that callers read on as if all were well.
type table struct {
	*compiler
	what    string  // for messages: "enemy", "wave"
	layers  []*node // the table itself, then whatever it is like
	asked   []string
	missing string
}

// open begins to read n. Every open is paired with a close.
func (c *compiler) open(what string, n *node) *table {
	if !c.expect(n, tomltree.Table) {
		n = &node{File: n.File, Line: n.Line}
	}
	return &table{compiler: c, what: what, layers: []*node{n}}
}

// close refuses keys that nothing asked for. It reports those before a missing key, because the
// missing one is most often the unknown one misspelt.
func (t *table) close() {
	for _, layer := range t.layers {
		for _, n := range layer.Children {
			if !slices.Contains(t.asked, n.Key) {
				t.fail(n, "%q is not a key of this %s; %s", shorten(n.Key), t.what, tomltree.Suggest(n.Key, t.asked))
				return
			}
		}
	}
	if t.missing != "" {
		t.fail(t.layers[0], "this %s needs the key %q", t.what, t.missing)
	}
}

func (t *table) find(key string) *node {
	if !slices.Contains(t.asked, key) {
		t.asked = append(t.asked, key)
	}
	for _, layer := range t.layers {
		if n := layer.Child(key); n != nil {
			return n
		}
	}
	return nil
}

func (t *table) has(key string) bool { return t.find(key) != nil }

func (t *table) require(key string) {
	if !t.has(key) && t.missing == "" {
		t.missing = key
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
	if utf8.RuneCountInString(n.Text) > most {
		t.fail(n, "%q may have at most %d characters", key, most)
	}
	if strings.ContainsFunc(n.Text, func(r rune) bool { return !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) }) {
		t.fail(n, "%q must be one line, with no control characters", key)
	}
	return strings.TrimSpace(n.Text)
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
	if c.err == nil { // suggestions are slow, and only the first error is told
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
	case n == nil || t.err != nil:
		return nil
	case n.Kind != tomltree.List:
		return []*node{n}
	case len(n.Children) > most:
		t.fail(n.Children[most], "this %s may have at most %d of %q", t.what, most, key)
		return nil
	default:
		return n.Children
	}
}

// each reads every table of a list.
func (t *table) each(key string, most int, read func(*table)) {
	for _, n := range t.items(key, most) {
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
