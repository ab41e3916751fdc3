package assets

import (
	"embed"
	"errors"
	"io/fs"
	"syscall/js"
)

// A browser has built in only what any battle may show in its first moment.
//
//go:embed landscapes/cloud-*.png
//go:embed sprites/fx-*.png sprites/shot*.png sprites/mine.*png sprites/salvage.png sprites/missile.*png
//go:embed sprites/orb.png sprites/orb-*.png sprites/needle*.png sprites/shard*.png sprites/star.png sprites/star-*.png
//go:embed sprites/kestrel.*png sprites/swift.*png sprites/bulwark.*png sprites/wasp.*png sprites/heron.*png sprites/magpie.*png
var builtIn embed.FS

var (
	spriteFiles    fs.FS = remoteFolder("sprites", 4<<20)
	landscapeFiles fs.FS = remoteFolder("landscapes", 3<<19)
)

const (
	fetchTimeout = 30_000 // milliseconds, which let a stretch through a link of 100 kbit/s
	notFound     = 404
)

var errUnreachable = errors.New("the page's server did not answer")

func remoteFolder(name string, room int) *downloads {
	return &downloads{builtIn: folder(builtIn, name), room: room, get: func(file string) ([]byte, error) { return fetch(name + "/" + file) }}
}

func fetch(url string) ([]byte, error) {
	options := js.Global().Get("Object").New()
	if signals := js.Global().Get("AbortSignal"); signals.Get("timeout").Truthy() {
		options.Set("signal", signals.Call("timeout", fetchTimeout))
	}
	reply, ok := await(js.Global().Call("fetch", url, options))
	if ok && reply.Get("status").Int() == notFound {
		return nil, fs.ErrNotExist
	}
	if !ok || !reply.Get("ok").Bool() {
		return nil, errUnreachable
	}
	body, ok := await(reply.Call("arrayBuffer"))
	if !ok {
		return nil, errUnreachable
	}
	content := make([]byte, body.Get("byteLength").Int())
	js.CopyBytesToGo(content, js.Global().Get("Uint8Array").New(body))
	return content, nil
}

// await returns a promise's value, or false if it is rejected.
func await(promise js.Value) (js.Value, bool) {
	outcome := make(chan js.Value, 1)
	settled := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		outcome <- arguments[0].Index(0)
		return nil
	})
	defer settled.Release()
	js.Global().Get("Promise").Call("allSettled", js.Global().Get("Array").Call("of", promise)).Call("then", settled)
	value := (<-outcome).Get("value")
	return value, value.Truthy()
}
