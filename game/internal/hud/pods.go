package hud

import "wingmates/game/internal/ui"

// podLabels says what each refit pod holds, and how long there is to choose.
type podLabels struct {
	now     *moment
	opacity float64
}

func (ps *podLabels) update(dt float64) {
	const fadeIn = 0.6 // seconds, about as long as the pods take to arrive
	ps.opacity = min(1, ps.opacity+dt/fadeIn)
	if _, offered := ps.now.view.OfferedPods(); !offered {
		ps.opacity = 0
	}
}

func (ps *podLabels) draw(c *ui.Canvas) {
	const width, padding, lift = 300.0, 14.0, 72.0
	status, offered := ps.now.view.OfferedPods()
	if !offered {
		return
	}
	defer restoreOpacity(c)
	c.Opacity = ps.opacity * ps.opacity
	blurb := ui.Small.In(ui.Cream).Aligned(ui.Center)
	for _, pod := range status.Pods {
		refit, at := ps.now.setup.Mission.Refit(pod.Refit), pointOf(pod.Pos)
		height := 46 + max(2*blurb.LineHeight(), c.ParagraphHeight(refit.Blurb, width-2*padding, blurb))
		r := ui.Box(at.X-width/2, at.Y-lift-height, width, height)
		c.Shade(r, ui.Radius, ui.Fade(ui.Navy, 0.9), ui.Fade(ui.Ink, 0.9))
		c.Outline(r, ui.Radius, 1, ui.Brass)
		c.Icon(ui.ArrowDown, at.X, r.Bottom()+4, 18, ui.Brass)
		c.Text(refit.Name, at.X, r.Y+20, figure.Sized(21).In(ui.Gold).Aligned(ui.Center).Within(width-2*padding))
		c.Paragraph(refit.Blurb, ui.Box(r.X+padding, r.Y+37, width-2*padding, height-37), blurb)
	}
	const y = 118
	drawRibbon(c, y, 340, 34, ui.Fade(ui.Ink, 0.7))
	half := c.Text("Fly into a pod to take its refit", middle-18, y, strong.Sized(19).Aligned(ui.Center)) / 2
	c.Number(wholeSeconds(status.Left), middle+half-4, y, strong.Sized(19).In(ui.Gold))
}
