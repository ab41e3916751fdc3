package assets

import (
	"bytes"
	"embed"
	"errors"
	"io/fs"
	"path"
	"syscall/js"
)

// The landscapes and the damaged bosses would be a quarter of the download, and a battle needs few
// of them. So a browser has the clouds built in, and fetches the rest from beside its page when they are opened.
var fetched fetchedFiles

//go:embed landscapes/*.png
var clouds embed.FS

type fetchedFiles struct{}

func (fetchedFiles) Open(name string) (fs.File, error) {
	if path.Ext(name) != ".jpg" && path.Dir(name) != damagedBosses {
		return clouds.Open(name)
	}
	reply, ok := await(js.Global().Call("fetch", name))
	if !ok || !reply.Get("ok").Bool() {
		return nil, fs.ErrNotExist
	}
	body, ok := await(reply.Call("arrayBuffer"))
	if !ok {
		return nil, fs.ErrNotExist
	}
	content := make([]byte, body.Get("byteLength").Int())
	js.CopyBytesToGo(content, js.Global().Get("Uint8Array").New(body))
	return download{bytes.NewReader(content)}, nil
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

type download struct{ *bytes.Reader }

func (download) Stat() (fs.FileInfo, error) { return nil, errors.ErrUnsupported }
func (download) Close() error               { return nil }
