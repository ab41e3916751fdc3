// Package address understands where a game is, as people type or paste it, and finds the addresses
// at which friends can reach this machine.
package address

import (
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
)

// DefaultPort is the game's port, for both UDP and TCP.
const DefaultPort = 21942

const (
	httpPort  = 80
	httpsPort = 443
)

// Address is where a game is.
type Address struct {
	Host   string // a lower-case ASCII name, or an IP address without brackets
	Port   int
	Room   string // the room that a link names, if any
	Path   string // a reverse proxy's sub-path, such as "/games/wingmates"; no trailing slash
	Secure bool   // behind HTTPS
}

// HostPort returns the host and port, to dial or listen on.
func (a Address) HostPort() string { return net.JoinHostPort(a.Host, strconv.Itoa(a.Port)) }

// String returns what one would type to get there. Parse reads it back.
func (a Address) String() string {
	if a.Secure || a.Path != "" || a.Room != "" {
		return a.Link()
	}
	return a.HostPort()
}

// Link returns the URL of the browser client.
func (a Address) Link() string {
	link := a.url("http", "")
	if a.Room != "" {
		// Chat programs take a dot at the end of a link for a full stop.
		link.RawQuery = "room=" + strings.ReplaceAll(url.QueryEscape(a.Room), ".", "%2E")
	}
	return link.String()
}

// SocketURL returns the URL of the WebSocket transport.
func (a Address) SocketURL() string { return a.routed("ws", "ws") }

// StatusURL returns the URL of the server's status.
func (a Address) StatusURL() string { return a.routed("http", "status") }

// JoinableURL returns the URL of the picture that a server has only while a browser can join it.
func (a Address) JoinableURL() string { return a.url("http", "joinable.png").String() }

func (a Address) routed(scheme, file string) string {
	return a.url(scheme, file).String() + "?route=" + RouteOf(a.Room)
}

func (a Address) url(scheme, file string) *url.URL {
	impliedPort := ":" + strconv.Itoa(httpPort)
	if a.Secure {
		scheme, impliedPort = scheme+"s", ":"+strconv.Itoa(httpsPort)
	}
	host := strings.TrimSuffix(a.HostPort(), impliedPort)
	return &url.URL{Scheme: scheme, Host: host, Path: a.Path + "/" + file}
}

// Loopback reports whether the address can only mean this machine. It looks up no name.
func (a Address) Loopback() bool {
	if ip, err := netip.ParseAddr(a.Host); err == nil {
		return ip.IsLoopback()
	}
	return a.Host == "localhost" || strings.HasSuffix(a.Host, ".localhost")
}

// Everywhere reports whether listening on the address means listening on every interface.
func (a Address) Everywhere() bool {
	ip, err := netip.ParseAddr(a.Host)
	return a.Host == "" || err == nil && ip.IsUnspecified()
}

// Household returns what limits on one peer count by: an IPv4 address, or the whole IPv6 network that one home gets.
func Household(peer netip.AddrPort) netip.Prefix {
	const homeBits = 64
	ip := peer.Addr().Unmap()
	if ip.Is6() && !ip.IsLoopback() {
		return netip.PrefixFrom(ip, homeBits).Masked()
	}
	return netip.PrefixFrom(ip, ip.BitLen())
}
