package net

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/hex"
	"log/slog"
	"net/netip"
	"time"

	"wingmates/net/internal/follow/cache"
	"wingmates/net/internal/follow/client"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/protocol/text"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/host"
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/session"
	"wingmates/net/internal/transport/badlink"
	"wingmates/net/internal/transport/network"
	"wingmates/world"
)

// Config describes a player. Only Rules is required.
type Config struct {
	Rules                *world.Rules
	Nick, Room, Password string
	Transport            Transport
	Wish                 Wish // for the first seat
	Watch                bool // Join takes no seat; a WatchLink does the same

	Identity string // random, and kept between games: what a ban holds on to
	Token    string // from Session.Token, to regain a seat after a reload

	CanHost bool   // carry the game on when its host goes
	Listen  string // where to listen for that; by default the game's port, or any free one
	Web     Web

	Services *Services // for join codes, as a guest or a host; nil for none

	Folder  string   // for fetched missions and bug reports; "" keeps none
	Bot     bool     // always ready, and never the leader
	Tally   *Tally   // counted into, if not nil
	Machine *Machine // on a Network in memory; nil for the real one
}

// ServerConfig describes a server. Only Setup.Mission is required.
type ServerConfig struct {
	Name, Description, Password string

	Listen     string // by default the game's port, on every interface
	Internet   bool   // ask the router to forward the port, and make a join code if the Config has Services
	MaxPlayers int    // in each room; by default and at most MaxPlayers
	Autostart  bool   // launch when the first player arrives, and again after each match
	NoWatchers bool   // watching is off at first; on a dedicated server, for good

	Setup    world.Setup     // Seed 0 draws a new seed for each match; a Start or the trainer needs From
	Unlocked int             // campaign missions on offer at first; 0 offers all
	Saved    *world.Campaign // a run to go on with, if not nil; its Continuation gives the Setup
	From     *Moment         // for Solo: a match to go on with, if not nil; its World gives the Setup

	// Stepped makes a Session's own server advance in Update, by the time handed to it, and not in
	// a goroutine by the clock. It is for demos, and tests that set the pace of a whole game.
	Stepped bool

	Metrics  bool     // serve /metrics
	Recorder Recorder // may be nil

	// Log is written from a goroutine of its own, so one that is stuck stops nothing. When 1,024 lines
	// wait, further ones are dropped, and a later line counts them. Close waits half a second for the rest.
	Log *slog.Logger

	// TrustProxy says whether X-Forwarded-For is believed from loopback. Behind a tunnel that passes it
	// on as it came, guests could claim any address. If nil, only a dedicated server believes it.
	TrustProxy *bool

	// Proxy is the address of a reverse proxy on another machine, from which X-Forwarded-For is believed too.
	Proxy netip.Addr

	// PublicUDP is the HOST:PORT to which those who come by WebSocket send their datagrams, past a reverse proxy.
	// With :PORT, the host is the one that they have dialled. By default the port is found by trying, too.
	PublicUDP string
}

func (c *ServerConfig) lobby() lobby.Config {
	return lobby.Config{
		Name:        cmp.Or(text.Clean(c.Name, wire.MaxName), "Wingmates"),
		Description: text.Clean(c.Description, wire.MaxDescription),
		MaxPlayers:  min(cmp.Or(max(c.MaxPlayers, 0), MaxPlayers), MaxPlayers),
		Autostart:   c.Autostart,
		NoWatchers:  c.NoWatchers,
		Setup:       c.Setup,
		Unlocked:    c.Unlocked,
		Saved:       c.Saved,
	}
}

func (c *ServerConfig) open(h *host.Host) (joincode.Code, error) {
	return h.Open(c.Listen, c.lobby().Name, c.Internet)
}

func (c *Config) client() *client.Client {
	created := client.New(c.Rules, cache.Folder(c.Folder))
	created.Tally = c.Tally
	return created
}

// session makes a new token, unless the Config has one.
func (c *Config) session() session.Config {
	seed, err := hex.DecodeString(c.Token)
	if err != nil || len(seed) != ed25519.SeedSize {
		seed = make([]byte, ed25519.SeedSize)
		_, _ = rand.Read(seed) // it never fails
	}
	token := ed25519.NewKeyFromSeed(seed)
	return session.Config{
		Rules: c.Rules, Network: c.network(), Transport: c.Transport, CanHost: c.CanHost, Listen: c.Listen, Web: c.Web,
		Services: c.Services.parse(),
		Credentials: dial.Credentials{Hello: c.hello(), Token: token, Password: c.Password, Join: wire.Join{
			Room: CleanText(c.Room, wire.MaxName), Nick: CleanNick(c.Nick), Key: wire.KeyOf(token),
			Identity: CleanText(c.Identity, wire.MaxDescription), Bot: c.Bot, Wish: c.Wish.onWire(),
		}},
	}
}

func (c *Config) hello() wire.Hello {
	return wire.Hello{Protocol: Protocol, Fingerprint: c.Rules.Fingerprint(), Version: Version}
}

func (c *Config) network() network.Network {
	if c.Machine != nil {
		return badlink.Stack{Machine: c.Machine}
	}
	return network.Sockets{}
}

// A network in memory, for tests and simulations.
type (
	// Network is a set of machines that can reach each other without sockets.
	Network = badlink.Network
	// Machine is one computer on a Network, with a line as bad as asked.
	Machine = badlink.Machine
	// Conditions describes one direction of a Machine's line. The zero value is a perfect one.
	Conditions = badlink.Conditions
)

// NewNetwork returns an empty Network that runs on the given clock, and whose luck follows from the seed.
func NewNetwork(seed uint64, now func() time.Time) *Network { return badlink.New(seed, now) }
