package portmap

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/transport/netlab"
)

const (
	patience = time.Minute
	poll     = 50 * time.Millisecond
	// outsideIP exists only inside the test. Miniupnpd forwards nothing on a documentation address.
	outsideIP = "11.0.0.1"
	leaseFile = "/run/leases"
)

var routerTools = []string{"miniupnpd", "nft"}

func TestMiniupnpdGrantsOurMappingByUPnP(t *testing.T) {
	netlab.Run(t, routerTools, func() { expectGranted(t, "enable_upnp=yes\nenable_natpmp=no") })
}

func TestMiniupnpdGrantsOurMappingByNATPMP(t *testing.T) {
	netlab.Run(t, routerTools, func() { expectGranted(t, "enable_upnp=no\nenable_natpmp=yes") })
}

// Miniupnpd hides a private outside address, and refuses every rule while it has one.
func TestMiniupnpdBehindAnotherRouterIsExplained(t *testing.T) {
	netlab.Run(t, routerTools, func() {
		startRouter(t, "192.168.0.2", "enable_upnp=yes\nenable_natpmp=yes")
		m := Open(4000)
		defer m.Close()
		require.EventuallyWithT(t, func(t *assert.CollectT) {
			assert.Contains(t, m.Advice(), "forward UDP and TCP port 4000 on both")
		}, patience, poll)
		assert.NotContains(t, firewall(t), "dnat")
	})
}

func TestAnAdapterThatCannotMulticastHidesNoRouter(t *testing.T) {
	netlab.Run(t, routerTools, func() {
		netlab.Neighbour(t, "vpn", "10.1.0")
		netlab.Shell(t, `nft 'table inet vpn { chain out { type filter hook output priority 0; oifname to-vpn drop; }; }'`)
		startRouter(t, outsideIP, "enable_upnp=yes\nenable_natpmp=no")
		_, _, err := igd.NewWANIPConnection1ClientsCtx(t.Context())
		require.Error(t, err, "the library's own search fails here")
		m := Open(4000)
		defer m.Close()
		require.EventuallyWithT(t, func(t *assert.CollectT) { assert.Empty(t, m.Advice()) }, patience, poll)
	})
}

func TestMiniupnpdsRefusalOfAPortMovesUsToTheNext(t *testing.T) {
	netlab.Run(t, routerTools, func() {
		startRouter(t, outsideIP, "enable_upnp=yes\nenable_natpmp=yes\ndeny 4000 0.0.0.0/0 0-65535")
		m := open(4000, leaseTime, findUPnP)
		defer m.Close()
		require.EventuallyWithT(t, func(t *assert.CollectT) { assert.Empty(t, m.Advice()) }, patience, poll)
		public, _ := m.Public()
		assert.Equal(t, 4001, public.Port)

		routers := findNATPMP(t.Context())
		require.Len(t, routers, 1)
		_, err := routers[0].add(t.Context(), forwarding{"udp", 0, 5000, time.Minute})
		assert.ErrorIs(t, err, errRefused, "port 0, by NAT-PMP")
	})
}

func expectGranted(t *testing.T, protocols string) {
	startRouter(t, outsideIP, protocols)
	m := open(4000, shortestLease, findNATPMP, findUPnP)
	require.EventuallyWithT(t, func(t *assert.CollectT) { assert.Empty(t, m.Advice()) }, patience, poll)
	public, _ := m.Public()
	assert.Equal(t, outsideIP+":4000", public.String())

	// The file lists each rule with the time at which it runs out.
	leases := func() string { content, _ := os.ReadFile(leaseFile); return string(content) }
	first := leases()
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		renewed := leases()
		assert.Contains(t, renewed, "UDP:4000:192.168.7.2:4000:")
		assert.Contains(t, renewed, "TCP:4000:192.168.7.2:4000:")
		assert.NotEqual(t, first, renewed)
	}, patience, poll)
	m.Close()
	<-m.done

	// With a lease that outlasts the test, only our request can remove the rules.
	m = Open(4000)
	require.EventuallyWithT(t, func(t *assert.CollectT) { assert.Empty(t, m.Advice()) }, patience, poll)
	assert.Equal(t, 2, strings.Count(firewall(t), "dport 4000 dnat ip to 192.168.7.2:4000"), firewall(t))
	m.Close()
	<-m.done
	assert.NotContains(t, firewall(t), "dnat")
}

func firewall(t *testing.T) string { return netlab.Shell(t, "ip netns exec router nft list ruleset") }

func startRouter(t *testing.T, outside, protocols string) {
	netlab.Neighbour(t, "router", "192.168.7")
	netlab.Shell(t, `
		ip route add default via 192.168.7.1
		ip -n router link add wan type veth peer name provider
		ip -n router address add `+outside+`/24 dev wan
		ip -n router link set wan up
		ip -n router link set provider up
		ip netns exec router nft 'table inet filter {
			chain miniupnpd {}; chain prerouting_miniupnpd {}; chain postrouting_miniupnpd {}; }'`)
	netlab.Start(t, "ip netns exec router miniupnpd -d -f "+netlab.Write(t, fmt.Sprintf(
		"ext_ifname=wan\nlistening_ip=lan\nsecure_mode=yes\nmin_lifetime=1\nlease_file=%s\n%s\n", leaseFile, protocols)))
	netlab.Shell(t, `for try in $(seq 600); do
		ip netns exec router ss -lun | grep -Eq ':(1900|5351) ' && break; sleep 0.1; done`)
}
