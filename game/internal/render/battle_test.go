package render

import (
	"image"
	"math"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/player"
	"wingmates/world"
)

func TestFramesBetweenTicksMoveEvenly(t *testing.T) {
	s := newStage(t)
	s.World.Bullets = []world.Bullet{{Pos: at(300, 200), Vel: at(0, -8), Sprite: s.spriteID(t, "orb"), Age: 30}}
	s.Players[0].Was.X, s.Players[0].At.X = 100, 104
	for _, alpha := range []float64{0, 0.25, 0.5, 1} {
		s.Alpha = alpha
		assert.InDelta(t, 208-8*alpha, s.findOne(t, "orb").at.y, 0.01)
		assert.InDelta(t, 100+4*alpha, s.find("kestrel")[1].at.x, 0.01)
	}
}

func TestFramesBetweenTicksTurnEvenlyAndTheShortWayRound(t *testing.T) {
	const sixteenth = 1 << 12
	s := newStage(t)
	s.World.Enemies = []world.Enemy{{ID: 7, Heading: 15 * sixteenth, Aim: 2 * sixteenth}}
	s.World.Beams = []world.Beam{{ID: 7, Pos: at(600, 100), Heading: 8 * sixteenth}}
	s.Update(s.View, nil, tick)

	s.World.Tick++
	enemy, beam := &s.World.Enemies[0], &s.World.Beams[0]
	enemy.Heading, enemy.Aim, beam.Heading, beam.Pos = sixteenth, 0, 9*sixteenth, at(604, 100)
	s.Players[0].WasHeading, s.Players[0].Heading = 2*math.Pi*15/16, 0
	for _, alpha := range []float32{0, 0.25, 1} {
		s.Alpha = float64(alpha)
		s.Update(s.View, nil, tick)
		points := func(sixteenths float32, got vec) {
			assert.InDelta(t, 0, got.minus(toward(sixteenths/16)).length(), 0.001, "%v at %v", sixteenths, alpha)
		}
		points(alpha-1, s.aircraft.looks[0].pose.up)
		points(2*alpha-1, s.enemies.pose(enemy).up)
		points(2-2*alpha, s.enemies.aim(enemy))
		points(8+alpha, s.beams.pose(beam).up)
		assert.InDelta(t, 600+4*alpha, s.beams.pose(beam).at.x, 0.01)
	}
}

func TestABossBobsWithItsParts(t *testing.T) {
	s := newStage(t)
	s.World.Enemies = []world.Enemy{
		{ID: 7, Pos: at(640, 200), Sprite: s.spriteID(t, "owl"), Layer: world.Air, Boss: true, Health: 1, MaxHealth: 1},
		{ID: 8, Pos: at(640, 200), Layer: world.Air, Part: true},
	}
	for range world.TicksPerSecond / 2 {
		s.Update(s.View, nil, tick)
	}
	hull := s.enemies.pose(&s.World.Enemies[0]).at
	assert.InDelta(t, 3, hull.minus(vec{640, 200}).length(), 1)
	assert.Equal(t, hull, s.enemies.pose(&s.World.Enemies[1]).at)
}

func TestBulletsAreDrawnOverAircraftAndYourOwnOverTheOthers(t *testing.T) {
	s := newStage(t)
	s.World.Bullets = []world.Bullet{{Pos: at(400, 600), Sprite: s.spriteID(t, "orb"), Age: 30}}
	aircraft := s.find("kestrel")
	require.Len(t, aircraft, 2)
	assert.InDelta(t, 400, aircraft[1].at.x, 0.01)
	assert.Greater(t, s.findOne(t, "orb").order, aircraft[1].order)
}

func TestOtherPilotsShotsAreDimmed(t *testing.T) {
	s := newStage(t)
	shot := s.spriteID(t, "shot")
	s.World.Shots = []world.Shot{{Pos: at(400, 300), Sprite: shot, Owner: 0}, {Pos: at(800, 300), Sprite: shot, Owner: 1}}
	shots := s.find("shot")
	require.Len(t, shots, 2)
	assert.EqualValues(t, 1, shots[0].opacity)
	assert.Less(t, shots[1].opacity, float32(0.6))
}

