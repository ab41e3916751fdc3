package world

import "wingmates/world/internal/script"

// PodReach is how near an aircraft must come to take a pod's refit.
const PodReach = 60 * Unit

const (
	intermissionTime = 15 * second
	podArrival       = second // until then a pod cannot be taken, so that nobody takes one unseen
	podLine          = 330 * Unit
	podSpacing       = 340 * Unit
	podCount         = 3
)

// intermission is the rest after a boss in endless and in a boss rush, in which each pilot flies into one of three pods.
type intermission struct {
	left   Tick  // 0 between them
	past   int32 // how many are over
	offers Refits
	served uint32 // a bit for each slot that has taken one
}

// Pod is a refit on offer after a boss.
type Pod struct {
	Pos   Vec
	Refit Refit
}

// PodStatus is the refits on offer after a boss.
type PodStatus struct {
	Pods   [podCount]Pod
	Left   Tick   // 0 if there is no offer; at its end, whoever has not chosen gets the first
	Served uint32 // a bit for each slot that has chosen
}

// Pods returns the refits on offer.
func (w *World) Pods() PodStatus {
	status, nth := PodStatus{Left: w.intermission.left, Served: w.intermission.served}, 0
	for refit := range w.intermission.offers.All {
		if nth < podCount {
			status.Pods[nth] = Pod{Vec{X: Width/2 + Fixed(nth-1)*podSpacing, Y: podLine}, refit}
		}
		nth++
	}
	return status
}

// Landscape returns the ground that is flown over now. In endless it changes after each boss.
func (w *World) Landscape() string {
	m, bosses := w.Mission(), w.intermission.past
	if w.intermission.left > 0 {
		bosses++
	}
	if bosses == 0 || len(m.landscapes) == 0 {
		return m.Landscape
	}
	return m.landscapes[int(bosses-1)%len(m.landscapes)]
}

// beginIntermission offers refits that nobody has yet. With too few of those it is over at once.
func (w *World) beginIntermission() {
	rest := &w.intermission
	var owned Refits
	for i := range w.Aircraft {
		owned |= w.Aircraft[i].Refits
	}
	rest.left, rest.offers, rest.served = intermissionTime, 0, 0
	for nth := range uint32(podCount) {
		refit, found := w.drawRefit(childID(uint32(w.Wave), nth), owned|rest.offers, mostHealth, w.scaling.pilots < 2)
		if !found {
			rest.left, rest.offers = 1, 0
			return
		}
		rest.offers = rest.offers.With(refit)
	}
}

// stepIntermission reports whether the rest has just ended.
func (w *World) stepIntermission() bool {
	rest, pods := &w.intermission, w.Pods().Pods
	if w.scaling.pilots == 0 {
		return false
	}
	rest.left--
	waiting := false
	for i := range w.Aircraft {
		a := &w.Aircraft[i]
		if a.ID == 0 || rest.served&(1<<i) != 0 || rest.offers == 0 {
			continue
		}
		for _, pod := range pods {
			if a.OnField() && rest.left < intermissionTime-podArrival && a.Pos.Within(pod.Pos, PodReach) {
				w.takePod(Slot(i), pod)
			}
		}
		if rest.left == 0 && rest.served&(1<<i) == 0 {
			w.takePod(Slot(i), pods[0])
		}
		waiting = waiting || a.present() && rest.served&(1<<i) == 0
	}
	if !waiting {
		rest.left = min(rest.left, podArrival)
	}
	if rest.left == 0 {
		*rest = intermission{past: min(rest.past+1, int32(maxTicks))}
	}
	return rest.left == 0
}

func (w *World) takePod(slot Slot, pod Pod) {
	a := &w.Aircraft[slot]
	w.intermission.served |= 1 << slot
	w.refit(slot, a.Refits.With(pod.Refit))
	w.report(uint32(a.ID), uint32(w.Wave), Event{
		Kind: RefitTaken, Pos: pod.Pos, Slot: slot, By: NoSlot, Value: int32(pod.Refit), Text: w.library().Refits[pod.Refit].Name,
	})
}

func (rest *intermission) describe(c *codec) {
	c.ticks(&rest.left)
	bounded(c, &rest.past, 0, int32(maxTicks))
	number(c, &rest.offers)
	number(c, &rest.served)
	offered := rest.offers.count()
	c.require(rest.offers>>min(len(c.library.Refits), script.MaxRefits) == 0 && (offered == 0 || offered == podCount))
}
