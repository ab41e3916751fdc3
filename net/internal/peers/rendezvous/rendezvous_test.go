package rendezvous

import (
	"context"
	"encoding/base64"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/meeting"
	"wingmates/net/internal/peers/meeting/meetingtest"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/rtclink"
)

func TestJoinTakesThreeMessagesAndFiveWithAPassword(t *testing.T) {
	for password, messages := range map[string]int{"": 3, "sesame": 5} {
		inLab(t, func(l *lab) {
			h := l.host(password)
			took, err := l.dial(Wish{Password: " sesame "})
			require.NoError(l, err)
			assert.Equal(l, time.Duration(1+messages)*2*delay, took)
			time.Sleep(time.Hour)
			assert.Len(l, l.said(), messages)
			assert.Equal(l, 1, h.guests(), "though both meeting points brought everything")
			assert.Empty(l, h.Advice())
		})
	}
}

func TestFullRoomJoinsAtOnce(t *testing.T) {
	inLab(t, func(l *lab) {
		h := l.host("sesame")
		var guests sync.WaitGroup
		for range 15 {
			guests.Go(func() {
				took, err := l.dial(Wish{Password: "sesame"})
				assert.NoError(l, err)
				assert.Less(l, took, time.Second)
			})
		}
		guests.Wait()
		assert.Equal(l, 15, h.guests())
	})
}

func TestHostLendsItsRelaysOnly(t *testing.T) {
	inLab(t, func(l *lab) {
		huge := rtclink.Server{URL: "turn:relay.test:1", User: "u", Password: strings.Repeat("p", 900)}
		l.listen(Identity{Standing: Standing{Hosting: true}}, rtclink.Server{URL: "stun:stun.test:3478"}, huge, relay)
		var borrowed []rtclink.Server
		require.NoError(l, l.failure(Wish{Borrow: func(relays []rtclink.Server) { borrowed = relays }}))
		assert.Equal(l, []rtclink.Server{relay}, l.given)
		assert.Equal(l, l.given, borrowed)
	})
}

func TestAnyOneMessageMayBeLost(t *testing.T) {
	for lost := range 5 {
		inLab(t, func(l *lab) {
			h := l.host("sesame")
			l.set(meetingtest.Faults{Delay: delay, Lose: func(n int) bool { return n == lost }})
			took, err := l.dial(Wish{Password: "sesame"})
			require.NoError(l, err, lost)
			assert.Less(l, took, 2500*time.Millisecond, lost)
			assert.Equal(l, 1, h.guests(), lost)
			assert.Equal(l, 1, l.offered(), lost)
		})
	}
}

func TestBadMeetingPointDoesNotSlowAJoin(t *testing.T) {
	for name, faults := range map[string]meetingtest.Faults{
		"down": {Down: true}, "slow": {Delay: 3 * time.Second}, "limited": {Status: 429},
		"swallowing replies": {Lose: func(n int) bool { return n > 0 }}, "lying": {Garble: strings.ToLower},
	} {
		inLab(t, func(l *lab) {
			l.points[0].Set(faults)
			h := l.host("")
			time.Sleep(10 * time.Second)
			took, err := l.dial(Wish{})
			require.NoError(l, err, name)
			assert.LessOrEqual(l, took, 8*delay, name)
			time.Sleep(time.Minute)
			assert.Equal(l, 1, h.guests(), name)
			assert.Empty(l, h.Advice(), name)
		})
	}
}

func TestGuestTellsAnEndedGameFromAMissingMeetingPoint(t *testing.T) {
	for _, c := range []struct {
		faults meetingtest.Faults
		want   error
		within time.Duration
	}{
		{meetingtest.Faults{}, ErrNobody, replyTime},
		{meetingtest.Faults{Down: true}, ErrNoMeeting, 2 * time.Second},
		{meetingtest.Faults{Delay: time.Hour}, ErrNoMeeting, replyTime},
		{meetingtest.Faults{Lose: func(int) bool { return true }}, ErrNoMeeting, replyTime},
		{meetingtest.Faults{Status: 429}, ErrLimited, replyTime},
	} {
		inLab(t, func(l *lab) {
			l.host("").Close()
			l.set(c.faults)
			took, err := l.dial(Wish{})
			assert.ErrorIs(l, err, c.want)
			assert.LessOrEqual(l, took, c.within)
		})
	}
	_, err := Dial(t.Context(), Services{}, code, Wish{})
	assert.ErrorIs(t, err, ErrNoMeeting)
}

