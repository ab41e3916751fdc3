package rtclink

import (
	"encoding/hex"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// MaxDescription is the most bytes in an offer or an answer.
const MaxDescription = 2048

// description is all that an offer or an answer says. Nothing else of the other side's text reaches
// WebRTC, which is handed a text written afresh: so it cannot be asked for media, or for more checks.
type description struct {
	user, password string // for ICE
	fingerprint    string // SHA-256 of the DTLS certificate
	setup          string // who begins the DTLS handshake
	lite           bool   // this end sends no checks, and only answers them
	candidates     []candidate
}

const offerSetup = "actpass"

func parseDescription(text string, isOffer bool) (description, error) {
	var d description
	if len(text) > MaxDescription {
		return d, ErrDescription
	}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch name, value, _ := strings.Cut(line, ":"); name {
		case "a=ice-ufrag":
			d.user = value
		case "a=ice-pwd":
			d.password = value
		case "a=fingerprint":
			if digest, ok := strings.CutPrefix(value, "sha-256 "); ok {
				d.fingerprint = digest
			}
		case "a=setup":
			d.setup = value
		case "a=ice-lite":
			d.lite = !isOffer
		case "a=candidate":
			if c, ok := parseCandidate(value); ok {
				d.add(c)
			}
		}
	}
	fits := isOffer && d.setup == offerSetup || !isOffer && (d.setup == "active" || d.setup == "passive")
	if !fits || !isCredential(d.user, 4, 32) || !isCredential(d.password, 22, 64) || !isFingerprint(d.fingerprint) {
		return description{}, ErrDescription
	}
	return d, nil
}

func isCredential(text string, least, most int) bool {
	return len(text) >= least && len(text) <= most &&
		strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/") == ""
}

func isFingerprint(text string) bool {
	const size = 32
	digest, err := hex.DecodeString(strings.ReplaceAll(text, ":", ""))
	return err == nil && len(digest) == size && len(text) == 3*size-1
}

// add keeps a few candidates of each sort, so that a machine with many cards still has room for its relay.
func (d *description) add(c candidate) {
	room := 2
	if c.kind == hostKind && c.ip().Is4() {
		room = 3
	}
	for _, other := range d.candidates {
		if other.host == c.host && other.port == c.port {
			return
		}
		if other.kind == c.kind && other.ip().BitLen() == c.ip().BitLen() {
			room--
		}
	}
	if room > 0 {
		d.candidates = append(d.candidates, c)
	}
}

func (d *description) has(kind string) bool {
	return slices.ContainsFunc(d.candidates, func(c candidate) bool { return c.kind == kind })
}

// String returns the description as SDP.
func (d *description) String() string {
	text := d.head()
	for i, c := range d.candidates {
		text += "a=" + c.line(i) + "\r\n"
	}
	return text
}

// head is String without the candidates.
func (d *description) head() string {
	lines := []string{"v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"}
	if d.lite {
		lines = append(lines, "a=ice-lite")
	}
	return strings.Join(append(lines,
		"m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0", "a=sctp-port:5000",
		"a=ice-ufrag:"+d.user, "a=ice-pwd:"+d.password, "a=fingerprint:sha-256 "+d.fingerprint, "a=setup:"+d.setup, "",
	), "\r\n")
}

// The kinds of candidate.
const (
	hostKind   = "host"
	routerKind = "srflx" // as a STUN server sees it
	relayKind  = "relay"
)

// candidate is a UDP address at which an end may be reached.
type candidate struct {
	kind     string
	host     string // an IP address, or the name behind which a browser hides one
	port     uint16
	priority uint32
}

// hiddenNameLength is that of a UUID and ".local".
const hiddenNameLength = 42

func parseCandidate(line string) (candidate, bool) {
	f := strings.Fields(line)
	if len(f) < 8 || f[1] != "1" || !strings.EqualFold(f[2], "udp") || f[6] != "typ" {
		return candidate{}, false
	}
	priority, badPriority := strconv.ParseUint(f[3], 10, 31)
	port, badPort := strconv.ParseUint(f[5], 10, 16)
	c := candidate{kind: f[7], host: f[4], port: uint16(port), priority: uint32(priority)}
	if ip := c.ip(); ip.IsValid() {
		c.host = ip.String()
	} else if c.kind != hostKind || len(c.host) != hiddenNameLength || !strings.HasSuffix(c.host, ".local") || !isHost(c.host) {
		return candidate{}, false
	}
	known := c.kind == hostKind || c.kind == routerKind || c.kind == relayKind
	return c, badPriority == nil && badPort == nil && known && c.harmless()
}

// ip is zero for a name.
func (c candidate) ip() netip.Addr {
	ip, _ := netip.ParseAddr(c.host)
	return ip.Unmap().WithZone("")
}

// harmless rules out groups, link-local addresses and the ports of the system's services, where no player is.
func (c candidate) harmless() bool {
	ip := c.ip()
	return (!ip.IsValid() || ip.IsGlobalUnicast() || ip.IsLoopback()) && (c.port >= 1024 || c.port == 80 || c.port == 443)
}

func (c candidate) line(index int) string {
	line := fmt.Sprintf("candidate:%d 1 udp %d %s %d typ %s", index, c.priority, c.host, c.port, c.kind)
	if c.kind != hostKind {
		line += " raddr 0.0.0.0 rport 0"
	}
	return line
}
