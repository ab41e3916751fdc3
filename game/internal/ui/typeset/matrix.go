//go:build !js

package typeset

import (
	"math"

	"github.com/go-text/typesetting/font/opentype/tables"
)

// matrix is an affine transform.
type matrix struct{ xx, yx, xy, yy, dx, dy float64 }

func (m matrix) apply(x, y float64) (float64, float64) {
	return m.xx*x + m.xy*y + m.dx, m.yx*x + m.yy*y + m.dy
}

// undo returns the point that apply takes to (x, y).
func (m matrix) undo(x, y float64) (float64, float64) {
	determinant := m.xx*m.yy - m.xy*m.yx
	x, y = x-m.dx, y-m.dy
	return (m.yy*x - m.xy*y) / determinant, (m.xx*y - m.yx*x) / determinant
}

// after returns the transform that applies n, and then m.
func (m matrix) after(n matrix) matrix {
	dx, dy := m.apply(n.dx, n.dy)
	return matrix{m.xx*n.xx + m.xy*n.yx, m.yx*n.xx + m.yy*n.yx, m.xx*n.xy + m.xy*n.yy, m.yx*n.xy + m.yy*n.yy, dx, dy}
}

func (m matrix) around(x, y int16) matrix { return shift(x, y).after(m).after(shift(-x, -y)) }

func shift(x, y int16) matrix { return matrix{xx: 1, yy: 1, dx: float64(x), dy: float64(y)} }

func scaling(x, y tables.Fixed214) matrix { return matrix{xx: number(x), yy: number(y)} }

func rotation(halfTurns tables.Fixed214) matrix {
	sin, cos := math.Sincos(math.Pi * number(halfTurns))
	return matrix{xx: cos, yx: sin, xy: -sin, yy: cos}
}

func skewing(x, y tables.Fixed214) matrix {
	return matrix{xx: 1, yx: math.Tan(math.Pi * number(y)), xy: -math.Tan(math.Pi * number(x)), yy: 1}
}

func number(n tables.Fixed214) float64 { return float64(n) / (1 << 14) }

// transformOf returns what a paint moves and how, or nil for a paint that is no transform.
func transformOf(paint tables.PaintTable) (tables.PaintTable, matrix) {
	switch p := paint.(type) {
	case tables.PaintTransform:
		t := p.Transform
		return p.Paint, matrix{float64(t.Xx), float64(t.Yx), float64(t.Xy), float64(t.Yy), float64(t.Dx), float64(t.Dy)}
	case tables.PaintTranslate:
		return p.Paint, shift(p.Dx, p.Dy)
	case tables.PaintScale:
		return p.Paint, scaling(p.ScaleX, p.ScaleY)
	case tables.PaintScaleAroundCenter:
		return p.Paint, scaling(p.ScaleX, p.ScaleY).around(p.CenterX, p.CenterY)
	case tables.PaintScaleUniform:
		return p.Paint, scaling(p.Scale, p.Scale)
	case tables.PaintScaleUniformAroundCenter:
		return p.Paint, scaling(p.Scale, p.Scale).around(p.CenterX, p.CenterY)
	case tables.PaintRotate:
		return p.Paint, rotation(p.Angle)
	case tables.PaintRotateAroundCenter:
		return p.Paint, rotation(p.Angle).around(p.CenterX, p.CenterY)
	case tables.PaintSkew:
		return p.Paint, skewing(p.XSkewAngle, p.YSkewAngle)
	case tables.PaintSkewAroundCenter:
		return p.Paint, skewing(p.XSkewAngle, p.YSkewAngle).around(p.CenterX, p.CenterY)
	}
	return nil, matrix{}
}