func TestHostIsToldWhileNoMeetingPointWorks(t *testing.T) {
	inLab(t, func(l *lab) {
		l.set(meetingtest.Faults{Down: true})
		h := l.host("")
		assert.Contains(l, strings.Join(h.Advice(), " "), "No meeting point")
		l.set(meetingtest.Faults{})
		time.Sleep(5 * time.Second)
		assert.Equal(l, Status{Meeting: meeting.Listening}, h.Status())
		assert.NoError(l, l.failure(Wish{}))
	})
}

func TestBothSidesLearnWithin20SecondsThatThereIsNoWay(t *testing.T) {
	inLab(t, func(l *lab) {
		l.blocked = true
		h := l.host("")
		l.set(meetingtest.Faults{Delay: delay, Lose: func(n int) bool { return n == 0 || n == 3 }})
		took, err := l.dial(Wish{})
		require.ErrorIs(l, err, ErrNoPath)
		require.Less(l, took, 20*time.Second)
		time.Sleep(20*time.Second - took)
		assert.Contains(l, strings.Join(h.Advice(), " "), "relay")
		time.Sleep(noPathShown)
		assert.Empty(l, h.Advice())
	})
}

func TestDifferentVersionsNameEachOther(t *testing.T) {
	inLab(t, func(l *lab) {
		l.listen(Identity{Hello: wire.Hello{Protocol: 3, Version: "3.0.0"}, Standing: Standing{Hosting: true, Password: "sesame"}})
		var mismatch *VersionError
		require.ErrorAs(l, l.failure(Wish{Hello: wire.Hello{Protocol: 2, Version: "2.0.0"}}), &mismatch)
		assert.Regexp(l, "host runs Wingmates 3.0.0.*you run 2.0.0", mismatch.Error())
		assert.Zero(l, l.offered())
	})
}

// It was made with Node's crypto module, from docs/protocol.md.
const knockOfVersion1 = "AQEBAQEBAQEBAQEB4M3wg/W4brthxPC1iV4iTNxaEAigflEz02Y0GsORaVGNs/cJUmV+fM4lmNj9YjKlXoDbEgtfMBCELZANbE8h" +
	"yFPX4YEpiKLDRecpdqvnOrJpVZQq41z5Q2gDHTTs4OY/n/RNHklAXSW2fRSyuT5BjkIgRt5rDtOm3DtyRtbUjGiKakgSWVtI/JpivY1/wkbELu" +
	"XtieZm/9Wp/XnkA4OINd2yBAcXL0S1lcQI8Y1kWeEoN+tv257FDG5p7CQI33+35EUQ1/jyw+BfIeL9Kpd0u62RH+UdgcFs+dNBDRDg8A=="

func TestKnockOfAnotherVersionIsStillRead(t *testing.T) {
	example, err := joincode.Parse("K7Q0-1MXD-94TJ")
	require.NoError(t, err)
	e := newEnvelopes(example.Secret())
	knocked, ok := e.open(knockOfVersion1)
	require.True(t, ok)
	assert.True(t, e.signed(knocked))
	knocked.signature = nil
	assert.Equal(t, letter{
		kind: knock, number: 1, dial: dialID(slices.Repeat([]byte{7}, 16)), from: wire.KeyOf(token(2)), share: share{9},
		body: encodeKnock(time.Unix(0x70000000, 0), wire.Hello{Protocol: 1, Fingerprint: 0x0123456789abcdef, Version: "1.0.0"}),
	}, knocked)
}

