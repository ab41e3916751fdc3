//go:build !js

package lan

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/mdns"

	"wingmates/net/internal/address"
	"wingmates/net/internal/web"
)

const (
	// listenFor allows for Wi-Fi, which holds multicast back for devices that are asleep.
	listenFor    = 600 * time.Millisecond
	visitTimeout = time.Second
	maxAnswers   = 64 // from one network in one search
)

// Game is a game that answered a search.
type Game struct {
	ID      string // the same for as long as it is hosted
	Address address.Address
	Status  web.Status
	Ping    time.Duration
}

// Search asks every local network once, and returns the games that can be reached, each once and in
// no particular order. It takes about a second.
func Search(ctx context.Context) []Game {
	var (
		mutex    sync.Mutex
		games    []Game
		visiting sync.WaitGroup
	)
	for _, network := range networks() {
		visiting.Go(func() {
			for entry := range ask(ctx, network) {
				visiting.Go(func() {
					if game, ok := visit(ctx, entry, network); ok {
						mutex.Lock()
						defer mutex.Unlock()
						games = append(games, game)
					}
				})
			}
		})
	}
	visiting.Wait()
	slices.SortFunc(games, func(a, b Game) int {
		return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(b.Address.Host, a.Address.Host))
	})
	return slices.CompactFunc(games, func(a, b Game) bool { return a.ID == b.ID })
}

// ask returns only when the query is over, because until then the library still writes to entries
// that it has handed out.
func ask(ctx context.Context, on network) <-chan *mdns.ServiceEntry {
	entries := make(chan *mdns.ServiceEntry, maxAnswers)
	// A network that cannot be asked has no games, which is all that a player needs to know.
	_ = mdns.QueryContext(ctx, &mdns.QueryParam{
		Service: service, Timeout: listenFor, Interface: &on.card, Entries: entries, DisableIPv6: true, Logger: quiet,
	})
	close(entries)
	return entries
}

// visit fetches the status of an announced game. The time to connect is its ping.
func visit(ctx context.Context, entry *mdns.ServiceEntry, on network) (Game, bool) {
	at, ok := locate(entry, on.prefix)
	if !ok {
		return Game{}, false
	}
	ctx, cancel := context.WithTimeout(ctx, visitTimeout)
	defer cancel()
	began := time.Now()
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", at.HostPort())
	if err != nil {
		return Game{}, false
	}
	ping := time.Since(began)
	_ = conn.Close()
	status, err := web.Fetch(ctx, at)
	return Game{entry.Name, at, status, ping}, err == nil
}

// locate picks the announced address that is on the network asked, so an announcement cannot send
// us anywhere else. The library also reports the other services that it overhears.
func locate(entry *mdns.ServiceEntry, within netip.Prefix) (address.Address, bool) {
	if !strings.HasSuffix(entry.Name, "."+service+".local.") {
		return address.Address{}, false
	}
	candidates := []string{entry.AddrV4.String()}
	for _, field := range entry.InfoFields {
		if list, ok := strings.CutPrefix(field, addressesKey); ok {
			candidates = append(strings.Split(list, ","), candidates...)
		}
	}
	for _, candidate := range candidates {
		if ip, err := netip.ParseAddr(candidate); err == nil && within.Contains(ip) {
			return address.Address{Host: ip.String(), Port: entry.Port}, true
		}
	}
	return address.Address{}, false
}
