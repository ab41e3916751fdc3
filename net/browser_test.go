package net_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
)

func asBrowser(c *net.Config) {
	c.CanHost = false
	c.Machine.MakeBrowser()
}

// followLink waits for a browser to be sent to a page, and opens that with its token.
func (l *lab) followLink(browser *player, within time.Duration, to *player) *player {
	l.Helper()
	l.until("the link", within, func() bool { return browser.State() == net.Closed })
	moved := l.refusal(browser)
	assert.Equal(l, net.Moved, moved.Reason)
	assert.Equal(l, "http://"+to.machine.IP()+":21942/", moved.Link)
	return l.join(to.machine, "Web", asBrowser, func(c *net.Config) { c.Token = browser.Token() })
}

func TestBrowserFollowsTheSuccessorToItsSeat(t *testing.T) {
	for within, end := range map[time.Duration]func(*player){time.Second: func(p *player) { p.Close() }, 20 * time.Second: crash} {
		inLab(t, func(l *lab) {
			host := l.host(practice())
			browser, heir := l.join(host.machine, "Web", asBrowser), l.join(host.machine, "Ann")
			l.run(time.Second)
			end(host)
			followed := l.followLink(browser, within, heir)
			l.untilTogether(time.Second, heir, followed)
			assert.Equal(l, browser.seat(0).Aircraft, followed.seat(0).Aircraft)
		})
	}
}

func TestBrowserWhoseOwnLinkFailsStaysOnItsPage(t *testing.T) {
	skipIfShort(t)
	for _, outage := range []time.Duration{time.Second, 10 * time.Second, 40 * time.Second, 2 * time.Minute} {
		inLab(t, func(l *lab) {
			host, guests := l.team("Ann")
			browser := l.join(host.machine, "Web", asBrowser)
			browser.machine.SetCut(true)
			l.run(outage)
			require.NoError(l, browser.Err(), outage)
			browser.machine.SetCut(false)
			l.untilTogether(3*time.Second, host, guests[0], browser)
		})
	}
}

func TestBrowserThatLosesOnlyItsHostDoesNotLeaveForAnHeirWhoIsStillAGuest(t *testing.T) {
	skipIfShort(t)
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann")
		browser := l.join(host.machine, "Web", asBrowser)
		host.machine.Firewall()
		browser.machine.SetCut(true)
		l.run(5 * time.Second)
		browser.machine.SetCut(false)
		l.run(30 * time.Second)
		require.False(l, guests[0].Hosting())
		assert.Equal(l, net.Reconnecting, browser.State())
	})
}

func TestBrowserFliesOnUntilTheSuccessorsPageAnswers(t *testing.T) {
	skipIfShort(t)
	for _, end := range []func(*player){func(p *player) { p.Close() }, crash} {
		inLab(t, func(l *lab) {
			host, guests := l.team("Ann")
			browser := l.join(host.machine, "Web", asBrowser)
			l.network.Split(guests[0].machine)
			l.run(time.Second)
			end(host)
			l.run(30 * time.Second)
			require.NoError(l, browser.Err())
			assert.True(l, browser.Hosting())
			l.network.Split()
			l.untilTogether(time.Second, guests[0], l.followLink(browser, 7*time.Second, guests[0]))
		})
	}
}

func TestBrowserThatOpensAGuestsLinkIsSentOnOnlyToAPageThatAnswers(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann")
		l.untilTogether(time.Second, host, guests[0], l.followLink(l.join(guests[0].machine, "Web", asBrowser), time.Second, host))

		host.machine.Firewall()
		refusal := l.refusal(l.join(guests[0].machine, "Late", asBrowser))
		assert.Equal(l, net.NoAnswer, refusal.Reason)
		assert.Contains(l, refusal.Text, host.machine.IP())
	})
}

func TestBrowserThatMissedTheMoveIsSentOnByItsOldHost(t *testing.T) {
	skipIfShort(t)
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann", "Bob")
		browser := l.join(host.machine, "Web", asBrowser)
		crash(browser)
		crash(host)
		l.run(90 * time.Second)
		wake(host)
		l.untilTogether(4*time.Second, guests[0], guests[1], host)
		wake(browser)
		l.untilTogether(time.Second, guests[0], guests[1], host, l.followLink(browser, 5*time.Second, guests[0]))
	})
}

func TestBrowsersThatFollowedASuccessorCountForItAndFollowItBack(t *testing.T) {
	inLab(t, func(l *lab) {
		host, guests := l.team("Ann")
		first, second := l.join(host.machine, "Web", asBrowser), l.join(host.machine, "Web", asBrowser)
		crash(host)
		first, second = l.followLink(first, 20*time.Second, guests[0]), l.followLink(second, time.Second, guests[0])
		reached := first.Confirmed().Tick
		wake(host)
		first, second = l.followLink(first, 3*time.Second, host), l.followLink(second, time.Second, host)
		l.untilTogether(time.Second, host, guests[0], first, second)
		assert.Greater(l, host.Confirmed().Tick, reached)
	})
}

func TestBrowserWithNoHeirFliesOnAlone(t *testing.T) {
	inLab(t, func(l *lab) {
		host := l.host(practice())
		browser := l.join(host.machine, "Web", asBrowser)
		l.run(time.Second)
		assert.False(l, host.HasSuccessor())
		host.Close()
		l.untilTogether(time.Second, browser)
	})
}
