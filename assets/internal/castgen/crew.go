package main

// This file has the crew of the Halcyon.

func captain(p *poster) {
	const skin, hair, lips, crease tone = 0xeebc96, 0xd3d9e2, 0xb4404a, 0xb07660
	p.rays(0x2f86c4, 0x469bd4)
	p.pose(-2, 1.08, 0, 5)
	p.solid(0xaab4c6, 4, symmetric("M 50 26 L 29 30 C 21 42 18 58 22 68 Q 26 76 36 73 L 50 70"))
	p.pose(0, 1, 0, 3)
	p.neck(skin, 8)
	p.solid(navy, 6, symmetric("M 50 92 L 39 80 Q 14 84 6 94 L 4 104 50 104"))
	p.solid(white, 1, pair(path("M 41 77 L 50 88 44 95 37 82 Z"))...)
	p.solid(0x2f4a80, 1, pair(path("M 37 80 L 49 102 36 102 29 91 33 89 28 84 Z"))...)
	p.solid(gold, 1, pair(path("M 9 89 L 25 83 27 88 11 95 Z"))...)

	p.pose(-2, 1.08, 0, 5)
	face := symmetric("M 50 26 L 31 30 L 30 52 C 31 64 40 75 50 75")
	p.solid(skin, 4, face)
	p.inside(face, func() { p.wash(shadow, 0.22, oval(51, 33, 27, 10)) })
	p.cheeks(0.2, 58)
	p.solid(hair, 1.5, pair(path("M 37 32 C 34 42 31 47 32 56 Q 33 63 29 67 C 21 60 23 42 28 32 Z"))...)
	p.eye("M 35.5 50 Q 40.5 45.6 46 49.6", "M 46 49.6 Q 41 53.4 35.5 50", 0x3f86b0, point{41, 49.4}, 2.6)
	p.eye("M 54 49.6 Q 59.5 45.6 64.5 50", "M 64.5 50 Q 59 53.4 54 49.6", 0x3f86b0, point{59, 49.4}, 2.6)
	p.brush(0x646c84, 2, path("M 35 45 Q 40 41.8 46.5 44.4"), path("M 53.5 44 Q 60 40.4 65 44.2"))
	p.brush(crease, 0.9, pair(path("M 37 54 Q 40 55.2 43 54.4"))...)
	p.brush(crease, 0.9, path("M 43.5 60 Q 40.6 62.6 40.6 66"), path("M 56.5 59.6 Q 60.4 61.6 60.6 65"))
	p.brush(ink, 1.2, path("M 51.5 51 Q 52 55 53.6 58 Q 51 60.8 47.4 59.2"))
	if p.talking {
		mouth := path("M 44 64.8 Q 50 63.6 56.6 64.2 Q 55 70 50.4 70 Q 45.6 70 44 64.8 Z")
		p.line(lips, 3, mouth)
		p.openMouth(mouth, 66)
	} else {
		p.fill(lips, path("M 43.4 65.4 Q 48 63 50 64 Q 52 62.8 57.4 64.4 Q 55 69 50.4 68.8 Q 46 69 43.4 65.4"))
		p.brush(ink, 1.2, path("M 43 65.2 Q 51 67.2 57.8 64.2"))
	}

	p.solid(white, 5, symmetric("M 50 8 C 36 8 18 13 18 20 Q 20 25 28 29 L 50 29"))
	p.solid(navy, 3, symmetric("M 50 23 Q 36 23 28 27 L 28.5 35 50 34"))
	p.solid(0x1c2440, 0, symmetric("M 50 31.5 Q 36 31.5 28 35 Q 36 41 50 41"))
	p.line(gold, 1.4, path("M 30 33.4 Q 50 27.6 70 33.4"))
	p.brush(0x7c90bc, 1.3, path("M 35 36 Q 41 38.4 48 38.4"))
	p.solid(gold, 0.6, pair(path("M 48 17 L 35.5 15.4 Q 38 22 48 23 Z"))...)
	p.solid(gold, 1, circle(50, 20, 4.2))
	p.fill(navy, circle(50, 20, 1.7))
}

