package lan

import (
	"net"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/serve/web"
	"wingmates/net/internal/transport/netlab"
)

const (
	patience = 30 * time.Second
	poll     = 100 * time.Millisecond
)

var avahiTools = []string{"dbus-daemon", "avahi-daemon", "avahi-browse", "avahi-publish"}

func friday() web.Status {
	return web.Status{Name: "Friday night ✈", Rooms: []web.Room{{Players: make([]web.Player, 3)}}}
}

func TestAvahiSeesOurHostOnEveryNetwork(t *testing.T) {
	netlab.Run(t, avahiTools, func() {
		netlab.Neighbour(t, "other", "10.1.0")
		netlab.Neighbour(t, "friend", "192.168.7")
		beacon, err := Announce(friday().Name, 4000, friday)
		require.NoError(t, err)
		defer beacon.Close()
		startAvahi(t)

		require.EventuallyWithT(t, func(t *assert.CollectT) {
			seen, _ := exec.Command("avahi-browse", "--resolve", "--terminate", "--parsable", service).CombinedOutput()
			assert.Regexp(t, `=;\S+;IPv4;Friday-night-\w+;_wingmates._udp;local;\S+;4000;.*"players=3"`, string(seen))
		}, patience, poll)
	})
}

func TestWeFindAGameThatAvahiAnnounces(t *testing.T) {
	netlab.Run(t, avahiTools, func() {
		netlab.Neighbour(t, "friend", "192.168.7")
		startAvahi(t)
		netlab.Start(t, "avahi-publish --no-fail --service Printer _ipp._tcp 631")
		netlab.Start(t, "avahi-publish --no-fail --service Game _wingmates._udp 4000")

		require.EventuallyWithT(t, func(c *assert.CollectT) {
			games := ask(t.Context(), networks()[0])
			require.Len(c, games, 1)
			assert.Equal(c, "192.168.7.1:4000", games[0].Address.String())
		}, patience, poll)
		assert.Empty(t, Search(t.Context()), "nobody listens there, so it is not listed")
	})
}

func TestGamesOfOneNameAreListedOnceEachUntilTheyClose(t *testing.T) {
	netlab.Run(t, nil, func() {
		_, err := Announce("Nowhere", 4000, friday)
		require.ErrorContains(t, err, "no local network")

		netlab.Neighbour(t, "other", "10.1.0")
		netlab.Neighbour(t, "friend", "192.168.7")
		var beacons []*Beacon
		for range 2 {
			beacon, err := Announce(friday().Name, serveStatus(t, ":0"), friday)
			require.NoError(t, err)
			beacons = append(beacons, beacon)
		}
		for i, beacon := range beacons {
			require.EventuallyWithT(t, func(c *assert.CollectT) {
				games := Search(t.Context())
				require.Len(c, games, len(beacons)-i)
				assert.Equal(c, "Friday night ✈", games[0].Status.Name)
				assert.Equal(c, 3, games[0].Status.Players())
				assert.Positive(c, games[0].Ping)
			}, patience, poll)
			beacon.Close()
		}
	})
}

func TestAnAdapterThatCannotMulticastHidesNoGame(t *testing.T) {
	netlab.Run(t, []string{"nft"}, func() {
		netlab.Neighbour(t, "vpn", "10.1.0")
		netlab.Neighbour(t, "friend", "192.168.7")
		netlab.Shell(t, `nft 'table inet vpn { chain out { type filter hook output priority 0; oifname to-vpn drop; }; }'`)
		beacon, err := Announce(friday().Name, serveStatus(t, ":0"), friday)
		require.NoError(t, err)
		defer beacon.Close()
		require.EventuallyWithT(t, func(c *assert.CollectT) { assert.Len(c, Search(t.Context()), 1) }, patience, poll)
	})
}

func serveStatus(t *testing.T, listen string) (port int) {
	l, err := net.Listen("tcp", listen)
	require.NoError(t, err)
	t.Cleanup(web.Serve(l, web.Options{Status: friday}).Close)
	return l.Addr().(*net.TCPAddr).Port
}

// startAvahi runs the daemon on the machine "friend". Its tools reach it from anywhere, by D-Bus.
func startAvahi(t *testing.T) {
	const bus = "unix:path=/run/bus"
	netlab.Start(t, "dbus-daemon --nofork --config-file="+netlab.Write(t, `<busconfig><listen>`+bus+`</listen>
		<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
		</busconfig>`))
	netlab.Shell(t, "for try in $(seq 600); do test -S /run/bus && break; sleep 0.1; done")
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", bus)
	netlab.Start(t, "ip netns exec friend avahi-daemon --no-drop-root --no-chroot --no-rlimits --file="+
		netlab.Write(t, "[server]\nhost-name=friend\nuse-ipv6=no\n[wide-area]\nenable-wide-area=no\n"))
	netlab.Shell(t, "for try in $(seq 600); do test -S /run/avahi-daemon/socket && break; sleep 0.1; done")
}
