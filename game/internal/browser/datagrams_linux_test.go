package browser

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"

	"github.com/stretchr/testify/require"
)

// watchDatagrams counts the datagrams that have gone by WebRTC, each way, since the last one by WebSocket.
const watchDatagrams = `datagrams = { up: 0, down: 0 };
	for (const kind of [WebSocket, RTCDataChannel]) {
		const send = kind.prototype.send, watched = new WeakSet();
		const count = (way, data) => {
			if (kind == RTCDataChannel) datagrams[way]++;
			else if (new Uint8Array(data)[0] == 0) datagrams[way] = 0;
		};
		kind.prototype.send = function (data) {
			if (!watched.has(this)) this.addEventListener('message', (event) => count('down', event.data));
			watched.add(this);
			count('up', data);
			send.call(this, data);
		};
	}; `

// getDatagramsByAPlainLink needs the lab, since Chromium sends no WebRTC to loopback. It leaves the browser with an empty tab.
func (l *lab) getDatagramsByAPlainLink(tab *chromium) {
	const at = "198.51.100.2:21950"
	// Outside the checkout the server builds no browser version, and the proxy hands out the site's.
	l.start("env", "-C", l.t.TempDir(), l.program, "server", "--listen", at, "--public-udp", at)
	folder := filepath.Join(filepath.Dir(l.program), "site")
	programs, _ := filepath.Glob(filepath.Join(folder, "*.wasm.gz"))
	require.Len(l.t, programs, 1)
	routes := http.NewServeMux()
	routes.Handle("/", httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: at}))
	routes.Handle("/wasm_exec.js", http.FileServer(http.Dir(folder)))
	routes.HandleFunc("/wingmates.wasm", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/wasm")
		w.Header().Set("Content-Encoding", "gzip")
		http.ServeFile(w, r, programs[0])
	})
	proxy := httptest.NewServer(routes)
	defer proxy.Close()
	server := &native{t: l.t, address: at}
	waitFor(l.t, "the server", func() bool { return server.get("/status") != nil })

	tab.must("Page.addScriptToEvaluateOnNewDocument", `{"source": %q}`, watchDatagrams+noticeNoAnswer)
	tab.resize(320, 240, false)
	tab.must("Page.navigate", `{"url": %q}`, insecure(proxy.URL))
	tab.waitUntil("document.getElementById('message')?.textContent == 'Ready.'")
	tab.fill("nick", "Dana")
	tab.hold("Enter")()
	waitFor(l.t, "datagrams by WebRTC alone", func() bool {
		if tab.read("unanswered && !(unanswered = false)") == "true" {
			tab.waitForFrames()
			tab.hold("Enter")() // Keep looking
		}
		return tab.read("datagrams.up > 3 && datagrams.down > 3") == "true"
	})
	require.Contains(l.t, string(server.get("/status")), "Dana")

	used := tab.target
	tab.newTab()
	tab.closeTab(used)
}
