package wire

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/binary"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// passwordRounds slows down guessing from an overheard proof, and costs a joiner a few frames.
const passwordRounds = 20_000

// PasswordKey stretches a password. Stray spaces and the Unicode form make no difference.
func PasswordKey(password string, salt []byte) []byte {
	// The only errors are for key lengths that are not this one.
	key, _ := pbkdf2.Key(sha256.New, norm.NFC.String(strings.TrimSpace(password)), salt, passwordRounds, sha256.Size)
	return key
}

// PasswordProof shows knowledge of a PasswordKey without sending it.
func (c *Challenge) PasswordProof(key []byte) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write(c.Nonce)
	return mac.Sum(nil)
}

// TokenProof shows that the joiner holds a seat's token, which never leaves its machine.
func (c *Challenge) TokenProof(token ed25519.PrivateKey) []byte {
	return ed25519.Sign(token, c.signed())
}

// ProvesToken reports whether proof is the TokenProof of the seat with the public key.
func (c *Challenge) ProvesToken(key, proof []byte) bool {
	return ed25519.Verify(key, c.signed(), proof)
}

// signed names the host that asked, so that one heir cannot pass a proof on to another.
func (c *Challenge) signed() []byte {
	return append(binary.BigEndian.AppendUint32([]byte("wingmates seat"), uint32(c.Host)), c.Nonce...)
}
