package render

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"strconv"
)

// standIn is drawn for a name that has no art, since what can hurt a pilot must never be invisible.
const standIn = "mine"

// sprite is all the art that goes by one name. Its tint and glow may be nil.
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
	if l.find(standIn) == nil {
		return library{}, fmt.Errorf("the sprite %s.png is missing or damaged: run go generate ./assets", standIn)
	}
	return l, nil
}

// sprite returns the art of that name, or a stand-in.
func (l *library) sprite(name string) *sprite {
	if s := l.find(name); s != nil {
		return s
	}
	return l.find(standIn)
}

// find returns the art of that name, or nil.
func (l *library) find(name string) *sprite {
	s, known := l.sprites[name]
	if !known {
		s = l.read(name)
		l.sprites[name] = s
	}
	return s
}

// picture returns the first picture of the sprite of that name.
func (l *library) picture(name string) *picture { return l.sprite(name).body }

// variant returns one of a sprite's variants, or the sprite itself if it has none such.
func (l *library) variant(s *sprite, v variant) *sprite {
	if s.variants[v] == nil {
		s.variants[v] = cmp.Or(l.find(s.name+suffixes[v]), s)
	}
	return s.variants[v]
}

// read packs a sprite's files, and returns nil if there are none that can be read. Its animation
// is NAME, if there is such a file, and then NAME-f1 and up.
func (l *library) read(name string) *sprite {
	s := &sprite{name: name}
	for n, file := 0, name; ; n, file = n+1, name+"-f"+strconv.Itoa(n+1) {
		pixels, density := l.files.read(file)
		if pixels == nil && n > 0 {
			break
		}
		if pixels != nil {
			s.frames = append(s.frames, l.atlas.add(pixels, density))
		}
		if pixels != nil && s.body == nil {
			l.shape(s, pixels, density)
		}
	}
	if s.body == nil {
		return nil
	}
	s.tint, s.glow = l.companion(name+".tint"), l.companion(name+".glow")
	return s
}

// shape gives a sprite the body, shadow and bounds of its first frame.
func (l *library) shape(s *sprite, pixels *image.RGBA, density float32) {
	const shadowBlur = 1
	s.body, s.shadow = s.frames[0], l.atlas.add(silhouette(pixels, density, shadowBlur), 1)
	seen, pivot := visibleBounds(pixels, pixels.Rect), pixel(pixels.Rect.Size()).times(0.5)
	s.bounds = box{pixel(seen.Min).minus(pivot).times(1 / density), pixel(seen.Max).minus(pivot).times(1 / density)}
}

func (l *library) companion(name string) *picture {
	if pixels, density := l.files.read(name); pixels != nil {
		return l.atlas.add(pixels, density)
	}
	return nil
}
