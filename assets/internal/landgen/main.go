// Landgen paints the landscapes and clouds.
//
// Usage: landgen FOLDER [NAME...]
//
// A landscape is modelled as ground with a height and a colour at every pixel, furnished with
// trees and buildings, and then lit from the upper left. Everything wraps from bottom to top,
// so the picture scrolls without a seam, and everything is seeded, so each run paints the same.
package main

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"image/png"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// landscapes gives each its JPEG quality: together they must stay small enough for the browser.
var landscapes = map[string]struct {
	paint   func() *land
	quality int
}{
	"coast":   {coast, 70},
	"canyon":  {canyon, 56},
	"jungle":  {jungle, 48},
	"glacier": {glacier, 54},
	"city":    {city, 50},
	"volcano": {volcano, 60},
}

const cloudsName, cloudCount = "clouds", 4

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: landgen FOLDER [NAME...]")
	}
	if err := generate(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

// generate writes the named pictures into folder, or all of them if there are no names.
func generate(folder string, names []string) error {
	all := append(slices.Sorted(maps.Keys(landscapes)), cloudsName)
	if len(names) == 0 {
		names = all
	}
	for _, name := range names {
		var err error
		switch {
		case name == cloudsName:
			err = writeClouds(folder)
		case slices.Contains(all, name):
			err = writeLandscape(folder, name)
		default:
			err = fmt.Errorf("there is no landscape %q: choose from %s", name, strings.Join(all, ", "))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func writeLandscape(folder, name string) error {
	var file bytes.Buffer
	l := landscapes[name]
	if err := jpeg.Encode(&file, l.paint().picture(), &jpeg.Options{Quality: l.quality}); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, name+".jpg"), file.Bytes(), 0o644)
}

func writeClouds(folder string) error {
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	for n := 1; n <= cloudCount; n++ {
		var file bytes.Buffer
		if err := encoder.Encode(&file, cloud(uint32(n))); err != nil {
			return err
		}
		name := filepath.Join(folder, fmt.Sprintf("cloud-%d.png", n))
		if err := os.WriteFile(name, file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
