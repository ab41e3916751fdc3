package ui

import "image"

// The size of the layout space.
const (
	Width  = 1280.0
	Height = 720.0
)

// Rect is an area of the layout space.
type Rect struct{ X, Y, W, H float64 }

// Box returns the Rect with that top left corner and size.
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Centered returns a Rect of that size in the middle of the screen.
func Centered(w, h float64) Rect { return Rect{(Width - w) / 2, (Height - h) / 2, w, h} }

// Letterbox returns the largest 16:9 area in the middle of a screen of that many pixels.
func Letterbox(width, height int) image.Rectangle {
	w := max(1, min(width, (height*Width+Height/2)/Height))
	h := max(1, min(height, (width*Height+Width/2)/Width))
	return image.Rect(0, 0, w, h).Add(image.Pt((width-w)/2, (height-h)/2))
}

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// CenterX returns the x of the middle.
func (r Rect) CenterX() float64 { return r.X + r.W/2 }

// CenterY returns the y of the middle.
func (r Rect) CenterY() float64 { return r.Y + r.H/2 }

// Inset returns r with every edge moved inwards.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Moved returns r shifted.
func (r Rect) Moved(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Contains reports whether the point is inside r.
func (r Rect) Contains(x, y float64) bool {
	return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom()
}

// Column returns the i-th of n equal columns, a Gap apart.
func (r Rect) Column(i, n int) Rect {
	w := (r.W - Gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+Gap), r.Y, w, r.H}
}

// Row cuts a widget's row off the top of r.
func (r *Rect) Row() Rect { return r.CutTop(RowHeight) }

// CutTop takes a strip and a Gap off the top of r, and returns the strip.
func (r *Rect) CutTop(h float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+Gap, r.H-h-Gap
	return strip
}

// CutBottom takes a strip and a Gap off the bottom of r, and returns the strip.
func (r *Rect) CutBottom(h float64) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + Gap
	return strip
}

// CutLeft takes a strip and a Gap off the left of r, and returns the strip.
func (r *Rect) CutLeft(w float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+Gap, r.W-w-Gap
	return strip
}

// CutRight takes a strip and a Gap off the right of r, and returns the strip.
func (r *Rect) CutRight(w float64) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + Gap
	return strip
}
