//go:build !js

package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world"
)

func TestEachPartOfAFeatKeepsItsBest(t *testing.T) {
	one := Open(t.TempDir())
	other := Open(one.Folder())
	one.Achieve("first", world.Normal, Feat{[Goals]bool{true, false, false}, "S", 200 * time.Second})
	other.Achieve("first", world.Normal, Feat{[Goals]bool{false, false, true}, "A", 190 * time.Second})
	one.Achieve("first", world.Normal, Feat{Grade: "D", Time: 300 * time.Second})
	s := Open(one.Folder())
	assert.Equal(t, Feat{[Goals]bool{true, false, true}, "S", 190 * time.Second}, s.Feat("first", world.Normal))
	assert.Zero(t, s.Feat("first", world.Hard))
}

func TestAnObjectiveIsMetOnTheHardestDifficultyThatMetIt(t *testing.T) {
	s := Open(t.TempDir())
	s.Achieve("first", world.Hard, Feat{Goals: [Goals]bool{true, false, false}})
	s.Achieve("first", world.Easy, Feat{Goals: [Goals]bool{true, true, false}})
	for goal, want := range []world.Difficulty{world.Hard, world.Easy} {
		hardest, met := s.Met("first", goal)
		assert.True(t, met)
		assert.Equal(t, want, hardest)
	}
	_, met := s.Met("first", 2)
	assert.False(t, met)
}

func TestTheStoreRanksTheGradesThatTheRulesGive(t *testing.T) {
	rules, err := fs.ReadFile(assets.Rules(), "team.toml")
	require.NoError(t, err)
	var given []string
	for _, found := range regexp.MustCompile(`name = "(\w+)", merit`).FindAllSubmatch(rules, -1) {
		given = append(given, string(found[1]))
	}
	slices.Reverse(given)
	assert.Equal(t, given, grades)
}

func TestABadValueInAFeatCostsNoOther(t *testing.T) {
	s := Open(with(t, "progress.toml", "[mission.first.Hard]\nobjectives = [1, 7]\ngrade = 'a'\nseconds = 'long'"))
	assert.Equal(t, Feat{Goals: [Goals]bool{true}, Grade: "A"}, s.Feat("first", world.Hard))
	assert.Equal(t, []string{
		`In progress.toml, mission "first" on hard: objectives is ignored: each must be 1, 2 or 3.`,
		`In progress.toml, mission "first" on hard: seconds is ignored: it must be a whole number from 1 to 86400.`,
	}, s.Notices())
}

func TestAMissionThatIsNoSectionIsSetAside(t *testing.T) {
	const damaged = "mission.first = 3\nmission.second.easy.grade = 'B'"
	s := Open(with(t, "progress.toml", damaged))
	assert.Equal(t, damaged, fileIn(t, s.Folder(), "progress.toml.damaged-1"))
	again := Open(s.Folder())
	assert.Empty(t, again.Notices())
	assert.Equal(t, "B", again.Feat("second", world.Easy).Grade)
}

func TestAnEveningWithTheFirstReleaseLosesNothingInEither(t *testing.T) {
	s, old := openFormat1(t), Board{"dawn-patrol", world.Hard, 1}
	for points := range int64(ScoresPerBoard) {
		s.Record(old, score(1_000_000+points))
	}
	s.Achieve("dawn-patrol", world.Hard, Feat{Grade: "B"})
	theirs := fileIn(t, "testdata/format-1", "scores.toml")
	require.Equal(t, theirs, fileIn(t, s.Folder(), "scores.toml"), "that release finds its file as it left it")

	theirs += "green-delta = 'easy'\n[[score]]\nmission = 'dawn-patrol'\ndifficulty = 'hard'\nteam = 1\npoints = 5"
	require.NoError(t, os.WriteFile(filepath.Join(s.Folder(), "scores.toml"), []byte(theirs), 0o600))
	back := Open(s.Folder())
	assert.Equal(t, s.progress, back.progress)
	assert.Len(t, back.FirstScores().Best(old), 3)
	_, won := back.Won("green-delta")
	assert.True(t, won)
}

func TestWhatTwoCopiesOfTheGameHaveReachedIsKept(t *testing.T) {
	one := Open(t.TempDir())
	other := Open(one.Folder())
	one.Reach("first", "condor/1")
	other.Reach("first", "open-sea")
	one.Save()
	other.Save()
	s := Open(one.Folder())
	assert.Empty(t, s.Notices())
	assert.True(t, s.Reached("first", "condor/1"))
	assert.True(t, s.Reached("first", "open-sea"))
	assert.False(t, s.Reached("second", "open-sea"))
}
