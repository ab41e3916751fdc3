package wire

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// passwordRounds slows down guessing from an overheard proof, and costs a joiner a few frames.
const passwordRounds = 20_000

const nonceSize = 16

// NewNonce returns random bytes, for a challenge or a salt.
func NewNonce() []byte {
	nonce := make([]byte, nonceSize)
	_, _ = rand.Read(nonce) // it never fails
	return nonce
}

// Key is a member's identity in one game: the public half of its token.
type Key [ed25519.PublicKeySize]byte

// KeyOf returns a token's key.
func KeyOf(token ed25519.PrivateKey) Key { return Key(token[ed25519.SeedSize:]) }

// MarshalText returns the key in base64.
func (k Key) MarshalText() ([]byte, error) { return base64.StdEncoding.AppendEncode(nil, k[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Key) UnmarshalText(text []byte) error {
	key, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil || len(key) != len(k) {
		return ErrMalformed
	}
	*k = Key(key)
	return nil
}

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
	return ed25519.Sign(token, seatStatement(c.Host, c.Nonce))
}

// SeatProof is a member's own word that it took its seat at one host. Anybody can check it, so it
// serves twice: it lets the member in, and later it shows a returning host who was with a successor.
type SeatProof struct {
	Nonce     []byte `json:"nonce"`
	Signature []byte `json:"signature"`
}

// Proves reports whether the member signed it, and for that host.
func (p SeatProof) Proves(member, host Key) bool {
	return ed25519.Verify(member[:], seatStatement(host, p.Nonce), p.Signature)
}

func seatStatement(host Key, nonce []byte) []byte {
	return slices.Concat([]byte("wingmates seat"), host[:], nonce)
}

// Sign returns the signature for an Answer to the call.
func (c *Call) Sign(token ed25519.PrivateKey) []byte { return ed25519.Sign(token, c.statement()) }

// AnsweredBy reports whether an answer to the call came from the member with the key.
func (c *Call) AnsweredBy(key Key, answer *Answer) bool {
	return ed25519.Verify(key[:], c.statement(), answer.Signature)
}

func (c *Call) statement() []byte {
	return slices.Concat([]byte("wingmates call"), c.Nonce, []byte(c.Game))
}

// The refusals over a password, which are the same by address and by code.
var (
	ErrNeedPassword  = &Farewell{Reason: NeedPassword, Text: "This game needs a password; ask the host for it."}
	ErrWrongPassword = &Farewell{Reason: WrongPassword, Text: "That password is wrong; ask the host for the right one."}
)
