package net_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"wingmates/net"
)

func isClosed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

func TestDrainingServerLetsAMatchEndShowsItsResultsAndBeginsNoOther(t *testing.T) {
	config := practice()
	config.Setup.Mission = shortHop(t)
	inLab(t, func(l *lab) {
		server, machine := l.serve(config)
		first := l.join(machine, "First")
		l.untilAllSee(1, time.Second, first)
		epoch, drained := first.Epoch(), server.Drain()

		assert.Equal(l, net.Connected, l.join(machine, "Friend").State())
		stranger := l.join(machine, "Stranger", func(c *net.Config) { c.Room = "new" })
		assert.Contains(l, l.refusal(stranger).Text, "opens no new room")

		l.until("the results", time.Minute, func() bool { return first.Room().Phase == net.Results })
		l.run(7 * time.Second)
		assert.False(l, isClosed(drained))
		l.until("the end", 2*time.Second, func() bool { return isClosed(drained) })
		l.run(2 * time.Second)
		assert.Equal(l, epoch, first.Epoch())
		assert.True(l, first.told("shutting down"))

		server.Close()
		l.hashes = nil // the next server counts its matches afresh
		l.serveOn(machine, practice())
		l.until("both to fly on the next server", 10*time.Second, func() bool {
			return first.State() == net.Connected && len(first.sees()) == 2 && first.Room().Phase == net.Playing
		})
	})
}

func TestDrainingServerIsNotKeptByALeaderWhoFliesAgainAtOnce(t *testing.T) {
	config := practice()
	config.Setup.Mission = shortHop(t)
	inLab(t, func(l *lab) {
		server, machine := l.serve(config)
		leader := l.join(machine, "Leader")
		l.untilAllSee(1, time.Second, leader)
		drained := server.Drain()
		l.until("the results", time.Minute, func() bool { return leader.Room().Phase == net.Results })
		leader.Retry()
		l.until("the end", time.Second, func() bool { return isClosed(drained) })
	})
}
