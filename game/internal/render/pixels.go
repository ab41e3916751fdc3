package render

import (
	"image"
	"image/draw"
	_ "image/jpeg" // landscapes
	_ "image/png"  // sprites and clouds
	"io/fs"
	"math"
)

func decodeFile(files fs.FS, name string, p *pace) (image.Image, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	source, _, err := image.Decode(pacedReader{file, p})
	return source, err
}

// decode reads an image file, with its alpha premultiplied.
func decode(files fs.FS, name string, p *pace) (*image.RGBA, error) {
	source, err := decodeFile(files, name, p)
	if err != nil {
		return nil, err
	}
	defer p.rest()
	out := image.NewRGBA(source.Bounds())
	if indexed, ok := source.(*image.Paletted); ok {
		expand(out, indexed, p)
	} else {
		draw.Draw(out, out.Rect, source, out.Rect.Min, draw.Src)
	}
	return out, nil
}

// expand does what draw.Draw would, but converts each colour once, which is many times faster.
func expand(out *image.RGBA, indexed *image.Paletted, p *pace) {
	var palette [256][4]uint8
	for i, c := range indexed.Palette {
		r, g, b, a := c.RGBA()
		palette[i] = [4]uint8{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), uint8(a >> 8)}
	}
	for i, index := range indexed.Pix {
		*(*[4]uint8)(out.Pix[4*i:]) = palette[index]
		if i%(1<<16) == 0 {
			p.rest()
		}
	}
}

// silhouette returns the shape of source in white, shrunk by a factor and blurred.
func silhouette(source *image.RGBA, shrink float32, blur int, p *pace) *image.RGBA {
	margin := 2 * blur
	w, h := int(float32(source.Rect.Dx())/shrink)+2*margin, int(float32(source.Rect.Dy())/shrink)+2*margin
	alpha := make([]uint8, w*h)
	for y := margin; y < h-margin; y++ {
		for x := margin; x < w-margin; x++ {
			alpha[y*w+x] = source.Pix[source.PixOffset(int(float32(x-margin)*shrink), int(float32(y-margin)*shrink))+3]
		}
	}
	for range 2 {
		p.rest()
		alpha = blurAndTranspose(blurAndTranspose(alpha, w, h, blur), h, w, blur)
	}
	out := image.NewRGBA(image.Rect(0, 0, w, h))
	for i, a := range alpha {
		out.Pix[4*i], out.Pix[4*i+1], out.Pix[4*i+2], out.Pix[4*i+3] = a, a, a, a
	}
	return out
}

// blurAndTranspose averages along each row, and returns the rows as columns.
func blurAndTranspose(values []uint8, w, h, radius int) []uint8 {
	out := make([]uint8, len(values))
	for y := range h {
		row, sum := values[y*w:(y+1)*w], 0
		for x := -radius; x < w; x++ {
			if x+radius < w {
				sum += int(row[x+radius])
			}
			if x > radius {
				sum -= int(row[x-radius-1])
			}
			if x >= 0 {
				out[x*h+y] = uint8(sum / (2*radius + 1))
			}
		}
	}
	return out
}

// doubled returns source at twice the size, smoothly.
func doubled(source *image.RGBA) *image.RGBA {
	w, h := source.Rect.Dx(), source.Rect.Dy()
	out := image.NewRGBA(image.Rect(0, 0, 2*w, 2*h))
	for y := range 2 * h {
		near, far := source.Pix[y/2*source.Stride:], source.Pix[min(max(y/2+y%2*2-1, 0), h-1)*source.Stride:]
		for x := range 2 * w {
			a, b := x/2*4, min(max(x/2+x%2*2-1, 0), w-1)*4
			for c := range 4 {
				sum := 9*int(near[a+c]) + 3*int(near[b+c]) + 3*int(far[a+c]) + int(far[b+c])
				out.Pix[y*out.Stride+4*x+c] = uint8((sum + 8) / 16)
			}
		}
	}
	return out
}

// roundLight returns a white disc that fades to nothing at its rim.
func roundLight(size int) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		r := math.Hypot(float64(2*(i%size)+1-size), float64(2*(i/size)+1-size)) / float64(size)
		a := uint8(255 * math.Pow(max(0, 1-r*r), 2) * (1 - 0.6*min(r, 1)))
		out.Pix[4*i], out.Pix[4*i+1], out.Pix[4*i+2], out.Pix[4*i+3] = a, a, a, a
	}
	return out
}
