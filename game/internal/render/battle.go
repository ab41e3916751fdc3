// Package render draws the battle: scenery, machines, fire and effects.
//
// It only reads the world. Effects hang on events, have their own randomness and never feed back.
// Everything but the ground comes from one atlas, and light is added by drawing with zero alpha,
// so a frame is a handful of draw calls and one pass over the whole screen.
package render

import (
	"image"
	"io/fs"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/assets"
	"wingmates/world"
)

// longestFrame bounds how far effects move on after a stall.
const longestFrame = 100 * time.Millisecond

// Battle draws one match after another. It belongs to the game loop.
type Battle struct {
	art      library
	batch    batch
	scenery  scenery
	effects  effects
	governor governor
	shake    shake
	crews    [world.MaxAircraft]crew
	hulks    hulks
	turning  turning
	grounded []vec // where the enemies on the ground were, to tell a wreck there from one in the air

	setup   world.Setup
	tick    world.Tick
	sprites []*sprite // by world.SpriteID, nil until first drawn
	clock   float64   // seconds of this match that have been shown

	// These hold for the Update or Draw in progress.
	view   View
	detail detail
	behind float32 // how much of the newest tick is still to come
}

// New returns a Battle with the built-in art. Each picture is read when it is first drawn.
func New() (*Battle, error) { return newBattle(assets.Sprites(), assets.Landscapes()) }

func newBattle(sprites, landscapes fs.FS) (*Battle, error) {
	art, err := openLibrary(sprites)
	if err != nil {
		return nil, err
	}
	return &Battle{art: art, scenery: scenery{files: landscapes}}, nil
}

// Update starts the effects of events, and moves all effects on by elapsed, which is 0 while the
// match is paused. Call it once a frame, before Draw. It notices a new match by itself.
func (b *Battle) Update(v View, events []world.Event, elapsed time.Duration) {
	b.governor.observe(elapsed)
	if !b.look(v) {
		return
	}
	dt := float32(min(elapsed, longestFrame).Seconds())
	b.clock += float64(dt)
	scrolled := b.scenery.follow(v.World, b.behind)
	b.effects.advance(dt, scrolled)
	b.shake.settle(dt)
	b.partClouds(dt)
	b.followCrews(dt)
	b.followHulks(dt, scrolled)
	for i := range events {
		b.react(&events[i])
	}
	b.noteGrounded()
	b.trail(dt)
}

// Draw covers all of dst, which is the 16:9 part of the screen, with the battle.
// Without a World it draws nothing.
func (b *Battle) Draw(dst *ebiten.Image, v View) {
	b.compose(dst.Bounds(), v)
	b.batch.flush(dst)
}

// Quality returns the quality in use, which is never Auto.
func (b *Battle) Quality() Quality { return b.governor.resolve(b.view.Options.Quality) }

// compose records a frame, from the ground up. What can hurt a pilot comes last.
func (b *Battle) compose(area image.Rectangle, v View) {
	b.batch.begin(area)
	if !b.look(v) {
		return
	}
	if v.Options.Shake {
		b.batch.shift(b.shake.offset(b.clock))
	}
	b.followCrews(0)
	slip := b.drawGround()

	b.batch.shift(slip)
	b.soft()
	b.drawCloudShadows()
	b.drawParticles(onGround)
	b.drawFootings()
	b.crisp()
	b.drawHulks(world.Ground)
	b.drawEnemies(isGrounded)
	b.batch.shift(slip.times(-1))

	b.soft()
	b.drawShadows()
	b.drawClouds()
	b.drawWeather()
	b.drawParticles(inSmoke)
	b.crisp()
	b.drawHulks(world.Air)
	b.drawEnemies(isHeavy)
	b.drawObjectives(b.drawStation, world.Base, world.Airship)

	foreground := b.foreground()
	b.soft()
	b.drawParticles(inGlow)
	b.drawBloom()
	b.drawContrails()
	b.drawLinks()
	b.drawFriendlyBeams()
	b.drawShots(^foreground)
	b.crisp()
	b.drawParticles(inFire)
	b.drawEnemies(isFighter) // over explosions, which must not hide one that rams
	b.drawShots(foreground)
	b.drawPickups()
	b.drawObjectives(b.drawCargo, world.Flag, world.Charge)
	b.drawAircraft()
	b.drawWindUps()
	b.drawHostileBeams()
	b.drawBullets()
	b.drawHitboxes()
}

// soft begins a layer of blurred pictures, which look the same unfiltered at a fraction of the cost.
func (b *Battle) soft() { b.batch.smooth = b.detail.filterAll }

// crisp begins a layer of sharp pictures.
func (b *Battle) crisp() { b.batch.smooth = true }

// look takes in a View, and reports whether there is a match in it.
func (b *Battle) look(v View) bool {
	b.view = v
	if v.World == nil {
		return false
	}
	b.behind = 1 - clamp(float32(v.Alpha))
	b.detail = details[b.Quality()]
	b.effects.limit = b.detail.particles
	if !v.Continues(b.setup, b.tick) {
		b.begin(v.World)
	}
	b.turning.follow(v.World)
	b.tick = v.World.Tick
	return true
}

func (b *Battle) begin(w *world.World) {
	b.setup, b.clock = w.Setup, 0
	b.sprites = make([]*sprite, len(w.Setup.Mission.Sprites()))
	b.crews, b.hulks, b.shake = [world.MaxAircraft]crew{}, hulks{}, shake{}
	b.effects.clear()
	b.turning = turning{}
	b.scenery.open(w, &b.art.atlas)
}

// sprite returns the art that the mission means by id.
func (b *Battle) sprite(id world.SpriteID) *sprite {
	if int(id) >= len(b.sprites) {
		return b.art.sprite("")
	}
	if b.sprites[id] == nil {
		b.sprites[id] = b.art.sprite(b.setup.Mission.Sprite(id))
	}
	return b.sprites[id]
}

// place returns where an entity is now, between the last two ticks.
func (b *Battle) place(pos, vel world.Vec) vec { return point(pos).minus(point(vel).times(b.behind)) }

// pulse swings between 0 and 1. Keep it under three times a second.
func (b *Battle) pulse(perSecond float64) float32 { return 0.5 + 0.5*sine(b.clock*perSecond) }
