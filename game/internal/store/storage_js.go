package store

import (
	"io/fs"
	"syscall/js"

	"wingmates/game/internal/page"
)

// storage is a backend in the browser's local storage, where each write is atomic already.
type storage struct{}

const storagePrefix = "wingmates/"

func openBackend(string) backend { return storage{} }

func (storage) folder() string { return "" }

// lock does nothing: a save runs from its read to its write without yielding to the page.
func (storage) lock() (func(), error) { return func() {}, nil }

func (storage) read(name string) (data []byte, err error) {
	err = page.WithStorage(func(s js.Value) error {
		item := s.Call("getItem", storagePrefix+name)
		if item.IsNull() {
			return fs.ErrNotExist
		}
		data = []byte(item.String())
		return nil
	})
	return data, err
}

func (storage) write(name string, data []byte) error {
	return page.WithStorage(func(s js.Value) error {
		s.Call("setItem", storagePrefix+name, string(data))
		return nil
	})
}

func (storage) copy(from, to string) error {
	return page.WithStorage(func(s js.Value) error {
		s.Call("setItem", storagePrefix+to, s.Call("getItem", storagePrefix+from))
		return nil
	})
}

func (storage) remove(name string) error {
	return page.WithStorage(func(s js.Value) error {
		s.Call("removeItem", storagePrefix+name)
		return nil
	})
}
