//go:build !js

// Package lan announces games on the local network and finds them there, by DNS-SD over IPv4.
package lan

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"strconv"
	"strings"
	"unicode"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"

	"wingmates/net/internal/serve/web"
)

const (
	service = "_wingmates._udp"
	// recordSeconds is short because the library sends no goodbye: a game that has ended lingers in
	// other browsers' caches for this long.
	recordSeconds = 15
	labelBytes    = 40
	idCharacters  = 6
)

// quiet takes the library's remarks on other devices' packets, which mean nothing to a player.
var quiet = log.New(io.Discard, "", 0)

// Beacon answers for one game until it is closed.
type Beacon struct{ responders []*mdns.Server }

// Announce makes the game on a port of this machine visible on every local network that the machine
// is on. It calls status from goroutines of its own.
func Announce(name string, port int, status func() web.Status) (*Beacon, error) {
	local := networks()
	if len(local) == 0 {
		return nil, errors.New("this machine is on no local network")
	}
	zone, err := newZone(name, port, local, status)
	if err != nil {
		return nil, err
	}
	b := new(Beacon)
	for _, network := range local {
		var responder *mdns.Server
		responder, err = mdns.NewServer(&mdns.Config{Zone: zone, Iface: &network.card, Logger: quiet})
		if err == nil {
			b.responders = append(b.responders, responder)
		}
	}
	if len(b.responders) == 0 {
		return nil, fmt.Errorf("the game cannot be announced on the local network: %w", err)
	}
	return b, nil
}

// Close stops answering. It may be called on nil.
func (b *Beacon) Close() {
	if b == nil {
		return
	}
	for _, responder := range b.responders {
		_ = responder.Shutdown()
	}
}

// zone is the library's records for a service, with the number of players kept current.
type zone struct {
	*mdns.MDNSService
	status func() web.Status
}

func newZone(name string, port int, local []network, status func() web.Status) (zone, error) {
	var ips []net.IP
	for _, network := range local {
		ips = append(ips, network.prefix.Addr().AsSlice())
	}
	// The library does not probe for clashes, so chance keeps two games of one name apart.
	id := strings.ToLower(rand.Text()[:idCharacters])
	records, err := mdns.NewMDNSService(label(name)+"-"+id, service, "", "wingmates-"+id+".local.", port, ips, nil)
	return zone{records, status}, err
}

func (z zone) Records(question dns.Question) []dns.RR {
	records := z.MDNSService.Records(question)
	for _, record := range records {
		record.Header().Ttl = recordSeconds
		if txt, ok := record.(*dns.TXT); ok {
			txt.Txt = []string{"txtvers=1", "players=" + strconv.Itoa(z.status().Players())}
		}
	}
	return records
}

// label keeps the part of a name that needs no escaping in DNS. Players see the name from /status.
func label(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	joined := cmp.Or(strings.Join(words, "-"), "Wingmates")
	return joined[:min(len(joined), labelBytes)]
}
