package page

import (
	"errors"
	"syscall/js"
)

// WithStorage turns the exceptions of a blocked or full storage into an error. Even fetching
// localStorage can throw, and syscall/js catches exceptions only in calls, hence Reflect.get.
func WithStorage(use func(js.Value) error) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the browser's storage is blocked or full")
		}
	}()
	return use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
}
