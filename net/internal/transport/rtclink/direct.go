package rtclink

import (
	"context"

	"wingmates/net/internal/transport/link"
)

// Place is where a Port may be.
type Place struct {
	Host string `json:"host"` // a name or an IP address
	Port uint16 `json:"port"`
}

// OfferToPort returns an offer for a Port to answer. It names no address, since a Port learns ours from our packets.
func OfferToPort(ctx context.Context, config Config) (*Pending, string, error) {
	p, local, err := begin(ctx, config, nil)
	if err != nil {
		return nil, "", err
	}
	return p, local.String(), nil
}

// ConnectAt is Connect with a Port's answer. It tries the places, of which the best is first.
func (p *Pending) ConnectAt(ctx context.Context, answer string, places []Place) (link.Socket, error) {
	const topPriority, maxPlaces = 2130706431, 8
	defer p.Close()
	remote, err := parseDescription(answer, false)
	if err != nil {
		return nil, err
	}
	remote.candidates = nil
	for i, place := range places[:min(len(places), maxPlaces)] {
		if !isHost(place.Host) {
			continue
		}
		for _, host := range addressesOf(ctx, place.Host) {
			c := candidate{kind: hostKind, host: host, port: place.Port, priority: topPriority - uint32(i)<<8}
			if c.harmless() && p.socket.peer.mayTry(c) {
				remote.add(c)
			}
		}
	}
	if err := p.hear(ctx, remote); err != nil {
		return nil, err
	}
	return p.await(ctx)
}
