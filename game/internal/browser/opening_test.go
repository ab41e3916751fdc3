//go:build unix

package browser

import (
	"encoding/json"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	homeBitsPerSecond = 20_000_000
	homeRoundTrip     = 40 * time.Millisecond
)

// stopwatch fills in the form as soon as it is there, and notes when each stage ends, in
// milliseconds since the link was opened. Flying is the end of the first frame with the pilot's aircraft on the field.
const stopwatch = `
	ended = {};
	const end = (stage) => (ended[stage] ??= performance.now());
	const instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = (...given) => instantiate(...given).finally(() => end("compile"));
	WebSocket = class extends WebSocket {
		constructor(...given) { super(...given); end("start"); }
	};
	wingmates = { trace: (lines) => lines.includes('"local":true') && setTimeout(() => {
		ended.download = performance.getEntriesByName(new URL("wingmates.wasm", location).href)[0].responseEnd;
		end("join");
	}) };
	const form = setInterval(() => {
		if (document.getElementById("password-row")?.hidden !== false) return;
		clearInterval(form);
		document.getElementById("password").value = "` + password + `";
		document.getElementById("join").click();
	}, 50);`

// withoutPixels leaves out the work that a graphics card would take off the processor. The game still makes every call.
const withoutPixels = `WebGL2RenderingContext.prototype.drawElements = () => {};`

// BenchmarkFromALinkToFlying opens a running game's link on plain HTTP, in a browser that has never been there.
func BenchmarkFromALinkToFlying(b *testing.B) {
	path := findChromium(b)
	host := startNative(b)
	for _, browser := range []struct{ name, script string }{{"software-GL", stopwatch}, {"no-pixels", stopwatch + withoutPixels}} {
		b.Run(browser.name, func(b *testing.B) {
			const visits = 5
			var all []visit
			for b.Loop() {
				for range visits {
					all = append(all, timeVisit(b, path, host, browser.script))
				}
			}
			slices.SortFunc(all, func(a, b visit) int { return int(a.Join - b.Join) })
			all[len(all)/2].report(b)
		})
	}
}

// visit is when each stage ended, and how much had been fetched by the last.
type visit struct {
	Download, Compile, Start, Join float64
	bytes                          int64
}

func timeVisit(b *testing.B, path string, host *native, script string) (v visit) {
	link := startSlowLink(b, host.address, homeBitsPerSecond, homeRoundTrip)
	tab := &chromium{t: b, path: path, profile: newProfile(b)}
	tab.launch()
	defer tab.stop()
	tab.newTab()
	tab.resize(1280, 720, false)
	tab.must("Page.addScriptToEvaluateOnNewDocument", `{"source": %q}`, script)
	// A player's browser is running already, and so is its graphics process.
	tab.waitUntil(`!!document.createElement("canvas").getContext("webgl2")`)
	time.Sleep(time.Second)

	tab.must("Page.navigate", `{"url": %q}`, insecure("http://"+link.address)+"/?room="+url.QueryEscape(host.room))
	tab.waitUntil("globalThis.ended?.join > 0")
	v.bytes = link.down.carried.Load()
	require.NoError(b, json.Unmarshal([]byte(tab.read("JSON.stringify(ended)")), &v))
	return v
}

func (v visit) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(v.Download, "ms-1-download")
	b.ReportMetric(v.Compile-v.Download, "ms-2-compile")
	b.ReportMetric(v.Start-v.Compile, "ms-3-start")
	b.ReportMetric(v.Join-v.Start, "ms-4-join")
	b.ReportMetric(v.Join, "ms-total")
	b.ReportMetric(float64(v.bytes)/1e6, "MB")
}
