package meeting

import (
	"context"
	"io"
	"strings"
	"syscall/js"

	"wingmates/net/internal/transport/promise"
)

// fetch uses the browser's own, since net/http's client would add 0.4 MB to the download.
func fetch(ctx context.Context, method, url, body string) (int, io.ReadCloser, error) {
	controller := js.Global().Get("AbortController").New()
	ctx, abort := context.WithCancel(ctx)
	context.AfterFunc(ctx, func() { controller.Call("abort") })
	options := js.Global().Get("Object").New()
	options.Set("signal", controller.Get("signal"))
	for name, value := range map[string]string{
		"method": method, "body": body, "cache": "no-store", "credentials": "omit", "redirect": "error", "referrerPolicy": "no-referrer",
	} {
		if value != "" {
			options.Set(name, value)
		}
	}
	response, err := promise.Await(js.Global().Call("fetch", url, options))
	if err != nil {
		abort()
		return 0, nil, err
	}
	status := response.Get("status").Int()
	if response.Get("body").IsNull() {
		abort()
		return status, io.NopCloser(strings.NewReader("")), nil
	}
	return status, &chunks{reader: response.Get("body").Call("getReader"), abort: abort}, nil
}

// chunks reads a response as it arrives.
type chunks struct {
	reader js.Value
	abort  context.CancelFunc
	chunk  js.Value
	left   int
}

func (c *chunks) Read(into []byte) (int, error) {
	for c.left == 0 {
		next, err := promise.Await(c.reader.Call("read"))
		if err != nil {
			return 0, err
		}
		if next.Get("done").Bool() {
			return 0, io.EOF
		}
		c.chunk = next.Get("value")
		c.left = c.chunk.Length()
	}
	n := js.CopyBytesToGo(into, c.chunk.Call("subarray", -c.left))
	c.left -= n
	return n, nil
}

func (c *chunks) Close() error {
	c.abort()
	return nil
}
