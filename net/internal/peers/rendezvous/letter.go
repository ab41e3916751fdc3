package rendezvous

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ed25519"
	"encoding/base64"
	"encoding/binary"
	"slices"

	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/meeting"
	"wingmates/net/internal/protocol/wire"
)

// kind says what a letter is. The envelope, the knock and wrongVersion never change, so that any
// two versions can name each other.
type kind byte

// From the guest.
const (
	knock kind = iota + 1
	proof
	answer
)

// From the host.
const (
	wrongVersion kind = iota + 64
	challenge
	offer
	wrongPassword
	tooManyTries
)

func (k kind) fromHost() bool { return k >= wrongVersion }

const (
	headerSize = 1 + 2 + len(dialID{}) + 2*len(wire.Key{}) + len(share{})
	sealSize   = 12 + 16 // a nonce and a tag
	// maxBody is what fits in a message, when it has been sealed twice and put into base64.
	maxBody = meeting.MaxText/4*3 - headerSize - ed25519.SignatureSize - 2*sealSize
)

// dialID is chosen at random by the guest.
type dialID [16]byte

// letter is one message, which everybody who holds the code can read.
type letter struct {
	kind     kind
	number   uint16 // counts the guest's letters in this dial, from 1
	dial     dialID
	from, to wire.Key // to is zero for whoever hosts
	share    share
	body     []byte

	signature []byte
}

func (l *letter) unsigned() []byte {
	head := binary.BigEndian.AppendUint16([]byte{byte(l.kind)}, l.number)
	return slices.Concat(head, l.dial[:], l.from[:], l.to[:], l.share[:], l.body)
}

func decodeLetter(data []byte) (l letter, ok bool) {
	if len(data) < headerSize+ed25519.SignatureSize {
		return letter{}, false
	}
	l.kind, l.number, data = kind(data[0]), binary.BigEndian.Uint16(data[1:]), data[3:]
	for _, field := range [][]byte{l.dial[:], l.from[:], l.to[:], l.share[:]} {
		data = data[copy(field, data):]
	}
	end := len(data) - ed25519.SignatureSize
	l.body, l.signature = data[:end], data[end:]
	return l, true
}

// envelopes seals letters with a code's key.
type envelopes struct {
	topic  string
	cipher cipher.AEAD
}

func newEnvelopes(secret joincode.Secret) envelopes {
	return envelopes{topic: secret.Topic, cipher: newCipher(secret.Key[:])}
}

// newCipher ignores errors, which are only for other key lengths.
func newCipher(key []byte) cipher.AEAD {
	block, _ := aes.NewCipher(key)
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return aead
}

func (e envelopes) seal(l letter, token ed25519.PrivateKey) string {
	l.from = wire.KeyOf(token)
	signed := append(l.unsigned(), ed25519.Sign(token, e.statement(l))...)
	return base64.StdEncoding.EncodeToString(e.cipher.Seal(nil, nil, signed, nil))
}

// open shows only that the sender holds the code. The dearer check of who it is comes last, in signed.
func (e envelopes) open(text string) (letter, bool) {
	sealed, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return letter{}, false
	}
	data, err := e.cipher.Open(nil, nil, sealed, nil)
	if err != nil {
		return letter{}, false
	}
	return decodeLetter(data)
}

func (e envelopes) signed(l letter) bool {
	return ed25519.Verify(l.from[:], e.statement(l), l.signature)
}

func (e envelopes) statement(l letter) []byte {
	return slices.Concat([]byte("wingmates letter"), []byte(e.topic), l.unsigned())
}
