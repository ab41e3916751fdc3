//go:build !js

package net_test

import (
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
)

func TestAGuestOfAnotherVersionIsOfferedOnlyABrowserLinkThatWorks(t *testing.T) {
	otherRules, config := shortCampaign(t), practice()
	config.Listen = "127.0.0.1:0"
	for offered, files := range map[bool]fstest.MapFS{
		true:  {"wingmates.wasm.gz": {}, "wasm_exec.js": {}},
		false: {"wingmates.wasm.gz": {}},
	} {
		server, err := net.Serve(net.Config{Rules: rules(), Web: net.Web{Files: files}}, config)
		require.NoError(t, err)
		server.Start()
		t.Cleanup(server.Close)
		session, err := net.Join(net.Config{Rules: otherRules}, server.Invites()[0].Address)
		require.NoError(t, err)
		t.Cleanup(session.Close)
		await(t, "the refusal", func() bool {
			session.Update(time.Now(), &player{Session: session})
			return session.Err() != nil
		})
		var refusal *net.Refusal
		require.ErrorAs(t, session.Err(), &refusal)
		assert.Equal(t, net.WrongVersion, refusal.Reason)
		assert.Equal(t, offered, refusal.Link == server.Invites()[0].Link)
	}
}
