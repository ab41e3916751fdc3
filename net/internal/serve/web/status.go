// Package web is the HTTP side of a server's port: the browser client, /status, /metrics and the
// way in to the WebSocket transport. In a browser only its types are built.
package web

import "io/fs"

// Status is what GET /status reports. Anyone may read it, so it holds no address and no secret.
type Status struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Version     string `json:"version"`
	Password    bool   `json:"password"`           // whether joining needs one
	Dedicated   bool   `json:"dedicated"`          // whether guests may name a room of their own
	Draining    bool   `json:"draining,omitempty"` // whether it opens no more rooms
	Rooms       []Room `json:"rooms"`
}

// Room is one room in a Status.
type Room struct {
	Name    string   `json:"name"`
	Phase   string   `json:"phase"` // lobby, playing or results
	Mode    string   `json:"mode"`
	Mission string   `json:"mission"`
	Tick    int      `json:"tick"`
	Players []Player `json:"players"`

	Watchers int `json:"watchers"` // they are not among the Players
}

// Player is one connection in a Room.
type Player struct {
	Nick     string `json:"nick"`
	PingMS   int    `json:"ping_ms"`
	Aircraft []int  `json:"aircraft"`
}

// Players counts the players in all rooms.
func (s Status) Players() int {
	count := 0
	for _, room := range s.Rooms {
		count += len(room.Players)
	}
	return count
}

// HasGame reports whether the server takes players. An heir that is standing by does not.
func (s Status) HasGame() bool { return s.Dedicated || len(s.Rooms) > 0 }

// Client is the browser client that a server hands out.
type Client struct {
	// Files holds index.html and what it loads. In a release it also holds the compiled game,
	// wingmates.wasm.gz and wasm_exec.js. It may be nil.
	Files fs.FS
}
