package render

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world"
)

const isles = 10

// isleRules are the built-in definitions with no mission, and the stretches isle-0 and up between an open one.
var isleRules = sync.OnceValues(func() (*world.Rules, error) {
	stretches := "format = 2\n[stretch.isle-0]\n"
	for n := 1; n < isles; n++ {
		stretches += fmt.Sprintf("[stretch.isle-%d]\nfrom = 'isle-0'\nto = 'isle-0'\n", n)
	}
	files := fstest.MapFS{"stretches/isles.toml": {Data: []byte(stretches)}}
	err := fs.WalkDir(assets.Rules(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = &fstest.MapFile{}
			files[name].Data, err = fs.ReadFile(assets.Rules(), name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	index := files["index.toml"]
	index.Data = regexp.MustCompile(`(?s)missions = \[.*?\]`).ReplaceAll(index.Data, []byte("missions = []"))
	return world.LoadRules(files)
})

// islePictures are small, and black.
var islePictures = sync.OnceValue(func() fstest.MapFS {
	var picture bytes.Buffer
	_ = jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 328, 512)), nil)
	files := fstest.MapFS{}
	for _, name := range []string{"coast", "canyon"} {
		files[name+".jpg"] = &fstest.MapFile{Data: picture.Bytes()}
	}
	for n := range isles {
		files[fmt.Sprintf("isle-%d.jpg", n)] = &fstest.MapFile{Data: picture.Bytes()}
	}
	return files
})

// slowFiles are a browser's: each comes a while after it was first asked for, and nobody may wait for it.
type slowFiles struct {
	fs.FS
	t       *testing.T
	delay   time.Duration
	builtIn func(name string) bool

	mu    sync.Mutex
	asked map[string]time.Time
}

func (f *slowFiles) Fetch(name string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if _, asked := f.asked[name]; !asked {
		f.asked[name] = time.Now()
	}
	return f.builtIn(name) || time.Since(f.asked[name]) >= f.delay
}

func (f *slowFiles) Open(name string) (fs.File, error) {
	assert.True(f.t, f.Fetch(name), "a frame waited for %s", name)
	return f.FS.Open(name)
}

func (f *slowFiles) Glob(pattern string) ([]string, error) { return fs.Glob(f.FS, pattern) }

// inBrowser stages the body of a mission on virtual time, where every fetch takes so long.
func inBrowser(t *testing.T, delay time.Duration, body string, test func(*testing.T, *stage)) {
	t.Helper()
	rules, err := isleRules()
	require.NoError(t, err)
	mission, err := rules.Compile("test.toml", []byte("format = 2\nname = 'Test'\n"+body))
	require.NoError(t, err)
	synctest.Test(t, func(t *testing.T) {
		slow := func(files fs.FS) fs.FS {
			builtIn := regexp.MustCompile(`^(fx-|cloud-|mine|kestrel)`).MatchString
			return &slowFiles{FS: files, t: t, delay: delay, builtIn: builtIn, asked: map[string]time.Time{}}
		}
		battle, err := NewWithArt(slow(assets.Sprites()), slow(islePictures()))
		require.NoError(t, err)
		w := world.New(world.Setup{Mission: mission})
		w.Step(&world.Frame{Changes: []world.Change{{Slot: 0, Aircraft: 1}}})
		w.Aircraft[0].Shield = 1 << 20
		test(t, &stage{battle, View{World: w, Alpha: 1, Options: Options{Quality: Medium}}})
		time.Sleep(time.Second) // for the work in the background to end
	})
}

// frame flies a thirtieth of a second, and composes it.
func (s *stage) frame() {
	s.fly(2, world.Input{})
	s.compose(screen, s.View)
	time.Sleep(2 * tick)
	synctest.Wait()
}

// groundShown names the pictures in the frame from the top down, with "" for plain ground, and checks that they leave no gap.
func (s *stage) groundShown(t *testing.T) (names []string) {
	t.Helper()
	b, covered := &s.canvas.batch, float32(0)
	for i, r := range b.runs {
		if !r.opaque {
			continue
		}
		held := slices.IndexFunc(s.landscapes.held, func(a *arrival) bool { return a.texture == r.texture })
		names = append(names, s.landscapes.held[held].name)
		require.LessOrEqual(t, b.vertices[r.first].DstY, covered+0.01)
		end := len(b.vertices)
		if i+1 < len(b.runs) {
			end = b.runs[i+1].first
		}
		covered = b.vertices[end-1].DstY
	}
	require.GreaterOrEqual(t, covered, fieldHeight)
	return slices.Compact(names)
}

func isleRoute(scroll int) string {
	var legs []string
	for n := range isles {
		legs = append(legs, fmt.Sprintf("{ stretch = 'isle-%d', scroll = %d }", n, scroll))
	}
	return "route = [" + strings.Join(legs, ", ") + ", { stretch = 'isle-0', wave = { at = 9, say = 'Home' } }]"
}

