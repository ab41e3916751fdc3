package cast

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/world"
)

func TestEverySpeakerHasAPortraitThatTalks(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	speakers := rules.Missions()[0].Cast()
	require.Len(t, speakers, len(looks))
	var portraits Portraits
	for _, speaker := range speakers {
		require.NotNil(t, portraits.Of(speaker.ID, false), speaker.ID)
		assert.NotSame(t, portraits.Of(speaker.ID, false), portraits.Of(speaker.ID, true), speaker.ID)
	}
	assert.Nil(t, portraits.Of("", false), "a narrator has no face")
}
