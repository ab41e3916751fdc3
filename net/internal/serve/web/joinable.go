//go:build !js

package web

import "net/http"

// joinable serves the game's icon for as long as a browser could join here. Another host's page loads
// it before it sends its player over. A picture tells such a page yes or no, and nothing else.
func joinable(o Options, p *program) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if !p.obtainable() || !o.Status().HasGame() {
			http.Error(w, "A browser cannot join here just now.", http.StatusServiceUnavailable)
			return
		}
		page{o.Client.Files}.serve(w, r, "icon.png")
	}
}

// obtainable reports whether the program is there, or may yet be built.
func (p *program) obtainable() bool {
	o := p.outcome.Load()
	return p.obtain != nil && (o == nil || o.status == http.StatusOK || o.status == http.StatusServiceUnavailable)
}
