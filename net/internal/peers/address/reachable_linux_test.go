package address

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/net/internal/transport/netlab"
)

func TestTheFirstInviteFollowsTheMachinesDefaultRoute(t *testing.T) {
	netlab.Run(t, nil, func() {
		first := func() string { return Reachable(Address{Port: 7})[0].Address }
		netlab.Neighbour(t, "cable", "169.254.3")
		netlab.Neighbour(t, "office", "10.1.0")
		netlab.Neighbour(t, "home", "192.168.7")
		assert.Equal(t, "10.1.0.2:7", first())
		netlab.Shell(t, "ip route add default via 10.1.0.1 metric 600; ip route add default via 192.168.7.1 metric 100")
		assert.Equal(t, "192.168.7.2:7", first())
	})
}
