// Package promise lets a goroutine wait for a browser.
package promise

import (
	"errors"
	"syscall/js"
)

var errRejected = errors.New("the browser has refused")

// Await returns what a promise resolves to. It must not be called from a browser's callback.
func Await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	settle := func(outcome error) js.Func {
		return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
			value, err = arguments[0], outcome
			close(settled)
			return nil
		})
	}
	resolved, rejected := settle(nil), settle(errRejected)
	defer resolved.Release()
	defer rejected.Release()
	promise.Call("then", resolved, rejected)
	<-settled
	return value, err
}
