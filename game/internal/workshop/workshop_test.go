package workshop

import (
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/playback"
	"wingmates/game/internal/player"
	"wingmates/world"
)

const second = world.TicksPerSecond

var builtIn = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })

const harbour = `
format = 2
name = "Harbour"
wave = [
  { at = 1, enemy = "weaver", count = 5 },
  { at = 6, enemy = "dart", count = 3, x = 240 },
  { at = 10, boss = "warden" },
]
[boss.warden]
name = "Warden"
sprite = "condor"
phase = [
  { health = 301, gun = { like = "fan" } },
  { health = 302 },
  { health = 3003, gun = { every = 0.5 } },
]
`

// edited compiles harbour with each old text replaced by the one after it.
func edited(t testing.TB, oldNew ...string) *world.Mission {
	rules, err := builtIn()
	require.NoError(t, err)
	m, err := rules.Compile("harbour.toml", []byte(strings.NewReplacer(oldNew...).Replace(harbour)))
	require.NoError(t, err)
	return m
}

func open(m *world.Mission, in world.Input) *Workshop {
	s := New(Author{Control: player.Binding(func() world.Input { return in })}, world.Normal)
	s.Load(m)
	s.SetState(Paused)
	return s
}

func (s *Workshop) run(ticks world.Tick) {
	for range ticks {
		s.Update(tickLength)
	}
}

// inPhaseThree is a workshop that is paused five seconds into it.
func inPhaseThree(t *testing.T) *Workshop {
	s := open(edited(t), world.Input{})
	s.run(20)
	require.Len(t, s.Marks(), 3, "the bot has flown ahead")
	s.Seek(s.Marks()[2].Tick + 5*second)
	return s
}

func assertAt(t *testing.T, s *Workshop, id string, age world.Tick) {
	t.Helper()
	section, into := s.Section()
	assert.Equal(t, id, section.ID)
	assert.Equal(t, age, into)
}

func TestAnEditFurtherOnLeavesTheMomentExactlyAsItWasFlown(t *testing.T) {
	s := open(edited(t), world.Input{Stick: world.StickToward(4, true), Buttons: world.Fire})
	s.SetState(AuthorFlies)
	s.run(4 * second)
	var before world.World
	before.CopyFrom(s.World())

	s.Load(edited(t, "count = 3", "count = 9"))
	assert.Equal(t, before.Tick, s.World().Tick)
	assert.Equal(t, before.Aircraft, s.World().Aircraft)
	assert.Equal(t, before.Enemies, s.World().Enemies)
	assert.Equal(t, AuthorFlies, s.State())
}

func TestAnEditToWhatIsOnScreenShowsAtOnce(t *testing.T) {
	s := open(edited(t), world.Input{})
	s.SetState(AuthorFlies)
	s.run(7 * second)
	before := len(s.World().Enemies)
	s.Load(edited(t, "count = 3", "count = 3, mirror = true"))
	assert.Len(t, s.World().Enemies, before+3)
	assert.True(t, s.Jumped())
}

func TestTheAuthorOfABossStaysInItsPhase(t *testing.T) {
	for name, edit := range map[string][]string{
		"it has more health":                 {"3003", "9000"},
		"it would be dead by now":            {"3003", "10"},
		"an earlier phase is longer":         {"301", "3000"},
		"an earlier phase is shorter":        {"301", "1"},
		"the boss comes later":               {"at = 10", "at = 40"},
		"another boss comes first":           {"{ at = 10", `{ at = 8, boss = { name = "Scout", sprite = "herald", phase = { health = 200 } } }, { at = 10`},
		"an earlier phase is beyond the bot": {"301", "100000"},
		"the boss has become a hidden one":   {`boss = "warden"`, `boss = "warden", if = "secret" }, { at = 11, raises = "secret"`},
	} {
		t.Run(name, func(t *testing.T) {
			s := inPhaseThree(t)
			s.Load(edited(t, edit...))
			assertAt(t, s, "warden/3", 5*second)
			assert.True(t, fighting(s.World()))

			s.Load(edited(t))
			assertAt(t, s, "warden/3", 5*second)
			assert.Len(t, s.Marks(), 3, "the whole mission is on the timeline")
		})
	}
}

func TestWhereThePhaseIsGoneTheNearestMomentDoes(t *testing.T) {
	s := inPhaseThree(t)
	s.Load(edited(t, `"Warden"`, `"Keeper"`))
	assertAt(t, s, "keeper/3", 5*second)

	s = inPhaseThree(t)
	s.Load(edited(t, "{ health = 302 },", ""))
	assertAt(t, s, "warden/2", 5*second)

	s = inPhaseThree(t)
	s.Load(edited(t, "{ health = 3003,", "{ health = 3003, time = 1 }, { health = 9,", "sprite =", "flees = true\nsprite ="))
	assertAt(t, s, "warden/3", 0)

	s = inPhaseThree(t)
	tick := s.World().Tick
	s.Load(edited(t, `at = 10, boss = "warden"`, `at = 90, say = "Quiet"`))
	assert.Equal(t, tick, s.World().Tick)

	s.Load(edited(t, `{ at = 10, boss = "warden" },`, ""))
	assert.Equal(t, world.Victory, s.World().Outcome, "the mission is over before that")
}

