package present

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyAFieldWithEqualMarginsIsDrawnOnTheScreenItself(t *testing.T) {
	assert.True(t, clipsEitherWayUp(image.Rect(0, 0, 1280, 720)))
	assert.True(t, clipsEitherWayUp(image.Rect(0, 0, 1920, 1200)))
	assert.True(t, clipsEitherWayUp(image.Rect(0, 0, 1921, 1017)))
	assert.False(t, clipsEitherWayUp(image.Rect(0, 0, 1280, 721)))
}
