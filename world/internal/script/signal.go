package script

import (
	"slices"

	"wingmates/world/internal/tomltree"
)

// MaxSignals is how many signals a mission may name.
const MaxSignals = 16

// Signal is one of a mission's named switches, counted from 1 so that 0 is none.
type Signal uint8

// Signals has a bit for each Signal.
type Signals uint32

// Condition is what some signals must be. The zero Condition always holds.
type Condition struct {
	On, Off Signals
	Times   int32 // if over 1, each of On must have been raised so often
}

// A signalUse is what a file does with one name.
type signalUse struct {
	name   string
	raised bool
	tested *node // where it is first asked about
}

func (c *compiler) signal(n *node) Signal {
	if !c.expect(n, tomltree.Text) {
		return 0
	}
	name := tomltree.Fold(n.Text)
	i := slices.IndexFunc(c.signals, func(s signalUse) bool { return s.name == name })
	switch {
	case i >= 0:
		return Signal(i + 1)
	case len(c.signals) == MaxSignals:
		c.fail(n, "a mission may have at most %d signals", MaxSignals)
		return 0
	}
	c.signals = append(c.signals, signalUse{name: name})
	return Signal(len(c.signals))
}

// findSignal is find for a key that names a signal.
func (t *table) findSignal(key string) *node {
	t.describe(key, func(k *Key) { k.Takes = Text })
	return t.find(key)
}

// raises reads the signal that something raises.
func (t *table) raises() Signal {
	n := t.findSignal("raises")
	if n == nil {
		return 0
	}
	s := t.signal(n)
	if s != 0 {
		t.signals[s-1].raised = true
	}
	return s
}

// tested reads a signal that something depends on, or 0 if the key is not set.
func (t *table) tested(key string) Signal {
	if n := t.findSignal(key); n != nil {
		return t.test(n)
	}
	return 0
}

func (c *compiler) test(n *node) Signal {
	s := c.signal(n)
	if s != 0 && c.signals[s-1].tested == nil {
		c.signals[s-1].tested = c.blame(n)
	}
	return s
}

func readCondition(t *table) Condition {
	all := func(key string) (set Signals) {
		t.findSignal(key)
		for _, n := range t.items(key, MaxSignals) {
			set |= 1 << t.test(n)
		}
		return set &^ 1
	}
	c := Condition{On: all("if"), Off: all("unless"), Times: whole(1, 1000).read(t, "times", 0)}
	t.requireWith("if", "times")
	return c
}

// condition reads a table that holds nothing else.
func (t *table) condition(key string) (c Condition) {
	t.each(key, 1, func(t *table) {
		t.require("if", "unless")
		c = readCondition(t)
	})
	return c
}

// checkSignals warns of those that are waited for in vain, which is how a misspelt one shows.
func (c *compiler) checkSignals() {
	var raised []string
	for _, s := range c.signals {
		if s.raised {
			raised = append(raised, s.name)
		}
	}
	for _, s := range c.signals {
		switch {
		case s.raised || s.tested == nil:
		case len(raised) == 0:
			c.report.Warn(s.tested, `nothing raises the signal %q; give something "raises"`, shorten(s.name))
		default:
			c.report.Warn(s.tested, "nothing raises the signal %q; %s", shorten(s.name), tomltree.Suggest(s.name, raised))
		}
	}
}
