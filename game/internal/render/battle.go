// Package render draws the battle: scenery, aircraft, enemies, fire and effects.
//
// It only reads a View, which a live match or a replay can provide. Effects start from the world's
// events, have their own randomness and never feed back.
//
// Each kind of thing on screen is a part: a small type that owns its state and is handed the
// parts that it reads. Battle connects the parts, and updates and draws them in order.
//
// Nearly everything but the ground comes from one atlas, and light is added by drawing with zero alpha,
// so a frame takes a handful of draw calls and one pass over the whole screen.
package render

import (
	"image"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/assets"
	"wingmates/world"
)

// longestFrame limits how far effects advance after a stall.
const longestFrame = 100 * time.Millisecond

// Battle draws one match after another. It belongs to the game loop.
type Battle struct {
	// These last from match to match.
	art         *spriteCache
	landscapes  *landscapes
	canvas      canvas
	preparing   preparation
	autoQuality autoQuality
	particles   particles
	rng         random
	cut         bool // the next View does not follow from the last
	bouts       [2]int

	// These start afresh with each match.
	now        moment
	shake      shake
	ground     ground
	light      groundLight
	sky        sky
	front      front
	clouds     clouds
	weather    weather
	aircraft   aircraft
	links      links
	beacons    beacons
	teamAttack teamAttack
	enemies    enemies
	sensors    sensors
	wrecks     wrecks
	shots      shots
	bullets    bullets
	beams      beams
	pickups    pickups
	salvage    salvage
	pods       pods
	objectives objectives
	casualties casualties
	blazes     blazes
	trails     trails
	reactions  reactions
}

// New returns a Battle with the built-in art.
func New() (*Battle, error) { return NewWithArt(assets.Sprites(), assets.Landscapes()) }

// NewWithArt is like New, with other files in place of assets.Sprites and assets.Landscapes.
func NewWithArt(spriteFiles, landscapeFiles fs.FS) (*Battle, error) {
	art, err := newSpriteCache(spriteFiles, landscapeFiles)
	if err != nil {
		return nil, err
	}
	return &Battle{art: art, landscapes: &landscapes{files: landscapeFiles}, canvas: canvas{art: art}}, nil
}

// Update starts the effects of events, and advances all effects by elapsed, which is 0 while the
// match is paused. Call it once a frame, before Draw. It notices a new match by itself.
func (b *Battle) Update(v View, events []world.Event, elapsed time.Duration) {
	b.CountFrame(elapsed)
	b.Advance(v, events, elapsed)
}

// CountFrame is the half of Update that suits the quality to the frame rate.
func (b *Battle) CountFrame(elapsed time.Duration) { b.autoQuality.observe(elapsed) }

// Cut drops all effects, for a match that has jumped to another of its moments.
func (b *Battle) Cut() { b.cut = true }

// Advance is the rest of Update, for a match whose time is not the frames'.
func (b *Battle) Advance(v View, events []world.Event, elapsed time.Duration) {
	b.setView(v)
	if v.World == nil {
		return
	}
	dt := float32(min(elapsed, longestFrame).Seconds())
	b.now.clock += float64(dt)
	if dt == 0 {
		b.landscapes.endFades()
	}
	scrolled := b.ground.update()
	b.particles.update(dt, scrolled)
	b.shake.update(dt)
	b.sky.update(dt)
	b.front.update(dt)
	b.clouds.update(dt)
	b.aircraft.update(dt)
	b.beacons.update(dt)
	b.teamAttack.update(dt)
	b.salvage.update()
	b.pods.update(dt)
	b.sensors.update(dt)
	b.wrecks.update(dt, scrolled)
	for i := range events {
		b.reactions.react(&events[i])
	}
	b.casualties.update(dt, scrolled)
	b.trails.update(dt)
}

// Draw covers all of dst, which is the 16:9 part of the screen, with the battle.
// Without a World it draws nothing.
func (b *Battle) Draw(dst *ebiten.Image, v View) {
	b.compose(dst.Bounds(), v)
	b.canvas.batch.flush(dst)
}

// Quality returns the quality in use, which is never Auto.
func (b *Battle) Quality() Quality { return b.autoQuality.resolve(b.now.view.Options.Quality) }

// compose records a frame, from the ground up. What can hurt a pilot comes last.
func (b *Battle) compose(area image.Rectangle, v View) {
	c := &b.canvas
	b.setView(v)
	c.begin(area, &b.now)
	if v.World == nil {
		return
	}
	if v.Options.Shake {
		c.batch.shift(b.shake.offset(b.now.clock))
	}
	// The View may be later than Update's.
	b.aircraft.update(0)
	b.ground.update()

	b.art.readAhead()

	flash := flashAt(b.now.clock, b.sky.weather[lightning], v.Options.ReducedFlashing)
	b.light.update(&b.sky.climate, b.sky.passed(1.15), b.now.clock, flash)
	b.drawSurface(c)
	flash.draw(c)
	b.drawLowAir(c)
	b.drawHighAir(c)
	b.drawOverhead(c)
	b.drawThreats(c)
	b.aircraft.drawHitboxes(c)
	c.warmUp()
}

// drawSurface draws the ground, what stands on it, and what flies far below the pilots.
func (b *Battle) drawSurface(c *canvas) {
	snap := b.ground.draw(c)
	b.ground.relight(c, b.sensors.pools())
	b.front.drawGround(c)
	b.sky.measure(b.landscapes.last.shade)
	c.beginBlurred()
	b.enemies.draw(c, submerged)
	b.clouds.drawShadows(c)
	b.particles.draw(c, decalLayer)
	b.enemies.drawGroundShadows(c)
	c.beginSharp()
	b.wrecks.draw(c, world.Ground)
	b.enemies.draw(c, standing)
	c.batch.shift(snap.times(-1))
	b.enemies.draw(c, below)
	c.beginBlurred()
}

