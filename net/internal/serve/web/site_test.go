//go:build !js

package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/serve/wasm"
)

const module = "\x00asm and so on"

func friday() Status {
	return Status{Name: "Friday\x1b night", Version: "1", Rooms: []Room{
		{Name: "red", Phase: "playing", Tick: 9, Players: []Player{{"Ace", 40, []int{1, 2}}, {"\u202eBo", 250, nil}}},
		{Name: "blue", Phase: "lobby"},
	}}
}

func compiled() wasm.Program {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = io.WriteString(packer, module)
	_ = packer.Close()
	return wasm.Program{Gzipped: packed.Bytes(), Glue: []byte("glue")}
}

// start serves on loopback. With a nil program the site looks for one as it does in the game.
func start(t *testing.T, o Options, p *program) (*Site, address.Address) {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	o.Status = friday
	var site *Site
	if p == nil {
		site = Serve(l, o)
	} else {
		o.Log = slog.New(slog.DiscardHandler)
		p.log = o.Log
		site = serve(newGate(l, maxConnections, maxConnections), o, p)
	}
	t.Cleanup(site.Close)
	at, err := address.Parse(l.Addr().String())
	require.NoError(t, err)
	return site, at
}

// get takes headers as "Name: value".
func get(s *Site, path string, headers ...string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	s.server.Handler.ServeHTTP(reply, request)
	return reply
}

func TestStatusKeepsItsPublishedShape(t *testing.T) {
	site, _ := start(t, Options{}, nil)
	assert.JSONEq(t, `{"name":"Friday\u001b night","description":"","version":"1","password":false,"dedicated":false,"rooms":[
		{"name":"red","phase":"playing","mode":"","mission":"","tick":9, "watchers": 0,"players":[
			{"nick":"Ace","ping_ms":40,"aircraft":[1,2]},{"nick":"\u202eBo","ping_ms":250,"aircraft":[]}]},
		{"name":"blue","phase":"lobby","mode":"","mission":"","tick":0, "watchers": 0,"players":[]}]}`, get(site, "/status").Body.String())
}

func TestAFetchedStatusIsSafeToShow(t *testing.T) {
	site, at := start(t, Options{}, nil)
	status, err := Fetch(t.Context(), at)
	require.NoError(t, err)
	assert.Equal(t, "Friday night", status.Name)
	assert.Equal(t, "Bo", status.Rooms[0].Players[1].Nick)

	at.Path = "/elsewhere"
	_, err = Fetch(t.Context(), at)
	assert.ErrorContains(t, err, "not a Wingmates server")

	site.Close()
	_, err = Fetch(t.Context(), at)
	assert.ErrorContains(t, err, "nobody answers at")
}

func FuzzAnyStatusDecodesToPlainText(f *testing.F) {
	f.Add(`{"name":"\u001b[2J","rooms":[{"name":"a\nb","players":[{"nick":"\u001b"}]}]}`)
	f.Fuzz(func(t *testing.T, body string) {
		status, _ := decodeStatus(strings.NewReader(body))
		shown := []string{status.Name, status.Description, status.Version}
		for _, room := range status.Rooms {
			shown = append(shown, room.Name, room.Phase, room.Mode, room.Mission)
			for _, player := range room.Players {
				shown = append(shown, player.Nick)
			}
		}
		require.NotRegexp(t, `\p{Cc}`, strings.Join(shown, ""))
	})
}

func TestMetricsAreServedOnlyOnRequest(t *testing.T) {
	site, _ := start(t, Options{}, nil)
	assert.Equal(t, http.StatusNotFound, get(site, "/metrics").Code)

	site, _ = start(t, Options{Metrics: true}, nil)
	lines := strings.Split(get(site, "/metrics").Body.String(), "\n")
	assert.Subset(t, lines, []string{
		`wingmates_rooms{phase="playing"} 1`, "wingmates_players 2", "wingmates_aircraft 2", "wingmates_worst_ping_seconds 0.25",
	})
}

func TestThePageIsCachedAndConfinedToItsServer(t *testing.T) {
	site, _ := start(t, Options{Client: Client{assets.Web()}}, nil)
	reply := get(site, "/?room=red")
	assert.Contains(t, reply.Body.String(), "<title>Wingmates</title>")
	assert.Contains(t, reply.Header().Get("Content-Security-Policy"), "default-src 'none'")
	assert.Equal(t, http.StatusNotModified, get(site, "/", "If-None-Match: "+reply.Header().Get("ETag")).Code)
	assert.Equal(t, "text/javascript; charset=utf-8", get(site, "/page.js").Header().Get("Content-Type"))
	for _, lent := range []string{"/icon.png", "/landscapes/coast.jpg", "/sprites/damaged/owl-damaged@1.5x.png"} {
		assert.Equal(t, http.StatusOK, get(site, lent).Code, lent)
	}
	assert.Equal(t, http.StatusNotFound, get(site, "/nothing.js").Code)
}

