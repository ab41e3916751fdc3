package store

import (
	"errors"
	"io/fs"
	"syscall/js"
)

// storage is a backend in the browser's local storage, where each write is atomic already.
type storage struct{}

const storagePrefix = "wingmates/"

func openBackend(string) backend { return storage{} }

func (storage) folder() string { return "" }

// lock does nothing: a save runs from its read to its write without yielding to the page.
func (storage) lock() (func(), error) { return func() {}, nil }

func (storage) read(name string) (data []byte, err error) {
	err = withStorage(func(s js.Value) error {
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
	return withStorage(func(s js.Value) error {
		s.Call("setItem", storagePrefix+name, string(data))
		return nil
	})
}

func (storage) copy(from, to string) error {
	return withStorage(func(s js.Value) error {
		s.Call("setItem", storagePrefix+to, s.Call("getItem", storagePrefix+from))
		return nil
	})
}

func (storage) remove(name string) error {
	return withStorage(func(s js.Value) error {
		s.Call("removeItem", storagePrefix+name)
		return nil
	})
}

// withStorage turns the exceptions of a blocked or full storage into an error. Even fetching
// localStorage can throw, and syscall/js catches exceptions only in calls, hence Reflect.get.
func withStorage(use func(js.Value) error) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the browser's storage is blocked or full")
		}
	}()
	return use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
}
