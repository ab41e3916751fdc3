package script

import (
	"slices"

	"wingmates/world/internal/tomltree"
)

// A compiler turns one file into the Script of one grade. It reads on after a mistake, to find the others.
type compiler struct {
	library *Library
	report  *tomltree.Report
	own     *node // the file being compiled
	ownLast *node // the innermost of its nodes that is being read
	grade   int
	script  *Script
	defined map[*node]*definition
	chain   int // the longest spawn chain among what the current definition has used so far
	format  int32
	signals []signalUse
	cues    int
	halted  bool   // by a limit on size, beyond which reading on could take very long
	survey  Survey // nil, unless one is being made

	spareLists [][]string // that closed tables have left, for the keys asked of the next
}

// A definition is what is known of a pattern, path, enemy or boss.
type definition struct {
	ref   Ref
	done  bool
	chain int // how many patterns and enemies can spawn one another in a row, from this one on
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

func (l *Library) newCompiler(file *node, grade int, report *tomltree.Report) *compiler {
	return &compiler{library: l, report: report, own: file, ownLast: file, grade: grade, defined: map[*node]*definition{}, script: &Script{
		Patterns: []Pattern{{}},
		Paths:    []Path{{}},
		Enemies:  []Enemy{{}},
		Bosses:   []Boss{{Phases: []Phase{{}}}},
		Parts:    []Part{{}},
		Causes:   []string{""},
	}}
}

// blame returns the node that a message should point at. An author cannot mend a built-in
// definition, only the place that uses it.
func (c *compiler) blame(n *node) *node {
	if c.library.isBuiltIn(n) {
		return c.ownLast
	}
	return n
}

func (c *compiler) fail(at *node, format string, arguments ...any) {
	if !c.halted {
		c.report.Fail(c.blame(at), format, arguments...)
	}
}

// halt fails, and ends the reading.
func (c *compiler) halt(at *node, format string, arguments ...any) {
	c.fail(at, format, arguments...)
	c.halted = true
}

func (c *compiler) stopped() bool { return c.halted || c.report.Full() }

func (c *compiler) expect(n *node, kind tomltree.Kind) bool {
	if n.Kind != kind {
		c.fail(n, "%q must be %s, not %s", shorten(n.Key), kind, n.Kind)
	}
	return n.Kind == kind
}

// lookUp finds what a name stands for. A file's own definitions hide the built-in ones, with
// two exceptions: built-in definitions see only each other, and one that is "like" its own name
// extends the built-in one.
func (c *compiler) lookUp(kind string, name, self *node) *node {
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
	if found == nil || c.library.inner[found] && !c.library.isBuiltIn(name) {
		c.unknown(name, kind, append(known, c.library.Names(kind)...))
		return nil
	}
	return found
}

// findName is find for a key that may name a definition.
func (t *table) findName(key, kind string, takes Takes) *node {
	t.describe(key, func(k *Key) { k.Takes, k.Kind, k.Names = takes, kind, t.library.Names(kind) })
	return t.find(key)
}

// inherit lets the table fall back on the definition that its key "like" names.
func (t *table) inherit(kind string) {
	t.findName("like", kind, Name)
	for layer := t.layers[0]; layer.Child("like") != nil; t.layers = append(t.layers, layer) {
		like := layer.Child("like")
		if !t.expect(like, tomltree.Text) {
			t.incomplete = true
			return
		}
		layer = t.lookUp(kind, like, layer)
		if layer == nil || !t.expect(layer, tomltree.Table) {
			t.incomplete = true
			return
		}
		if slices.Contains(t.layers, layer) || len(t.layers) > maxInheritance {
			t.fail(like, `"like" goes round in a circle, or more than %d deep`, maxInheritance)
			t.incomplete = true
			return
		}
	}
}

// define compiles the definition that n names or spells out, once, and returns its place in list.
func define[T Pattern | Path | Enemy | Boss](c *compiler, kind string, n *node, list *[]T, read func(*table) T) Ref {
	body := n
	if n != nil && n.Kind == tomltree.Text {
		body = c.lookUp(kind, n, nil)
	}
	if body == nil || c.stopped() {
		return 0
	}
	d := c.defined[body]
	switch {
	case d == nil:
		d = &definition{}
		c.defined[body] = d
		outerChain, outerLast := c.chain, c.ownLast
		c.chain, c.ownLast = 0, c.blame(n)
		t := c.open(kind, body)
		t.inherit(kind)
		value := read(t)
		t.close()
		*d = definition{ref: add(t, list, value), done: true, chain: c.lengthenChain(kind, body)}
		c.chain, c.ownLast = outerChain, outerLast
	case !d.done:
		c.fail(n, "the %s %q would spawn itself for ever; end the chain with another %[1]s", kind, shorten(body.Key))
	}
	c.chain = max(c.chain, d.chain)
	return d.ref
}

// lengthenChain returns the length of the spawn chain that begins at a definition that was just read.
// One that is too long gets only a warning, because such files have been accepted before.
func (c *compiler) lengthenChain(kind string, body *node) int {
	if kind != patternKind && kind != enemyKind {
		return 0
	}
	if c.chain == longSpawnChain {
		c.report.Warn(c.blame(body), "from the %s %q on, patterns and enemies spawn each other more than %d deep; shorten the chain, or older versions may refuse the file", kind, shorten(body.Key), longSpawnChain)
	}
	return c.chain + 1
}

func add[T Pattern | Path | Enemy | Boss](t *table, list *[]T, value T) Ref {
	if len(*list) > maxDefinitions {
		t.halt(t.layers[0], "a mission may use at most %d each of patterns, paths, enemies and bosses", maxDefinitions)
		return 0
	}
	*list = append(*list, value)
	return Ref(len(*list) - 1)
}

func (c *compiler) defineKind(kind string, n *node) Ref {
	switch kind {
	case patternKind:
		return define(c, kind, n, &c.script.Patterns, readPattern)
	case pathKind:
		return define(c, kind, n, &c.script.Paths, readPath)
	case enemyKind:
		return define(c, kind, n, &c.script.Enemies, readEnemy)
	default:
		return define(c, kind, n, &c.script.Bosses, readBoss)
	}
}

// definition reads a key that names a definition or spells it out.
func (t *table) definition(key, kind string) Ref {
	return t.defineKind(kind, t.findName(key, kind, Definition))
}

func (t *table) pattern(key string) Ref { return t.definition(key, patternKind) }
func (t *table) path(key string) Ref    { return t.definition(key, pathKind) }
func (t *table) enemy(key string) Ref   { return t.definition(key, enemyKind) }
func (t *table) boss(key string) Ref    { return t.definition(key, bossKind) }

// defineAll compiles every named definition of a file, so that unused ones are checked too.
func (c *compiler) defineAll(file *table) {
	for _, kind := range definitionKinds {
		file.describe(kind, func(k *Key) { k.Takes, k.Kind = NamedTables, kind })
		group := file.find(kind)
		if group == nil || !c.expect(group, tomltree.Table) {
			continue
		}
		for _, n := range group.Children {
			if n.Kind != tomltree.Table {
				c.fail(n, "each %s needs a name in its header, such as [%[1]s.my-%[1]s]", group.Key)
				break
			}
			c.defineKind(kind, n)
		}
	}
}