func sparks(p *poster) {
	const skin, hair, leather tone = 0xffd2a8, 0xe8641e, 0x3c4660
	p.rays(0xf7c433, 0xfdd960)
	p.neck(skin, 6)
	p.solid(0x4f9ad8, 5, symmetric("M 50 93 L 41 84 Q 22 87 15 97 L 14 104 50 104"))
	p.solid(white, 1, pair(path("M 42 82 L 50 94 41 99 30 87 Z"))...)
	p.line(ink, 1.4, path("M 23 64 C 14 72 26 76 18 82 C 12 88 24 90 20 100"))

	p.pose(7, 1.08, -2, 4)
	p.solid(hair, 4, path("M 28 50 L 23 36 27 35 22 24 31 25 30 14 40 19 45 7 53 16 63 8 64 19 75 16 71 27 79 29 73 37 72 50 Z"))
	p.line(ink, 5.6, path("M 24 48 C 22 14 78 14 76 48"))
	p.line(0x8d9ab0, 2.8, path("M 24 48 C 22 14 78 14 76 48"))
	p.solid(skin, 4, symmetric("M 50 28 C 36 28 29 36 29 52 C 29 66 39 76 50 76"))
	p.solid(hair, 2, path("M 28.5 46 C 26 30 36 25 46 25 Q 46 18 55 15 Q 53 21 56 25 C 68 25 74 32 71.5 46 L 66 36 62 39.5 57 33 49 39 48 33 38 40 36 36 Z"))
	p.cheeks(0.3, 59)
	p.eye("M 35 51.5 C 35 43.4 46 43.4 46 51.5", "M 46 51.5 C 45 56.4 36 56.4 35 51.5", 0x3c9c5c, point{41.2, 50.6}, 3.7)
	p.eye("M 54 51.5 C 54 43.4 65 43.4 65 51.5", "M 65 51.5 C 64 56.4 55 56.4 54 51.5", 0x3c9c5c, point{58.8, 50.6}, 3.7)
	p.brush(0xa83c10, 1.8, pair(path("M 35 43.4 Q 40 39.6 45.4 41.6"))...)
	for _, at := range []point{{34, 58.4}, {37.4, 57.8}, {40.6, 58.8}, {35.8, 61.2}, {39, 61}} {
		p.fill(0xb8602c, pair(circle(at.x, at.y, 0.75))...)
	}
	p.brush(ink, 1.2, path("M 47.6 58.4 Q 50.6 60.8 53 57.6"))
	if p.talking {
		p.openMouth(path("M 42.6 63 Q 50 64 57.4 62.6 C 58 75 43 75.4 42.6 63 Z"), 66)
	} else {
		p.openMouth(path("M 41 63 Q 50 64.6 59.4 62.4 C 57 71.6 44 72 41 63 Z"), 66.6)
	}
	p.line(ink, 0.9, path("M 50.2 64 L 50.2 66"))
	p.solid(leather, 2, pair(oval(26.5, 53, 5.6, 11.5))...)
	p.solid(brass, 2, pair(oval(22, 53, 4.6, 8.6))...)
	p.line(ink, 1.8, path("M 77 60 Q 77 71 67 72"))
	p.solid(leather, 1, circle(65.6, 72, 3.6))
	p.fill(0xaab6cc, circle(64.6, 71, 1))
}

func chief(p *poster) {
	const skin, hair, scarf, steel tone = 0xc98a5a, 0x33202a, 0x1f8f8a, 0xb4c0cc
	p.rays(0xe8702a, 0xf28a40)
	p.pose(14, 1, 0, 0)
	p.solid(steel, 1.6, path("M 82 96 L 82 52 Q 76 48 78 40 L 81.6 35 82 43 88 43 88.4 35 92 40 Q 94 48 88 52 L 88 96 Z"))
	p.pose(0, 1, 0, 2)
	p.neck(skin, 12)
	p.solid(0xe9dcc0, 6, symmetric("M 50 91 Q 40 90 36 80 Q 10 82 0 94 L 0 104 50 104"))
	p.solid(0x3b5a8c, 1.4, pair(path("M 21 82.4 L 30 80.4 34 102 24 102 Z"))...)
	p.solid(gold, 0.6, pair(circle(28, 92, 2.4))...)

	p.pose(-5, 1.06, -1, 5)
	p.solid(hair, 0, pair(circle(27, 43, 6.4))...)
	p.ears(skin, 26.5)
	p.line(gold, 1.4, circle(25.5, 61.4, 2.8))
	face := symmetric("M 50 24 C 34 24 28 32 28 48 C 26 62 30 70 38 74 Q 43 76.6 50 76.6")
	p.solid(skin, 4.5, face)
	p.cheeks(0.2, 59)
	p.wash(ink, 0.55, path("M 59 58.4 L 70 55 70.4 57 59.6 60"), path("M 61 61.6 L 70.4 58.8 70 61 62 63"))
	p.eye("M 34 50 Q 39.6 48.4 45.4 51", "M 45.4 51 Q 39 55.2 34 50", 0x6a3c1c, point{40.4, 50.8}, 2.7)
	p.eye("M 54.6 51 Q 60 44.6 66 50", "M 66 50 Q 61 54.8 54.6 51", 0x6a3c1c, point{60, 50.4}, 2.8)
	p.line(ink, 1.1, path("M 35 50 L 32.6 48.8"), path("M 65.4 49.6 L 67.8 48"))
	p.brush(hair, 3, path("M 33 45 Q 40 44.4 46.6 48"), path("M 54 45 Q 60 39.4 67 43.6"))
	p.brush(ink, 1.3, path("M 46 56.4 Q 43.6 60 47 60.4 Q 50 62.2 53 60.4 Q 56.4 60 54 56.4"))
	if p.talking {
		mouth := path("M 42 66.4 Q 51 64.4 59 64.4 Q 59 71.6 51 71.8 Q 44 72 42 66.4 Z")
		p.line(0x9a4038, 2.8, mouth)
		p.openMouth(mouth, 67.4)
	} else {
		p.fill(0x9a4038, path("M 42 67.4 Q 47 64.4 50 65.2 Q 53 63.8 59 65 Q 56 71 50 70.6 Q 45 70.6 42 67.4"))
		p.brush(ink, 1.4, path("M 41.4 67.4 Q 52 68.4 59.6 64.8"))
		p.brush(ink, 1, path("M 58.6 63.4 Q 60.6 64 61 66"))
	}

	p.solid(scarf, 1.6, path("M 58 18 Q 56 8 46 7 Q 45 15 54 20 Z"), path("M 58 18 Q 64 7 75 10 Q 72 19 61 21 Z"))
	wrap := symmetric("M 50 16 C 33 16 25 26 26.6 42 Q 36 35 50 35")
	p.solid(scarf, 4, wrap)
	for _, at := range []point{{36, 22}, {44, 19.4}, {66, 23}, {69, 14}, {50, 11.6}} {
		p.fill(white, circle(at.x, at.y, 1.2))
	}
	p.solid(scarf, 1, circle(58, 18, 3.4))
	p.solid(0x5a3620, 0, symmetric("M 50 27.6 Q 36 28 26.4 33 L 26.2 38 Q 36 33 50 32.6"))
	for _, x := range []float64{40.6, 59.4} {
		p.solid(brass, 1.4, circle(x, 30, 8))
		p.solid(0x8fdcf0, 2, circle(x, 30, 5))
		p.brush(white, 1.5, path("M -3 0.6 Q -2.8 -2.6 0.6 -3").moved(x, 30))
	}
}

