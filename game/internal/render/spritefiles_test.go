package render

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
)

// browserSprites does not list the damaged bosses, and opens one only when it is let.
type browserSprites struct{ let chan struct{} }

func (b browserSprites) Open(name string) (fs.File, error) {
	if strings.Contains(name, "-damaged@") {
		<-b.let
	}
	return assets.Sprites().Open(name)
}

func (browserSprites) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(assets.Sprites(), name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return strings.Contains(e.Name(), "-damaged@") }), err
}

func TestABrowserFetchesADamagedBossWithoutWaitingForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		browser := browserSprites{make(chan struct{})}
		files := indexSpriteFiles(browser)
		files.fetch("owl", "-damaged")
		files.fetch("dart", "-damaged")
		synctest.Wait()
		assert.True(t, files.pending("owl-damaged"))
		missing, _ := files.read("dart-damaged")
		assert.Nil(t, missing)

		close(browser.let)
		synctest.Wait()
		require.False(t, files.pending("owl-damaged"))
		pixels, density := files.read("owl-damaged")
		assert.NotNil(t, pixels)
		assert.EqualValues(t, 1.5, density)
	})
}
