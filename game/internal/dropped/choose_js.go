package dropped

import (
	"errors"
	"syscall/js"

	"wingmates/net"
)

// Choose asks the browser for a file, since a phone has no way to drop one. The channel gives it,
// or an empty Drop if the player thinks again.
func Choose() <-chan Drop {
	chooser := js.Global().Get("document").Call("createElement", "input")
	chooser.Set("type", "file") // with no filter: an iPhone greys out the types that it does not know
	answered := make(chan struct{}, 2)
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		answered <- struct{}{}
		return nil
	})
	chooser.Set("onchange", listener)
	chooser.Set("oncancel", listener)
	chooser.Call("click")
	read := make(chan Drop, 1)
	go func() {
		defer listener.Release()
		<-answered
		var s search
		if files := chooser.Get("files"); files.Length() > 0 {
			data, err := contents(files.Index(0))
			_ = s.take(net.CleanText(files.Index(0).Get("name").String(), nameLength), false, data, err)
		}
		read <- s.Drop
	}()
	return read
}

func contents(file js.Value) ([]byte, error) {
	if file.Get("size").Float() > MaxBytes {
		return nil, errTooLarge
	}
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, result []js.Value) any {
		settled <- result[0]
		return nil
	})
	defer settle.Release()
	file.Call("arrayBuffer").Call("then", settle, settle)
	buffer := <-settled
	if !buffer.InstanceOf(js.Global().Get("ArrayBuffer")) {
		return nil, errors.New("the browser cannot read it")
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return data, nil
}
