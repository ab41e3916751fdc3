// Landgen paints the landscapes, the stretches of routes, the clouds and the campaign's chart.
//
// Usage: landgen [-preview FILE.png [-reuse]] ASSETS [NAME...]
//
// A picture is modelled as ground with a height and a colour at every pixel, furnished with
// trees and buildings, and then lit from the upper left. Everything wraps from bottom to top,
// so a picture can follow itself without a seam, and everything is seeded, so each run paints the same.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"log"
	"maps"
	"slices"
	"strings"
)

// A painting is how one picture is made.
type painting struct {
	paint   func(*plan) *land
	quality int // of its JPEG, which should stay under 300 kB
}

// loops are the landscapes that a mission with no route flies over again and again.
func loops() map[string]painting {
	unplanned := func(paint func() *land) func(*plan) *land { return func(*plan) *land { return paint() } }
	return map[string]painting{
		"coast":   {unplanned(coast), 70},
		"canyon":  {unplanned(canyon), 56},
		"jungle":  {unplanned(jungle), 48},
		"glacier": {unplanned(glacier), 54},
		"city":    {unplanned(city), 50},
		"volcano": {unplanned(volcano), 60},
	}
}

func catalogue() map[string]painting {
	all := loops()
	for _, route := range []map[string]painting{
		dawnPatrol(), rustCanyon(), greenDelta(), whiteSilence(), blackout(), ironCrown(),
		galeWarning(), harvestRun(), highGates(), glassDesert(), longShadow(), zenith(),
	} {
		maps.Copy(all, route)
	}
	return all
}

const cloudsName = "clouds"

func main() {
	log.SetFlags(0)
	sheet := flag.String("preview", "", "also save the named pictures end to end in this PNG file, with their lanes and sites")
	reuse := flag.Bool("reuse", false, "with -preview: paint nothing, and show the pictures that are there")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: landgen [-preview FILE.png [-reuse]] ASSETS [NAME...]")
	}
	s, err := openStudio(flag.Arg(0))
	if err == nil && !*reuse {
		err = s.generate(flag.Args()[1:])
	}
	if err == nil && *sheet != "" {
		err = s.savePreview(*sheet, flag.Args()[1:])
	}
	if err != nil {
		log.Fatal(err)
	}
}

// generate writes the named pictures, or all of them if there are no names.
func (s *studio) generate(names []string) error {
	paintings := catalogue()
	all := append(slices.Sorted(maps.Keys(paintings)), cloudsName, chartName)
	if len(names) == 0 {
		names = all
	}
	var first, later []string // a stretch takes its edges from open ones
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		switch p := s.plans[name]; {
		case !slices.Contains(all, name):
			return fmt.Errorf("there is no landscape %q: choose from %s", name, strings.Join(all, ", "))
		case p == nil || p.open():
			first = append(first, name)
		default:
			later = append(later, name)
		}
	}
	var failures []error
	for _, name := range append(first, later...) {
		switch name {
		case cloudsName:
			failures = append(failures, s.writeClouds())
		case chartName:
			failures = append(failures, s.writeChart())
		default:
			failures = append(failures, s.write(name, paintings[name]))
		}
	}
	return errors.Join(failures...)
}

func (s *studio) savePreview(file string, names []string) error {
	var pictures []image.Image
	var plans []*plan
	for _, name := range names {
		picture, err := s.read(name)
		if err != nil {
			return err
		}
		pictures, plans = append(pictures, picture), append(plans, s.plans[name])
	}
	return writePNG(file, preview(pictures, plans))
}
