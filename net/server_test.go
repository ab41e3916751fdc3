//go:build !js

package net_test

import (
	"bufio"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
)

// hosts are the two ways to open a port. Each returns its address, and a function that closes it.
var hosts = map[string]func(*testing.T, net.ServerConfig) (string, func()){
	"server": func(t *testing.T, config net.ServerConfig) (string, func()) {
		server, err := net.Serve(net.Config{Rules: rules()}, config)
		require.NoError(t, err)
		server.Start()
		server.Log().Info("started")
		return server.Invites()[0].Address, server.Close
	},
	"player": func(t *testing.T, config net.ServerConfig) (string, func()) {
		session, err := net.Host(net.Config{Rules: rules()}, config)
		require.NoError(t, err)
		return session.Invites()[0].Address, session.Close
	},
}

// loggedTo returns a server on loopback whose log blocks until it is read.
func loggedTo(t *testing.T) (net.ServerConfig, io.Reader) {
	reader, writer := io.Pipe()
	t.Cleanup(func() { _ = reader.Close() })
	config := practice()
	config.Listen, config.Log = "127.0.0.1:0", slog.New(slog.NewTextHandler(writer, nil))
	return config, reader
}

func TestLogThatNobodyReadsStopsNeitherPlayNorClose(t *testing.T) {
	for name, open := range hosts {
		t.Run(name, func(t *testing.T) {
			config, _ := loggedTo(t)
			address, closeHost := open(t, config)
			defer closeHost()
			session, err := net.Join(net.Config{Rules: rules()}, address)
			require.NoError(t, err)
			defer session.Close()
			guest := &player{Session: session}
			await(t, "the guest's aircraft", func() bool { return len(guest.sees()) > 0 }, guest)
		})
	}
}

func TestForwardedAddressIsBelievedByADedicatedServerOrWhenAskedTo(t *testing.T) {
	const claimed = "203.0.113.9"
	for name, c := range map[string]struct {
		host  string
		trust *bool
		sees  string
	}{
		"a server":              {"server", nil, claimed},
		"a server told not to":  {"server", new(false), "127.0.0.1"},
		"a player":              {"player", nil, "127.0.0.1"},
		"a player with a proxy": {"player", new(true), claimed},
	} {
		t.Run(name, func(t *testing.T) {
			config, log := loggedTo(t)
			config.TrustProxy = c.trust
			address, closeHost := hosts[c.host](t, config)
			defer closeHost()
			options := &websocket.DialOptions{HTTPHeader: http.Header{"X-Forwarded-For": {claimed}}}
			conn, _, err := websocket.Dial(t.Context(), "ws://"+address+"/ws", options) //nolint:bodyclose // the library closes it
			require.NoError(t, err)
			defer func() { _ = conn.CloseNow() }()
			require.NoError(t, conn.Write(t.Context(), websocket.MessageBinary, []byte("\x01a message, but no Hello")))

			lines := bufio.NewScanner(log)
			for !strings.Contains(lines.Text(), "refused") {
				require.True(t, lines.Scan())
			}
			assert.Contains(t, lines.Text(), "address="+c.sees+":")
		})
	}
}