// drawLowAir draws what lies under the explosions: shadows, clouds, smoke and the largest craft.
func (b *Battle) drawLowAir(c *canvas) {
	b.enemies.drawAirShadows(c)
	b.aircraft.drawShadows(c)
	b.clouds.draw(c, false)
	b.front.drawClouds(c)
	b.weather.draw(c)
	b.particles.draw(c, smokeLayer)
	b.enemies.drawOutlines(c)
	c.beginSharp()
	b.wrecks.draw(c, world.Air)
	b.enemies.draw(c, heavy)
	b.objectives.drawSites(c)
}

// drawHighAir draws the explosions, the pilots and their fire, and what they can fly into.
func (b *Battle) drawHighAir(c *canvas) {
	c.beginBlurred()
	b.sensors.draw(c)
	b.sensors.drawSunbeams(c)
	b.particles.draw(c, glowLayer)
	b.wrecks.drawCracks(c)
	b.blazes.draw(c)
	b.bullets.drawBloom(c)
	b.shots.drawBloom(c)
	b.aircraft.drawContrails(c)
	b.links.draw(c)
	b.beams.drawFriendly(c)
	b.teamAttack.draw(c)
	b.shots.drawBackground(c)
	c.beginSharp()
	b.casualties.draw(c)
	b.particles.draw(c, fireLayer)
	b.enemies.draw(c, fighter) // over explosions, which must not hide one that rams
	b.salvage.drawWindUps(c, &b.enemies)
	b.shots.drawForeground(c)
	b.salvage.draw(c)
	b.pods.draw(c)
	b.pickups.draw(c)
	b.objectives.drawCargo(c)
	b.beacons.draw(c)
	b.aircraft.draw(c)
}

// drawOverhead draws what passes above the pilots.
func (b *Battle) drawOverhead(c *canvas) {
	b.enemies.draw(c, above)
	c.beginBlurred()
	b.clouds.draw(c, true)
	c.beginSharp()
}

// drawThreats draws what a pilot must dodge, and the friends that they must keep.
func (b *Battle) drawThreats(c *canvas) {
	b.enemies.drawFriendsHealth(c)
	b.enemies.drawObstacleWarnings(c)
	b.enemies.drawWindUps(c)
	b.beams.drawHostile(c)
	b.shots.drawHostile(c)
	b.bullets.draw(c)
}

// setView makes v the moment that the parts read, and starts afresh if it is of another match.
func (b *Battle) setView(v View) {
	b.now.view = v
	if v.World == nil {
		return
	}
	if b.cut || !v.Continues(b.now.setup, b.now.tick) || v.bouts() != b.bouts {
		b.bouts = v.bouts()
		b.beginMatch(v)
	}
	b.now.set(v, details[b.Quality()])
	b.particles.limit = b.now.detail.particles
	b.enemies.trackMotion()
	b.beams.trackMotion()
	b.sensors.trackMotion()
	b.teamAttack.trackMotion()
}

// beginMatch makes the parts anew, and hands each what it uses.
func (b *Battle) beginMatch(v View) {
	b.now, b.shake = moment{view: v, setup: v.World.Setup}, shake{}
	if b.cut { // so that a moment looks the same each time that it is sought
		b.cut, b.now.clock, b.rng = false, float64(v.World.Tick)/world.TicksPerSecond, random{}
	}
	b.particles.clear()
	mission := v.World.Mission()
	b.art.begin(mission)

	now, art, sky := &b.now, b.art, &b.sky
	sprites := newMissionSprites(art, mission)
	effects := &effects{now: now, art: art, particles: &b.particles, rng: &b.rng}

	b.ground = newGround(now, b.landscapes, &b.light)
	b.sky = newSky(now, &b.ground)
	b.front = front{now: now, sky: sky, art: art, ground: &b.ground}
	b.clouds = clouds{now: now, sky: sky, art: art}
	b.weather = weather{now: now, sky: sky}
	b.aircraft = aircraft{now: now, sky: sky, art: art}
	b.links = links{now: now, aircraft: &b.aircraft}
	b.beacons = beacons{now: now, art: art, aircraft: &b.aircraft}
	b.teamAttack = teamAttack{now: now, aircraft: &b.aircraft}
	b.enemies = enemies{now: now, sky: sky, art: art, sprites: sprites, aircraft: &b.aircraft}
	b.sensors = sensors{now: now}
	b.wrecks = wrecks{now: now, art: art, casualties: &b.casualties, enemies: &b.enemies, effects: effects, shake: &b.shake, rng: &b.rng}
	b.shots = shots{now: now, art: art, sprites: sprites, aircraft: &b.aircraft}
	b.bullets = bullets{now: now, sprites: sprites}
	b.beams = beams{now: now, aircraft: &b.aircraft}
	b.pickups = pickups{now: now, art: art}
	b.salvage = salvage{now: now, art: art, aircraft: &b.aircraft}
	b.pods = pods{now: now, sky: sky, art: art}
	b.objectives = objectives{now: now, sky: sky, art: art, aircraft: &b.aircraft}
	b.casualties = casualties{now: now, sky: sky, enemies: &b.enemies, effects: effects}
	b.blazes = blazes{now: now}
	b.trails = trails{
		now: now, sky: sky, effects: effects, particles: &b.particles, rng: &b.rng,
		aircraft: &b.aircraft, enemies: &b.enemies, shots: &b.shots,
	}
	b.reactions = reactions{
		now: now, effects: effects, shake: &b.shake,
		aircraft: &b.aircraft, casualties: &b.casualties, blazes: &b.blazes, salvage: &b.salvage,
	}
}
