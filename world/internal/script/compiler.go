package script

import (
	"slices"

	"wingmates/world/internal/tomltree"
)

// A compiler turns one file into the Script of one grade. It keeps the first error.
type compiler struct {
	library *Library
	own     *node // the file being compiled
	grade   int
	script  *Script
	refs    map[*node]Ref // 0 while a definition is being compiled
	depth   int
	cues    int
	err     error
}

// The kinds of definition, which are also their tables' names in a file.
const (
	patternKind = "pattern"
	pathKind    = "path"
	enemyKind   = "enemy"
	bossKind    = "boss"
)

var definitionKinds = []string{patternKind, pathKind, enemyKind, bossKind}

// A difficultyScale is what a difficulty does to every enemy, in percent, on top of graded numbers.
type difficultyScale struct{ bulletSpeed, reload, health int32 }

var difficultyScales = [Grades]difficultyScale{{80, 135, 75}, {100, 100, 100}, {112, 84, 105}, {126, 68, 115}}

func (l *Library) newCompiler(file *node, grade int) *compiler {
	return &compiler{library: l, own: file, grade: grade, refs: map[*node]Ref{}, script: &Script{
		Patterns: []Pattern{{}},
		Paths:    []Path{{}},
		Enemies:  []Enemy{{}},
		Bosses:   []Boss{{Phases: []Phase{{}}}},
	}}
}

func (c *compiler) fail(at *node, format string, arguments ...any) {
	if c.err == nil {
		c.err = at.Errorf(format, arguments...)
	}
}

func (c *compiler) expect(n *node, kind tomltree.Kind) bool {
	if n.Kind != kind {
		c.fail(n, "%q must be %s, not %s", shorten(n.Key), kind, n.Kind)
	}
	return n.Kind == kind
}

// definition finds what a name stands for. A file's own definitions hide the built-in ones, with
// two exceptions: built-in definitions see only each other, and one that is "like" its own name
// extends the built-in one.
func (c *compiler) definition(kind string, name, self *node) *node {
	folded := tomltree.Fold(name.Text)
	var known []string
	if own := c.own.Child(kind); own != nil && !c.library.isBuiltIn(name) {
		if found := own.Child(folded); found != nil && found != self {
			return found
		}
		for _, n := range own.Children {
			if n != self {
				known = append(known, n.Key)
			}
		}
	}
	found := c.library.definitions[kind][c.library.current(kind, folded)]
	if found == nil {
		c.unknown(name, kind, append(known, c.library.Names(kind)...))
	}
	return found
}

// inherit lets the table fall back on the definition that its key "like" names.
func (t *table) inherit(kind string) {
	t.find("like")
	for layer := t.layers[0]; layer.Child("like") != nil; t.layers = append(t.layers, layer) {
		like := layer.Child("like")
		if !t.expect(like, tomltree.Text) {
			return
		}
		layer = t.definition(kind, like, layer)
		if layer == nil || !t.expect(layer, tomltree.Table) {
			return
		}
		if slices.Contains(t.layers, layer) || len(t.layers) > maxInheritance {
			t.fail(like, `"like" goes round in a circle, or more than %d deep`, maxInheritance)
			return
		}
	}
}

// define compiles the definition that n names or spells out, once, and returns its place in list.
func define[T Pattern | Path | Enemy | Boss](c *compiler, kind string, n *node, list *[]T, read func(*table) T) Ref {
	body := n
	if n != nil && n.Kind == tomltree.Text {
		body = c.definition(kind, n, nil)
	}
	if body == nil || c.err != nil {
		return 0
	}
	if ref, begun := c.refs[body]; begun {
		if ref == 0 {
			c.fail(n, "the %s %q would spawn itself for ever; end the chain with another %[1]s", kind, shorten(body.Key))
		}
		return ref
	}
	if c.depth >= tomltree.MaxDepth {
		c.fail(n, "patterns and enemies may spawn each other at most %d deep", tomltree.MaxDepth)
		return 0
	}
	c.refs[body] = 0
	c.depth++
	t := c.open(kind, body)
	t.inherit(kind)
	value := read(t)
	t.close()
	c.depth--
	c.refs[body] = add(t, list, value)
	return c.refs[body]
}

func add[T Pattern | Path | Enemy | Boss](t *table, list *[]T, value T) Ref {
	if len(*list) > maxDefinitions {
		t.fail(t.layers[0], "a mission may use at most %d each of patterns, paths, enemies and bosses", maxDefinitions)
		return 0
	}
	*list = append(*list, value)
	return Ref(len(*list) - 1)
}

func (c *compiler) pattern(n *node) Ref {
	return define(c, patternKind, n, &c.script.Patterns, readPattern)
}
func (c *compiler) path(n *node) Ref  { return define(c, pathKind, n, &c.script.Paths, readPath) }
func (c *compiler) enemy(n *node) Ref { return define(c, enemyKind, n, &c.script.Enemies, readEnemy) }
func (c *compiler) boss(n *node) Ref  { return define(c, bossKind, n, &c.script.Bosses, readBoss) }

// defineAll compiles every named definition of a file, so that unused ones are checked too.
func (c *compiler) defineAll(file *table) {
	for i, compile := range []func(*node) Ref{c.pattern, c.path, c.enemy, c.boss} {
		group := file.find(definitionKinds[i])
		if group == nil || !c.expect(group, tomltree.Table) {
			continue
		}
		for _, n := range group.Children {
			if n.Kind != tomltree.Table {
				c.fail(n, "each %s needs a name in its header, such as [%[1]s.my-%[1]s]", group.Key)
			}
			compile(n)
		}
	}
}