func TestAFastRouteIsOnTimeOverASlowLinkAndItsSceneryDoesNotGrow(t *testing.T) {
	inBrowser(t, 3*time.Second, isleRoute(9), func(t *testing.T, s *stage) {
		for range 60 * 30 { // in the lobby
			s.Prepare(s.World.Setup.Mission)
			time.Sleep(2 * tick)
		}
		textures, flown := map[*ebiten.Image]bool{}, []string{}
		for s.World.Outcome == world.Undecided {
			s.frame()
			route, _ := s.World.Route()
			want := []string{route.Stretch}
			if units(route.Along) < groundBottom {
				want = slices.Compact(append(want, route.Behind))
			}
			if shown := s.groundShown(t); s.World.Tick > world.TicksPerSecond {
				require.Equal(t, want, shown, "at tick %d", s.World.Tick)
			}
			flown = slices.Compact(append(flown, route.Stretch))
			for _, a := range s.landscapes.held {
				textures[a.texture] = true
			}
		}
		assert.Len(t, flown, isles+1)
		delete(textures, nil)
		assert.LessOrEqual(t, len(textures), 1+3, "plain ground, and three that are used again and again")
	})
}

func TestWhileAStretchIsLateAnotherStandsInForIt(t *testing.T) {
	inBrowser(t, 20*time.Second, isleRoute(1), func(t *testing.T, s *stage) {
		var top []string
		for range 50 * 30 {
			s.frame()
			top = append(top, s.groundShown(t)[0])
			if route, _ := s.World.Route(); route.Stretch == "isle-1" && s.World.Tick < 39*world.TicksPerSecond {
				require.Equal(t, "isle-0", top[len(top)-1])
			}
		}
		assert.Equal(t, []string{"", "isle-0", "isle-1"}, slices.Compact(top))
	})
}

func TestANewLoopIsReadAheadAndThenPassesDownTheScreen(t *testing.T) {
	inBrowser(t, time.Second, "landscape = 'coast'\nwave = { at = 50, say = 'Home' }", func(t *testing.T, s *stage) {
		seconds := func(n int) {
			for range 30 * n {
				s.frame()
			}
		}
		seconds(2)
		mission := *s.World.Setup.Mission
		mission.Landscape = "canyon"
		s.Confirmed = world.New(world.Setup{Mission: &mission})
		seconds(1)
		assert.False(t, s.front.passing)
		seconds(1)
		assert.True(t, s.front.passing)
		assert.Equal(t, "coast", s.ground.loop)
		seconds(5)
		assert.Equal(t, []string{"canyon"}, s.groundShown(t))
		assert.Equal(t, forecast{dust: 1}, s.sky.weather)
		assert.Len(t, s.landscapes.held, 1)
	})
}

func TestAnEnemyWhoseSpriteIsOnItsWayIsSeenAllTheSameAndABossIsReadBeforeItComes(t *testing.T) {
	inBrowser(t, time.Second, "wave = [{ at = 0, enemy = 'bomber' }, { at = 30, boss = 'owl' }]", func(t *testing.T, s *stage) {
		for len(s.World.Enemies) == 0 {
			s.fly(1, world.Input{})
		}
		bomber := &s.World.Enemies[0]
		bomber.Pos = at(640, 200)
		standIn := s.quads(placeholder)
		require.Len(t, standIn, 1)
		assert.Greater(t, standIn[0].to.minus(standIn[0].from).length(), 2*units(bomber.Radius))

		for range 25 * 30 {
			s.frame()
		}
		assert.Equal(t, "bomber", s.enemies.sprites.byID(s.spriteID(t, "bomber")).name)
		assert.NotNil(t, s.art.sprites["owl"])
		assert.NotNil(t, s.art.sprites["owl-damaged"])
		assert.NotContains(t, s.art.sprites, "sovereign")

		other := *s.World.Setup.Mission
		other.ID = "other"
		s.World = world.New(world.Setup{Mission: &other})
		s.Update(s.View, nil, tick)
		assert.NotContains(t, s.art.sprites, "owl", "a mission's art is dropped after it")
	})
}

func TestOneSkyFadesIntoTheNext(t *testing.T) {
	inBrowser(t, 0, "sky = 'noon'\nwave = [{ at = 1, sky = 'storm' }, { at = 50, say = 'Home' }]", func(t *testing.T, s *stage) {
		s.frame()
		last := s.sky.lightness(0.4)
		assert.InDelta(t, skies["noon"].lightness(0.4), last, 0.001)
		for range 8 * 30 {
			s.frame()
			require.InDelta(t, last, s.sky.lightness(0.4), 0.003)
			last = s.sky.lightness(0.4)
		}
		assert.InDelta(t, skies["storm"].lightness(0.4), last, 0.001)
		assert.Positive(t, s.sky.outline().a, "dark enemies are outlined over the dark ground")
	})
}

func TestPlainGroundIsDroppedOnceAPictureHasCome(t *testing.T) {
	inBrowser(t, time.Second, "wave = { at = 50, say = 'Home' }", func(t *testing.T, s *stage) {
		for range 3 * 30 {
			s.frame()
		}
		assert.Equal(t, []string{"coast"}, s.groundShown(t))
		assert.Len(t, s.landscapes.held, 1)
	})
}
