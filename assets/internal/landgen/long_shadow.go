package main

import (
	"image"
	"math"
)

func longShadow() map[string]painting {
	return map[string]painting{
		"cloud-sea":        {func(*plan) *land { return cloudscape(0, cloudSeaCover) }, 74},
		"broken-cloud":     {func(*plan) *land { return cloudscape(0, cloudBrokenCover) }, 74},
		"cloud-peaks":      {cloudPeaks, 66},
		"flagship-tail":    {flagshipTail, 70},
		"flagship-hull":    {flagshipHull, 70},
		"flagship-engines": {flagshipEngines, 68},
		"flagship-deck":    {flagshipDeck, 68},
		"flagship-guns":    {flagshipGuns, 68},
		"flagship-bow":     {flagshipBow, 70},
	}
}

var cloudSunlight = sky{sun: rgb{0.54, 0.48, 0.39}, shade: rgb{0.5, 0.57, 0.65}, haze: hex(0xa0b8d4), thickness: 0.07, steepness: 1.3}

func cloudPixel(picture *image.RGBA, i int) rgb {
	p := picture.Pix[4*i:]
	return rgb{float64(p[0]), float64(p[1]), float64(p[2])}.times(1.0 / 255)
}

// cloudPeaks is two mountains that stand out of the cloud, with a rift beside each.
func cloudPeaks(p *plan) *land {
	rock := newLand(11, cloudSunlight, func(x, y float64) spot {
		u, v := noise(20).warp(x, y, 170, 30, 4)
		height := max(cloudHorn(u-416, v-1328, 5), cloudHorn((u-866)*0.9, (v-648)*0.9, 6))
		if height < -90 {
			return spot{height: -90}
		}
		crags := noise(21).ridged(x, y, 110, 4) - 0.7
		snow := step(-6, 6, height-105-170*crags)
		stone := ramp{0x5c6c7c, 0x6c7880, 0x7c8080}.at(height/160 + 0.3*noise(22).rough(x, y, 30, 3))
		return spot{color: stone.mix(hex(0xa4b2bc), snow), height: height + 20*crags}
	})
	for _, s := range append(rock.sites(p, "summit"), rock.sites(p, "shoulder")...) {
		s.floor = max(s.floor+14, 100)
		s.tower(42, 14, 0, hex(0x989890))
		s.tower(36, 12, 0, hex(0x788088))
	}
	l := cloudscape(1, func(x, y float64) float64 {
		rift := min(math.Hypot(x-1120, (y-1440)*0.8), math.Hypot(x-170, (y-560)*0.8))
		return lerp(cloudSeaCover(x, y), 0.8-1.4*step(300, 140, rift), step(880, 720, math.Abs(y-length/2)))
	})
	picture, shadows := rock.picture(), make([]float64, len(l.spots))
	for i := range shadows {
		shadows[i] = max(rock.spots[i].height, 20)
	}
	shadows = blur(blur(castShadows(shadows, 0.5), 6), 6)
	for i := range l.spots {
		s, mist := &l.spots[i], 34*noise(23).rough(float64(i%width), float64(i/width), 70, 4)
		s.color = cloudShaded(s.color, shadows[i]).mix(cloudPixel(picture, i), step(10, 70, rock.spots[i].height+mist))
	}
	return l
}

// cloudHorn is the height of a peak from whose summit so many ridges run down.
func cloudHorn(u, v, ridges float64) float64 {
	r, bearing := math.Hypot(u, v), math.Atan2(v, u)
	bearing += 0.25 * math.Sin(2*bearing+ridges)
	gully := math.Abs(math.Remainder(bearing*ridges, 2*math.Pi)) / math.Pi
	spur := math.Abs(math.Remainder(r/75-gully*1.6, 1))
	return 250 - r*(0.52+0.34*math.Sin(gully*math.Pi/2)+0.11*spur*gully)
}
