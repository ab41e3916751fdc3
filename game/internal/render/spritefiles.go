package render

import (
	"image"
	"io/fs"
	"path"
	"regexp"
	"strconv"
)

// defaultDensity is how many pixels of a sprite make a field unit, unless its file's name says otherwise.
const defaultDensity = 2

// spriteFileName matches NAME.png and NAME@1.5x.tint.png, for example.
var spriteFileName = regexp.MustCompile(`^([^@.]+)(?:@([0-9.]+)x)?(\.[a-z]+)?\.png$`)

// projectileName matches the sprites that are drawn by the hundred.
var projectileName = regexp.MustCompile(`^(shot|missile|bomb|orb|shard|star|needle)(-|$)`)

// spriteFiles finds a sprite's files, whatever their density. It never changes, so goroutines may share it.
type spriteFiles struct {
	files fs.FS
	index map[string]spriteFile // by NAME, NAME.tint or NAME.glow
}

type spriteFile struct {
	name    string
	density float32
}

func indexSpriteFiles(files fs.FS) spriteFiles {
	f := spriteFiles{files, map[string]spriteFile{}}
	names, _ := fs.Glob(files, "*.png") // only a malformed pattern fails
	for _, name := range names {
		parts := spriteFileName.FindStringSubmatch(path.Base(name))
		if parts == nil {
			continue
		}
		density, err := strconv.ParseFloat(parts[2], 32)
		if err != nil || density <= 0 {
			density = defaultDensity
		}
		f.index[parts[1]+parts[3]] = spriteFile{name, float32(density)}
	}
	return f
}

func (f spriteFiles) has(name string) bool { return f.index[name].name != "" }

// frames names a sprite's animation: NAME, if there is such a file, and then NAME-f1 and up.
func (f spriteFiles) frames(name string) (frames []string) {
	if f.has(name) {
		frames = append(frames, name)
	}
	for n := 1; f.has(name + "-f" + strconv.Itoa(n)); n++ {
		frames = append(frames, name+"-f"+strconv.Itoa(n))
	}
	return frames
}

// atHand reports whether a sprite can be read without waiting. If not, all its files are on their way.
func (f spriteFiles) atHand(name string) bool {
	all := true
	for _, layer := range append(f.frames(name), name+".tint", name+".glow") {
		if f.has(layer) && !atHand(f.files, f.index[layer].name) {
			all = false
		}
	}
	return all
}

// read returns an image and how many of its pixels make a field unit, or nil if there is none that decodes.
func (f spriteFiles) read(name string, p *pace) (*image.RGBA, float32) {
	if !f.has(name) {
		return nil, 0
	}
	pixels, err := decode(f.files, f.index[name].name, p)
	if err != nil {
		return nil, 0
	}
	return pixels, f.index[name].density
}

// spriteArt is a sprite that has been read, and is ready for the atlas. It has no frames if it could not be.
type spriteArt struct {
	frames             []*cutout
	shadow, tint, glow *cutout
	fringe             []tile // of the shadow
	bounds             box
}

// load does all the slow work of reading a sprite.
func (f spriteFiles) load(name string, p *pace) (art spriteArt) {
	const shadowBlur = 1
	cut := cutOut
	if projectileName.MatchString(name) {
		cut = cutOutWithTwin
	}
	for _, frame := range f.frames(name) {
		pixels, density := f.read(frame, p)
		if pixels == nil {
			break
		}
		art.frames = append(art.frames, cut(pixels, density))
		if art.shadow == nil {
			p.rest()
			art.shadow = cutOut(silhouette(pixels, density, shadowBlur, p), 1)
			art.fringe = art.shadow.fringe()
			seen, pivot := visibleBounds(pixels, pixels.Rect), pixel(pixels.Rect.Size()).times(0.5)
			art.bounds = box{pixel(seen.Min).minus(pivot).times(1 / density), pixel(seen.Max).minus(pivot).times(1 / density)}
		}
	}
	art.tint, art.glow = cut(f.read(name+".tint", p)), cut(f.read(name+".glow", p))
	return art
}
