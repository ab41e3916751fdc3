//go:build !js

package web

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"wingmates/net/internal/serve/wasm"
)

// downloadTimeout lets the game through a link of about 100 kbit/s.
const downloadTimeout = 10 * time.Minute

// What the host's screen and the page say while there is no program to serve.
const (
	whileBuilding = "The browser version is being built. The first time, that takes a minute or two."
	whenMissing   = "This copy of Wingmates has no browser version inside. To let browsers join, " +
		"host with a release package, or with the program that “make install” builds."
	whenBroken = "The browser version could not be built. To see why, run “make web” in the game's folder."
)

// program is the game compiled for browsers. It is fetched or built when the first browser asks.
type program struct {
	obtain  func(context.Context) (wasm.Program, error) // nil when there is no way to get it
	prompt  bool                                        // obtain is quick enough to wait for
	log     *slog.Logger
	outcome atomic.Pointer[outcome] // nil until somebody asks

	start   sync.Once
	cancel  context.CancelFunc
	working sync.WaitGroup
}

// outcome is a program that is ready, or the reason why there is none.
type outcome struct {
	wasm.Program
	unpack func() ([]byte, error) // does the work once, for the first client that takes no gzip
	tag    string
	status int
	excuse string
}

func findProgram(o Options) *program {
	p := &program{log: o.Log}
	if files := o.Client.Files; wasm.Bundled(files) {
		p.prompt = true
		p.obtain = func(context.Context) (wasm.Program, error) { return wasm.Load(files) }
	} else if root, ok := wasm.Checkout(); ok {
		p.obtain = func(ctx context.Context) (wasm.Program, error) {
			o.Log.Info("building the browser client", "checkout", root)
			return wasm.Build(ctx, root, o.Status().Version)
		}
	}
	return p
}

func (p *program) get() *outcome {
	p.start.Do(func() {
		if p.obtain == nil {
			p.outcome.Store(&outcome{status: http.StatusNotFound, excuse: whenMissing})
			return
		}
		p.outcome.Store(&outcome{status: http.StatusServiceUnavailable, excuse: whileBuilding})
		ctx, cancel := context.WithCancel(context.Background())
		p.cancel = cancel
		p.working.Go(func() { p.outcome.Store(p.fetch(ctx)) })
		if p.prompt {
			p.working.Wait()
		}
	})
	return p.outcome.Load()
}

func (p *program) fetch(ctx context.Context) *outcome {
	built, err := p.obtain(ctx)
	if err != nil {
		if !errors.Is(ctx.Err(), context.Canceled) {
			p.log.Error("no browser client", "error", err)
		}
		return &outcome{status: http.StatusInternalServerError, excuse: whenBroken}
	}
	return &outcome{Program: built, unpack: sync.OnceValues(built.Unpack), tag: entityTag(built.Gzipped), status: http.StatusOK}
}

func (p *program) advice() []string {
	if p.obtain == nil {
		return []string{whenMissing}
	}
	if o := p.outcome.Load(); o != nil && o.excuse != "" {
		return []string{o.excuse}
	}
	return nil
}

func (p *program) close() {
	// A request that is still on its way in must not start a build.
	p.start.Do(func() { p.outcome.Store(&outcome{status: http.StatusGone}) })
	if p.cancel != nil {
		p.cancel()
	}
	p.working.Wait()
}

// ready returns the program, or answers with the reason why there is none.
func (p *program) ready(w http.ResponseWriter) (*outcome, bool) {
	o := p.get()
	if o.status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	if o.status != http.StatusOK {
		http.Error(w, o.excuse, o.status)
	}
	return o, o.status == http.StatusOK
}

func (p *program) serveGlue(w http.ResponseWriter, r *http.Request) {
	if o, ok := p.ready(w); ok {
		serveBytes(w, r, "wasm_exec.js", entityTag(o.Glue), o.Glue)
	}
}

func (p *program) serveCode(w http.ResponseWriter, r *http.Request) {
	o, ok := p.ready(w)
	if !ok {
		return
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTimeout))
	header, size := w.Header(), strconv.Itoa(o.Size())
	header.Set("Content-Type", mediaTypes[".wasm"])
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", o.tag)
	header.Set("Wingmates-Size", size) // the page's progress bar sees only uncompressed bytes
	switch {
	case strings.Contains(r.Header.Get("If-None-Match"), strings.TrimPrefix(o.tag, "W/")):
		w.WriteHeader(http.StatusNotModified)
	case acceptsGzip(r.Header.Get("Accept-Encoding")):
		header.Set("Content-Encoding", "gzip")
		header.Set("Content-Length", strconv.Itoa(len(o.Gzipped)))
		_, _ = w.Write(o.Gzipped)
	default:
		plain, err := o.unpack()
		if err != nil {
			http.Error(w, whenBroken, http.StatusInternalServerError)
			return
		}
		header.Set("Content-Length", size)
		_, _ = w.Write(plain)
	}
}

func acceptsGzip(header string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(header), ",") {
		if coding, weight, _ := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q="); coding == "gzip" {
			return weight == "" || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
