package main

// This file has the voices of the Iron Armada.

func herald(p *poster) {
	const skin, hair, jacket, scar tone = 0xf0c8a4, 0x23223c, 0xac1a28, 0xc05a58
	p.rays(0x7458b8, 0x8a70cc)
	p.solid(white, 2, path("M 60 80 C 72 74 74 62 86 62 Q 94 62 102 54 L 102 68 Q 94 75 87 74 C 78 74 76 86 64 88 Z"))
	p.neck(skin, 8)
	p.solid(jacket, 6, symmetric("M 50 90 L 38 82 Q 16 85 8 95 L 6 104 50 104"))
	p.solid(brass, 0.6, circle(24, 94, 2), circle(76, 94, 2))
	p.solid(white, 2, path("M 39 88 L 51 90 48 104 34 104 Z"))
	p.solid(white, 3, path("M 36 76 Q 50 83 64 75 Q 70 81 66 88 Q 50 97 33 88 Q 31 81 36 76 Z"))
	p.brush(0x9c94b8, 1.1, path("M 37 83 Q 50 90 63 82"))

	p.pose(-7, 1.08, 1, 3)
	p.ears(skin, 30)
	face := symmetric("M 50 22 C 36 22 31 30 31 46 L 32.6 60 Q 37 70 45 76 Q 47 77.4 50 77.4")
	p.solid(skin, 4.5, face)
	p.solid(hair, 0, path("M 31.6 53 C 24 38 26 24 34 20 C 38 9 58 7 70 13 Q 76 15 81 12 Q 80 20 74 23 C 76 34 73 44 68.4 53 L 66 36 Q 60 30 52 34 Q 42 29 34.6 35 Z"))
	p.fill(white, path("M 44 31.4 C 42 20 54 13 68 16.6 C 56 17 49.6 23 50.6 33"))
	p.brush(0x5a5c8c, 1.2, path("M 34 29 Q 35 20 45 15.6"), path("M 57 28 Q 61 22 71 20.4"))
	p.eye("M 35 47.4 Q 41 44.6 46.4 48.8", "M 46.4 48.8 Q 39.6 52.2 35 47.4", 0xb88a30, point{41.8, 48}, 2.5)
	p.eye("M 53.6 48.8 Q 59 44 65 47.4", "M 65 47.4 Q 60.4 52.2 53.6 48.8", 0x9cb8d0, point{60, 47.8}, 2.5)
	p.brush(hair, 2.4, path("M 34 42.6 Q 40 41.4 47 45.2"), path("M 53.6 43.6 Q 60 36.4 66 41"))
	p.brush(scar, 1.6, path("M 62.4 35 L 61.2 45"), path("M 60.8 51 L 59.6 61"))
	p.line(scar, 0.8, path("M 58.4 54 L 62.4 54.8"), path("M 58 57.4 L 61.8 58.2"))
	p.brush(ink, 1.2, path("M 51.4 49 L 54 58 49 59.6"))
	p.brush(0xb88468, 1, path("M 35 56 Q 38 59 39 64"))
	if p.talking {
		p.openMouth(path("M 44 66.2 Q 51 66.4 57.6 64.4 Q 56 71.6 50.6 71.6 Q 46 71.6 44 66.2 Z"), 67.8)
	} else {
		p.brush(ink, 1.4, path("M 43.6 66.6 Q 52 68.6 58.6 64.4"))
		p.brush(0xb88468, 1.2, path("M 47.6 70.4 Q 50.6 71.2 53.6 70"))
	}
	p.brush(hair, 2, path("M 49.4 62.4 Q 44 64.6 40 61.8"), path("M 51.6 62.2 Q 57 63.6 61 60.4"))
}

func regent(p *poster) {
	const skin, iron, dark, amber, lining tone = 0xd8d0cc, 0x77828f, 0x2c3040, 0xffa428, 0xac1a28
	p.rays(0x5c0e1e, 0x7a1626)
	p.solid(dark, 0, symmetric("M 50 70 L 26 62 10 38 Q 8 70 24 88 L 50 96"))
	p.fill(lining, pair(path("M 34 72 L 25 64 13 46 Q 14 70 28 84"))...)
	p.neck(skin, 8)
	p.solid(dark, 0, symmetric("M 50 84 L 39 78 37 84 14 88 2 104 50 104"))
	p.solid(iron, 2, pair(path("M 32 86 Q 12 80 1 92 L 1 104 26 104 Z"))...)
	p.solid(brass, 1, circle(50, 91, 5.4))
	p.fill(amber, circle(50, 91, 2.4))

	p.pose(0, 1.06, 0, 4)
	p.solid(dark, 0, symmetric("M 50 22 L 30 26 Q 25 48 30 66 L 50 70"))
	face := symmetric("M 50 26 L 32 30 32 58 Q 35 68 44 76 L 50 77")
	p.solid(skin, 4.5, face)
	p.inside(face, func() { p.wash(shadow, 0.3, symmetric("M 50 62.6 L 43 58 32 66 32 40 50 40")) })
	p.solid(brass, 1.5, symmetric("M 50 5 L 45 20 38 10 36 23 26 15 29 32 50 32"))
	visor := symmetric("M 50 24 Q 38 24 28.6 29 L 29 52 33.6 63 39 56 45 55 50 60.4")
	p.solid(iron, 0, visor)
	p.inside(visor, func() { p.wash(ink, 0.32, path("M 50 20 L 76 20 76 66 50 66")) })
	p.brush(0xc4ceda, 1.2, path("M 49 27 L 49 57"), path("M 32 31 Q 38 28 45 27.4"))
	p.line(ink, 1, pair(path("M 29 37 L 38 38 50 43"))...)
	p.fill(ink, pair(path("M 32.4 42 L 47 46.4 45 51 36 49.6"))...)
	p.wash(amber, 0.22, pair(oval(40.4, 47, 8, 5))...)
	p.fill(amber, pair(path("M 35.4 44.8 L 44.8 47.4 43.8 49.2 37.4 48.2"))...)
	p.fill(white, pair(circle(40.8, 47.4, 1))...)
	for _, at := range []point{{33, 34}, {39, 32.4}, {45, 32}, {32.6, 54}} {
		p.fill(gold, pair(circle(at.x, at.y, 0.95))...)
	}
	if p.talking {
		p.openMouth(path("M 43.6 67.4 Q 50 64.4 56.4 67.4 Q 50 73.4 43.6 67.4 Z"), 67.6)
	} else {
		p.fill(0x7c5468, path("M 43 68 Q 50 64.4 57 68 Q 50 70.6 43 68"))
		p.brush(ink, 1.3, path("M 42.4 68.4 Q 50 66 57.6 68.4"))
	}
	p.brush(0x948498, 0.9, pair(path("M 41.4 61 Q 39.4 65 40.4 69.6"))...)
}
