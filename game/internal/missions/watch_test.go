package missions

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// saves runs frames for that long, and returns the name or the first problem of each save that was seen.
func saves(w *Watch, d time.Duration) (seen []string) {
	const frame = 20 * time.Millisecond
	for range d / frame {
		time.Sleep(frame)
		switch e, saved := w.Saved(time.Now()); {
		case !saved:
		case e.Mission == nil:
			seen = append(seen, e.Problems[0])
		default:
			seen = append(seen, e.Mission.Name)
		}
	}
	return seen
}

func watching(t *testing.T, test func(s shelf, w *Watch)) {
	onShelf(t, func(s shelf) {
		s.write("raid.toml", named("One"))
		w := s.Watch("raid.toml")
		require.Equal(s, []string{"One"}, saves(w, time.Second))
		test(s, w)
	})
}

func TestASaveIsSeenOnceAndWithinAQuarterOfASecondHoweverAnEditorMakesIt(t *testing.T) {
	const slowly = 400 * time.Millisecond
	for editor, save := range map[string]func(s shelf, w *Watch){
		"in place, keeping its size and time": func(s shelf, _ *Watch) {
			before, _ := os.Stat(s.Path("raid.toml"))
			s.write("raid.toml", named("Two"))
			require.NoError(s, os.Chtimes(s.Path("raid.toml"), time.Time{}, before.ModTime()))
		},
		"by renaming another over it": func(s shelf, _ *Watch) {
			s.write("raid.toml.tmp", named("Two"))
			require.NoError(s, os.Rename(s.Path("raid.toml.tmp"), s.Path("raid.toml")))
		},
		"after moving it away": func(s shelf, w *Watch) {
			require.NoError(s, os.Rename(s.Path("raid.toml"), s.Path("raid.toml~")))
			assert.Empty(s, saves(w, slowly))
			s.write("raid.toml", named("Two"))
		},
		"after emptying it, and in two halves": func(s shelf, w *Watch) {
			s.write("raid.toml", "")
			assert.Empty(s, saves(w, slowly))
			s.write("raid.toml", named("Two")[:20])
			assert.Empty(s, saves(w, lookEvery))
			s.write("raid.toml", named("Two"))
		},
	} {
		t.Run(editor, func(t *testing.T) {
			watching(t, func(s shelf, w *Watch) {
				save(s, w)
				assert.Equal(s, []string{"Two"}, saves(w, time.Second/4))
				assert.Empty(s, saves(w, 2*time.Second))
			})
		})
	}
}

func TestAFileThatIsDeletedIsMissedAndThenFoundAgain(t *testing.T) {
	watching(t, func(s shelf, w *Watch) {
		require.NoError(s, os.Remove(s.Path("raid.toml")))
		assert.Equal(s, []string{"The file is gone. Save it again under the same name."}, saves(w, 3*time.Second))
		s.write("raid.toml", named("One"))
		assert.Equal(s, []string{"One"}, saves(w, time.Second))
	})
}
