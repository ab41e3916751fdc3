package assets

import (
	"errors"
	"io/fs"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// server answers from what the page really serves, a second later.
type server struct {
	down     atomic.Bool
	requests atomic.Int32
}

func (s *server) folder(name string, room int) *downloads {
	return &downloads{builtIn: fstest.MapFS{"mine.png": {Data: []byte("built in")}}, room: room, get: func(file string) ([]byte, error) {
		s.requests.Add(1)
		time.Sleep(time.Second)
		if s.down.Load() {
			return nil, errors.ErrUnsupported
		}
		return fs.ReadFile(Web(), name+"/"+file)
	}}
}

func TestABrowserListsAndFetchesEverySpriteThatItLacks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s server
		remote := s.folder("sprites", 1<<20)
		assert.True(t, remote.Fetch("mine.png"))
		assert.Zero(t, s.requests.Load())

		all, _ := fs.Glob(Sprites(), "*.png")
		listed, err := fs.Glob(remote, "*.png")
		require.NoError(t, err)
		assert.Equal(t, all, listed)

		const name = "owl-damaged@1.5x.png"
		assert.False(t, remote.Fetch(name))
		fetched, err := fs.ReadFile(remote, name)
		require.NoError(t, err)
		own, _ := fs.ReadFile(Sprites(), name)
		assert.Equal(t, own, fetched)
		assert.True(t, remote.Fetch(name))
		assert.EqualValues(t, 2, s.requests.Load())

		_, err = remote.Open("moon.png")
		require.ErrorIs(t, err, fs.ErrNotExist)
		assert.EqualValues(t, 3, s.requests.Load(), "it does not ask twice for what is not there")
	})
}

func TestAFetchOutlastsAnOutageWithoutHammeringTheServer(t *testing.T) {
	for _, outage := range []int{3, 300} {
		synctest.Test(t, func(t *testing.T) {
			var s server
			s.down.Store(true)
			remote := s.folder("landscapes", 1<<20)
			for range outage {
				require.False(t, remote.Fetch("coast.jpg"))
				time.Sleep(time.Second)
			}
			assert.Less(t, int(s.requests.Load()), 4+outage/4)
			s.down.Store(false)
			for waited := 0; !remote.Fetch("coast.jpg"); waited++ {
				require.Less(t, waited, 20)
				time.Sleep(time.Second)
			}
		})
	}
}

func TestABrowserKeepsOnlyTheFilesThatItLastAskedFor(t *testing.T) {
	remote := &downloads{builtIn: fstest.MapFS{}, room: 1000, get: func(string) ([]byte, error) { return make([]byte, 250), nil }}
	for n := range 100 {
		_, err := remote.Open(strconv.Itoa(n))
		require.NoError(t, err)
		require.True(t, remote.Fetch("0"))
	}
	assert.Len(t, remote.files, 5)
}
