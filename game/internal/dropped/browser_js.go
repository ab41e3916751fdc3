package dropped

import (
	"errors"
	"syscall/js"

	"wingmates/net"
)

// choose gives the file, or an empty Drop if the player thinks again.
func choose() <-chan Drop {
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
	done := make(chan Drop, 1)
	go func() {
		defer listener.Release()
		<-answered
		done <- readFiles(chooser.Get("files"))
	}()
	return done
}

func intercept() <-chan Drop {
	done := make(chan Drop)
	js.Global().Call("addEventListener", "drop", js.FuncOf(func(_ js.Value, event []js.Value) any {
		if transfer := event[0].Get("dataTransfer"); transfer.Truthy() && !onDisk(transfer.Get("items")) {
			event[0].Call("preventDefault")
			event[0].Call("stopPropagation")
			files := js.Global().Get("Array").Call("from", transfer.Get("files")) // the event's own list ends with it
			go func() { done <- readFiles(files) }()
		}
		return nil
	}), true)
	return done
}

func onDisk(items js.Value) bool {
	for i := range items.Length() {
		if item := items.Index(i); item.Get("kind").String() == "file" && !item.Call("webkitGetAsEntry").Truthy() {
			return false
		}
	}
	return true
}

func readFiles(files js.Value) Drop {
	var s search
	for i := range min(files.Length(), maxEntries) {
		data, err := contents(files.Index(i))
		if s.take(net.CleanText(files.Index(i).Get("name").String(), nameLength), false, data, err) != nil {
			break
		}
	}
	return s.Drop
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
