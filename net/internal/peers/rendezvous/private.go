package rendezvous

import (
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"slices"

	"wingmates/net/internal/protocol/wire"
)

// share is the public half of an X25519 key that serves one dial.
type share [32]byte

// party is one end of a dial.
type party struct {
	key   wire.Key
	share share
}

func newShare() (*ecdh.PrivateKey, share) {
	secret, _ := ecdh.X25519().GenerateKey(rand.Reader) // it never fails
	return secret, share(secret.PublicKey().Bytes())
}

func tokenOrNew(token ed25519.PrivateKey) ed25519.PrivateKey {
	if token == nil {
		_, token, _ = ed25519.GenerateKey(nil) // it never fails
	}
	return token
}

// private seals what is for one guest and its host alone, and not for others who hold the code.
type private struct {
	cipher  cipher.AEAD
	binding wire.Challenge // what a proof of the password is about, so that it serves nowhere else
}

func newPrivate(own *ecdh.PrivateKey, other share, guest, host party) (private, error) {
	public, err := ecdh.X25519().NewPublicKey(other[:])
	if err != nil {
		return private{}, err
	}
	shared, err := own.ECDH(public)
	if err != nil {
		return private{}, err
	}
	parties := slices.Concat(guest.key[:], guest.share[:], host.key[:], host.share[:])
	keys, err := hkdf.Key(sha256.New, shared, parties, "wingmates dial", 64)
	if err != nil {
		return private{}, err
	}
	return private{cipher: newCipher(keys[:32]), binding: wire.Challenge{Nonce: keys[32:]}}, nil
}

func (p private) seal(k kind, body []byte) []byte {
	return p.cipher.Seal(nil, nil, body, []byte{byte(k)})
}

func (p private) open(l letter) ([]byte, error) {
	return p.cipher.Open(nil, nil, l.body, []byte{byte(l.kind)})
}
