package rendezvous

import (
	"encoding/binary"
	"net/url"
	"strings"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/rtclink"
)

const maxRelays = 4

func encodeKnock(began time.Time, hello wire.Hello) []byte {
	return append(binary.BigEndian.AppendUint64(nil, uint64(began.Unix())), hello.Encode()...)
}

func decodeKnock(body []byte) (began time.Time, hello wire.Hello, err error) {
	if len(body) < 8 {
		return time.Time{}, wire.Hello{}, wire.ErrMalformed
	}
	hello, err = wire.DecodeHello(body[8:])
	return time.Unix(int64(binary.BigEndian.Uint64(body)), 0), hello, err
}

// encodeOffer puts a line for each relay that fits, an empty line, and the description.
func encodeOffer(servers []rtclink.Server, description string) []byte {
	var lines string
	lent := 0
	for _, server := range servers {
		line := "turn:" + escape(server.User) + ":" + escape(server.Password) + "@" + strings.TrimPrefix(server.URL, "turn:") + "\n"
		if server.IsRelay() && lent < maxRelays && len(lines)+len(line)+1+len(description) <= maxBody {
			lines += line
			lent++
		}
	}
	return []byte(lines + "\n" + description)
}

func escape(text string) string { return strings.ReplaceAll(url.PathEscape(text), ":", "%3A") }

// decodeOffer passes over a relay that it cannot read, since there may be a way without it.
func decodeOffer(body []byte) (relays []rtclink.Server, description string, err error) {
	rest := string(body)
	for range maxRelays + 1 {
		line, after, found := strings.Cut(rest, "\n")
		if line == "" && found {
			return relays, after, nil
		}
		if server, err := rtclink.ParseServer(line); err == nil && server.IsRelay() {
			relays = append(relays, server)
		}
		rest = after
	}
	return nil, "", rtclink.ErrDescription
}
