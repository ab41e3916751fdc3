package main

const (
	throat tone = 0x5a1626
	tongue tone = 0xe0606a
	blush  tone = 0xe8504a
)

// eye paints the white of an eye with its iris, under the line of the upper lid.
func (p *poster) eye(upper, lower string, iris tone, at point, radius float64) {
	lid := path(upper)
	opening := append(path(upper), path(lower)...)
	p.fill(white, opening)
	p.inside(opening, func() {
		p.fill(iris, circle(at.x, at.y, radius))
		p.fill(ink, circle(at.x, at.y, radius*0.58))
		p.fill(white, circle(at.x-radius*0.4, at.y-radius*0.35, radius*0.3))
	})
	p.brush(ink, 0.7, path(lower))
	p.brush(ink, 2, lid)
}

// openMouth paints a mouth with the upper teeth down to a line.
func (p *poster) openMouth(outline shape, teeth float64) {
	lowest := outline[0]
	for _, at := range outline {
		if at.y > lowest.y {
			lowest = at
		}
	}
	p.fill(throat, outline)
	p.inside(outline, func() {
		p.fill(tongue, oval(lowest.x+1, lowest.y, 4.5, 2.4))
		p.fill(white, shape{{0, 0}, {100, 0}, {100, teeth}, {0, teeth}})
	})
	p.line(ink, 1.2, outline)
}

// neck paints a neck of some half width, in the shadow of the chin.
func (p *poster) neck(skin tone, half float64) {
	neck := shape{{50 - half, 62}, {50 + half, 62}, {50 + half, 88}, {50, 96}, {50 - half, 88}, {50 - half, 62}}
	p.solid(skin, 2, neck)
	p.inside(neck, func() { p.wash(shadow, 0.3, oval(52, 72, 16, 10)) })
}

func (p *poster) ears(skin tone, x float64) {
	p.solid(skin, 1.5, pair(oval(x, 53, 4, 5.8))...)
	p.brush(ink, 0.9, pair(path("M 0.6 50 Q -2.6 51 0 56").moved(x, 0))...)
}

func (p *poster) cheeks(strength, y float64) { p.wash(blush, strength, pair(oval(36.5, y, 4.6, 3))...) }
