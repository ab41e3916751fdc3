package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"
)

// margin is how much wider than the field the picture is on each side.
const margin = 16

// plan is a stretch as the rules describe it. A painter builds round it, so the two cannot disagree.
type plan struct {
	name     string
	From, To string
	Lanes    []lane  `toml:"lane"`
	Places   []place `toml:"site"`
}

// lane is a river, road or railway that runs up the picture.
type lane struct {
	Name, Terrain string
	Points        []struct{ Along, X, Width float64 } `toml:"point"`
}

// place is one of a plan's sites.
type place struct {
	Name, Terrain string
	X, Along      float64
}

// readPlans reads every file in a folder of stretches.
func readPlans(folder string) (map[string]*plan, error) {
	names, _ := filepath.Glob(filepath.Join(folder, "*.toml")) // only a malformed pattern fails
	plans := map[string]*plan{}
	for _, name := range names {
		source, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		var file struct{ Stretch map[string]*plan }
		if err := toml.Unmarshal(source, &file); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for stretch, p := range file.Stretch {
			p.name, plans[stretch] = stretch, p
			for _, l := range p.Lanes {
				l.keepWidths()
			}
		}
	}
	return plans, nil
}

func (l lane) keepWidths() {
	for i := 1; i < len(l.Points); i++ {
		if l.Points[i].Width == 0 {
			l.Points[i].Width = l.Points[i-1].Width
		}
	}
}

func (p *plan) open() bool { return p.From == "" }

// lane returns the lane of that name. It panics if there is none.
func (p *plan) lane(name string) lane {
	for _, l := range p.Lanes {
		if l.Name == name {
			return l
		}
	}
	panic(fmt.Sprintf("the stretch %q has no lane %q", p.name, name))
}

// pixel returns where a place is in the picture.
func (p place) pixel() (x, y float64) { return p.X + margin, length - p.Along }

// sites returns the plan's sites of that name, to build on.
func (l *land) sites(p *plan, name string) (found []site) {
	for _, place := range p.Places {
		if x, y := place.pixel(); place.Name == name {
			found = append(found, l.site(x, y, 0))
		}
	}
	return found
}

// at returns a lane's centre and half its width in a row of the picture, and how far that row is
// beyond the lane's ends. It eases from point to point as the world does.
func (l lane) at(y float64) (centre, half, beyond float64) {
	along, first, last := length-y, l.Points[0], l.Points[len(l.Points)-1]
	beyond = max(0, first.Along-along, along-last.Along)
	x, across := first.X, first.Width
	for i, to := range l.Points[1:] {
		if from := l.Points[i]; along > from.Along {
			t := step(from.Along, to.Along, along)
			x, across = lerp(from.X, to.X, t), lerp(from.Width, to.Width, t)
		}
	}
	return x + margin, across / 2, beyond
}

// outside returns how far a pixel lies outside the lane, which is negative within it.
func (l lane) outside(x, y float64) float64 {
	centre, half, beyond := l.at(y)
	return math.Hypot(x-centre, beyond) - half
}
