package script

import (
	"maps"
	"slices"
	"strconv"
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

	// Only for a survey.
	form   *Form
	probed []string // the keys of which it was asked whether they are set
}

// open begins to read n. Every open is paired with a close.
func (c *compiler) open(what string, n *node) *table {
	t := &table{compiler: c, what: what, layers: []*node{n}, outer: c.ownLast}
	if last := len(c.spareLists) - 1; last >= 0 {
		t.asked, c.spareLists = c.spareLists[last], c.spareLists[:last]
	}
	c.ownLast = c.blame(n)
	if c.survey != nil {
		t.form = &Form{Keys: map[string]*Key{}, Implied: map[string]string{}}
	}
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
	if t.form != nil {
		t.finishForm()
	}
	t.spareLists, t.asked = append(t.spareLists, t.asked[:0]), nil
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

func (t *table) has(key string) bool {
	if t.form != nil {
		t.probed = append(t.probed, key)
	}
	return t.find(key) != nil
}

// require asks for one of the keys, and names the first if there is none.
func (t *table) require(keys ...string) {
	t.requireUnless(slices.ContainsFunc(keys, t.has), keys...)
}

// requireUnless asks for the first of the keys, unless the table is excused, as only the others can make it.
func (t *table) requireUnless(excused bool, keys ...string) {
	if t.form != nil {
		t.form.Required = append(t.form.Required, slices.Clone(keys))
	}
	if !excused && !t.has(keys[0]) {
		t.missing = append(t.missing, keys)
	}
}

// requireWith asks for a key if one of the others is set.
func (t *table) requireWith(key string, others ...string) {
	if t.form != nil {
		for _, other := range others {
			t.form.Implied[other] = key
		}
	}
	if slices.ContainsFunc(others, t.has) && !t.has(key) {
		t.missing = append(t.missing, []string{key})
	}
}

func (t *table) flag(key string, fallback bool) bool {
	t.describe(key, func(k *Key) { k.Takes, k.Default = Flag, strconv.FormatBool(fallback) })
	if n := t.find(key); n != nil && t.expect(n, tomltree.Bool) {
		return n.Value == 1
	}
	return fallback
}

// text reads words for players to see, which may have come from a stranger's server.
func (t *table) text(key string, most int) string {
	t.describe(key, func(k *Key) { k.Takes, k.Length = Text, most })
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
	t.describe(key, func(k *Key) { k.Default = strconv.Quote(names[0]) })
	i, _ := t.named(key, key, names)
	return i
}

// named reads one of names, which stand for things of a kind, and returns its index and whether the key is set.
func (t *table) named(key, kind string, names []string) (int, bool) {
	if n := t.findChoice(key, kind, names); n != nil {
		return t.choose(n, kind, names), true
	}
	return 0, false
}

// choices reads a list of names, and returns their indices.
func (t *table) choices(key string, most int, kind string, names []string) (indices []int) {
	t.findChoice(key, kind, names)
	for _, n := range t.items(key, most) {
		indices = append(indices, t.choose(n, kind, names))
	}
	return indices
}

// findChoice is find for a key that must hold one of names.
func (t *table) findChoice(key, kind string, names []string) *node {
	t.describe(key, func(k *Key) {
		k.Takes, k.Kind = Choice, kind
		k.Names = slices.Concat(names, slices.Sorted(maps.Keys(t.library.aliases[kind])))
	})
	return t.find(key)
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
	i, _ := t.named(key, "sprite", t.library.Sprites)
	return Sprite(i)
}

// items returns the values of a list. A lone value counts as a list of one.
func (t *table) items(key string, most int) []*node {
	t.describe(key, func(k *Key) { k.Items = most })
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
	t.describe(key, func(k *Key) { k.Takes, k.Kind = Table, key })
	for _, n := range t.items(key, most) {
		if t.stopped() {
			return
		}
		item := t.open(key, n)
		read(item)
		item.close()
	}
}

// within reads a table that cannot be a list, if the key is set.
func (t *table) within(key string, read func(*table)) {
	t.describe(key, func(k *Key) { k.Takes, k.Kind = Table, key })
	if n := t.find(key); n != nil {
		inner := t.open(key, n)
		read(inner)
		inner.close()
	}
}

func shorten(text string) string {
	if characters := []rune(text); len(characters) > maxNameLength {
		return string(characters[:maxNameLength]) + "…"
	}
	return text
}
