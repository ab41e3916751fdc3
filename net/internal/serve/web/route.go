//go:build !js

package web

import (
	"net/http"
	"slices"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/text"
	"wingmates/net/internal/protocol/wire"
)

// seekHeader is how a proxy before several servers says what it looks for: first the one that has the
// room, and failing that, one that will open it.
const seekHeader = "Wingmates-Seek"

// routed turns such a proxy away if the room belongs on another server.
func routed(status func() Status, next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		seek, route := r.Header.Get(seekHeader), r.URL.Query().Get("route")
		if seek == "" || route == "" {
			next.ServeHTTP(w, r)
			return
		}
		now := status()
		switch {
		case slices.ContainsFunc(now.Rooms, func(room Room) bool { return address.RouteOf(room.Name) == route }):
			next.ServeHTTP(w, r)
		case seek == "existing":
			http.Error(w, "The room is not on this server.", http.StatusNotFound)
		case now.Draining:
			http.Error(w, "The server is about to shut down, and opens no new room.", http.StatusServiceUnavailable)
		default:
			next.ServeHTTP(w, r)
		}
	}
}

// serveStatus sends a page that names its room on to the room's route, which a script could not work out.
func serveStatus(status func() Status) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		if r.Header.Get(seekHeader) == "" || !query.Has("room") {
			writeStatus(w, status())
			return
		}
		// http.Redirect would make the path absolute, and lose a proxy's sub-path.
		w.Header().Set("Location", "status?route="+address.RouteOf(text.Clean(query.Get("room"), wire.MaxName)))
		w.WriteHeader(http.StatusTemporaryRedirect)
	}
}