func doctor(p *poster) {
	const skin, beard tone = 0x8a5636, 0xe6e6e4
	p.rays(0x48b080, 0x66c496)
	p.neck(skin, 9)
	p.solid(0x2c6a78, 2, symmetric("M 50 84 L 38 80 36 104 50 104"))
	p.solid(white, 4, pair(path("M 37 78 Q 14 83 6 94 L 4 104 45 104 Z"))...)
	p.brush(ink, 1.1, pair(path("M 33 80 L 28 89 33 91 31 94 39 101"))...)
	p.line(0x2a9a66, 2.6, path("M 79 89 L 79 96"), path("M 75.5 92.5 L 82.5 92.5"))

	p.pose(4, 1.08, 0, 1)
	p.solid(beard, 1.5, pair(path("M 32 32 Q 24 33 25 39 Q 22 44 27 49 L 34 48 Z"))...)
	p.ears(skin, 27.5)
	p.solid(skin, 4.5, symmetric("M 50 16 C 35 16 29 28 29.4 46 C 29 64 38 76 50 76"))
	p.brush(0xc08a60, 2.6, path("M 36 29 Q 38.6 22.4 46 21"))
	p.brush(0x5c3422, 1, path("M 41 31 Q 50 28.6 59 31"), path("M 43 34.4 Q 50 32.6 57 34.4"))
	p.solid(beard, 4, symmetric("M 50 62 Q 42 59 38 63 Q 32 61 29.6 53 Q 25 60 28.4 66 Q 27 74 34 77 Q 36 85 44 85 Q 47 88 50 88"))
	p.brush(0x9c9cb0, 1, path("M 37 72 Q 38 77 41 79"), path("M 49 78 Q 49 81 50.6 84"), path("M 62 72 Q 61 77 58 79"))
	if p.talking {
		p.openMouth(path("M 43.6 65.6 L 56.4 65.6 C 56 77 44 77 43.6 65.6 Z"), 68.8)
	} else {
		p.fill(0xa8684c, path("M 43 65 L 57 65 C 55 73 45 73 43 65"))
		p.brush(ink, 1.4, path("M 43 66.6 Q 50 71 57 66.6"))
	}
	p.solid(white, 1, symmetric("M 50 61 Q 42 58.6 37.6 66 Q 45 68 50 65"))
	p.solid(skin, 0, path("M 47.4 52 Q 46.4 55.4 44.4 57.4 C 43 62.6 57 62.6 55.6 57.4 Q 53.6 55.4 52.6 52"))
	p.wash(white, 0.2, pair(circle(39.6, 48.6, 7.4))...)
	p.eye("M 35 50 Q 39.6 44.4 44.6 49.6", "M 44.6 49.6 Q 40 51.8 35 50", 0x4a2a18, point{40.2, 48.8}, 2.6)
	p.eye("M 55.4 49.6 Q 60.4 44.4 65 50", "M 65 50 Q 60 51.8 55.4 49.6", 0x4a2a18, point{59.8, 48.8}, 2.6)
	frames := append(pair(circle(39.6, 48.6, 7.4)), path("M 47 47.6 Q 50 45.4 53 47.6"))
	p.line(ink, 2.4, frames...)
	p.line(gold, 1.2, frames...)
	p.brush(white, 2.8, pair(path("M 33 40.6 Q 38 37 45 37.8"))...)
}
