package rtclink

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// browserOffer has what browsers write, and a video that nobody has asked for.
var browserOffer = strings.Join([]string{
	"v=0", "o=- 4611731400430051336 2 IN IP4 127.0.0.1", "s=-", "t=0 0", "a=group:BUNDLE 0", "a=extmap-allow-mixed",
	"m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0",
	"a=candidate:1 1 udp 2113937151 0b1f6c1e-5a52-4f0c-9d55-1c7a0c1d2e3f.local 50000 typ host generation 0",
	"a=candidate:2 1 UDP 1677729535 203.0.113.5 50000 typ srflx raddr 192.168.1.2 rport 50000",
	"a=candidate:3 1 tcp 1518280447 192.168.1.2 9000 typ host tcptype active",
	"a=ice-ufrag:Ab+/", "a=ice-pwd:0123456789abcdefghijklmn", "a=ice-options:trickle",
	"a=fingerprint:sha-256 " + strings.Repeat("AB:", 31) + "CD", "a=setup:actpass", "a=mid:0", "a=sctp-port:5000",
	"m=video 9 UDP/TLS/RTP/SAVPF 96", "",
}, "\r\n")

func TestOnlyTheDataChannelsOfAnOfferArePassedOn(t *testing.T) {
	d, err := parseDescription(browserOffer, true)
	require.NoError(t, err)
	assert.Len(t, d.candidates, 2)
	assert.NotRegexp(t, "video|tcp|192.168", d.String())

	_, err = parseDescription(browserOffer, false)
	assert.ErrorIs(t, err, ErrDescription, "an offer is no answer")
	_, err = parseDescription(browserOffer+strings.Repeat("\n", MaxDescription), true)
	assert.ErrorIs(t, err, ErrDescription)
}

func TestAddressesWhereNoPlayerCanBeAreLeftOut(t *testing.T) {
	for _, at := range []string{
		"224.0.0.251 5353", "255.255.255.255 5000", "0.0.0.0 5000", "169.254.1.1 5000", "fe80::1%lan 5000", "ff02::1 5000",
		"::ffff:224.0.0.1 5000", "192.0.2.1 53", "192.0.2.1 70000", "printer.local 5000", "example.test 5000",
	} {
		_, ok := parseCandidate("1 1 udp 1 " + at + " typ host")
		assert.False(t, ok, at)
	}
}

func TestServersAreReadAsTheFlagWritesThem(t *testing.T) {
	for text, want := range map[string]Server{
		"stun:example.test:19302":                   {URL: "stun:example.test:19302"},
		"STUN://[2001:db8::1]":                      {URL: "stun:[2001:db8::1]:3478"},
		"turn:ann:p@ss:1%@relay.test?transport=udp": {"turn:relay.test:3478", "ann", "p@ss:1%"},
		"turn:1%3Aann:x@10.0.0.1:443?transport=tcp": {"turn:10.0.0.1:443?transport=tcp", "1:ann", "x"},
	} {
		got, err := ParseServer(text)
		assert.NoError(t, err, text)
		assert.Equal(t, want, got)
	}
	for _, text := range []string{"", "stun:", "example.test:3478", "stun:a:0", "stun:a:70000", "stun:u:hunter2@a", "turn:a:3478", "turn:u:hunter2@a b"} {
		_, err := ParseServer(text)
		require.Error(t, err, text)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func FuzzDescription(f *testing.F) {
	f.Add(browserOffer, true)
	f.Add(strings.Replace(browserOffer, "actpass", "passive\r\na=ice-lite", 1), false)
	f.Fuzz(func(t *testing.T, text string, isOffer bool) {
		d, err := parseDescription(text, isOffer)
		if err != nil {
			return
		}
		again, err := parseDescription(d.String(), isOffer)
		require.NoError(t, err)
		require.Equal(t, d, again)
	})
}

func FuzzServer(f *testing.F) {
	f.Add("turn:ann:secret@[::1]:3478?transport=tcp")
	f.Add("stun:example.test")
	f.Fuzz(func(t *testing.T, text string) {
		if server, err := ParseServer(text); err == nil {
			require.Regexp(t, `^(stun|turn):[][a-zA-Z0-9.:_-]+:\d+(\?transport=tcp)?$`, server.URL)
		}
	})
}

func FuzzPieces(f *testing.F) {
	for _, size := range []int{0, 1, maxPiece - 1, maxPiece, 3 * maxPiece} {
		f.Add(bytes.Repeat([]byte{0}, size), uint16(100))
	}
	f.Fuzz(func(t *testing.T, data []byte, size uint16) {
		honest, joined := joiner{limit: len(data)}, 0
		for piece := range split(data) {
			require.NoError(t, honest.take(piece, func(message []byte) {
				joined++
				require.True(t, bytes.Equal(data, message))
			}))
		}
		require.Equal(t, 1, joined)

		hostile := joiner{limit: 500}
		for piece := range slices.Chunk(data, 1+int(size)) {
			_ = hostile.take(piece, func(message []byte) { require.LessOrEqual(t, len(message), hostile.limit) })
			require.LessOrEqual(t, len(hostile.message), hostile.limit)
		}
	})
}
