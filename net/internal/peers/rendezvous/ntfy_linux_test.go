package rendezvous

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/peers/meeting"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/netlab"
	"wingmates/net/internal/transport/rtclink"
)

func TestJoinThroughRealNtfyWhichThenSaysTooMany(t *testing.T) {
	netlab.Run(t, []string{"ntfy"}, func() {
		netlab.Start(t, "ntfy serve --config /dev/null --listen-http 127.0.0.1:8080 --visitor-message-daily-limit 5")
		// Nothing listens on the first. The offer is as long as one can be.
		webRTC := &lab{offers: map[string]*call{}}
		services := Services{Meetings: []string{"http://127.0.0.1:8081", "http://127.0.0.1:8080/"}, ICE: []rtclink.Server{relay}, WebRTC: webRTC}
		accepted := make(chan link.Socket, 1)
		host := Listen(services, code, Identity{Standing: Standing{Hosting: true, Password: "sesame"}}, func(s link.Socket) { accepted <- s })
		defer host.Close()
		reaches := func(state meeting.State) {
			require.Eventually(t, func() bool { return host.Status().Meeting == state }, time.Minute, 10*time.Millisecond)
		}
		reaches(meeting.Listening)

		_, err := Dial(t.Context(), services, code, Wish{Password: "sesame"})
		require.NoError(t, err)
		assert.NotNil(t, <-accepted)

		go func() { _, _ = Dial(t.Context(), services, code, Wish{}) }()
		reaches(meeting.Limited)
	})
}
