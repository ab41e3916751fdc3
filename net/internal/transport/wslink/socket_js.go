package wslink

import (
	"context"
	"errors"
	"sync"
	"syscall/js"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

const (
	// maxUnread is how many messages may wait for Read: a minute of them, from a tab that was frozen.
	maxUnread = 4096
	// maxUnsentBytes is the backlog beyond which datagrams are dropped. A browser's send never
	// blocks, so on a stalled link they would pile up.
	maxUnsentBytes = 4 << 10
)

var errClosed = errors.New("the WebSocket is closed")

// socket uses the browser's WebSocket directly. The library's wrapper for it imports net/http, and
// so adds 0.4 MB to the download.
type socket struct {
	unpacker
	ws             js.Value
	handler        js.Func
	opened, closed chan struct{}
	unread         chan js.Value
	closing        sync.Once
}

var events = []string{"open", "message", "close"}

// Dial connects to a ws:// or wss:// URL.
func Dial(ctx context.Context, url string) (Socket, error) {
	ws, err := newWebSocket(url)
	if err != nil {
		return nil, err
	}
	s := &socket{ws: ws, opened: make(chan struct{}), closed: make(chan struct{}), unread: make(chan js.Value, maxUnread)}
	s.handler = js.FuncOf(s.handle)
	ws.Set("binaryType", "arraybuffer")
	for _, event := range events {
		ws.Set("on"+event, s.handler)
	}
	select {
	case <-s.opened:
		return s, nil
	case <-s.closed:
		return nil, errClosed
	case <-ctx.Done():
		s.Close()
		return nil, ctx.Err()
	}
}

// newWebSocket turns the browser's exception, say for ws:// from an HTTPS page, into an error.
func newWebSocket(url string) (ws js.Value, err error) {
	defer func() { err, _ = recover().(error) }()
	return js.Global().Get("WebSocket").New(url), nil
}

func (s *socket) handle(_ js.Value, arguments []js.Value) any {
	switch event := arguments[0]; event.Get("type").String() {
	case "open":
		close(s.opened)
	case "message":
		select {
		case s.unread <- event.Get("data"):
		default:
			s.Close()
		}
	default:
		s.Close()
	}
	return nil
}

func (s *socket) Read(deliver func([]byte, bool)) error {
	for buffer := range s.unread {
		// A text message is a string, and not an object.
		if buffer.Type() != js.TypeObject || buffer.Get("byteLength").Int() > 1+wire.MaxServerMessage {
			return wire.ErrMalformed
		}
		data := make([]byte, buffer.Get("byteLength").Int())
		js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
		s.unpack(data, deliver)
	}
	return errClosed
}

func (s *socket) Write(p link.Packet) error  { return s.send(pack(p), p.Reliable) }
func (s *socket) Signal(signal []byte) error { return s.send(packSignal(signal), true) }

func (s *socket) send(data []byte, reliable bool) error {
	select {
	case <-s.closed:
		return errClosed
	default:
	}
	if reliable || s.ws.Get("bufferedAmount").Int() <= maxUnsentBytes {
		array := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(array, data)
		s.ws.Call("send", array)
	}
	return nil
}

// Finish is Close, since a browser sends what it was given before it closes.
func (s *socket) Finish() { s.Close() }

// Close leaves what has arrived for Read to deliver: the last message may say why the link ended.
func (s *socket) Close() {
	s.closing.Do(func() {
		for _, event := range events {
			s.ws.Set("on"+event, js.Null())
		}
		s.handler.Release()
		s.ws.Call("close")
		close(s.closed)
		close(s.unread)
	})
}

func (s *socket) Peer() link.Peer { return link.Peer{Transport: link.WebSocket} }
