package script

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"wingmates/world/internal/geom"
	"wingmates/world/internal/tomltree"
)

// Library is the built-in data: the aircraft, and every name that a mission may use.
// It is immutable once loaded.
type Library struct {
	Missions       []string // ids, in the order of the menu
	Sprites        []string
	Landscapes     []string
	Music          []string
	Skies          []string
	Cast           []Speaker
	Stretches      []Stretch
	Lanes          []string // by LaneID, less one
	Crafts         []Craft
	Weapons        []Weapon
	Refits, Twists []Refit
	Paints         []Paint
	Team           [Grades]Team
	Wreck          Sprite // what is left of a boss's part

	stretchNames []string
	siteNames    []string
	castIDs      []string
	modeNames    []string
	pickupNames  []string // by Pickup
	bulletNames  []string
	bullets      []bullet
	aliases      map[string]map[string]string // by kind, from an old name to today's
	definitions  map[string]map[string]*node  // by kind and name
	inner        map[*node]bool               // the definitions that only other built-in ones may use
	nodes        map[*node]bool               // every value in those definitions
}

type bullet struct {
	sprite Sprite
	radius geom.Fixed
}

const (
	maxListed  = 1000
	maxCrafts  = 32
	maxOptions = 255
)

// LoadLibrary reads index.toml, aircraft.toml, refits.toml, team.toml and the folders library and stretches.
func LoadLibrary(files fs.FS, enums Enums) (*Library, error) {
	l := &Library{aliases: map[string]map[string]string{}, definitions: map[string]map[string]*node{}, inner: map[*node]bool{}, nodes: map[*node]bool{}}
	l.modeNames, l.pickupNames = enums.Modes, append([]string{"none"}, enums.Pickups...)
	if err := l.readFile(files, "index.toml", l.readIndex); err != nil {
		return nil, err
	}
	err := l.readFile(files, "aircraft.toml", func(t *table) {
		t.requireSome("craft")
		t.each("craft", maxCrafts, l.readCraft)
		t.each("paint", maxCrafts, l.readPaint)
	})
	if err == nil {
		err = l.readOptionalFile(files, "refits.toml", l.readRefits)
	}
	if err == nil {
		err = l.readOptionalFile(files, "team.toml", func(t *table) {
			for t.grade = range Grades {
				l.Team[t.grade] = readTeam(t)
			}
		})
	}
	if err != nil {
		return nil, err
	}
	if err := errors.Join(l.readFolder(files, "library", l.collect), l.readFolder(files, "stretches", l.readStretches)); err != nil {
		return nil, err
	}
	return l, l.checkJoins()
}

func (l *Library) readFolder(files fs.FS, folder string, read func(*table)) error {
	names, err := fs.Glob(files, folder+"/*.toml")
	for i := 0; i < len(names) && err == nil; i++ {
		err = l.readFile(files, names[i], read)
	}
	return err
}

func (l *Library) readFile(files fs.FS, name string, read func(*table)) error {
	source, err := fs.ReadFile(files, name)
	if err != nil {
		return fmt.Errorf("the built-in rules are incomplete: %w", err)
	}
	return l.readSource(name, source, read)
}

// readOptionalFile reads a file that is not there as one that sets nothing.
func (l *Library) readOptionalFile(files fs.FS, name string, read func(*table)) error {
	if _, err := fs.Stat(files, name); errors.Is(err, fs.ErrNotExist) {
		return l.readSource(name, fmt.Appendf(nil, "format = %d", Format), read)
	}
	return l.readFile(files, name, read)
}

func (l *Library) readSource(name string, source []byte, read func(*table)) error {
	var report tomltree.Report
	l.compile(tomltree.Parse(name, source, listKeys, &report), 0, &report, read)
	return report.Err()
}

// listKeys are the keys that take several tables.
var listKeys = []string{"wave", "round", "place", "phase", "part", "gun", "leg", "objective", "route", "step", "briefing", "debriefing"}

// compile reads a whole file at one grade.
func (l *Library) compile(root *node, grade int, report *tomltree.Report, read func(*table)) *Script {
	return l.newCompiler(root, grade, report).readFile(read)
}

func (c *compiler) readFile(read func(*table)) *Script {
	t := c.open(FileForm, c.own)
	c.format = whole(1, 1_000_000).read(t, "format", 0)
	t.describe("format", func(k *Key) { k.Most = Format * one })
	t.requireUnless(true, "format") // its absence has a message of its own
	if c.format > Format {
		t.halt(t.find("format"), "this file has format %d, and this Wingmates reads up to %d; get a newer version", c.format, Format)
	} else if !t.has("format") && !c.report.Skipped("format") {
		t.fail(c.own, `the first line must be "format = %d"`, Format)
	}
	read(t)
	t.close()
	return c.script
}

