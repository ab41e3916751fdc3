//go:build !js

package input

import "github.com/hajimehoshi/ebiten/v2"

// fingerReader reads the touches that Ebitengine reports.
type fingerReader struct{ ids []ebiten.TouchID }

func newFingerReader() *fingerReader { return &fingerReader{} }

func (r *fingerReader) read(s *Snapshot) {
	s.Fingers, r.ids = s.Fingers[:0], ebiten.AppendTouchIDs(r.ids[:0])
	for _, id := range r.ids {
		x, y := ebiten.TouchPositionF(id)
		s.Fingers = append(s.Fingers, Finger{int(id), Point{x, y}})
	}
}
