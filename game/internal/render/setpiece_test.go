package render

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/world"
)

func (s *stage) enemy(t *testing.T, name string, x, y int) world.Enemy {
	t.Helper()
	return world.Enemy{ID: uint32(x), Pos: at(x, y), Sprite: s.spriteID(t, name), Layer: world.Air, Radius: 20 * world.Unit, Health: 9, MaxHealth: 9, Age: 60}
}

func TestWhatIsBelowIsSmallAndUnderThePilotsAndWhatIsAboveIsLargeAndOverThem(t *testing.T) {
	s := newStage(t)
	s.World.Bullets = []world.Bullet{{Pos: at(100, 100), Sprite: s.spriteID(t, "orb"), Age: 30}}
	look := func(height int32, x, y int) (width float32, seen sighting) {
		s.World.Enemies = []world.Enemy{s.enemy(t, "dart", x, y)}
		s.World.Enemies[0].Height = height
		quad := s.quads("dart")[0]
		return quad.to.x - quad.from.x, s.findOne(t, "dart")
	}
	level, _ := look(0, 640, 200)
	small, low := look(-1000, 640, 200)
	assert.Less(t, small, 0.6*level)
	assert.Less(t, low.order, s.find("kestrel")[0].order)

	large, high := look(1000, 640, 200)
	assert.Greater(t, large, 1.4*level)
	assert.Greater(t, high.order, s.find("kestrel")[1].order)
	assert.Less(t, high.order, s.findOne(t, "orb").order)
	_, overPilot := look(1000, 430, 570)
	assert.Less(t, overPilot.opacity, high.opacity/2)
}

func TestADivingBossKeepsItsPartsInPlace(t *testing.T) {
	s := newStage(t)
	hull, part := s.enemy(t, "owl", 300, 200), s.enemy(t, "part-core", 400, 200)
	hull.Boss, hull.Height, part.Part, part.Height = true, -800, true, -800
	s.World.Enemies = []world.Enemy{hull, part}
	whole := s.enemies.pose(&hull)
	assert.InDelta(t, 0, whole.place(vec{100, 0}).minus(s.enemies.pose(&part).at).length(), 0.01)
}

func TestSectionsLieUnderPartsAndAHiddenPartIsNotDrawn(t *testing.T) {
	s := newStage(t)
	gun, wing := s.enemy(t, "dart", 600, 200), s.enemy(t, "diver", 601, 200)
	gun.Part, wing.Part, wing.Section = true, true, true
	s.World.Enemies = []world.Enemy{gun, wing}
	assert.Less(t, s.findOne(t, "diver").order, s.findOne(t, "dart").order)
	s.World.Enemies[0].Hidden = true
	assert.Empty(t, s.find("dart"))
}

func TestWhatIsRuinedBurstsOnceAndGoesOnSmoking(t *testing.T) {
	s := newStage(t)
	s.World.Enemies = []world.Enemy{s.enemy(t, "silo", 600, 200)}
	silo := &s.World.Enemies[0]
	silo.Layer = world.Ground
	s.wait(1)
	silo.Ruin, silo.Health, silo.Sprite = true, 0, s.spriteID(t, "part-wreck")
	s.wait(10)
	assert.Len(t, s.casualties.falling, 1)
	s.wait(10 * world.TicksPerSecond)
	assert.Empty(t, s.casualties.falling)
	assert.NotEmpty(t, s.particles.layers[smokeLayer])
	assert.EqualValues(t, 1, s.findOne(t, "part-wreck").opacity)
}

func TestABentBeamIsDrawnWhereItBurns(t *testing.T) {
	const whip = `enemy.lamp = { sprite = "turret", health = 99, ground = true, gun = { beam = { bend = 60, time = 3 } } }
		wave = { at = 0, enemy = "lamp", x = 640 }`
	inBrowser(t, 0, whip, func(t *testing.T, s *stage) {
		for len(s.World.Beams) == 0 {
			require.Less(t, s.World.Tick, world.Tick(20*world.TicksPerSecond))
			s.frame()
		}
		beam, i := &s.World.Beams[0], 0
		course := s.beams.trace(beam)
		for segment := range beam.Segments {
			assert.InDelta(t, 0, course[i].at.minus(point(segment.From)).length(), 0.5)
			i++
		}
		assert.Greater(t, i, 10)
	})
}

func TestASearchlightTurnsRedWhileItHasSomeone(t *testing.T) {
	const lamp = `enemy.lamp = { sprite = "turret", health = 99, sensor = { raises = "seen", light = true, radius = 120 } }
		wave = [{ at = 0, enemy = "lamp", x = 300 }, { at = 40, if = "seen", say = "Seen" }]`
	inBrowser(t, 0, lamp, func(t *testing.T, s *stage) {
		red := func() (vertices int) {
			for _, v := range s.canvas.batch.vertices[s.groundEnd():] {
				if v.ColorR > 0 && v.ColorG/v.ColorR < 0.21 && v.ColorB < v.ColorG {
					vertices++
				}
			}
			return vertices
		}
		for range 30 {
			s.frame()
		}
		assert.Zero(t, red())
		for range 30 {
			s.World.Aircraft[0].Pos = s.World.Enemies[0].Pos.Add(at(0, 70))
			s.frame()
		}
		assert.Greater(t, red(), 100)
	})
}

func TestALargeHullsOutlineLeavesOutWhatTheHullHides(t *testing.T) {
	hull := newStage(t).art.sprite("citadel")
	covers := func(p *picture, spot vec) bool {
		return slices.ContainsFunc(p.tiles, func(t tile) bool {
			return t.target.from.x <= spot.x && spot.x <= t.target.to.x && t.target.from.y <= spot.y && spot.y <= t.target.to.y
		})
	}
	assert.True(t, covers(hull.shadow, vec{}))
	assert.False(t, covers(hull.fringe, vec{}))
	assert.True(t, covers(hull.fringe, vec{hull.bounds.to.x - 10, 0}))
	assert.Equal(t, hull.shadow.tiles[0], hull.fringe.tiles[0])
}