func TestOnlyThePasswordOrASeatBringsAnOffer(t *testing.T) {
	inLab(t, func(l *lab) {
		h := l.host("sesame", wire.KeyOf(token(2)))
		assert.ErrorIs(l, l.failure(Wish{}), ErrNeedPassword)
		assert.ErrorIs(l, l.failure(Wish{Password: "barley"}), ErrWrongPassword)
		assert.Zero(l, l.offered())
		assert.NoError(l, l.failure(Wish{Token: token(2)}))

		h.Update(Standing{Hosting: true, Password: "barley"})
		assert.ErrorIs(l, l.failure(Wish{Token: token(2), Password: "sesame"}), ErrWrongPassword)
		assert.NoError(l, l.failure(Wish{Password: "barley"}))
	})
}

func TestWrongPasswordsAreLimited(t *testing.T) {
	inLab(t, func(l *lab) {
		h := l.host("sesame", wire.KeyOf(token(2)))
		for range guessBurst {
			require.ErrorIs(l, l.failure(Wish{Password: "barley"}), ErrWrongPassword)
		}
		assert.ErrorIs(l, l.failure(Wish{Password: "sesame"}), ErrTooManyTries)
		assert.True(l, h.Status().Flooded)
		assert.NoError(l, l.failure(Wish{Token: token(2)}))
		time.Sleep(guessEvery)
		assert.NoError(l, l.failure(Wish{Password: "sesame"}))
	})
}

func TestNeitherTheMeetingPointNorAnotherGuestCanReadAddresses(t *testing.T) {
	inLab(t, func(l *lab) {
		l.host("sesame")
		require.NoError(l, l.failure(Wish{Password: "sesame"}))
		for _, post := range l.points[0].Requests("POST") {
			sealed, err := base64.StdEncoding.DecodeString(post.Body)
			require.NoError(l, err)
			assert.NotContains(l, string(sealed), "WING")
			assert.NotContains(l, post.URL, code.String()[:4])
			opened, ok := newEnvelopes(code.Secret()).open(post.Body)
			require.True(l, ok)
			assert.NotContains(l, string(opened.body), "address")
			assert.NotContains(l, string(opened.body), "relay.test")
		}
	})
}

func TestHeirAnswersOnlyToItsOwnKeyUntilItHosts(t *testing.T) {
	inLab(t, func(l *lab) {
		heir := l.listen(Identity{Token: token(2)})
		assert.ErrorIs(l, l.failure(Wish{}), ErrNobody)
		assert.NoError(l, l.failure(Wish{Member: wire.KeyOf(token(2))}))
		time.AfterFunc(7500*time.Millisecond, func() { heir.Update(Standing{Hosting: true}) })
		assert.NoError(l, l.failure(Wish{}), "a newcomer's knocks outlast a change of host")
		assert.Equal(l, 2, heir.guests())
	})
}

func TestNewcomerJoinsJustOneOfTwoHosts(t *testing.T) {
	inLab(t, func(l *lab) {
		first, second := l.host("sesame"), l.listen(Identity{Standing: Standing{Hosting: true, Password: "sesame"}})
		require.NoError(l, l.failure(Wish{Password: "sesame"}))
		time.Sleep(time.Minute)
		assert.Equal(l, 1, first.guests()+second.guests())
		assert.Empty(l, append(first.Advice(), second.Advice()...))
	})
}

func TestNobodyCanPoseAsAMember(t *testing.T) {
	inLab(t, func(l *lab) {
		h := l.host("sesame", wire.KeyOf(token(2)))
		e := newEnvelopes(code.Secret())
		posing := func(forged letter, as wire.Key) {
			forged.from = as
			l.points[0].Say(base64.StdEncoding.EncodeToString(e.cipher.Seal(nil, nil, append(forged.unsigned(), make([]byte, 64)...), nil)))
		}
		posing(newKnock(1, time.Now()), wire.KeyOf(token(2)))
		time.Sleep(time.Second)
		assert.Empty(l, l.said(), "as a seat, to the host")

		h.Close()
		time.AfterFunc(time.Second, func() {
			knocked, _ := e.open(l.said()[0])
			refusal := letter{kind: wrongPassword, dial: knocked.dial, to: knocked.from}
			l.forge(refusal, token(9))
			posing(refusal, wire.KeyOf(token(1)))
		})
		assert.ErrorIs(l, l.failure(Wish{Member: wire.KeyOf(token(1))}), ErrNobody, "as the host, to a seat")
	})
}

