package render

// band is a part of the screen between two heights, and the opacity at each.
type band struct{ from, to, fromOpacity, toOpacity float32 }

// lay draws as much of a picture as lies in a band, cut along the grid of the light.
func (g *ground) lay(c *canvas, picture *arrival, top, length float32, in band) {
	from, to := max(in.from, min(top, top+length), groundTop), min(in.to, max(top, top+length), groundBottom)
	if from >= to {
		return
	}
	c.batch.useGround(picture.texture, in.fromOpacity == 1 && in.toOpacity == 1)
	size, inset := pixel(picture.texture.Bounds().Size()), float32(0.01)
	if c.batch.filtered {
		inset = 0.5 // keeps filtering from reading past the first and last rows
	}
	for row := range lightRows {
		edges := [2]float32{max(from, lightY(row)), min(to, lightY(row+1))}
		for column := 0; edges[0] < edges[1] && column < lightColumns; column++ {
			for corner := range 4 {
				across, y := column+corner%2, edges[corner/2]
				source := vec{size.x * float32(across) / lightColumns, max(inset, min(size.y*(y-top)/length, size.y-inset))}
				opacity := lerp(in.fromOpacity, in.toOpacity, (y-in.from)/(in.to-in.from))
				c.batch.litCorner(c.batch.pixel(vec{lightX(across), y}), source, g.light.at(across, row, y), opacity)
			}
		}
	}
}

// relight draws discs of the ground again, in a light of their own in place of the sky's.
func (g *ground) relight(c *canvas, discs []litDisc) {
	const steps = 32
	for _, l := range g.laid {
		size := pixel(l.picture.texture.Bounds().Size())
		for _, d := range discs {
			if d.at.y+d.radius <= l.top || d.at.y-d.radius >= l.top+l.length {
				continue
			}
			c.batch.useGround(l.picture.texture, true)
			for i := range 2 * steps { // in slices from the top down, which are easily cut at the picture's edges
				rim := toward(float32(i/4+i%4/2) / steps).times(d.radius)
				at := vec{d.at.x + rim.x*float32(i%2*2-1), max(l.top, min(d.at.y+rim.y, l.top+l.length))}
				source := vec{size.x * (0.5 + (at.x-fieldWidth/2)/groundWidth), max(0.5, min(size.y*(at.y-l.top)/l.length, size.y-0.5))}
				c.batch.litCorner(c.batch.pixel(at), source, lighting{light: d.light}, 1)
			}
		}
	}
}

type litDisc struct {
	at     vec
	radius float32
	light  rgba
}
