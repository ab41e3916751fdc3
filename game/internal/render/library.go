package render

import (
	"fmt"
	"io/fs"
	"strconv"
)

// standIn is drawn for a name that has no art, since what can hurt a pilot must never be invisible.
const standIn = "mine"

// sprite is all the art that goes by one name. Only body and shadow are sure to be there.
type sprite struct {
	name         string
	body, shadow *picture
	tint, glow   *picture
	frames       []*picture
	variants     [variantCount]*sprite // nil until asked for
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
	if len(s.frames) == 0 {
		return s.body
	}
	return s.frames[uint(n)%uint(len(s.frames))]
}

// library reads sprites into the atlas as they are first asked for, which keeps launching quick.
type library struct {
	files   folder
	atlas   atlas
	sprites map[string]*sprite
	solid   *picture // white
	light   *picture // a round glow, large enough to draw unfiltered
}

func openLibrary(files fs.FS) (library, error) {
	l := library{files: openFolder(files), sprites: map[string]*sprite{}}
	l.solid, l.light = l.atlas.addSolid(), l.atlas.add(roundLight(150), 1)
	if l.read(standIn) == nil {
		return library{}, fmt.Errorf("the sprite %s.png is missing or damaged: run go generate ./assets", standIn)
	}
	return l, nil
}

// sprite returns the art of that name, or a stand-in.
func (l *library) sprite(name string) *sprite {
	s, known := l.sprites[name]
	if !known {
		if s = l.read(name); s == nil {
			s = l.sprite(standIn)
		}
		l.sprites[name] = s
	}
	return s
}

// picture returns the first picture of the sprite of that name.
func (l *library) picture(name string) *picture { return l.sprite(name).body }

// variant returns one of a sprite's variants, or the sprite itself if it has none such.
func (l *library) variant(s *sprite, v variant) *sprite {
	if s.variants[v] == nil {
		if s.variants[v] = l.read(s.name + suffixes[v]); s.variants[v] == nil {
			s.variants[v] = s
		}
	}
	return s.variants[v]
}

// read packs a sprite's files, and returns nil if there are none that can be read.
func (l *library) read(name string) *sprite {
	pixels, density := l.files.read(name)
	s := &sprite{name: name}
	for n := 1; ; n++ {
		frame, frameDensity := l.files.read(name + "-f" + strconv.Itoa(n))
		if frame == nil {
			break
		}
		if pixels == nil {
			pixels, density = frame, frameDensity
		}
		s.frames = append(s.frames, l.atlas.add(frame, frameDensity))
	}
	if pixels == nil {
		return nil
	}
	const shadowBlur = 1
	s.body, s.shadow = l.atlas.add(pixels, density), l.atlas.add(silhouette(pixels, density, shadowBlur), 1)
	seen, pivot := visibleBounds(pixels, pixels.Rect), pixel(pixels.Rect.Size()).times(0.5)
	s.bounds = box{pixel(seen.Min).minus(pivot).times(1 / density), pixel(seen.Max).minus(pivot).times(1 / density)}
	s.tint, s.glow = l.companion(name+".tint"), l.companion(name+".glow")
	return s
}

func (l *library) companion(name string) *picture {
	if pixels, density := l.files.read(name); pixels != nil {
		return l.atlas.add(pixels, density)
	}
	return nil
}
