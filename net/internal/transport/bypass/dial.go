package bypass

import (
	"context"
	"runtime"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/rtclink"
	"wingmates/net/internal/transport/wslink"
)

// Dial returns as soon as the WebSocket is open.
func Dial(ctx context.Context, to address.Address) (link.Socket, error) {
	ws, err := wslink.Dial(ctx, to.SocketURL())
	if err != nil {
		return nil, err
	}
	ask := offer{Dialled: rtclink.Place{Host: to.Host}, Lookup: runtime.GOOS == "js"}
	if !to.Secure && to.Path == "" {
		ask.Dialled.Port = uint16(to.Port)
	}
	s := newSocket(ws)
	s.connect = func(ctx context.Context, descriptions <-chan []byte) (link.Socket, error) {
		pending, sdp, err := rtclink.OfferToPort(ctx, rtclink.Config{Loopback: to.Loopback()})
		if err != nil {
			return nil, err
		}
		defer pending.Close()
		ask.SDP = sdp
		if err := tell(ws, ask); err != nil {
			return nil, err
		}
		reply, err := await[answer](ctx, descriptions)
		if err != nil {
			return nil, err
		}
		return pending.ConnectAt(ctx, reply.SDP, reply.Places)
	}
	return s, nil
}
