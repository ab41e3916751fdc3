package render

import (
	"image"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/player"
	"wingmates/world"
)

const tick = time.Second / world.TicksPerSecond

var (
	screen = image.Rect(0, 0, 1280, 720)

	// Reading art is slow, so the tests share a Battle, as the game's scenes do.
	sharedBattle = sync.OnceValues(New)
	sharedRules  = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })
)

// stage is an empty sky with two aircraft in it: slot 0 is local, and slot 1 remote.
type stage struct {
	*Battle
	View
}

func newStage(t *testing.T) *stage {
	t.Helper()
	battle, err := sharedBattle()
	require.NoError(t, err)
	rules, err := sharedRules()
	require.NoError(t, err)
	w := world.New(world.Setup{Mission: rules.Missions()[0]})
	w.Step(&world.Frame{Changes: []world.Change{{Slot: 0, Aircraft: 1}, {Slot: 1, Aircraft: 2}}})
	s := &stage{battle, View{World: w, Alpha: 1, Options: Options{Quality: High}}}
	for slot, source := range []player.Source{player.Local, player.Server} {
		place := player.Point{X: float64(400 + 400*slot), Y: 600}
		w.Aircraft[slot].Pos, w.Aircraft[slot].Vel = at(400+400*slot, 600), world.Vec{}
		s.Players = append(s.Players, &player.Player{Slot: world.Slot(slot), Source: source, At: place, Was: place})
	}
	battle.beginMatch(s.View)
	return s
}

func at(x, y int) world.Vec {
	return world.Vec{X: world.Fixed(x) * world.Unit, Y: world.Fixed(y) * world.Unit}
}

func (s *stage) spriteID(t *testing.T, name string) world.SpriteID {
	t.Helper()
	for id, known := range s.World.Setup.Mission.Sprites() {
		if known == name {
			return world.SpriteID(id)
		}
	}
	require.FailNow(t, "no such sprite", name)
	return 0
}

// sighting is one place where a picture was drawn.
type sighting struct {
	order   int
	at      vec // of its pivot, if it is upright and at its own size
	opacity float32
}

// find composes a frame, and returns where a sprite's first picture is in it.
func (s *stage) find(name string) (found []sighting) {
	s.compose(screen, s.View)
	first := s.art.picture(name).tiles[0]
	for i := s.groundEnd(); i < len(s.canvas.batch.vertices); i += 4 {
		if v := s.canvas.batch.vertices[i]; (vec{v.SrcX, v.SrcY}) == first.source.from {
			found = append(found, sighting{i, vec{v.DstX, v.DstY}.minus(first.target.from), v.ColorA})
		}
	}
	return found
}

func (s *stage) findOne(t *testing.T, name string) sighting {
	t.Helper()
	found := s.find(name)
	require.Len(t, found, 1, name)
	return found[0]
}

// quads composes a frame, and returns where each quad that shows a part of a sprite's first picture lies.
func (s *stage) quads(name string) (found []box) {
	s.compose(screen, s.View)
	area, vertices := s.art.picture(name).whole.source, s.canvas.batch.vertices
	for i := s.groundEnd(); i < len(vertices); i += 4 {
		first, last := vertices[i], vertices[i+3]
		if x, y := (first.SrcX+last.SrcX)/2, (first.SrcY+last.SrcY)/2; x > area.from.x && x < area.to.x && y > area.from.y && y < area.to.y {
			found = append(found, box{vec{first.DstX, first.DstY}, vec{last.DstX, last.DstY}})
		}
	}
	return found
}

// born counts the particles with that picture that the last Update started.
func (s *stage) born(l particleLayer, p *picture) (count int) {
	for _, particle := range s.particles.layers[l] {
		if particle.picture == p && particle.age == 0 {
			count++
		}
	}
	return count
}

func (s *stage) wait(ticks int) {
	for range ticks {
		s.Update(s.View, nil, tick)
	}
}

// groundEnd returns how many of the frame's vertices are the ground's.
func (s *stage) groundEnd() int {
	runs := s.canvas.batch.runs
	return runs[slices.IndexFunc(runs, func(r run) bool { return !r.ground })].first
}
