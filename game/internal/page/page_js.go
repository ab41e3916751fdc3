package page

import (
	"io"
	"syscall/js"
)

func current() (Visit, bool) {
	visit := Visit{
		Link: given("link"), Nick: given("nick"), Password: given("password"), Room: given("room"), Token: given("token"),
		Watch:  given("watch") != "",
		Static: handed("static").Truthy(), Meetings: list("meetings"), ICE: list("ice"), Site: given("site"),
	}
	return visit, visit.Link != "" || visit.Static
}

func keep(field, value string) { ask("keep", field, value) }

func bindKeys(codes []string) {
	list := js.Global().Get("Array").New()
	for _, code := range codes {
		list.Call("push", code)
	}
	ask("bindKeys", list)
}

func guard(on bool) { ask("guard", on) }

func hidden() bool { return js.Global().Get("document").Get("hidden").Truthy() }

func navigate(target string) { ask("follow", target) }

// ask calls one of the page's functions, if it has it.
func ask(name string, arguments ...any) {
	if function := handed(name); function.Type() == js.TypeFunction {
		function.Invoke(arguments...)
	}
}

func handed(field string) js.Value {
	if all := js.Global().Get("wingmates"); all.Type() == js.TypeObject {
		return all.Get(field)
	}
	return js.Undefined()
}

func given(field string) string { return text(handed(field)) }

func list(field string) (texts []string) {
	if items := handed(field); items.Type() == js.TypeObject {
		for i := range items.Length() {
			texts = append(texts, text(items.Index(i)))
		}
	}
	return texts
}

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