func TestAFoesShotsLookLikeEnemyFire(t *testing.T) {
	s := newStage(t)
	s.World.Setup.Mode = world.TeamDeathmatch
	s.World.Shots = []world.Shot{{Pos: at(800, 300), Sprite: s.spriteID(t, "shot"), Owner: 1}}
	s.World.Aircraft[0].Team, s.World.Aircraft[1].Team = world.Red, world.Red
	assert.Empty(t, s.find("needle"))
	s.World.Aircraft[1].Team = world.Blue
	assert.Len(t, s.find("needle"), 1)
	assert.Empty(t, s.find("shot"))
}

func TestFreshShotsLeaveFromWhereTheAircraftIsDrawn(t *testing.T) {
	s := newStage(t)
	s.Players[1].At, s.Players[1].Was = player.Point{X: 760, Y: 600}, player.Point{X: 760, Y: 600}
	s.World.Shots = []world.Shot{{Pos: at(800, 570), Sprite: s.spriteID(t, "shot"), Owner: 1}}
	s.Update(s.View, []world.Event{{Kind: world.ShotFired, Pos: at(800, 570), Slot: 1}}, tick)
	assert.InDelta(t, 760, s.findOne(t, "fx-muzzle").at.x, 0.01)
	assert.InDelta(t, 760, s.findOne(t, "shot").at.x, 0.01)
	s.World.Shots[0].Age = convergeTicks
	assert.InDelta(t, 800, s.findOne(t, "shot").at.x, 0.01)
}

func TestAnAircraftBanksIntoItsMovement(t *testing.T) {
	s := newStage(t)
	s.Players[0].Was.X = s.Players[0].At.X + 5
	for range 20 {
		s.Update(s.View, nil, tick)
	}
	assert.Len(t, s.find("kestrel-left2"), 1)
}

func TestFocusShowsOnlyYourOwnHitbox(t *testing.T) {
	s := newStage(t)
	s.World.Aircraft[1].Input.Buttons = world.Focus
	assert.Empty(t, s.find("fx-hitbox"))
	s.World.Aircraft[0].Input.Buttons = world.Focus
	assert.Equal(t, vec{400, 600}, s.findOne(t, "fx-hitbox").at)
}

func TestOnlyCoopHasBeacons(t *testing.T) {
	s := newStage(t)
	s.World.Aircraft[1].State = world.Downed
	assert.Len(t, s.find("beacon"), 1)
	s.World.Setup.Mode = world.Deathmatch
	assert.Empty(t, s.find("beacon"))
}

func TestAPickupThatYouHaveHadIsLeftOut(t *testing.T) {
	s := newStage(t)
	s.World.Pickups = []world.Pickup{{Pos: at(600, 300), Kind: world.Repair, Taken: 1 << 1}}
	assert.Len(t, s.find("pickup-repair"), 1)
	s.World.Pickups[0].Taken |= 1 << 0
	assert.Empty(t, s.find("pickup-repair"))
}

func TestABossThatARollbackBringsBackStopsFalling(t *testing.T) {
	s := newStage(t)
	boss := []world.Enemy{{ID: 7, Pos: at(640, 200), Sprite: s.spriteID(t, "condor"), Layer: world.Air, Boss: true, Health: 1, MaxHealth: 1}}
	for _, step := range []struct {
		enemies []world.Enemy
		falling bool
	}{{boss, false}, {nil, true}, {boss, false}} {
		s.World.Enemies = step.enemies
		s.Update(s.View, nil, tick)
		assert.Equal(t, step.falling, len(s.quads("condor-damaged")) > 0)
	}
}

