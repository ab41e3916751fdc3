//go:build unix

package browser

import (
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	game "wingmates/net"
	"wingmates/world"
)

// countFailedProbes counts the pictures that the game asks other hosts for in vain.
const countFailedProbes = `failedProbes = 0; Image = class extends Image {
	constructor() { super(); this.addEventListener("error", () => failedProbes++) }
}`

func TestATabLeavesOnlyForAPageThatAnswers(t *testing.T) {
	f := visitor(t, openRoom)
	f.must("Page.addScriptToEvaluateOnNewDocument", `{"source": %q}`, countFailedProbes)
	host, heir, address := hostAndHeir(t, f.host.client())
	wifi := startWiFi(f.chromium, address)

	f.must("Page.navigate", `{"url": %q}`, insecure(wifi.URL))
	f.fill("nick", "Anna")
	f.fill("password", password)
	f.hold("Enter")()
	f.waitForBattle()
	seat, page, history := f.kept("token"), f.read("performance.timeOrigin"), f.read("history.length")
	waitInVain := func() {
		f.read("failedProbes = 0")
		f.waitUntil("failedProbes > 2")
	}

	t.Log("the Wi-Fi drops, and comes back")
	wifi.set(false)
	host.waitForPresence("Anna", false)
	waitInVain()
	wifi.set(true)
	host.waitForPresence("Anna", true)
	require.Equal(t, page, f.read("performance.timeOrigin"), "the tab has stayed on its page")

	t.Log("the host leaves while the Wi-Fi is down")
	f.waitForFrames()
	wifi.set(false)
	host.do((*game.Session).Close)
	heir.waitFor("the heir to host", (*game.Session).Hosting)
	waitInVain()
	require.Equal(t, page, f.read("performance.timeOrigin"), "the tab has stayed on its page")
	wifi.set(true)
	f.waitUntil("performance.timeOrigin != " + page)
	f.waitForBattle()
	heir.waitForPresence("Anna", true)
	assert.Equal(t, seat, f.kept("token"))
	assert.Equal(t, "true", f.read("history.length > "+history), "Back leads to the page that it came from")
}

// client returns the page, with the program that the shared server has built.
func (n *native) client() game.Web {
	request, err := http.NewRequest(http.MethodGet, "http://"+n.address+"/wingmates.wasm", nil)
	require.NoError(n.t, err)
	request.Header.Set("Accept-Encoding", "gzip") // and so it stays packed
	reply, err := http.DefaultClient.Do(request)
	require.NoError(n.t, err)
	defer reply.Body.Close()
	packed, err := io.ReadAll(reply.Body)
	require.NoError(n.t, err)
	return game.Web{Files: bundle{"wingmates.wasm.gz": {Data: packed}, "wasm_exec.js": {Data: n.get("/wasm_exec.js")}}}
}

// bundle lays files over the page's own.
type bundle fstest.MapFS

func (b bundle) Open(name string) (fs.File, error) {
	if b[name] != nil {
		return fstest.MapFS(b).Open(name)
	}
	return assets.Web().Open(name)
}

func hostAndHeir(t *testing.T, client game.Web) (host, heir *person, address string) {
	config := configFor(t, "Host")
	config.Web, config.CanHost, config.Listen = client, true, "127.0.0.1:0"
	session, err := game.Host(config, game.ServerConfig{
		Listen: config.Listen, Password: password, Autostart: true,
		Setup: world.Setup{Mission: config.Rules.Missions()[0], Difficulty: world.Practice, Seed: 1},
	})
	require.NoError(t, err)
	address = session.Invites()[0].Address
	host = play(t, session)
	config.Nick = "Heir"
	heir = joinNatively(t, config, address)
	host.waitFor("an heir", (*game.Session).HasSuccessor)
	return host, heir, address
}

// wifi stands between the browser and its host. Going offline alone would leave open sockets be.
type wifi struct {
	*httptest.Server
	browser *chromium

	mu    sync.Mutex
	down  bool
	links []net.Conn
}

func startWiFi(browser *chromium, address string) *wifi {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address})
	proxy.ErrorLog = log.New(io.Discard, "", 0) // the host is meant to go
	w := &wifi{browser: browser, Server: httptest.NewUnstartedServer(proxy)}
	w.Config.ConnState = func(link net.Conn, state http.ConnState) {
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.down {
			_ = link.Close()
		} else if state == http.StateNew {
			w.links = append(w.links, link)
		}
	}
	w.Start()
	browser.t.Cleanup(w.Close)
	browser.must("Network.enable", `{}`)
	return w
}

func (w *wifi) set(up bool) {
	w.browser.must("Network.emulateNetworkConditions", `{"offline": %s, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}`, strconv.FormatBool(!up))
	w.mu.Lock()
	defer w.mu.Unlock()
	w.down = !up
	if w.down {
		for _, link := range w.links {
			_ = link.Close()
		}
	}
}
