package page

import "syscall/js"

// kept is the token in the tab's storage. A tab has one page, so this can be a global.
var kept string

func arrival() (Visit, bool) {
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

func given(field string) string {
	if handed := js.Global().Get("wingmates"); handed.Type() == js.TypeObject {
		return text(handed.Get(field))
	}
	return ""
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
