package page

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFollowingASuccessorCarriesTheSeatInTheFragment(t *testing.T) {
	target, err := successorURL("http://[2001:db8::1]:21942/games/?room=blue#old", "a+b/c", "Zoë & co")
	require.NoError(t, err)
	assert.Equal(t, "http://[2001:db8::1]:21942/games/?room=blue#nick=Zo%C3%AB+%26+co&token=a%2Bb%2Fc", target)
}

func TestOnlyAWebAddressIsFollowed(t *testing.T) {
	for _, link := range []string{"", "javascript:alert(1)", "javascript://host/%0aalert(1)", "data:text/html,hi", "//host", "http:"} {
		assert.ErrorContains(t, Follow(link, "token", "nick"), "not a web address", link)
	}
}
