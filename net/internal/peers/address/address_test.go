package address

import (
	"net/netip"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var understood = map[string]string{
	"192.168.1.20":             "192.168.1.20:21942",
	" 192.168.1.20 : 4000\r\n": "192.168.1.20:4000",
	"192.168.1.20 4000":        "192.168.1.20:4000",
	"192.168.1.20;4000":        "192.168.1.20:4000",
	"192.168.001.020":          "192.168.1.20:21942",
	"192,168,1,20":             "192.168.1.20:21942",
	"１９２。１６８．１。２０：４０００":                    "192.168.1.20:4000",
	"١٩٢٫١٦٨٫١٫٢٠":                         "192.168.1.20:21942",
	"\ufeff\u202a192.168.1.20\u202c\u00a0": "192.168.1.20:21942",
	"Annas-PC.Local.":                      "annas-pc.local:21942",
	"annasーpc：":                            "annas-pc:21942",
	"“example.org:1”":                      "example.org:1",
	"Bücher.example":                       "xn--bcher-kva.example:21942",
	"::1":                                  "[::1]:21942",
	"::1:21943":                            "[::1]:21943",
	"2001:DB8::1:4000":                     "[2001:db8::1:4000]:21942",
	"[2001:db8::1]":                        "[2001:db8::1]:21942",
	"【2001：db8：：1】：4000":                   "[2001:db8::1]:4000",
	"[::1] 4000":                           "[::1]:4000",
	"fe80::1%Eth0:4000":                    "[fe80::1%Eth0]:4000",
	"http://[fe80::1%25eth0]:4000/":        "[fe80::1%eth0]:4000",
	"::ffff:10.0.0.1":                      "10.0.0.1:21942",
	"HTTP://Example.org:21942/":            "example.org:21942",
	"http://example.org :4000":             "example.org:4000",
	"http://example.org":                   "example.org:80",
	"ｈｔｔｐ：・・example。org：4000・":             "example.org:4000",
	"tcp://tunnel.example:12345":           "tunnel.example:12345",
	"ws://example.org:4000/ws":             "example.org:4000",
	"Join us: <http://10.0.0.1:21942/>!":   "10.0.0.1:21942",
	"example.org?room=Red+Team":            "http://example.org:21942/?room=Red+Team",
	"https://me:pw@example.org/Play/index.html?x=%&room=red#token=secret": "https://example.org/Play/?room=red",
}

func TestAddressesWorkAsPeopleTypeThem(t *testing.T) {
	for typed, want := range understood {
		a, err := Parse(typed)
		if assert.NoError(t, err) {
			assert.Equal(t, want, a.String(), "%q", typed)
		}
	}
}

func TestABadAddressIsToldWhatIsWrongWithIt(t *testing.T) {
	for typed, cause := range map[string]string{
		" \n":                     "empty",
		":21942":                  "names no machine",
		"0.0.0.0":                 "every interface",
		"192.168.1":               "four numbers",
		"192.168.1.256":           "four numbers",
		"example.org:0":           "port",
		"example.org:65536":       "port",
		"example.org:game":        "port",
		"[::1":                    "IPv6",
		"annas pc":                "letters, digits and hyphens",
		"a..b":                    "letters, digits and hyphens",
		"ftp://example.org":       "http://",
		"example.org/%zz":         "path",
		strings.Repeat("a", 9999): "too long",
	} {
		_, err := Parse(typed)
		assert.ErrorContains(t, err, cause, "%.40q", typed)
	}
}

func TestListeningNeedsNeitherHostNorPort(t *testing.T) {
	for typed, want := range map[string]string{
		"": ":21942", "4000": ":4000", ":0": ":0", "*:4000": ":4000",
		"0.0.0.0": "0.0.0.0:21942", "[::]:1": "[::]:1", "LocalHost": "localhost:21942",
	} {
		a, err := ParseListen(typed)
		require.NoError(t, err)
		assert.Equal(t, want, a.HostPort())
	}
	_, err := ParseListen("99999")
	assert.ErrorIs(t, err, errPort)
}

func TestURLsFollowAReverseProxy(t *testing.T) {
	a, err := Parse("https://example.org/games/wingmates?room=red")
	require.NoError(t, err)
	assert.Equal(t, Address{Host: "example.org", Port: 443, Path: "/games/wingmates", Room: "red", Secure: true}, a)
	assert.Equal(t, "wss://example.org/games/wingmates/ws?route="+RouteOf(a.Room), a.SocketURL())
	assert.Equal(t, "https://example.org/games/wingmates/status?route="+RouteOf(a.Room), a.StatusURL())
	assert.Equal(t, "ws://[::1]:21942/ws?route=0d6e4079e36703eb", Address{Host: "::1", Port: DefaultPort}.SocketURL())
}

func TestLoopbackIsRecognised(t *testing.T) {
	for host, want := range map[string]bool{"127.0.0.2": true, "::1": true, "localhost": true, "": false, "10.0.0.1": false} {
		assert.Equal(t, want, Address{Host: host}.Loopback(), host)
	}
}

// machine takes a name and an address for each adapter.
func machine(cards ...string) (adapters []adapter) {
	for _, card := range cards {
		name, ip, _ := strings.Cut(card, " ")
		adapters = append(adapters, adapter{name: name, ip: netip.MustParseAddr(ip)})
	}
	return adapters
}

func TestTheDefaultRoutesAddressIsTheFirstInvite(t *testing.T) {
	for _, c := range []struct {
		route, first string
		cards        []string
	}{
		{"192.168.1.20", "192.168.1.20", []string{"Ethernet 169.254.3.4", "Ethernet2 192.168.56.1", "Ethernet3 10.0.75.1", "Wi-Fi 192.168.1.20"}},
		{"", "192.168.1.20", []string{"Ethernet 169.254.3.4", "Ethernet2 192.168.56.1", "Wi-Fi 192.168.1.20"}},
		{"203.0.113.7", "203.0.113.7", []string{"eth0 10.0.0.5", "eth1 203.0.113.7"}},
		{"192.168.1.20", "192.168.1.20", []string{"eth1 10.0.0.5", "br-lan 192.168.1.20"}},
		{"100.70.0.5", "100.70.0.5", []string{"eth1 10.0.0.5", "wlan0 100.70.0.5"}},
		{"169.254.3.4", "192.168.1.20", []string{"eth1 10.0.0.5", "eth0 169.254.3.4", "eth0 192.168.1.20"}},
		{"10.8.0.2", "192.168.1.20", []string{"tun0 10.8.0.2", "wlan0 192.168.1.20"}},
		{"", "169.254.3.4", []string{"lo 127.0.0.1", "eth0 169.254.3.4"}},
	} {
		route, _ := netip.ParseAddr(c.route)
		assert.Equal(t, c.first+":7", invites(markRouted(machine(c.cards...), route), 7)[0].Address, c.cards)
	}
}

func TestInvitesComeBestFirstAndSayWhomTheyAreFor(t *testing.T) {
	adapters := machine("lo 127.0.0.1", "lo ::1", "eth0 169.254.3.4", "docker0 172.17.0.1", "wlan0 fe80::1", "wlan0 fd00::5",
		"wlan0 2001:db8::5", "wlan0 2001:db8::6", "tailscale0 100.100.1.1", "wlan0 192.168.1.20")
	assert.Equal(t, []Invite{
		{"192.168.1.20:7", "http://192.168.1.20:7/", "friends on the same network"},
		{"100.100.1.1:7", "http://100.100.1.1:7/", "friends on the same VPN"},
		{"[2001:db8::5]:7", "http://[2001:db8::5]:7/", "friends with IPv6, if your router lets them in"},
		{"172.17.0.1:7", "http://172.17.0.1:7/", "virtual machines on this computer"},
		{"169.254.3.4:7", "http://169.254.3.4:7/", "friends on the same cable or switch, with no router"},
		{"127.0.0.1:7", "http://127.0.0.1:7/", "this computer only"},
	}, invites(adapters, 7))
}

func TestEveryInviteCanBeJoined(t *testing.T) {
	for _, host := range []string{"", "0.0.0.0", "::", "127.0.0.1", "203.0.113.7", "example.org"} {
		list := Reachable(Address{Host: host, Port: DefaultPort})
		require.NotEmpty(t, list)
		for _, invite := range list {
			_, err := Parse(invite.Address)
			assert.NoError(t, err)
		}
	}
}

func FuzzWhatParsesCanBeShownAndTypedAgain(f *testing.F) {
	for typed := range understood {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if listen, err := ParseListen(typed); err == nil {
			require.NotEmpty(t, Reachable(listen))
		}
		a, err := Parse(typed)
		if err != nil {
			require.False(t, strings.ContainsFunc(err.Error(), unicode.IsControl), "%q", err)
			return
		}
		if len(a.Link()) > maxTypedBytes {
			return
		}
		for _, shown := range []string{a.String(), a.Link()} {
			again, err := Parse(shown)
			require.NoError(t, err)
			require.Equal(t, a, again, shown)
		}
	})
}
