package world

import (
	"math/bits"

	"wingmates/world/internal/script"
)

// Refit is a change to how an aircraft flies in co-op: an index into Rules.Refits.
type Refit uint8

// Refits is a set of refits.
type Refits uint64

// Has reports whether a refit is in the set.
func (r Refits) Has(refit Refit) bool { return r>>refit&1 != 0 }

// With returns the set and one more.
func (r Refits) With(refit Refit) Refits { return r | 1<<refit }

// All iterates over the set.
func (r Refits) All(yield func(Refit) bool) {
	for rest := uint64(r); rest != 0; rest &= rest - 1 {
		if !yield(Refit(bits.TrailingZeros64(rest))) {
			return
		}
	}
}

func (r Refits) count() int32 { return int32(bits.OnesCount64(uint64(r))) }

// RefitInfo describes a refit, or a twist of a daily run.
type RefitInfo struct {
	ID, Name, Blurb string
	Stars           int  // that open it
	ForTeam         bool // it helps wingmates
}

func describeRefit(r *script.Refit) RefitInfo {
	return RefitInfo{ID: r.ID, Name: r.Name, Blurb: r.Blurb, Stars: int(r.Stars), ForTeam: r.ForTeam}
}

// Refits lists the refits, by Refit.
func (r *Rules) Refits() (refits []RefitInfo) {
	for i := range r.library.Refits {
		refits = append(refits, describeRefit(&r.library.Refits[i]))
	}
	return refits
}

// Refit describes a refit, which must be one of the rules'.
func (m *Mission) Refit(refit Refit) RefitInfo { return describeRefit(&m.rules.library.Refits[refit]) }

// drawRefit picks a refit that is not excluded, is open at that many stars, and is of use to such a team.
func (w *World) drawRefit(lot uint32, excluded Refits, stars int32, alone bool) (drawn Refit, found bool) {
	const lots = 1 << 20
	highest := int32(-1)
	for i := range w.library().Refits {
		r := &w.library().Refits[i]
		if excluded.Has(Refit(i)) || r.Stars > stars || alone && r.NeedsWingmate {
			continue
		}
		if roll := w.roll(lot, uint32(i), lots); roll > highest {
			drawn, highest = Refit(i), roll
		}
	}
	return drawn, highest >= 0
}

// levelRefits gives a pilot exactly as many refits as the match is balanced for. Those that it adds
// are open to everybody, and work with or without a wingmate. In the trainer they are the setup's.
func (w *World) levelRefits(id AircraftID, refits Refits) Refits {
	if !w.modeRules.teamwork {
		return 0
	}
	due, known := w.Mission().refits+w.intermission.past, Refits(1)<<len(w.library().Refits)-1
	if w.Setup.Trainer {
		refits = w.Setup.Refits
		due = (refits & known).count()
	}
	refits &= known
	for refits.count() > due {
		refits &= refits - 1
	}
	for refits.count() < due {
		refit, found := w.drawRefit(childID(uint32(id), uint32(refits.count())), refits, 0, true)
		if !found {
			break
		}
		refits = refits.With(refit)
	}
	return refits
}

// fittings is what an aircraft's role and refits and the match's twists add up to.
type fittings struct {
	perks   script.Perks
	weapons [24]uint8 // indices into the library's
	armed   uint8     // how many of those there are
}

// refit changes an aircraft's refits. Its health keeps its share of the whole.
func (w *World) refit(slot Slot, refits Refits) {
	a := &w.Aircraft[slot]
	a.Refits = refits
	w.fit(slot)
	most := max(1, min(full, w.craft(a).Health*w.percent(slot, script.MaxHealth)/100))
	if a.Health > 0 {
		a.Health = max(1, a.Health*most/a.MaxHealth)
	}
	a.MaxHealth = most
	a.sweepBonus = min(Height, SweepReach.Scale(w.percent(slot, script.SweepReach)-100, 100))
}

// fit works out an aircraft's fittings again.
func (w *World) fit(slot Slot) {
	a, f := &w.Aircraft[slot], &w.fitted[slot]
	*f = fittings{}
	if a.ID == 0 || !w.modeRules.teamwork {
		return
	}
	f.add(&w.craft(a).Role)
	for refit := range a.Refits.All {
		if int(refit) < len(w.library().Refits) {
			f.add(&w.library().Refits[refit])
		}
	}
	for twist := range w.Setup.twists {
		f.add(twist)
	}
	w.topFormationRate = max(w.topFormationRate, w.perk(slot, script.FormationRate))
}

func (f *fittings) add(r *script.Refit) {
	addPerks(&f.perks, &r.Perks)
	f.armed += uint8(copy(f.weapons[f.armed:], r.Weapons))
}

func addPerks(sum, more *script.Perks) {
	for i := range sum {
		sum[i] += more[i]
	}
}

func (w *World) perk(slot Slot, perk script.Perk) int32 { return int32(w.fitted[slot].perks[perk]) }

// percent returns a perk that is a change in percent as the whole that it makes.
func (w *World) percent(slot Slot, perk script.Perk) int32 { return max(10, 100+w.perk(slot, perk)) }
