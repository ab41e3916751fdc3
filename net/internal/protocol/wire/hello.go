package wire

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"wingmates/net/internal/protocol/text"
)

// Hello is the first message each way. Its layout never changes, so that any two versions can
// tell their players why they will not play together.
type Hello struct {
	Protocol    uint16
	Fingerprint uint64 // of the engine and the built-in rules
	Version     string
}

const (
	helloMagic = "WING"
	helloFixed = len(helloMagic) + 2 + 8 + 1
)

// Encode returns the message's bytes.
func (h Hello) Encode() []byte {
	data := binary.BigEndian.AppendUint16([]byte(helloMagic), h.Protocol)
	data = binary.BigEndian.AppendUint64(data, h.Fingerprint)
	return appendShort(data, h.Version)
}

// DecodeHello reads a Hello. It ignores bytes after the version, which are for later versions.
func DecodeHello(data []byte) (Hello, error) {
	if len(data) < helloFixed || !bytes.HasPrefix(data, []byte(helloMagic)) {
		return Hello{}, ErrMalformed
	}
	version, _, err := cutShort(data[helloFixed-1:])
	return Hello{
		Protocol:    binary.BigEndian.Uint16(data[4:]),
		Fingerprint: binary.BigEndian.Uint64(data[6:]),
		Version:     text.Clean(version, MaxName),
	}, err
}

// appendShort appends a length byte and at most 255 bytes of s.
func appendShort(data []byte, s string) []byte {
	s = s[:min(len(s), 255)]
	return append(append(data, byte(len(s))), s...)
}

func cutShort(data []byte) (s string, rest []byte, err error) {
	if len(data) == 0 || len(data) <= int(data[0]) {
		return "", nil, ErrMalformed
	}
	end := 1 + int(data[0])
	return string(data[1:end]), data[end:], nil
}

// Mismatch returns a refusal that names both versions, or nil if the two can play together.
// Builds may differ in Version alone.
func Mismatch(host, guest Hello) *Farewell {
	if host.Protocol == guest.Protocol && host.Fingerprint == guest.Fingerprint {
		return nil
	}
	return &Farewell{Reason: WrongVersion, Text: fmt.Sprintf(
		"The host runs Wingmates %s and you run %s; both need the same version.", host, guest)}
}

// String shows the fingerprint too, since two builds of one version may differ in it.
func (h Hello) String() string {
	return fmt.Sprintf("%s (protocol %d, rules %06x)", h.Version, h.Protocol, h.Fingerprint>>40)
}