func newKnock(dial int, began time.Time) letter {
	_, own := newShare()
	return letter{kind: knock, number: 1, dial: dialID{byte(dial), byte(dial >> 8)}, share: own, body: encodeKnock(began, wire.Hello{})}
}

func TestReplayedMessagesDoNothing(t *testing.T) {
	inLab(t, func(l *lab) {
		h, heir := l.host("sesame"), l.listen(Identity{Token: token(2)})
		require.NoError(l, l.failure(Wish{Password: "sesame"}))
		require.ErrorIs(l, l.failure(Wish{Password: "barley"}), ErrWrongPassword)
		heir.Update(Standing{Hosting: true})
		recorded := l.said()
		for _, wait := range []time.Duration{2 * time.Second, time.Minute, 25 * time.Hour} {
			time.Sleep(wait)
			for _, text := range recorded {
				l.points[0].Say(text)
			}
		}
		time.Sleep(time.Second)
		assert.Equal(l, recorded, l.said())
		assert.Equal(l, 1, l.offered())
		assert.Equal(l, 1, h.guests()+heir.guests())
	})
}

func TestKnocksFromBeforeAHostListenedCannotKeepNewcomersOut(t *testing.T) {
	inLab(t, func(l *lab) {
		h := l.host("")
		for dial := range 50 {
			l.forge(newKnock(dial, time.Now().Add(-time.Hour)), token(9))
		}
		time.Sleep(time.Second)
		assert.Empty(l, l.points[1].Requests("POST"), "only the meeting point that replays them pays")
		assert.Equal(l, staleBurst, l.offered(), "a guest whose clock is behind is answered")
		assert.Empty(l, h.Advice())
		assert.NoError(l, l.failure(Wish{}))
	})
}

func TestNewcomerWhoFloodsAllDayCannotKeepASeatOut(t *testing.T) {
	inLab(t, func(l *lab) {
		h := l.host("", wire.KeyOf(token(2)))
		for hour := range 12 {
			time.Sleep(time.Hour)
			for i := range 32 {
				l.forge(newKnock(32*hour+i, time.Now()), token(9))
			}
			took, err := l.dial(Wish{Token: token(2)})
			require.NoError(l, err)
			assert.Less(l, took, time.Second)
			assert.True(l, h.Status().Flooded)
		}
		assert.LessOrEqual(l, l.offered(), 12*(newcomerBurst+1))
	})
}

func TestFriendsWhoGetThroughDoNotUseUpTheBudget(t *testing.T) {
	inLab(t, func(l *lab) {
		l.host("")
		for range 2 * newcomerBurst {
			require.NoError(l, l.failure(Wish{}))
			time.Sleep(10 * time.Second)
		}
	})
}

func TestPatientDialKnocksSeldomAndFindsAMemberWhoComesBack(t *testing.T) {
	inLab(t, func(l *lab) {
		wish := Wish{Member: wire.KeyOf(token(1)), Patient: true}
		ctx, cancel := context.WithTimeout(l.Context(), 10*time.Minute)
		defer cancel()
		_, err := Dial(ctx, l.machine(), code, wish)
		require.ErrorIs(l, err, context.DeadlineExceeded)
		assert.LessOrEqual(l, len(l.said()), 13)

		l.set(meetingtest.Faults{Down: true})
		time.AfterFunc(30*time.Second, func() {
			l.set(meetingtest.Faults{})
			l.host("")
		})
		took, err := l.dial(wish)
		require.NoError(l, err)
		assert.Less(l, took, 45*time.Second)
	})
}