func TestALegPutInBeforeLeavesTheAuthorOverTheSameGround(t *testing.T) {
	route := func(legs string) *world.Mission {
		return edited(t, harbour, "format = 2\nname = 'Raid'\nroute = ["+legs+"]")
	}
	const sea, heads = `{ stretch = "open-sea", scroll = 8, wave = { at = 1, enemy = "dart" } },`, `{ stretch = "aster-heads", wave = { at = 1, enemy = "dart" } },`
	s := open(route(sea+heads), world.Input{})
	s.Seek(5 * second)
	_, age := s.Section()
	assertAt(t, s, "aster-heads", age)
	s.Load(route(sea + sea + heads))
	assertAt(t, s, "aster-heads", age)
}

func TestAnotherDifficultyGoesOnFromTheSameMoment(t *testing.T) {
	s := inPhaseThree(t)
	s.SetDifficulty(world.Ace)
	assert.Equal(t, world.Ace, s.World().Setup.Difficulty)
	assertAt(t, s, "warden/3", 5*second)
}

func TestAnAuthorWhoSitsStillOnAceIsHitButNeverShotDown(t *testing.T) {
	s := inPhaseThree(t)
	s.SetDifficulty(world.Ace)
	s.SetState(AuthorFlies)
	s.run(40 * second)
	pilot := s.World().Aircraft[0]
	assert.Greater(t, pilot.Stats.Hits, int32(10))
	assert.Zero(t, pilot.Stats.Deaths)
	assert.Equal(t, world.Undecided, s.World().Outcome)
}

func TestScrubbingGoesWhereNobodyHasFlownAndBack(t *testing.T) {
	s := open(edited(t), world.Input{})
	s.Seek(12 * second)
	assertAt(t, s, "warden/1", 12*second-s.Marks()[0].Tick)
	there := s.World().Hash()
	s.Step(true)
	assert.False(t, s.Paused(), "for this frame")
	s.Step(false)
	assert.Equal(t, there, s.World().Hash())

	s.Seek(3600 * second)
	assert.Equal(t, world.Victory, s.World().Outcome)
	assert.Equal(t, s.Length(), s.World().Tick)
	s.Seek(12 * second)
	assert.Equal(t, there, s.World().Hash())
}

func TestTakingTheControlsReplacesWhatWasToFollow(t *testing.T) {
	s := inPhaseThree(t)
	s.Seek(11 * second)
	s.SetState(AuthorFlies)
	s.run(15 * second)
	assertAt(t, s, "warden/1", 26*second-s.Marks()[0].Tick)
	assert.Equal(t, []playback.Mark{s.Marks()[0]}, s.Marks())
	flown := s.World().Hash()

	s.SetState(Paused)
	s.run(20)
	assert.Len(t, s.Marks(), 3, "the bot flies on from there")
	s.Seek(0)
	s.Seek(26 * second)
	assert.Equal(t, flown, s.World().Hash())
	assert.NoError(t, s.take.Err())
}

func TestTheBotBeginsAgainAtTheEndOfTheMissionOrOfAPhaseThatRepeats(t *testing.T) {
	s := inPhaseThree(t)
	s.Seek(s.Length() - 10)
	s.SetState(Playing)
	s.run(20)
	assert.Less(t, s.World().Tick, world.Tick(20))

	s.Repeat = true
	s.Seek(s.Marks()[2].Tick - 10)
	s.run(20)
	assertAt(t, s, "warden/2", 10)
}

func TestGoingToAPhaseShowsItsTitleAndItsLine(t *testing.T) {
	s := open(edited(t, "health = 302", `health = 302, name = "Squall", who = "regent", say = "Again?"`), world.Input{})
	s.run(20)
	s.Seek(s.Marks()[1].Tick)
	var texts []string
	for _, e := range s.Events() {
		texts = append(texts, e.Text)
	}
	assert.ElementsMatch(t, []string{"Squall", "Again?"}, texts)
}

func TestAFlightThatBeginsAtAPhaseStillDoesAfterAnEdit(t *testing.T) {
	s := open(edited(t), world.Input{})
	s.BeginAt(s.Starts()[2].Start)
	s.Seek(2 * second)
	s.Load(edited(t, "302", "900"))
	assertAt(t, s, "warden/2", 2*second)
	assert.EqualValues(t, 2*second, s.World().Tick)
}

func TestEveryModeReloadsAtTheSameTick(t *testing.T) {
	for _, mode := range world.Modes() {
		header := "format = 2\nmodes = '" + mode.String() + "'"
		s := open(edited(t, "format = 2", header), world.Input{})
		s.Seek(2 * second)
		s.Load(edited(t, "format = 2", header, "Harbour", "Haven"))
		assert.EqualValues(t, 2*second, s.World().Tick, mode)
		assert.Equal(t, "Haven", s.World().Setup.Mission.Name)
		assert.Equal(t, mode.Versus(), len(s.Players()) > 1, "opponents in %v", mode)
	}
}
