// Command spritegen draws the game's sprites. Each craft is modelled as a height map of materials and
// then lit; bullets and effects are painted point by point. Equal code gives equal files.
//
//	go generate ./assets
//	go run ./assets/internal/spritegen -only 'kestrel|wasp' -sheet sheet.png
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

func main() {
	out := flag.String("out", "assets/sprites", "the `folder` to write to")
	only := flag.String("only", ".*", "draw only the sprites whose whole name matches this `pattern`")
	sheet := flag.String("sheet", "", "also write a contact sheet of them to this `file`")
	backdrop := flag.String("backdrop", "", "a PNG or JPEG `file` to tile behind the contact sheet")
	flag.Parse()
	if err := run(*out, *only, *sheet, *backdrop); err != nil {
		fmt.Fprintln(os.Stderr, "spritegen:", err)
		os.Exit(1)
	}
}

func run(folder, only, sheet, backdrop string) error {
	wanted, err := regexp.Compile("^(?:" + only + ")$")
	if err != nil {
		return fmt.Errorf("-only is not a regular expression: %w", err)
	}
	var thumbnails []thumbnail
	for _, s := range catalogue() {
		if !wanted.MatchString(s.name) {
			continue
		}
		for _, f := range s.files() {
			reduced := f.picture.paletted(s.colours())
			if err := writePNG(pathOf(folder, f.name), reduced); err != nil {
				return err
			}
			thumbnails = append(thumbnails, thumbnail{f.name, reduced, s.facing})
		}
	}
	if len(thumbnails) == 0 {
		return fmt.Errorf("no sprite is named like %q", only)
	}
	if sheet == "" {
		return nil
	}
	return writeSheet(sheet, backdrop, thumbnails)
}

// pathOf puts a damaged boss in a folder of its own, which a browser does not download at first.
func pathOf(folder, name string) string {
	if strings.Contains(name, "-damaged@") {
		return filepath.Join(folder, "damaged", name)
	}
	return filepath.Join(folder, name)
}

// colours is the size of the palette. The big hulls make up most of the download, so they get fewer.
func (s sprite) colours() int {
	switch {
	case s.scars > 0:
		return 88
	case s.facing == upright && s.build != nil:
		return fullPalette
	}
	return 128
}

func writePNG(path string, picture image.Image) error {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&data, picture); err != nil {
		return fmt.Errorf("encoding %s: %w", path, err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}
