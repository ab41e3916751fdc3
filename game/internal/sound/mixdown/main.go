// Mixdown renders scores to audio files and prints their levels.
//
//	go run ./game/internal/sound/mixdown FOLDER assets/music/*.score
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wingmates/game/internal/sound/band"
	"wingmates/game/internal/sound/meter"
	"wingmates/game/internal/sound/score"
)

// overrun is how many seconds are rendered past the end, so that the file holds the loop's seam.
const overrun = 4

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) < 2 {
		return errors.New("usage: mixdown FOLDER SCORE-FILE [SCORE-FILE ...]")
	}
	if err := os.MkdirAll(args[0], 0o750); err != nil {
		return err
	}
	for _, path := range args[1:] {
		if err := mixDown(args[0], path); err != nil {
			return err
		}
	}
	return nil
}

func mixDown(folder, path string) error {
	source, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	s, err := score.Parse(path, string(source))
	if err != nil {
		return err
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	recording := record(s)
	report(name, s, recording)
	file, err := os.Create(filepath.Join(folder, name+".au"))
	if err != nil {
		return err
	}
	return errors.Join(recording.WriteAU(file), file.Close())
}

func record(s *score.Score) meter.Recording {
	b := new(band.Band)
	b.Start(s)
	return meter.Record(s.Seconds(s.Length)+overrun, b.Render)
}

func report(name string, s *score.Score, recording meter.Recording) {
	end := s.Seconds(s.Length)
	l := recording.Between(0, end).Measure()
	fmt.Printf("%-11s %5.1f s  peak %5.1f dB  RMS %5.1f dB  left-right %+.1f dB  DC %+.5f",
		name, end-s.Seconds(s.LoopStart), meter.Decibels(l.Peak), meter.Decibels(l.RMS), meter.Decibels(l.Left/l.Right), l.Offset)
	const span = 8
	quietest, loudest := recording.Between(s.Seconds(s.LoopStart), end).Range(span)
	fmt.Printf("  %d s spans %.1f to %.1f dB", span, meter.Decibels(quietest), meter.Decibels(loudest))
	if s.Loops {
		const around = 0.01
		fmt.Printf("  largest step %.2f, at the seam %.2f", l.Jump, recording.Between(end-around, end+around).Measure().Jump)
	}
	fmt.Print("\n   RMS alone:")
	for i, part := range s.Parts {
		solo := *s
		solo.Notes = slices.DeleteFunc(slices.Clone(s.Notes), func(n score.Note) bool { return n.Part != i })
		fmt.Printf(" %s %.0f", part.Name, meter.Decibels(record(&solo).Between(0, end).Measure().RMS))
	}
	fmt.Println()
}