func TestABundledProgramIsServedAtOnceAndCompressedWhereAllowed(t *testing.T) {
	site, _ := start(t, Options{Client: Client{fstest.MapFS{
		"wingmates.wasm.gz": {Data: compiled().Gzipped}, "wasm_exec.js": {Data: compiled().Glue},
	}}}, nil)
	packed := get(site, "/wingmates.wasm", "Accept-Encoding: br, GZIP;q=0.8")
	assert.Equal(t, compiled().Gzipped, packed.Body.Bytes())
	assert.Equal(t, "gzip", packed.Header().Get("Content-Encoding"))
	assert.Equal(t, "14", packed.Header().Get("Wingmates-Size"))
	assert.Equal(t, module, get(site, "/wingmates.wasm").Body.String())
	assert.Equal(t, module, get(site, "/wingmates.wasm", "Accept-Encoding: gzip; q=0.0").Body.String())
	assert.Equal(t, http.StatusNotModified, get(site, "/wingmates.wasm", "If-None-Match: "+packed.Header().Get("ETag")).Code)
	assert.Equal(t, "glue", get(site, "/wasm_exec.js").Body.String())
	assert.Empty(t, site.Advice())
}

func TestTheProgramIsUnpackedOnceHoweverOftenItIsFetchedPlain(t *testing.T) {
	built := compiled()
	site, _ := start(t, Options{}, &program{prompt: true, obtain: func(context.Context) (wasm.Program, error) { return built, nil }})
	require.Equal(t, module, get(site, "/wingmates.wasm").Body.String())
	built.Gzipped[0] = 0 // unpacking it again would fail
	assert.Equal(t, module, get(site, "/wingmates.wasm").Body.String())
}

func TestTheProgramIsBuiltOnceWhenABrowserFirstAsks(t *testing.T) {
	var builds atomic.Int32
	finish := make(chan struct{})
	p := &program{obtain: func(context.Context) (wasm.Program, error) {
		builds.Add(1)
		<-finish
		return compiled(), nil
	}}
	site, _ := start(t, Options{}, p)
	get(site, "/status")
	assert.Empty(t, site.Advice())

	for range 3 {
		assert.Equal(t, http.StatusServiceUnavailable, get(site, "/wingmates.wasm").Code)
	}
	assert.Equal(t, []string{whileBuilding}, site.Advice())

	close(finish)
	p.working.Wait()
	assert.Equal(t, module, get(site, "/wingmates.wasm").Body.String())
	assert.Empty(t, site.Advice())
	assert.EqualValues(t, 1, builds.Load())
}

func TestClosingEndsABuildWhoseErrorsStayWithTheHost(t *testing.T) {
	site, _ := start(t, Options{}, &program{obtain: func(ctx context.Context) (wasm.Program, error) {
		<-ctx.Done()
		return wasm.Program{}, errors.New("/home/anna/wingmates: interrupted")
	}})
	get(site, "/wingmates.wasm")
	site.Close()
	assert.Equal(t, whenBroken+"\n", get(site, "/wingmates.wasm").Body.String())
}

func TestOutsideTheCheckoutHostAndPageSayHowToGetTheProgram(t *testing.T) {
	t.Chdir(t.TempDir())
	site, _ := start(t, Options{}, nil)
	reply := get(site, "/wingmates.wasm")
	assert.Equal(t, http.StatusNotFound, reply.Code)
	assert.Contains(t, reply.Body.String(), "make install")
	assert.Equal(t, []string{whenMissing}, site.Advice())
}

func TestOnlyAServerWithAGameAndAProgramSaysThatItCanBeJoined(t *testing.T) {
	built := &program{obtain: func(context.Context) (wasm.Program, error) { return compiled(), nil }}
	ask := func(status Status, p *program) int {
		reply := httptest.NewRecorder()
		options := Options{Status: func() Status { return status }, Client: Client{assets.Web()}}
		joinable(options, p)(reply, httptest.NewRequest(http.MethodGet, "/joinable.png", nil))
		return reply.Code
	}
	assert.Equal(t, http.StatusOK, ask(friday(), built))
	assert.Equal(t, http.StatusOK, ask(Status{Dedicated: true}, built))
	assert.Equal(t, http.StatusServiceUnavailable, ask(Status{}, built), "an heir that is standing by")
	assert.Equal(t, http.StatusServiceUnavailable, ask(friday(), &program{}), "a copy with no browser version")
}

func TestAFullGateRefusesAtOnceAndAdmitsAgainLater(t *testing.T) {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	g := newGate(l, 1, 1)
	t.Cleanup(serve(g, Options{Status: friday, Log: slog.New(slog.DiscardHandler)}, new(program)).Close)
	dial := func() net.Conn {
		conn, err := net.Dial("tcp", l.Addr().String())
		require.NoError(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		return conn
	}
	first := dial()
	_, err = io.ReadAll(dial())
	require.NoError(t, err, "the second connection is closed in good order")
	assert.Equal(t, 1, g.count(), "while the first is still open")

	require.NoError(t, first.Close())
	require.Eventually(t, func() bool { return g.count() == 0 }, time.Minute, time.Millisecond)
}

func TestOneHouseholdCannotTakeEveryConnectionButAProxyCan(t *testing.T) {
	g := newGate(nil, 100, 1)
	enter := func(from string) bool {
		return g.enter(address.Household(netip.MustParseAddrPort(from)))
	}
	for _, pair := range [][2]string{{"203.0.113.7:1", "203.0.113.7:2"}, {"[2001:db8::1]:1", "[2001:db8::2]:1"}} {
		assert.True(t, enter(pair[0]))
		assert.False(t, enter(pair[1]))
	}
	assert.True(t, enter("127.0.0.1:1") && enter("127.0.0.1:2"))
}
