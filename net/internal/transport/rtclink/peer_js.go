package rtclink

import (
	"context"
	"errors"
	"net/netip"
	"syscall/js"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

const (
	// maxUnread is how many pieces may wait for Read, since a browser cannot be told to wait.
	maxUnread = 4096
	// datagramWindow counts, in a browser, only what has not been sent.
	datagramWindow = 1 << 10
	// noticeTime is about how long a browser takes to call a silent link disconnected.
	noticeTime = 5 * time.Second
)

// peer is the browser's WebRTC. Pion's wrapper for it would add 1.8 MB to the download. The browser
// answers the other side's checks by itself, so the link outlasts a hidden tab.
type peer struct {
	connection js.Value
	channels   [lanes]js.Value
	loopback   bool
	silence    *time.Timer
	unlisten   []func()
}

// caught turns the browser's exception into an error.
func caught(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = errUnavailable
			if cause, ok := thrown.(error); ok {
				err = cause
			}
		}
	}()
	call()
	return nil
}

func newPeer(config Config, s *socket) (*peer, error) {
	p := &peer{loopback: config.Loopback}
	servers := js.Global().Get("Array").New()
	for _, server := range config.Servers {
		servers.Call("push", map[string]any{"urls": server.URL, "username": server.User, "credential": server.Password})
	}
	err := caught(func() {
		p.connection = js.Global().Get("RTCPeerConnection").New(map[string]any{"iceServers": servers})
		p.channels[messageLane] = p.connection.Call("createDataChannel", "", map[string]any{"negotiated": true, "id": int(messageLane)})
		p.channels[datagramLane] = p.connection.Call("createDataChannel", "", map[string]any{
			"negotiated": true, "id": int(datagramLane), "ordered": false, "maxRetransmits": 0,
		})
	})
	if err != nil {
		return nil, err
	}
	p.watchConnection(s)
	for l := range lanes {
		p.watchLane(l, s)
	}
	return p, nil
}

func (p *peer) on(target js.Value, event string, handle func(event js.Value)) {
	handler := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		handle(arguments[0])
		return nil
	})
	target.Set("on"+event, handler)
	p.unlisten = append(p.unlisten, func() {
		target.Set("on"+event, js.Null())
		handler.Release()
	})
}

func (p *peer) watchConnection(s *socket) {
	p.on(p.connection, "icecandidate", func(event js.Value) {
		if c := event.Get("candidate"); !c.Truthy() {
			s.onCandidate("")
		} else if line := c.Get("candidate"); line.Truthy() {
			s.onCandidate(line.String())
		}
	})
	p.silence = time.AfterFunc(time.Hour, func() { s.end(errLost) })
	p.silence.Stop()
	p.on(p.connection, "connectionstatechange", func(js.Value) {
		p.silence.Stop()
		switch p.connection.Get("connectionState").String() {
		case "disconnected":
			p.silence.Reset(link.IdleTimeout - noticeTime)
		case "failed":
			// Before the link is open, a check from an address not yet known may still mend it.
			if isDone(s.opened) {
				s.end(errLost)
			}
		}
	})
}

func (p *peer) watchLane(l lane, s *socket) {
	channel := p.channels[l]
	channel.Set("binaryType", "arraybuffer")
	p.on(channel, "open", func(js.Value) { s.onOpen() })
	p.on(channel, "message", func(event js.Value) {
		buffer := event.Get("data")
		// A text message is a string, and not an object.
		if buffer.Type() != js.TypeObject || buffer.Get("byteLength").Int() > maxPiece {
			s.end(wire.ErrMalformed)
		}
		if isDone(s.ended) {
			return
		}
		data := make([]byte, buffer.Get("byteLength").Int())
		js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
		select {
		case s.unread <- arrival{l, data}:
		default:
			s.end(link.ErrBacklog)
		}
	})
	if l == messageLane {
		channel.Set("bufferedAmountLowThreshold", messageWindow/2)
		p.on(channel, "bufferedamountlow", func(js.Value) { s.onDrained() })
		p.on(channel, "close", func(js.Value) { s.end(link.ErrClosed) })
	}
}