func (l *Library) readIndex(t *table) {
	l.Missions = t.names("missions")
	t.requireSome("landscapes")
	t.requireSome("music")
	t.requireSome("sprites")
	l.Landscapes = t.names("landscapes")
	l.Music = t.names("music")
	l.Sprites = t.names("sprites")
	l.Wreck = t.sprite("wreck")
	for _, n := range t.items("skies", maxOptions) {
		l.Skies = append(l.Skies, n.Text)
	}
	t.each("cast", maxOptions, func(t *table) {
		speaker := Speaker{t.text("id", maxNameLength), t.text("name", maxNameLength)}
		l.Cast, l.castIDs = append(l.Cast, speaker), append(l.castIDs, speaker.ID)
	})
	t.each("bullet", maxListed, func(t *table) {
		radius := size.need(t, "radius")
		t.requireSome("sprites")
		for _, name := range t.names("sprites") {
			l.bullets = append(l.bullets, bullet{Sprite(len(l.Sprites)), radius})
			l.bulletNames, l.Sprites = append(l.bulletNames, name), append(l.Sprites, name)
		}
	})
	t.requireSome("bullet")
	t.each("alias", maxListed, func(t *table) {
		kind := t.text("kind", maxNameLength)
		if l.aliases[kind] == nil {
			l.aliases[kind] = map[string]string{}
		}
		l.aliases[kind][t.text("old", maxNameLength)] = t.text("new", maxNameLength)
	})
}

// requireSome asks for a list that is not empty.
func (t *table) requireSome(key string) {
	t.require(key)
	if n := t.find(key); n != nil && n.Kind == tomltree.List && len(n.Children) == 0 {
		t.halt(n, "%q needs at least one entry", key)
	}
}

func (t *table) names(key string) (names []string) {
	t.require(key)
	for _, n := range t.items(key, maxListed) {
		t.expect(n, tomltree.Text)
		names = append(names, n.Text)
	}
	return names
}

// collect notes a file's sprites and definitions. Those are compiled with each mission that uses them.
func (l *Library) collect(t *table) {
	for _, n := range t.items("sprites", maxListed) {
		if t.expect(n, tomltree.Text) && slices.Contains(l.Sprites, n.Text) {
			t.fail(n, "the sprite %q is already listed", n.Text)
		}
		l.Sprites = append(l.Sprites, n.Text)
	}
	inner := t.items("inner", maxListed)
	for _, kind := range definitionKinds {
		if l.definitions[kind] == nil {
			l.definitions[kind] = map[string]*node{}
		}
		group := t.find(kind)
		if group == nil {
			continue
		}
		for _, n := range group.Children {
			if earlier := l.definitions[kind][n.Key]; earlier != nil {
				t.fail(n, "the %s %q is already defined in %s", kind, n.Key, earlier.File)
			}
			l.definitions[kind][n.Key] = n
			l.inner[n] = slices.ContainsFunc(inner, func(name *node) bool { return name.Text == n.Key })
			l.markBuiltIn(n)
		}
	}
}

func (l *Library) markBuiltIn(n *node) {
	l.nodes[n] = true
	for _, child := range n.Children {
		l.markBuiltIn(child)
	}
}

func (l *Library) isBuiltIn(n *node) bool { return l.nodes[n] }

// current returns today's name for one that may have been renamed.
func (l *Library) current(kind, name string) string {
	if renamed, ok := l.aliases[kind][name]; ok {
		return renamed
	}
	return name
}

// Names lists the built-in names of a kind: pattern, path, enemy, boss, sprite, bullet,
// landscape, stretch, sky, speaker or music.
func (l *Library) Names(kind string) []string {
	switch kind {
	case "sprite":
		return l.Sprites
	case "bullet":
		return l.bulletNames
	case "landscape":
		return l.Landscapes
	case "stretch":
		return l.stretchNames
	case "sky":
		return l.Skies
	case "speaker":
		return l.castIDs
	case "music":
		return l.Music
	default:
		return slices.DeleteFunc(slices.Sorted(maps.Keys(l.definitions[kind])), func(name string) bool { return l.inner[l.definitions[kind][name]] })
	}
}
