//go:build !js

package typeset

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"

	"wingmates/game/internal/ui/gofont"
)

// maxFaces is how many fonts are kept in memory: more than one run can need.
const maxFaces = 2 * longestRun

// library is the fonts of a system. It lists and reads them in the background.
type library struct {
	sync.Mutex
	ranked  map[wish][]*fontscan.Footprint // nil until they are listed
	faces   map[fontscan.Location]*font.Face
	damaged map[fontscan.Location]bool
	reading bool
	shaper  shaping.HarfbuzzShaper
}

// installed begins to list the fonts when the first text needs one, so a start costs nothing.
var installed = sync.OnceValue(func() *library {
	l := &library{}
	go func() {
		var found []fontscan.Footprint
		survives(func() { found = scan() })
		l.stock(found)
	}()
	return l
})

// scan lists the fonts. With none to be found, every character that needs one is a box.
func scan() []fontscan.Footprint {
	folder, ok := cacheFolder()
	if !ok { // fontscan gives up if it cannot save its index
		scratch, err := os.MkdirTemp("", "wingmates-fonts-")
		if err != nil {
			return nil
		}
		defer os.RemoveAll(scratch)
		folder = scratch
	}
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), folder)
	return found
}

func cacheFolder() (folder string, writable bool) {
	caches, err := os.UserCacheDir()
	folder = filepath.Join(caches, "wingmates", "fonts")
	if err != nil || os.MkdirAll(folder, 0o700) != nil {
		return "", false
	}
	probe, err := os.MkdirTemp(folder, "")
	return folder, err == nil && os.Remove(probe) == nil
}

func (l *library) stock(found []fontscan.Footprint) {
	// The game's own font comes last, for the plain letters of a word that no other font has.
	var own fontscan.Footprint
	if face, err := read(own.Location); err == nil {
		for entries := face.Cmap.Iter(); entries.Next(); {
			r, _ := entries.Char()
			own.Runes.Add(r)
		}
	}
	ranked := map[wish][]*fontscan.Footprint{}
	for _, w := range [...]wish{{}, {bold: true}, {emoji: true}, {bold: true, emoji: true}} {
		ranked[w] = append(rank(found, w), &own)
	}
	l.Lock()
	defer l.Unlock()
	l.ranked, l.faces, l.damaged = ranked, map[fontscan.Location]*font.Face{}, map[fontscan.Location]bool{}
}

// choose returns a font for each character, or nil where none has it. It prefers one font for all.
func (l *library) choose(characters []string, w wish) (faces []*font.Face, ready bool) {
	if l.ranked == nil {
		return nil, false
	}
	forAll := l.find(strings.Join(characters, ""), w)
	for _, c := range characters {
		chosen := forAll
		if chosen == nil {
			chosen = l.find(c, w)
		}
		if chosen == nil {
			chosen = l.find(string([]rune(c)[0]), w) // a letter, and a box for its mark
		}
		var face *font.Face
		if chosen != nil {
			face = l.faces[chosen.Location]
			if face == nil {
				l.fetch(chosen.Location)
				return nil, false
			}
		}
		faces = append(faces, face)
	}
	return faces, true
}

// find returns the best font that has all of a text, or nil.
func (l *library) find(text string, w wish) *fontscan.Footprint {
	needed := slices.DeleteFunc([]rune(text), invisible)
	for _, f := range l.ranked[w] {
		// What a private code stands for differs from font to font.
		lacks := func(r rune) bool { return !f.Runes.Contains(r) || unicode.Is(unicode.Co, r) }
		if !slices.ContainsFunc(needed, lacks) && !l.damaged[f.Location] {
			return f
		}
	}
	return nil
}

// invisible reports whether a rune, such as a joiner, only steers the shaping.
func invisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector) && !unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}

// fetch reads a font in the background, unless another is being read.
func (l *library) fetch(where fontscan.Location) {
	if l.reading {
		return
	}
	l.reading = true
	go func() {
		var face *font.Face
		survives(func() { face, _ = read(where) })
		l.Lock()
		defer l.Unlock()
		if len(l.faces) >= maxFaces {
			clear(l.faces)
		}
		l.faces[where], l.damaged[where], l.reading = face, face == nil, false
	}()
}

// read parses a font. The zero Location is the game's own.
func read(where fontscan.Location) (*font.Face, error) {
	if where.File == "" {
		return font.ParseTTF(bytes.NewReader(gofont.Medium))
	}
	file, err := os.Open(where.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	collection, err := opentype.NewLoaders(file)
	if err != nil {
		return nil, err
	}
	parsed, err := font.NewFont(collection[where.Index])
	if err != nil {
		return nil, err
	}
	face := font.NewFace(parsed)
	// A variable font may be hair-thin by default.
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightMedium)}})
	return face, nil
}
