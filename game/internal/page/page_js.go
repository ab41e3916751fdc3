package page

import (
	"io"
	"syscall/js"
)

// kept is the token in the tab's storage. A tab has one page, so this can be a global.
var kept string

func current() (Visit, bool) {
	visit := Visit{
		Link: given("link"), Nick: given("nick"), Password: given("password"), Room: given("room"), Token: given("token"),
	}
	if visit.Token == "" {
		visit.Token = text(callStorage("getItem", tokenKey()))
	} else {
		// A token left in the address bar would be passed on with the link, and go stale.
		js.Global().Get("history").Call("replaceState", nil, "", visit.Link)
	}
	keepToken(visit.Token)
	return visit, visit.Link != ""
}

func keepToken(token string) {
	if token != kept {
		kept = token
		callStorage("setItem", tokenKey(), js.ValueOf(token))
	}
}

func navigate(target string) { js.Global().Get("location").Call("replace", target) }

// tokenKey tells apart the rooms and the servers that share an origin.
func tokenKey() js.Value { return js.ValueOf("wingmates/token/" + given("link")) }

func handed(field string) js.Value {
	if all := js.Global().Get("wingmates"); all.Type() == js.TypeObject {
		return all.Get(field)
	}
	return js.Undefined()
}

func given(field string) string { return text(handed(field)) }

func trace() io.Writer {
	if function := handed("trace"); function.Type() == js.TypeFunction {
		return tracer{function}
	}
	return nil
}

type tracer struct{ function js.Value }

func (t tracer) Write(p []byte) (int, error) {
	t.function.Invoke(string(p))
	return len(p), nil
}

func text(v js.Value) string {
	if v.Type() != js.TypeString {
		return ""
	}
	return v.String()
}

// callStorage returns undefined where the storage is blocked: a reload then joins afresh. Even
// fetching sessionStorage can throw, and syscall/js catches exceptions only in calls.
func callStorage(method string, key js.Value, value ...js.Value) js.Value {
	defer func() { _ = recover() }()
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "sessionStorage")
	if len(value) == 0 {
		return storage.Call(method, key)
	}
	return storage.Call(method, key, value[0])
}
