package script

import (
	"errors"
	"fmt"
	"slices"

	"wingmates/world/internal/geom"
)

// StretchLength is the length of every stretch.
const StretchLength = 2048 * geom.Unit

// Terrain is what a lane or a site is made of, and what a vehicle needs.
type Terrain uint8

// The terrains.
const (
	AnyTerrain Terrain = iota
	Land
	Water
	Road
	Rail
)

var terrainNames = []string{AnyTerrain: "any", Land: "land", Water: "water", Road: "road", Rail: "rail"}

// String returns the terrain's name in mission files.
func (t Terrain) String() string { return terrainNames[t] }

// Bears reports whether a vehicle with that need can stand on t.
func (t Terrain) Bears(need Terrain) bool {
	return need == AnyTerrain || need == t || need == Land && t == Road
}

// LaneID is the name of a lane, counted from 1 so that 0 is none. It goes on from stretch to stretch.
type LaneID uint16

// Stretch is one picture of a route. Distances along it count from its near edge.
type Stretch struct {
	Name     string
	From, To string // the open stretches whose edges it has
	Open     bool   // it joins itself, and may repeat
	Lanes    []Lane
	Sites    []Site
}

// Lane is a river, road or railway that runs up a stretch.
type Lane struct {
	ID      LaneID
	Terrain Terrain
	Points  []LanePoint // at least two, with Along rising
}

// LanePoint is a place that a lane passes through.
type LanePoint struct{ Along, X, Width geom.Fixed }

// Site is a named place on a stretch.
type Site struct {
	Name     string
	Terrain  Terrain
	X, Along geom.Fixed
	Heading  geom.Angle
}

// Lane returns the stretch's lane of that name, or nil.
func (s *Stretch) Lane(id LaneID) *Lane {
	for i := range s.Lanes {
		if s.Lanes[i].ID == id {
			return &s.Lanes[i]
		}
	}
	return nil
}

// At returns the lane's centre and width at a distance, if it reaches there. A nil lane reaches nowhere.
func (l *Lane) At(along geom.Fixed) (LanePoint, bool) {
	if l == nil {
		return LanePoint{}, false
	}
	for i := 1; i < len(l.Points); i++ {
		if from, to := l.Points[i-1], l.Points[i]; from.Along <= along && along <= to.Along {
			part, whole := int32(along-from.Along), int32(to.Along-from.Along)
			return LanePoint{along, from.X + geom.Ease(to.X-from.X, part, whole), from.Width + geom.Ease(to.Width-from.Width, part, whole)}, true
		}
	}
	return LanePoint{}, false
}

var alongStretch = quantity[geom.Fixed]{0, int64(StretchLength/geom.Unit) * one, perUnit, 1, " units"}

// readStretches reads one file of the folder stretches.
func (l *Library) readStretches(file *table) {
	file.require("stretch")
	group := file.find("stretch")
	for i := 0; group != nil && i < len(group.Children); i++ {
		n := group.Children[i]
		if slices.Contains(l.stretchNames, n.Key) || slices.Contains(l.Landscapes, n.Key) {
			file.fail(n, "there is already a picture named %q", n.Key)
		}
		t := file.open("stretch", n)
		l.Stretches, l.stretchNames = append(l.Stretches, l.readStretch(t, n.Key)), append(l.stretchNames, n.Key)
		t.close()
	}
}

func (l *Library) readStretch(t *table, name string) Stretch {
	s := Stretch{Name: name, From: name, To: name, Open: !t.has("from") && !t.has("to")}
	if !s.Open {
		t.require("from")
		t.require("to")
		s.From, s.To = t.text("from", maxNameLength), t.text("to", maxNameLength)
	}
	t.each("lane", maxListed, func(t *table) { s.Lanes = append(s.Lanes, l.readLane(t)) })
	t.each("site", maxListed, func(t *table) {
		t.require("name")
		s.Sites = append(s.Sites, Site{
			Name: t.text("name", maxNameLength), Terrain: max(Land, Terrain(t.choice("terrain", terrainNames))),
			X: offset.need(t, "x"), Along: alongStretch.need(t, "along"),
			Heading: geom.Up.Plus(degrees.read(t, "heading", geom.Arc(geom.Down))),
		})
	})
	for _, site := range s.Sites {
		if !slices.Contains(l.siteNames, site.Name) {
			l.siteNames = append(l.siteNames, site.Name)
		}
	}
	return s
}

func (l *Library) readLane(t *table) Lane {
	t.require("name")
	t.require("terrain")
	name := t.text("name", maxNameLength)
	if !slices.Contains(l.Lanes, name) {
		l.Lanes = append(l.Lanes, name)
	}
	lane := Lane{ID: LaneID(slices.Index(l.Lanes, name) + 1), Terrain: Terrain(t.choice("terrain", terrainNames))}
	last := LanePoint{Along: -1}
	t.each("point", maxListed, func(t *table) {
		point := LanePoint{alongStretch.need(t, "along"), offset.need(t, "x"), distance.read(t, "width", last.Width)}
		if point.Along <= last.Along {
			t.fail(t.layers[0], `"along" must rise from each point to the next`)
		}
		lane.Points, last = append(lane.Points, point), point
	})
	if len(lane.Points) < 2 {
		t.fail(t.layers[0], "a lane needs at least two points")
	}
	return lane
}

// checkJoins sees to it that every edge is an open stretch's, and that lanes meet across it.
func (l *Library) checkJoins() error {
	var mistakes []error
	for i := range l.Stretches {
		s := &l.Stretches[i]
		for along, name := range [...]string{s.From, s.To} {
			j := slices.Index(l.stretchNames, name)
			if j < 0 || !l.Stretches[j].Open {
				mistakes = append(mistakes, fmt.Errorf("the stretch %q joins %q, which is not an open one", s.Name, name))
			} else if lane := s.brokenLane(geom.Fixed(along)*StretchLength, &l.Stretches[j]); lane != 0 {
				mistakes = append(mistakes, fmt.Errorf("the lane %q of the stretch %q does not meet that of %q", l.Lanes[lane-1], s.Name, name))
			}
		}
	}
	return errors.Join(mistakes...)
}

// brokenLane returns a lane that is not where the open stretch has it at one edge, or 0.
func (s *Stretch) brokenLane(edge geom.Fixed, open *Stretch) LaneID {
	const slack = 8 * geom.Unit
	for i := range s.Lanes {
		lane, other := &s.Lanes[i], open.Lane(s.Lanes[i].ID)
		ours, reaches := lane.At(edge)
		theirs, continues := other.At(StretchLength - edge)
		if reaches && continues && (max((ours.X-theirs.X).Abs(), (ours.Width-theirs.Width).Abs()) > slack || lane.Terrain != other.Terrain) {
			return lane.ID
		}
	}
	return 0
}
