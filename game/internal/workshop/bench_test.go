package workshop

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world"
)

// BenchmarkReload compiles the campaign's longest mission and finds the moment again, two seconds into
// its last phase. On ace each phase outlasts what was flown on normal, so the bot has work to do as well.
func BenchmarkReload(b *testing.B) {
	rules, err := builtIn()
	require.NoError(b, err)
	var longest *Workshop
	for _, m := range rules.CampaignMissions() {
		s := open(m, world.Input{})
		s.Seek(horizon)
		if longest == nil || s.Flown() > longest.Flown() {
			longest = s
		}
	}
	name := "missions/" + longest.mission.ID + ".toml"
	source, err := fs.ReadFile(assets.Rules(), name)
	require.NoError(b, err)
	longest.Seek(longest.Marks()[len(longest.Marks())-1].Tick + 2*second)
	want, _ := longest.Section()

	for _, difficulty := range []world.Difficulty{world.Normal, world.Ace} {
		b.Run(longest.mission.ID+"/"+difficulty.String(), func(b *testing.B) {
			for b.Loop() {
				s := *longest
				m, err := rules.Compile(name, source)
				require.NoError(b, err)
				s.difficulty = difficulty
				s.Load(m)
				got, _ := s.Section()
				require.Equal(b, want.ID, got.ID)
				b.ReportMetric(float64(s.World().Tick)/second, "seconds-in")
			}
		})
	}
}
