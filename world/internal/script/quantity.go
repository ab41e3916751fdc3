package script

import (
	"strconv"

	"wingmates/world/internal/geom"
	"wingmates/world/internal/tomltree"
)

// A quantity is a kind of number in a file: its limits, and how it converts to the world's unit.
type quantity[T ~int32] struct {
	least, most int64 // in thousandths, as written
	times, per  int64
	unit        string
}

const (
	one       = tomltree.One
	perSecond = int64(geom.Second)
	perUnit   = int64(geom.Unit)
	perTurn   = int64(geom.Turn)
)

var (
	moment    = quantity[geom.Tick]{0, maxSeconds * one, perSecond, 1, " seconds"}
	interval  = quantity[geom.Tick]{one / 20, maxSeconds * one, perSecond, 1, " seconds"}
	warning   = quantity[geom.Tick]{one / 2, 5 * one, perSecond, 1, " seconds"}
	offset    = quantity[geom.Fixed]{-2000 * one, 2000 * one, perUnit, 1, " units"}
	distance  = quantity[geom.Fixed]{0, 2000 * one, perUnit, 1, " units"}
	size      = quantity[geom.Fixed]{one, 200 * one, perUnit, 1, " units"}
	speed     = quantity[geom.Fixed]{0, 24 * one, perUnit, 1, " units a tick"}
	speedStep = quantity[geom.Fixed]{-8 * one, 8 * one, perUnit, 1, " units a tick"}
	thrust    = quantity[geom.Fixed]{0, 60 * one, perUnit, perSecond, " units a tick, each second"}
	degrees   = quantity[geom.Arc]{-360 * one, 360 * one, perTurn, 360, " degrees"}
	turning   = quantity[geom.Arc]{-1440 * one, 1440 * one, perTurn, 360 * perSecond, " degrees a second"}
	steering  = quantity[geom.Arc]{0, 1440 * one, perTurn, 360 * perSecond, " degrees a second"}
	hitPoints = quantity[Health]{0, 100_000 * one, int64(HitPoint), 1, ""}
	points    = whole(0, 1_000_000)
)

func whole(least, most int64) quantity[int32] {
	return quantity[int32]{least * one, most * one, 1, 1, ""}
}

// read returns the value of key at the grade being compiled, or fallback if it is not set.
func (q quantity[T]) read(t *table, key string, fallback T) T {
	t.describe(key, func(k *Key) { q.describe(k, fallback) })
	n := t.find(key)
	if n == nil {
		return fallback
	}
	if n.Kind == tomltree.List {
		if len(n.Children) != Grades {
			t.fail(n, "%q takes one number, or four: for easy, normal, hard and ace", key)
			return fallback
		}
		n = n.Children[t.grade]
	}
	switch {
	case !t.expect(n, tomltree.Number):
	case n.Value < q.least || n.Value > q.most:
		t.fail(n, "%q must be from %s to %s%s, not %s", key, decimal(q.least), decimal(q.most), q.unit, n.Text)
	case q.times == q.per && n.Value%one != 0:
		t.fail(n, "%q must be a whole number, not %s", key, n.Text)
	default:
		return q.convert(n.Value)
	}
	return fallback
}

func (q quantity[T]) convert(thousandths int64) T {
	return T(divideRounding(thousandths*q.times, q.per*one))
}

// describe keeps the narrower limits of a key that is read twice.
func (q quantity[T]) describe(k *Key, fallback T) {
	if k.Takes == Number {
		q.least, q.most = max(q.least, k.Least), min(q.most, k.Most)
	}
	*k = Key{Takes: Number, Least: q.least, Most: q.most, Whole: q.times == q.per, Unit: q.unit, Default: q.spell(fallback)}
}

// spell returns the shortest number that a file could write for a value, or "" if there is none.
func (q quantity[T]) spell(value T) string {
	for step := int64(one); step > 0; step /= 10 {
		written := divideRounding(int64(value)*q.per*one, q.times*step) * step
		if q.convert(written) == value && q.least <= written && written <= q.most {
			return decimal(written)
		}
	}
	return ""
}

// need is read for a key that must be set.
func (q quantity[T]) need(t *table, key string) T {
	t.require(key)
	return q.read(t, key, 0)
}

func divideRounding(dividend, divisor int64) int64 {
	if dividend < 0 {
		return -divideRounding(-dividend, divisor)
	}
	return (dividend + divisor/2) / divisor
}

func decimal(thousandths int64) string {
	return strconv.FormatFloat(float64(thousandths)/one, 'f', -1, 64)
}
