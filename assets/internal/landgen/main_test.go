package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAMisspeltLandscapeIsRefused(t *testing.T) {
	assert.ErrorContains(t, generate(t.TempDir(), []string{"cost"}), `there is no landscape "cost": choose from canyon, city, coast`)
}
