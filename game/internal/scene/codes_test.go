package scene

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/platform"
	"wingmates/game/internal/screen/frontend/connect"
	"wingmates/game/internal/services"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

const (
	someCode   = "7K3M-Q9XD-42F4"
	someTypo   = "7K3M-Q9DX-42F4"
	ownSite    = "https://play.test/wingmates/"
	ownMeeting = "http://meet.test" // which the network in memory does not have
)

func (h *house) deskWithServices(nick string, o Options) *desk {
	return h.deskWith(o, func(s *store.Settings) {
		s.Nick, s.TrainingOffered, s.Host.Internet = nick, true, true
		s.Services = services.Services{Meetings: []string{ownMeeting}, Site: ownSite}
	})
}

func (h *house) hostWithCode() *desk {
	host := h.deskWithServices("Ada", Options{})
	host.choose("host", "accept")
	h.until("the lobby", time.Second, host.inStage(match.InLobby))
	require.NotEmpty(h, host.session().Code())
	return host
}

// copiedInvite returns what Copy invite hands to the clipboard.
func (d *desk) copiedInvite() (text string) {
	invitation := d.invitation()
	invitation.Copy = func(_, copied string) { text = copied }
	invitation.CopyBest()
	return text
}

func (d *desk) joinByTyping(text string) {
	d.choose("join")
	d.write(text)
	d.press(ebiten.KeyEnter)
}

func TestTheInviteIsALinkToTheSiteOrElseTheCode(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.hostWithCode()
		code := host.session().Code()
		assert.Equal(h, ownSite+"#"+code, host.copiedInvite())
		assert.Equal(h, code, net.ReadCode(host.copiedInvite()), "Join takes the link")
		host.store.Settings.Services.Site = ""
		assert.Equal(h, code, host.copiedInvite())
	})
}

func TestAHiddenCodeStaysHiddenNextTimeAndCanStillBeCopied(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.hostWithCode()
		code := host.session().Code()
		assert.Contains(h, host.invitation().Summary(), code)
		host.choose("hide-code")
		assert.NotContains(h, host.invitation().Summary(), code)
		assert.Contains(h, host.copiedInvite(), code)
		assert.True(h, store.Open(host.store.Folder()).Settings.HideCode)
	})
}

func TestOnlyTheLeaderMakesANewCodeAndGuestsGetIt(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.hostWithCode()
		guest := h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
		h.until("the lobby", 3*time.Second, guest.inStage(match.InLobby))
		old := guest.copiedInvite()
		require.Equal(h, host.session().Code(), old)
		assert.False(h, guest.offers("new-code"))

		host.choose("new-code", "new-code")
		h.wait(time.Second)
		assert.NotEqual(h, old, guest.copiedInvite())
		assert.Equal(h, host.session().Code(), guest.copiedInvite())
	})
}

func TestACodeIsNotListedAmongRecentGamesNorLookedUpWhileItIsTyped(t *testing.T) {
	inHouse(t, func(h *house) {
		d := h.deskWithServices("Bo", Options{})
		d.inspect = nil // a look-up would panic
		d.choose("join")
		d.write("7k3m q9xd 42f4")
		h.wait(2 * time.Second)
		d.store.Settings.Joined(someCode)
		assert.Empty(h, d.store.Settings.Recent)
	})
}

func TestTheSiteJoinsOnlyByCodeAndTellsATypoAtOnce(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.desk("Ada", Options{Start: Host, Server: practice})
		for typed, why := range map[string]string{someTypo: "typo", host.machine.IP(): "no join code"} {
			d := h.deskWithServices("Bo", Options{Platform: platform.Site(), Start: Join, Address: typed})
			assert.Contains(h, d.dialog().Text, why)
		}
	})
}

func TestAGuestIsToldThatTheMeetingPointsAreDownOrOutOfAPagesReach(t *testing.T) {
	secure := platform.Site()
	secure.SecureOnly = true
	for why, can := range map[string]platform.Platform{"can be reached": platform.Desktop(), "HTTPS": secure} {
		inHouse(t, func(h *house) {
			d := h.deskWithServices("Bo", Options{Platform: can})
			d.joinByTyping(someCode)
			h.until("an answer", 20*time.Second, func() bool {
				_, connecting := d.screens.Top().(*connect.Screen)
				return !connecting
			})
			assert.Equal(h, ui.ID("no-meeting"), d.dialog().ID)
			assert.Contains(h, d.dialog().Text, why)
			assert.False(h, d.offers("keep-looking"))
		})
	}
}

func TestAHostWhoseFramesHaveStoppedStillLeadsAndABattleWithNobodyElseWaits(t *testing.T) {
	inHouse(t, func(h *house) {
		host, guest := h.battleOfTwo()
		h.desks, h.dropped = []*desk{guest}, []*desk{host}
		unseen := func(d time.Duration) {
			for range d / frameTime {
				h.wait(frameTime)
				require.True(h, host.updateUnseen(time.Now()))
			}
		}
		unseen(5 * time.Second)
		room := guest.session().Room()
		assert.Equal(h, host.session().Me(), room.Leader)
		assert.False(h, room.Member(room.Leader).Away)
		assert.False(h, room.Paused)
		assert.False(h, guest.updateUnseen(time.Now()), "a guest falls silent")

		guest.leave()
		unseen(time.Second)
		assert.True(h, host.session().Room().Paused)
		h.desks = append(h.desks, host)
		assert.True(h, host.advances())
	})
}

func TestAGuestWhoComesByAddressIsGivenNoMeetingPoint(t *testing.T) {
	inHouse(t, func(h *house) {
		guest := h.deskWithServices("Bea", Options{})
		assert.Equal(t, []string{ownMeeting}, guest.profile.GuestConfig(ownSite+"#"+someCode).Services.Meetings)
		assert.Nil(t, guest.profile.GuestConfig("192.168.1.20").Services)
	})
}
