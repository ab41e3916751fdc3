package bot

import (
	"testing"

	"wingmates/world"
)

// BenchmarkFullTeam flies the last mission of the campaign with 32 bots, the world's steps included.
func BenchmarkFullTeam(b *testing.B) {
	setup := world.Setup{Mission: mission(b, "iron-crown"), Difficulty: world.Normal, Seed: 1}
	var ticks world.Tick
	for b.Loop() {
		m := newMatch(setup, kestrels(world.MaxAircraft)...)
		m.finish()
		ticks += m.Tick
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(ticks), "ns/tick")
}
