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
