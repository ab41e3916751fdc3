package render

import (
	"image"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
)

// defaultDensity is how many pixels of a sprite make a field unit, unless its file's name says otherwise.
const defaultDensity = 2

// spriteFileName matches NAME.png and NAME@1.5x.tint.png, for example.
var spriteFileName = regexp.MustCompile(`^([^@.]+)(?:@([0-9.]+)x)?(\.[a-z]+)?\.png$`)

// spriteFiles finds a sprite's files, whatever their density.
type spriteFiles struct {
	files fs.FS
	index map[string]spriteFile // by NAME, NAME.tint or NAME.glow
}

type spriteFile struct {
	name    string
	density float32
	fetched chan *image.RGBA // for a file that is not listed: delivers it, or nil
}

func indexSpriteFiles(files fs.FS) spriteFiles {
	f := spriteFiles{files, map[string]spriteFile{}}
	names, _ := fs.Glob(files, "*.png") // only a malformed pattern fails
	for _, name := range names {
		parts := spriteFileName.FindStringSubmatch(name)
		if parts == nil {
			continue
		}
		density, err := strconv.ParseFloat(parts[2], 32)
		if err != nil || density <= 0 {
			density = defaultDensity
		}
		f.index[parts[1]+parts[3]] = spriteFile{name: name, density: float32(density)}
	}
	return f
}

// fetch begins to read a variant that is not listed, as in a browser, in the background.
func (f spriteFiles) fetch(name, suffix string) {
	original, found := f.index[name]
	if _, known := f.index[name+suffix]; known || !found {
		return
	}
	file := spriteFile{name + suffix + strings.TrimPrefix(original.name, name), original.density, make(chan *image.RGBA, 1)}
	f.index[name+suffix] = file
	go func() {
		pixels, _ := decode(f.files, file.name)
		file.fetched <- pixels
	}()
}

// pending reports whether a file is still being fetched, so that read would wait.
func (f spriteFiles) pending(name string) bool {
	fetched := f.index[name].fetched
	return fetched != nil && len(fetched) == 0
}

// read returns an image and how many of its pixels make a field unit, or nil if there is none that decodes.
func (f spriteFiles) read(name string) (*image.RGBA, float32) {
	file, found := f.index[name]
	if !found {
		return nil, 0
	}
	if file.fetched != nil {
		delete(f.index, name)
		return <-file.fetched, file.density
	}
	pixels, err := decode(f.files, file.name)
	if err != nil {
		return nil, 0
	}
	return pixels, file.density
}
