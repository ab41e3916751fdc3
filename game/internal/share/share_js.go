package share

import (
	"path"
	"syscall/js"
	"time"
)

func save(f File) (string, error) {
	bytes := js.Global().Get("Uint8Array").New(len(f.Data))
	js.CopyBytesToJS(bytes, f.Data)
	options := js.Global().Get("Object").New()
	options.Set("type", typeOf(f))
	urls := js.Global().Get("URL")
	url := urls.Call("createObjectURL", js.Global().Get("Blob").New(js.Global().Get("Array").New(bytes), options))
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", f.Name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", url) }) // a browser may ask first
	return "Downloading " + f.Name, nil
}

func typeOf(f File) string {
	if f.Picture {
		return "image/" + path.Ext(f.Name)[1:]
	}
	return "application/octet-stream"
}
