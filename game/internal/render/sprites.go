package render

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"strconv"

	"wingmates/world"
)

// placeholder is drawn for a name that has no art, or whose art has yet to come, since what can hurt a pilot must never be invisible.
const placeholder = "mine"

const cloudKinds = 4

// sprite is all the art that goes by one name. Its tint and glow may be nil.
type sprite struct {
	name         string
	body, shadow *picture
	fringe       *picture // the shadow, less what the body hides when it lies close under it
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

// spriteCache has the art of one mission in an atlas. What has not been read ahead is read when it is first asked for.
type spriteCache struct {
	files   spriteFiles
	ahead   readAhead
	atlas   atlas
	mission *world.Mission
	sprites map[string]*sprite // nil for a name that has no art
	solid   *picture           // white
	light   *picture           // a round glow, large enough to draw unfiltered

	cloudPixels []*image.RGBA
	clouds      []*picture
}

func newSpriteCache(sprites, landscapes fs.FS) (*spriteCache, error) {
	sc := &spriteCache{files: indexSpriteFiles(sprites), atlas: newAtlas()}
	for n := range cloudKinds {
		if pixels, err := decode(landscapes, "cloud-"+strconv.Itoa(n+1)+".png", nil); err == nil {
			sc.cloudPixels = append(sc.cloudPixels, pixels)
		}
	}
	sc.clear()
	if sc.find(placeholder) == nil {
		return nil, fmt.Errorf("the sprite %s.png is missing or damaged: run go generate ./assets", placeholder)
	}
	return sc, nil
}

func (sc *spriteCache) clear() {
	sc.atlas.clear()
	sc.sprites, sc.ahead, sc.clouds = map[string]*sprite{}, readAhead{}, nil
	sc.solid, sc.light = sc.atlas.addSolid(), sc.atlas.add(roundLight(150), 1)
	for _, pixels := range sc.cloudPixels {
		sc.clouds = append(sc.clouds, sc.atlas.add(doubled(pixels), 1))
	}
}

// begin drops another mission's art, and starts to read this one's ahead.
func (sc *spriteCache) begin(mission *world.Mission) {
	if sc.mission != nil && sc.mission.ID != mission.ID {
		sc.clear()
	}
	sc.mission, sc.ahead.queue = mission, sc.files.wantedBy(mission)
}

// cloud returns one of the clouds, or nil if there are none.
func (sc *spriteCache) cloud(n int) *picture {
	if len(sc.clouds) == 0 {
		return nil
	}
	return sc.clouds[n%len(sc.clouds)]
}

// sprite returns the art of that name, or the placeholder.
func (sc *spriteCache) sprite(name string) *sprite {
	if s := sc.find(name); s != nil {
		return s
	}
	return sc.find(placeholder)
}

// find returns the art of that name, or nil if there is none or it is still being fetched.
func (sc *spriteCache) find(name string) *sprite {
	if !sc.knows(name) {
		if sc.ahead.job != nil && sc.ahead.job.name == name {
			sc.finishJob()
		} else if sc.files.atHand(name) {
			sc.pack(name, sc.files.load(name, nil))
		}
	}
	return sc.sprites[name]
}

// knows reports whether find's answer for a name is final.
func (sc *spriteCache) knows(name string) bool {
	_, known := sc.sprites[name]
	return known
}

func (sc *spriteCache) pack(name string, art spriteArt) {
	sc.sprites[name] = nil
	if len(art.frames) == 0 {
		return
	}
	s := &sprite{name: name, bounds: art.bounds}
	for _, frame := range art.frames {
		s.frames = append(s.frames, sc.atlas.place(frame))
	}
	s.body, s.shadow, s.tint, s.glow = s.frames[0], sc.atlas.place(art.shadow), sc.atlas.place(art.tint), sc.atlas.place(art.glow)
	fringe := *s.shadow
	fringe.tiles = art.fringe
	for i := range fringe.tiles {
		fringe.tiles[i].source = fringe.tiles[i].source.moved(s.shadow.whole.source.from.minus(art.shadow.whole.source.from))
	}
	s.fringe, sc.sprites[name] = &fringe, s
}

// picture returns the first picture of the sprite of that name.
func (sc *spriteCache) picture(name string) *picture { return sc.sprite(name).body }

// variant returns one of a sprite's variants, or the sprite itself if it has no such variant or that has not come yet.
func (sc *spriteCache) variant(s *sprite, v variant) *sprite {
	if s.variants[v] == nil {
		name := s.name + suffixes[v]
		found := sc.find(name)
		if !sc.knows(name) {
			return s
		}
		s.variants[v] = cmp.Or(found, s)
	}
	return s.variants[v]
}

// painted returns an aircraft's sprite in a paint. One with no livery stays as it is.
func (sc *spriteCache) painted(s *sprite, paint Paint) *sprite {
	if paint.known() == Standard || s.tint == nil {
		return s
	}
	if s.painted[paint] == nil {
		body, density := sc.files.read(s.name, nil)
		if body == nil {
			return s
		}
		tint, _ := sc.files.read(s.name+".tint", nil)
		paint.apply(body, tint, density)
		repainted := *s
		repainted.body, repainted.tint = sc.atlas.add(body, density), sc.atlas.add(tint, density)
		repainted.frames = []*picture{repainted.body}
		s.painted[paint] = &repainted
	}
	return s.painted[paint]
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
		m.loaded[id] = m.art.find(m.mission.Sprite(id))
	}
	if m.loaded[id] == nil {
		return m.art.sprite(placeholder)
	}
	return m.loaded[id]
}

// lacks reports whether byID gave the placeholder.
func (m *missionSprites) lacks(id world.SpriteID) bool {
	return int(id) >= len(m.loaded) || m.loaded[id] == nil
}
