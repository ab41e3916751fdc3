package replay

import (
	"errors"
	"io/fs"
	"slices"
	"syscall/js"
	"time"
)

// database is files in the browser's IndexedDB. Local storage has room for only a few dozen
// replays, and the settings and scores need that room.
type database struct {
	db js.Value // undefined until it is first used
}

const (
	databaseName = "wingmates"
	storeName    = "replays"
	// Safari has been known never to answer. Patience is counted in naps, which last longer on a
	// page that is too busy to deliver the answer.
	nap, mostNaps = 25 * time.Millisecond, 200
)

var errStorage = errors.New("the browser's storage is blocked or full")

func shelfFiles(string) (files, string) { return new(database), "" }

// await waits for one of two events, and reports whether it was the good one.
func await(target js.Value, good, bad string) bool {
	fired := make(chan bool, 2)
	listener := js.FuncOf(func(_ js.Value, event []js.Value) any {
		fired <- event[0].Get("type").String() == good
		return nil
	})
	defer listener.Release()
	for _, event := range [...]string{good, bad} {
		target.Call("addEventListener", event, listener)
		defer target.Call("removeEventListener", event, listener)
	}
	for range mostNaps {
		select {
		case ok := <-fired:
			return ok
		case <-time.After(nap):
		}
	}
	return false
}

func (d *database) open() bool {
	// Even fetching indexedDB can throw, and syscall/js catches exceptions only in calls.
	request := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB").Call("open", databaseName, 1)
	create := js.FuncOf(func(js.Value, []js.Value) any { return request.Get("result").Call("createObjectStore", storeName) })
	defer create.Release()
	request.Set("onupgradeneeded", create)
	defer request.Set("onupgradeneeded", nil)
	if await(request, "success", "error") {
		d.db = request.Get("result")
	}
	return d.db.Truthy()
}

// transact makes requests that take effect together or not at all, and returns the result of the one that they return.
func (d *database) transact(mode string, requests func(store js.Value) js.Value) (result js.Value, err error) {
	defer func() {
		if recover() != nil {
			d.db, err = js.Undefined(), errStorage // the browser may have closed it
		}
	}()
	if !d.db.Truthy() && !d.open() {
		return result, errStorage
	}
	transaction := d.db.Call("transaction", storeName, mode)
	request := requests(transaction.Call("objectStore", storeName))
	if await(transaction, "complete", "abort") {
		return request.Get("result"), nil
	}
	if failure := transaction.Get("error"); failure.Truthy() && failure.Get("name").String() == "ConstraintError" {
		return result, fs.ErrExist
	}
	return result, errStorage
}

// list takes each file's size for its stamp.
func (d *database) list() (found []stamped, err error) {
	var keys js.Value
	contents, err := d.transact("readonly", func(store js.Value) js.Value {
		keys = store.Call("getAllKeys")
		return store.Call("getAll")
	})
	for i := 0; err == nil && i < contents.Length(); i++ {
		found = append(found, stamped{keys.Get("result").Index(i).String(), int64(contents.Index(i).Length())})
	}
	return found, err
}

func (d *database) read(name string) ([]byte, error) {
	content, err := d.transact("readonly", func(store js.Value) js.Value { return store.Call("get", name) })
	if err != nil {
		return nil, err
	}
	if !content.Truthy() {
		return nil, fs.ErrNotExist
	}
	data := make([]byte, content.Length())
	js.CopyBytesToGo(data, content)
	return data, nil
}

func bytesToJS(data []byte) js.Value {
	content := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(content, data)
	return content
}

func (d *database) write(requests func(store js.Value) js.Value) error {
	_, err := d.transact("readwrite", requests)
	return err
}

func (d *database) create(name string, data []byte) error {
	return d.write(func(store js.Value) js.Value { return store.Call("add", bytesToJS(data), name) })
}

func (d *database) replace(name string, data []byte) error {
	return d.write(func(store js.Value) js.Value { return store.Call("put", bytesToJS(data), name) })
}

func (d *database) append(name string, data []byte) error {
	before, err := d.read(name)
	if err != nil {
		return err
	}
	return d.replace(name, slices.Concat(before, data))
}

func (d *database) rename(from, to string) error {
	data, err := d.read(from)
	if err != nil {
		return err
	}
	return d.write(func(store js.Value) js.Value {
		store.Call("delete", from)
		return store.Call("add", bytesToJS(data), to)
	})
}

func (d *database) remove(name string) error {
	return d.write(func(store js.Value) js.Value { return store.Call("delete", name) })
}