func TestTheGroundCoversTheScreenWhereverItHasScrolledTo(t *testing.T) {
	s := newStage(t)
	s.Options.Shake = true
	area := image.Rect(0, 24, 1366, 792)
	for scroll := int64(math.MaxInt32 - 2100*world.Unit); scroll < math.MaxInt32+2100*int64(world.Unit); scroll += 777 {
		s.World.Scroll = world.Fixed(scroll)
		s.shake.jolt(1)
		s.Update(s.View, nil, tick)
		s.compose(area, s.View)
		ground := s.canvas.batch.vertices[:s.groundEnd()]
		first, last := ground[0], ground[len(ground)-1]
		require.True(t, area.In(image.Rect(int(math.Ceil(float64(first.DstX))), int(math.Ceil(float64(first.DstY))), int(last.DstX), int(last.DstY))), "at %d", scroll)
	}
}

func TestShakeIsSmallDiesAwayAndCanBeTurnedOff(t *testing.T) {
	s := newStage(t)
	strayed := func() float32 { return s.find("kestrel")[1].at.minus(vec{400, 600}).length() }
	s.Update(s.View, []world.Event{{Kind: world.BossDestroyed}, {Kind: world.BossDestroyed}, {Kind: world.BossPhase}}, tick)
	assert.Zero(t, strayed())
	s.Options.Shake = true
	assert.InDelta(t, 5.5, strayed(), 4.5)
	for range world.TicksPerSecond {
		s.Update(s.View, nil, tick)
	}
	assert.Zero(t, strayed())
}

func TestReducedFlashingAllowsThreeFlashesASecondAtMost(t *testing.T) {
	flashesInASecond := func(reduced bool) (flashes int) {
		s := newStage(t)
		s.Options.ReducedFlashing = reduced
		storm := []world.Event{{Kind: world.EnemyDestroyed}, {Kind: world.EnemyHit}, {Kind: world.EnemyHit, Value: 1}, {Kind: world.EnemyFired}, {Kind: world.ShotFired}, {Kind: world.AircraftHit}}
		storm = append(storm, world.Event{Kind: world.SalvageFreed}, world.Event{Kind: world.TeamAttack}, world.Event{Kind: world.BossPhase})
		for range world.TicksPerSecond {
			s.Update(s.View, storm, tick)
			flashes += s.born(glowLayer, s.art.light) + s.born(fireLayer, s.art.picture("fx-flare"))
			flashes += len(s.find("fx-muzzle"))
			if s.aircraft.looks[0].hitFlash == hitFlashTime {
				flashes++
			}
		}
		return flashes
	}
	assert.Greater(t, flashesInASecond(false), 60)
	assert.LessOrEqual(t, flashesInASecond(true), 3)
}

func TestUnknownArtIsDrawnWithAPlaceholder(t *testing.T) {
	s := newStage(t)
	s.World.Bullets = []world.Bullet{{Pos: at(300, 200), Sprite: math.MaxUint16, Age: 30}}
	assert.Len(t, s.find(placeholder), 1)
	assert.Same(t, s.art.sprite(placeholder), s.art.sprite("no such thing"))
}

func TestMissingArtIsNamed(t *testing.T) {
	_, err := NewWithArt(fstest.MapFS{"mine.png": {Data: []byte("not a picture")}}, assets.Landscapes())
	assert.ErrorContains(t, err, "mine.png")
}

func TestTheGalleryKeepsWhatItHasShown(t *testing.T) {
	var g MenuSprites
	yellow, blue := SlotColor(0, false), SlotColor(1, false)
	require.NotNil(t, g.Picture("logo", yellow))
	first := g.Picture("kestrel", yellow)
	assert.Same(t, first, g.Picture("kestrel", yellow))
	assert.NotSame(t, first, g.Picture("kestrel", blue))
	assert.Nil(t, g.Picture("no such thing", yellow))
}

// BenchmarkPackTheLargestHull is the longest that a frame waits for art that has been read ahead.
func BenchmarkPackTheLargestHull(b *testing.B) {
	art, err := newSpriteCache(assets.Sprites(), assets.Landscapes())
	require.NoError(b, err)
	for b.Loop() {
		b.StopTimer()
		art.atlas.clear()
		hull := art.files.load("sovereign", nil)
		b.StartTimer()
		art.pack("sovereign", hull)
	}
}
