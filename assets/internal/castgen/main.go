// Castgen draws the portraits of the cast.
//
// Usage: castgen FOLDER
//
// A portrait is flat shapes with an ink line and one hard shadow, on a square of 100 units. Each
// is drawn twice: listening, and with the mouth open.
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

// cast has a painter for each id of the cast in rules/index.toml.
var cast = map[string]func(*poster){
	"captain": captain, "sparks": sparks, "chief": chief, "doctor": doctor, "herald": herald, "regent": regent,
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: castgen FOLDER")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(folder string) error {
	for id, paint := range cast {
		for suffix, talking := range map[string]bool{"": false, "-talking": true} {
			p := newPoster(talking)
			paint(p)
			var file bytes.Buffer
			if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, p.framed()); err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(folder, "portrait-"+id+suffix+".png"), file.Bytes(), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}
