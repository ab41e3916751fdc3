package render

import (
	"cmp"
	"fmt"
	"io/fs"
	"strconv"

	"wingmates/world"
)

// placeholder is drawn for a name that has no art, since what can hurt a pilot must never be invisible.
const placeholder = "mine"

// sprite is all the art that goes by one name. Its tint and glow may be nil.
type sprite struct {
	name         string
	body, shadow *picture
	tint, glow   *picture
	frames       []*picture
	variants     [variantCount]*sprite // nil until asked for
	painted      [paintCount]*sprite   // likewise
	bounds       box                   // of what is visible, from the pivot
}

// variant is a sprite that belongs to another, and is named after it.
type variant uint8

const (
	gun variant = iota
	damaged
	left2
	left1
	right1
	right2
	variantCount
)

var suffixes = [variantCount]string{"-gun", "-damaged", "-left2", "-left1", "-right1", "-right2"}

// frame returns the picture for step n of the sprite's animation.
func (s *sprite) frame(n int) *picture {
	return s.frames[uint(n)%uint(len(s.frames))]
}

// spriteCache reads sprites into the atlas as they are first asked for, which keeps launching quick.
type spriteCache struct {
	files   spriteFiles
	atlas   atlas
	sprites map[string]*sprite
	solid   *picture // white
	light   *picture // a round glow, large enough to draw unfiltered
}

func newSpriteCache(files fs.FS) (*spriteCache, error) {
	sc := &spriteCache{files: indexSpriteFiles(files), sprites: map[string]*sprite{}}
	sc.solid, sc.light = sc.atlas.addSolid(), sc.atlas.add(roundLight(150), 1)
	if sc.find(placeholder) == nil {
		return nil, fmt.Errorf("the sprite %s.png is missing or damaged: run go generate ./assets", placeholder)
	}
	return sc, nil
}

// sprite returns the art of that name, or the placeholder.
func (sc *spriteCache) sprite(name string) *sprite {
	if s := sc.find(name); s != nil {
		return s
	}
	return sc.find(placeholder)
}

// find returns the art of that name, or nil.
func (sc *spriteCache) find(name string) *sprite {
	s, known := sc.sprites[name]
	if !known {
		s = sc.read(name)
		sc.sprites[name] = s
	}
	return s
}

// picture returns the first picture of the sprite of that name.
func (sc *spriteCache) picture(name string) *picture { return sc.sprite(name).body }

// variant returns one of a sprite's variants, or the sprite itself if it has no such variant or that has not come yet.
func (sc *spriteCache) variant(s *sprite, v variant) *sprite {
	if s.variants[v] == nil {
		if sc.files.pending(s.name + suffixes[v]) {
			return s
		}
		s.variants[v] = cmp.Or(sc.find(s.name+suffixes[v]), s)
	}
	return s.variants[v]
}

// preload reads a variant ahead of need, or begins to fetch it.
func (sc *spriteCache) preload(s *sprite, v variant) {
	if s.variants[v] == nil {
		sc.files.fetch(s.name, suffixes[v])
		sc.variant(s, v)
	}
}

// painted returns an aircraft's sprite in a paint. One with no livery stays as it is.
func (sc *spriteCache) painted(s *sprite, paint Paint) *sprite {
	if paint.known() == Standard || s.tint == nil {
		return s
	}
	if s.painted[paint] == nil {
		body, density := sc.files.read(s.name)
		if body == nil {
			return s
		}
		tint, _ := sc.files.read(s.name + ".tint")
		paint.apply(body, tint, density)
		repainted := *s
		repainted.body, repainted.tint = sc.atlas.add(body, density), sc.atlas.add(tint, density)
		repainted.frames = []*picture{repainted.body}
		s.painted[paint] = &repainted
	}
	return s.painted[paint]
}

// read packs a sprite's files, and returns nil if there are none that can be read. Its animation
// is NAME, if there is such a file, and then NAME-f1 and up.
func (sc *spriteCache) read(name string) *sprite {
	s := &sprite{name: name}
	sc.addFrame(s, name)
	for n := 1; ; n++ {
		if !sc.addFrame(s, name+"-f"+strconv.Itoa(n)) {
			break
		}
	}
	if s.body == nil {
		return nil
	}
	s.tint, s.glow = sc.readOptional(name+".tint"), sc.readOptional(name+".glow")
	return s
}

// addFrame adds a file to a sprite's animation, and reports whether it could be read.
// The first frame also gives the sprite its body, shadow and bounds.
func (sc *spriteCache) addFrame(s *sprite, file string) bool {
	const shadowBlur = 1
	pixels, density := sc.files.read(file)
	if pixels == nil {
		return false
	}
	s.frames = append(s.frames, sc.atlas.add(pixels, density))
	if s.body == nil {
		s.body, s.shadow = s.frames[0], sc.atlas.add(silhouette(pixels, density, shadowBlur), 1)
		seen, pivot := visibleBounds(pixels, pixels.Rect), pixel(pixels.Rect.Size()).times(0.5)
		s.bounds = box{pixel(seen.Min).minus(pivot).times(1 / density), pixel(seen.Max).minus(pivot).times(1 / density)}
	}
	return true
}

func (sc *spriteCache) readOptional(name string) *picture {
	if pixels, density := sc.files.read(name); pixels != nil {
		return sc.atlas.add(pixels, density)
	}
	return nil
}

// missionSprites finds sprites by the IDs that a mission gives them.
type missionSprites struct {
	art     *spriteCache
	mission *world.Mission
	loaded  []*sprite // by ID; nil until first asked for
}

func newMissionSprites(art *spriteCache, mission *world.Mission) *missionSprites {
	return &missionSprites{art: art, mission: mission, loaded: make([]*sprite, len(mission.Sprites()))}
}

func (m *missionSprites) byID(id world.SpriteID) *sprite {
	if int(id) >= len(m.loaded) {
		return m.art.sprite(placeholder)
	}
	if m.loaded[id] == nil {
		m.loaded[id] = m.art.sprite(m.mission.Sprite(id))
	}
	return m.loaded[id]
}
