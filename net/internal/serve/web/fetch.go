//go:build !js

package web

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/text"
)

const (
	fetchTimeout    = 5 * time.Second
	maxStatusBytes  = 1 << 20
	labelCharacters = 64
	proseCharacters = 200
)

// Fetch asks a server for its Status. All text in it is cleaned, since the server may be anybody's.
func Fetch(ctx context.Context, at address.Address) (Status, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, at.StatusURL(), nil)
	if err != nil {
		return Status{}, fmt.Errorf("%s cannot be asked for its rooms: %w", at, err)
	}
	reply, err := newClient().Do(request)
	if err != nil {
		return Status{}, fmt.Errorf("nobody answers at %s; check the address, and that TCP port %d is open there", at, at.Port)
	}
	defer reply.Body.Close()
	status, ok := decodeStatus(reply.Body)
	if !ok || reply.StatusCode != http.StatusOK {
		return Status{}, fmt.Errorf("what answers at %s is not a Wingmates server; check the address and port", at)
	}
	return status, nil
}

func decodeStatus(body io.Reader) (Status, bool) {
	var s Status
	if err := json.NewDecoder(io.LimitReader(body, maxStatusBytes)).Decode(&s); err != nil || s.Rooms == nil {
		return Status{}, false
	}
	s.Description = text.Clean(s.Description, proseCharacters)
	cleanLabels(&s.Name, &s.Version)
	for i := range s.Rooms {
		room := &s.Rooms[i]
		cleanLabels(&room.Name, &room.Phase, &room.Mode, &room.Mission)
		for j := range room.Players {
			room.Players[j].Nick = text.Nick(room.Players[j].Nick)
		}
	}
	return s, true
}

func cleanLabels(labels ...*string) {
	for _, label := range labels {
		*label = text.Clean(*label, labelCharacters)
	}
}

// HasProgram reports whether a server hands out the browser version, or is building it. It asks for
// a file that servers of every version have.
func HasProgram(ctx context.Context, at address.Address) bool {
	at.Room = ""
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, at.Link()+"wasm_exec.js", nil)
	if err != nil {
		return false
	}
	reply, err := newClient().Do(request)
	if err != nil {
		return false
	}
	defer reply.Body.Close()
	building := reply.StatusCode == http.StatusServiceUnavailable && reply.Header.Get("Retry-After") != ""
	return reply.StatusCode == http.StatusOK || building
}

func newClient() *http.Client {
	return &http.Client{
		Timeout:       fetchTimeout,
		Transport:     &http.Transport{DisableKeepAlives: true, MaxResponseHeaderBytes: maxHeaderBytes},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}
