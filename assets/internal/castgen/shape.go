package main

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

type point struct{ x, y float64 }

func (p point) towards(q point, t float64) point { return point{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t} }

// shape is a line through points. Filling closes it.
type shape []point

// path reads a line as SVG writes one, with a space round every word: M, L, Q, C and Z.
func path(text string) (s shape) {
	pointsOf := map[string]int{"M": 1, "L": 1, "Q": 2, "C": 3}
	count := 0
	for words := strings.Fields(text); len(words) > 0; {
		if words[0] == "Z" {
			return append(s, s[0])
		}
		if n, isVerb := pointsOf[words[0]]; isVerb {
			count, words = n, words[1:]
		}
		controls := slices.Clone(s[max(0, len(s)-1):])
		for range count {
			controls, words = append(controls, point{number(words[0]), number(words[1])}), words[2:]
		}
		s = append(s, bezier(controls)...)
	}
	return s
}

func number(word string) float64 {
	n, err := strconv.ParseFloat(word, 64)
	if err != nil {
		panic(err) // the paths are constants
	}
	return n
}

// bezier returns a curve without its first point, unless that is all of it.
func bezier(controls shape) (s shape) {
	const pieces = 14
	if len(controls) == 1 {
		return controls
	}
	for i := 1.0; i <= pieces; i++ {
		level := slices.Clone(controls)
		for ; len(level) > 1; level = level[:len(level)-1] {
			for j := range len(level) - 1 {
				level[j] = level[j].towards(level[j+1], i/pieces)
			}
		}
		s = append(s, level[0])
	}
	return s
}

// symmetric completes the left half of an outline, which begins and ends on the middle line.
func symmetric(half string) shape {
	left := path(half)
	right := left.mirrored()
	slices.Reverse(right)
	return append(left, right...)
}

func oval(x, y, width, height float64) (s shape) {
	const pieces = 40
	for i := range pieces + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / pieces)
		s = append(s, point{x + width*cos, y + height*sin})
	}
	return s
}

func circle(x, y, radius float64) shape { return oval(x, y, radius, radius) }

func (s shape) mapped(f func(point) point) shape {
	out := make(shape, len(s))
	for i, p := range s {
		out[i] = f(p)
	}
	return out
}

func (s shape) mirrored() shape {
	return s.mapped(func(p point) point { return point{100 - p.x, p.y} })
}

func (s shape) moved(x, y float64) shape {
	return s.mapped(func(p point) point { return point{p.x + x, p.y + y} })
}

// pair returns a shape and its mirror image.
func pair(s shape) []shape { return []shape{s, s.mirrored()} }
