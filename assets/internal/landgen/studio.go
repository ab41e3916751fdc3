package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
)

const cloudCount = 4

// A studio reads plans from the assets folder, and writes pictures into it.
type studio struct {
	assets string
	plans  map[string]*plan
}

func openStudio(assets string) (*studio, error) {
	plans, err := readPlans(filepath.Join(assets, "rules", "stretches"))
	return &studio{assets, plans}, err
}

func (s *studio) path(file string) string { return filepath.Join(s.assets, "landscapes", file) }

func (s *studio) read(name string) (image.Image, error) {
	content, err := os.ReadFile(s.path(name + ".jpg"))
	if err != nil {
		return nil, fmt.Errorf("paint %q first: %w", name, err)
	}
	return jpeg.Decode(bytes.NewReader(content))
}

func (s *studio) write(name string, p painting) error {
	layout := s.plans[name]
	if _, loop := loops()[name]; layout == nil && !loop {
		return fmt.Errorf("the stretch %q has no plan in rules/stretches", name)
	}
	model := p.paint(layout)
	picture := model.picture()
	if layout != nil {
		if err := s.finishStretch(layout, model, picture); err != nil {
			return err
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: p.quality}); err != nil {
		return err
	}
	fmt.Printf("%s: %d kB\n", name, file.Len()/1000)
	return os.WriteFile(s.path(name+".jpg"), file.Bytes(), 0o644)
}

// finishStretch gives a picture its edges, and saves its terrain map.
func (s *studio) finishStretch(layout *plan, model *land, picture *image.RGBA) error {
	if !layout.open() && !model.seamless {
		below, err := s.read(layout.From)
		if err != nil {
			return err
		}
		above, err := s.read(layout.To)
		if err != nil {
			return err
		}
		join(picture, below, above)
	}
	return writePNG(filepath.Join(s.assets, "testdata", "terrain", layout.name+".png"), model.terrainMap())
}

func (s *studio) writeClouds() error {
	for n := 1; n <= cloudCount; n++ {
		if err := writePNG(s.path(fmt.Sprintf("cloud-%d.png", n)), cloud(uint32(n))); err != nil {
			return err
		}
	}
	return nil
}

func writePNG(name string, picture image.Image) error {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, file.Bytes(), 0o644)
}
