package rendezvous

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/rtclink"
)

func FuzzOpenEnvelope(f *testing.F) {
	e := newEnvelopes(joincode.Secret{})
	f.Add(e.seal(letter{kind: knock, body: []byte("genuine")}, token(1)))
	f.Add("AAAA")
	f.Fuzz(func(t *testing.T, text string) {
		if l, ok := e.open(text); ok {
			require.Equal(t, "genuine", string(l.body))
			require.True(t, e.signed(l))
		}
	})
}

func FuzzDecodeLetter(f *testing.F) {
	f.Add(make([]byte, headerSize+70))
	f.Fuzz(func(t *testing.T, data []byte) {
		if l, ok := decodeLetter(data); ok {
			require.Equal(t, data, append(l.unsigned(), l.signature...))
		}
	})
}

func FuzzDecodeKnock(f *testing.F) {
	f.Add(encodeKnock(time.Unix(1, 0), wire.Hello{Version: "1.0.0"}))
	f.Fuzz(func(t *testing.T, body []byte) {
		if began, hello, err := decodeKnock(body); err == nil {
			require.Equal(t, body[:22], encodeKnock(began, hello)[:22])
		}
	})
}

func FuzzDecodeOffer(f *testing.F) {
	f.Add(encodeOffer([]rtclink.Server{relay, relay}, "v=0\r\n"))
	f.Fuzz(func(t *testing.T, body []byte) {
		relays, description, _ := decodeOffer(body)
		require.LessOrEqual(t, len(relays), maxRelays)
		require.Equal(t, string(body[len(body)-len(description):]), description)
		for _, server := range relays {
			require.True(t, server.IsRelay())
		}
	})
}

// FuzzHear hands a host any two letters that somebody who holds the code, and not the password, can sign.
func FuzzHear(f *testing.F) {
	first := newKnock(1, time.Unix(1<<31, 0))
	f.Add(first.share[:], first.body, byte(proof), []byte("guess"))
	f.Fuzz(func(t *testing.T, public, knocked []byte, next byte, body []byte) {
		inLab(t, func(l *lab) {
			l.host("sesame")
			forged := letter{kind: knock, number: 1, to: wire.KeyOf(token(1)), body: knocked}
			copy(forged.share[:], public)
			l.forge(forged, token(9))
			time.Sleep(2 * time.Second)
			forged.kind, forged.number, forged.body = kind(next), 2, body
			l.forge(forged, token(9))
			time.Sleep(time.Minute)
			require.Zero(l, l.offered())
			require.LessOrEqual(l, len(l.said()), 2)
		})
	})
}
