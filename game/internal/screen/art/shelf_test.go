package art

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAShelfKeepsOnlyThePicturesThatWereShownLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s shelf
		s.take("cloud-1.png", 2, allOf)
		synctest.Wait()
		first := s.take("cloud-1.png", 2, allOf)
		require.NotNil(t, first)
		for _, file := range []string{"cloud-2.png", "cloud-3.png", "missing.jpg", "cloud-4.png"} {
			s.take(file, 2, allOf)
			synctest.Wait()
			assert.Same(t, first, s.take("cloud-1.png", 2, allOf))
			assert.Len(t, s.held, 2)
		}
	})
}

func TestTheChartIsBuiltInAndHasTheShapeOfTheScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var a Art
		a.Chart()
		synctest.Wait()
		require.NotNil(t, a.Chart())
		size := a.Chart().Bounds().Size()
		assert.Equal(t, 9*size.X, 16*size.Y)
	})
}
