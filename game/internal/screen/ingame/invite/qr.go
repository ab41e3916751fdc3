package invite

import (
	"github.com/skip2/go-qrcode"

	"wingmates/game/internal/ui"
)

// QR draws QR codes. It keeps the last one, so as not to compute it in every frame.
type QR struct {
	link    string
	modules [][]bool
}

// Draw draws the code of a link.
func (q *QR) Draw(k *ui.Kit, r ui.Rect, link string) {
	if link != q.link {
		*q = QR{link: link}
		if code, err := qrcode.New(link, qrcode.Low); err == nil {
			code.DisableBorder = true
			q.modules = code.Bitmap()
		}
	}
	if q.modules != nil {
		k.Round(r, 4, ui.White)
		k.Modules(q.modules, r.Inset(r.W/12), ui.Ink)
	}
}

// drawUnless keeps the place of a code that is hidden, so that the buttons beside it stay put.
func (q *QR) drawUnless(hidden bool, k *ui.Kit, r ui.Rect, link string) {
	if !hidden {
		q.Draw(k, r, link)
		return
	}
	k.Well(r)
	k.Icon(ui.Lock, r.CenterX(), r.CenterY(), r.W/4, ui.Muted)
}
