package address

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLinkWatchesOnlyIfItsQuerySaysSo(t *testing.T) {
	for _, typed := range []string{"http://a.test/?watch", "a.test?WATCH=1", "See <http://a.test/?room=x&watch>.", "https://a.test/?watch=&utm=1#K7Q0"} {
		assert.True(t, Watches(typed), typed)
	}
	for _, typed := range []string{"watch", "http://watch.test/watch", "a.test?room=watch", "a.test?watch=0", "a.test?watchers", "a.test/#x&watch"} {
		assert.False(t, Watches(typed), typed)
	}
}

func TestLinkToWatchKeepsItsRoomAndItsCode(t *testing.T) {
	link := ToWatch("https://a.test/play/?room=blue%2E#K7Q0-1MXD-94TJ")
	assert.Equal(t, "https://a.test/play/?room=blue%2E&watch#K7Q0-1MXD-94TJ", link)
	assert.Equal(t, link, ToWatch(link))
	assert.Empty(t, ToWatch(""))
}