// await calls a method of the connection that returns a promise, and waits for that.
func (p *peer) await(ctx context.Context, method string, arguments ...any) (js.Value, error) {
	settled := make(chan js.Value, 1)
	var handler js.Func
	handler = js.FuncOf(func(_ js.Value, results []js.Value) any {
		handler.Release()
		settled <- results[0].Index(0)
		return nil
	})
	js.Global().Get("Promise").Call("allSettled", []any{p.connection.Call(method, arguments...)}).Call("then", handler)
	// The promises of a connection that has been closed never settle.
	ctx, cancel := context.WithTimeout(ctx, connectTime)
	defer cancel()
	select {
	case result := <-settled:
		if result.Get("status").String() != "fulfilled" {
			return js.Undefined(), errors.New(js.Global().Call("String", result.Get("reason")).String())
		}
		return result.Get("value"), nil
	case <-ctx.Done():
		return js.Undefined(), ctx.Err()
	}
}

// describe returns this end's offer or answer, and begins to gather.
func (p *peer) describe(ctx context.Context, offer bool) (string, error) {
	method := "createAnswer"
	if offer {
		method = "createOffer"
	}
	local, err := p.await(ctx, method)
	if err != nil {
		return "", err
	}
	_, err = p.await(ctx, "setLocalDescription", local)
	return local.Get("sdp").String(), err
}

func (p *peer) mayTry(c candidate) bool { return p.loopback || !c.ip().IsLoopback() }

// hear adds the candidates one by one, since a browser may refuse some: Firefox takes no names.
func (p *peer) hear(ctx context.Context, remote description) error {
	kind := "answer"
	if remote.setup == offerSetup {
		kind = "offer"
	}
	if _, err := p.await(ctx, "setRemoteDescription", map[string]any{"type": kind, "sdp": remote.head()}); err != nil {
		return err
	}
	added := js.Global().Get("Array").New()
	for i, c := range remote.candidates {
		added.Call("push", p.connection.Call("addIceCandidate", map[string]any{"candidate": c.line(i), "sdpMid": "0"}))
	}
	js.Global().Get("Promise").Call("allSettled", added)
	return nil
}

// remoteAddress is where packets come from. Where the browser hides that, it is the other side's own word, if any.
func (p *peer) remoteAddress(ctx context.Context, remote description) netip.AddrPort {
	if stats, err := p.await(ctx, "getStats"); err == nil {
		all := js.Global().Get("Array").Call("from", stats.Call("values"))
		for i := range all.Length() {
			pair := all.Index(i)
			if pair.Get("type").String() != "candidate-pair" || !pair.Get("nominated").Truthy() {
				continue
			}
			seen := stats.Call("get", pair.Get("remoteCandidateId"))
			if !seen.Truthy() || !seen.Get("port").Truthy() {
				continue
			}
			if ip := (candidate{host: seen.Get("address").String()}).ip(); ip.IsValid() {
				return netip.AddrPortFrom(ip, uint16(seen.Get("port").Int()))
			}
		}
	}
	for _, c := range remote.candidates {
		if c.kind == routerKind {
			return netip.AddrPortFrom(c.ip(), c.port)
		}
	}
	return netip.AddrPort{}
}

func (p *peer) buffered(l lane) int { return p.channels[l].Get("bufferedAmount").Int() }

func (p *peer) send(l lane, data []byte) error {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return caught(func() { p.channels[l].Call("send", array) })
}

func (p *peer) close() {
	p.silence.Stop()
	for _, unlisten := range p.unlisten {
		unlisten()
	}
	p.connection.Call("close")
}

// addressesOf leaves a name to the browser, since a page cannot look one up.
func addressesOf(_ context.Context, host string) []string { return []string{host} }
